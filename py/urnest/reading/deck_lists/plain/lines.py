"""What each line looks like by itself, before the whole list has its say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from urnest.reading.deck_lists.marks import Mark
from urnest.reading.deck_lists.plain.counts import Counted, Form, single, ways_to_read
from urnest.reading.deck_lists.plain.headings import LEADER, Heading, Part, board_heading

COMMENT = "It is a comment."
ADDRESS = "It is a web address or a deck code."
DETAIL = "It describes the deck."
LINES_KEPT = 300  # a list is read again at each keystroke, which changes only one line

_HEARTHSTONE_CARD = r"\s*#(\s*)(\d+x) \(\d+\) "
_HEADING_AND_CARDS = r"(?m)^([^\d:\n]+ \(\d+\)): (?=.*\d)"  # Lands (24): 20 Moor, 4 Fen
_ASIDE_MARK = r"(?i)(?:sb|sideboard): ?(?=\d+x? \S)"
_LEADER_MARK = rf"(?i)(?:hero|investigator|{LEADER}): ?(?=.*[^\W\d])"
_ADDRESS = r"(?i)\w://|\bwww\.|^[\w.-]+\.[a-z]{2,4}/\S*$|^(?=.*\d|.*[a-z]{32})[a-z\d+/=:_-]{24,}$"
_DETAIL = (
    r"(?i)(?:(?:deck )?name|author|format|class|deck ?type|description|weapons?|equipment) ?[:=] ?(?!\d+$)\S"
    r"|\[metadata\]|energy: \D|\d+ (?:influence spent|agenda points \(|cards \(min)|cards up to "
)


@dataclass
class Line:
    """A line with counts is a card, and one with a reason is skipped. One with neither may be a name or a heading."""

    text: str
    counts: list[Counted] = field(default_factory=list)
    aside: bool = False
    heading: Heading | None = None
    reason: str = ""
    ways: dict[Form, Counted] = field(default_factory=dict)  # the counts that it could have
    other: list[Counted] = field(default_factory=list)  # the counts that it was not given, but may well mean
    shaky: bool = False  # whether it may be a card though it was skipped, or no card though it was counted
    typed: str = ""  # before it was tidied

    @property
    def copies(self) -> int:
        return sum(counted.copies for counted in self.counts)

    @property
    def is_undecided(self) -> bool:
        return bool(self.text) and not (self.counts or self.heading or self.reason)

    @property
    def is_skipped(self) -> bool:
        """A heading such as "Sideboard" is not listed, since the cards set aside show that it was read."""
        if self.heading:
            return self.heading.part in (Part.DECK, Part.GROUP)
        return bool(self.text) and not self.counts


def with_neighbors(lines: list[Line]) -> Iterator[tuple[Line, Line, Line]]:
    """Each line, between the one above it and the one below."""
    return zip([Line(""), *lines], lines, [*lines[1:], Line("")], strict=False)


def read_lines(text: str, marks: frozenset[Mark]) -> list[Line]:
    typed_lines, lines = re.sub(_HEADING_AND_CARDS, r"\1\n", text).splitlines(), []
    in_metadata = False  # Forge opens with lines like "Name=Burn 2"
    for typed, line in zip(typed_lines, map(_tidy, _without_hearthstone_marks(typed_lines)), strict=True):
        in_metadata = line.lower() == "[metadata]" or (in_metadata and "=" in line)
        alone = Line(line, reason=DETAIL) if in_metadata else _read_line(line, marks)
        lines.append(Line(**vars(alone)))  # a copy, since judging the list changes its lines
        lines[-1].typed = typed
    return lines


def _without_hearthstone_marks(lines: list[str]) -> list[str]:
    """Hearthstone writes a card as a comment with its cost, and indents those that are set aside."""
    cards = [re.match(_HEARTHSTONE_CARD, line) for line in lines]
    margin = min((len(card[1]) for card in cards if card), default=0)
    plain = []
    for line, card in zip(lines, cards, strict=True):
        mark = "SB: " if card and len(card[1]) > margin else ""
        plain.append(f"{mark}{card[2]} {line[card.end() :]}" if card else line)
    return plain


@lru_cache(LINES_KEPT)
def _tidy(line: str) -> str:
    """Without bullets, link markup, empty cells or extra spaces. A ruled line is a blank one."""
    line = re.sub(r"[^\S\t]+", " ", line).strip(" \t,;")
    line = re.sub(r"\[/?(?:b|i|url|color)(?:=[^\[\]]*)?\]", "", line)
    line = re.sub(r"\[([^\[\]]+)\]\(http[^()]*\)", r"\1", line)
    line = re.sub(r"_(\([^()]*\))_", r"\1", line)
    return (
        re.sub(r"^(?:(?:[-*] )?\[[ x]\]|[-*•]|\d{1,3}\.) ", "", line).strip() if line.strip('#/=*_~-—|:,;"`\t ') else ""
    )


@lru_cache(LINES_KEPT)
def _read_line(text: str, marks: frozenset[Mark]) -> Line:
    if not text:
        return Line(text)
    if heading := board_heading(text, marks):
        return Line(text, heading=heading)
    if text.startswith(("#", "//", "-- ")):
        return Line(text, reason=COMMENT)
    if re.match(_DETAIL, text):
        return Line(text, reason=DETAIL)
    if mark := re.match(_ASIDE_MARK, text) or re.match(_LEADER_MARK, text):
        card = text[mark.end() :]
        counts = [counted for form, counted in ways_to_read(card).items() if form is not Form.LAST]
        return Line(text, counts[:1] or [single(card)], aside=True)
    ways = ways_to_read(text)
    if ways.keys() <= {Form.LAST} and re.search(_ADDRESS, text):
        return Line(text, reason=ADDRESS)
    return Line(text, ways=ways)
