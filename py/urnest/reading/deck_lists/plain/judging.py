"""Titles, headings and totals can look like cards, and cards like them. The whole list settles which is which."""

import re
from functools import lru_cache

from urnest.reading.deck_lists.plain.headings import (
    CARD_TYPE,
    Heading,
    Part,
    could_head_a_group,
    heads_a_group,
    may_be_another_pile,
    title_of,
)
from urnest.reading.deck_lists.plain.lines import COMMENT, Line, with_neighbors

YEARS = range(1993, 2040)
LARGEST_DECK = 250

_TOTAL = r"(?:total|sum)(?: cards)?:?|cards total:?"
_TOTAL_OR_SIZE = rf"{_TOTAL}|cards:?|(?:cards in )?main ?(?:deck|board)"
_COUNTED_HEADING = rf"{CARD_TYPE}(?: cards| (?:and|&|/) .*)?|.*:"


def judge(lines: list[Line]) -> None:
    """Take the counts from lines that are not cards."""
    _skip_year(lines)
    _find_groups(lines)
    _find_counted_headings(lines)
    _skip_totals(lines)


def _skip_year(lines: list[Line]) -> None:
    """A first line like "2024 World Championship" is a title."""
    cards = [line for line in lines if line.counts]
    if len(cards) > 2 and cards[0].copies in YEARS and sum(line.copies for line in cards[1:]) < LARGEST_DECK:
        _skip(cards[0], "It looks like a title with a year.")


def _find_groups(lines: list[Line]) -> None:
    """A card type, or a line like "Ramp (8)", heads a group. Other words do where the list has several like them."""
    unmarked, is_in_a_group, has_begun = [], False, False
    for above, line, below in with_neighbors(lines):
        if not above.is_undecided:
            is_in_a_group = bool(above.counts or (above.heading and above.heading.part is Part.GROUP))
        has_begun = has_begun or bool(above.counts)
        title = title_of(line.text)
        is_comment = line.reason == COMMENT
        if not (line.is_undecided or is_comment) or not title or ":" in title:
            continue
        stands_out = has_begun and (title != line.text or not above.text)
        if heads_a_group(line.text) or (stands_out and below.counts and may_be_another_pile(title)):
            line.heading = Heading(Part.GROUP, title)
        elif below.counts and (is_comment or could_head_a_group(line.text) or not is_in_a_group):
            unmarked.append(line)
    if len(unmarked) == 1 and not any(line.heading and line.heading.part is Part.GROUP for line in lines):
        return
    for line in unmarked:
        if len(unmarked) > 1 or line is not lines[0]:
            line.heading = Heading(Part.GROUP, title_of(line.text))


def _find_counted_headings(lines: list[Line]) -> None:
    """A line like "24 Lands" is a heading if the list is made of such lines, each above cards that add up to it."""
    sections: list[tuple[Line, list[Line]]] = []
    below: list[Line] = []
    for line in lines:
        if line.heading:
            below = []
        elif _is_named(line, _COUNTED_HEADING) and not _is_named(line, _TOTAL_OR_SIZE):
            below = []
            sections.append((line, below))
        elif line.counts and not line.aside and not _is_named(line, _TOTAL_OR_SIZE):
            below.append(line)
    borne_out = [line for line, cards in sections if cards and line.copies == sum(card.copies for card in cards)]
    stands_out = any(line.text.isupper() or line.text.endswith(":") for line in borne_out)
    if 2 * len(borne_out) > len(sections) and (len(borne_out) > 1 or stands_out):
        for line, cards in sections:
            if cards:
                line.heading = Heading(Part.GROUP, title_of(line.counts[0].rest))
                line.counts = []


def _skip_totals(lines: list[Line]) -> None:
    """A line like "60 cards" is a total if the list, or a run of its sections, adds up to it."""
    totals = [line for line in lines if _is_named(line, _TOTAL_OR_SIZE)]
    sums, everything, section, largest = set(), 0, 0, 0
    for line in [*lines, Line("")]:
        if line.counts and not _is_named(line, _TOTAL_OR_SIZE):
            copies = line.copies
            everything, section, largest = everything + copies, section + copies, max(largest, copies)
        else:
            sums |= {everything, section}
            section = 0
    sums.add(everything - sum(line.copies for line in lines if line.aside))
    for line in totals:
        # A total is often left as it was when a card or two were changed.
        nearly = 10 * abs(line.copies - everything) <= everything
        if largest and (line.copies in sums or nearly or (_is_named(line, _TOTAL) and line.copies > largest)):
            _skip(line, "It is a total.")


def _is_named(line: Line, pattern: str) -> bool:
    return len(line.counts) == 1 and _fits(line.counts[0].rest, pattern)


@lru_cache(maxsize=1_000)  # a list is read again with each keystroke, which changes one line
def _fits(name: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, name, re.IGNORECASE))


def _skip(line: Line, reason: str) -> None:
    line.counts, line.other, line.reason = [], [], reason
