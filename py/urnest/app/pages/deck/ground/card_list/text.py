"""The text in the list's box: what it says, and how it is written anew after a correction."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.spelling import as_text
from urnest.app.state.rows import Bag, bag_in, bag_rows
from urnest.errors import InputError
from urnest.reading.deck_lists import read_without_guessing
from urnest.reading.deck_lists.entries import Doubt, Reading, Skipped

ASIDE_HEADING = "Sideboard"
LONGEST_NOTE = 2_500


def checked(counts: Mapping[str, int]) -> Bag:
    """Counts, held to the same rules as those in a link."""
    return bag_in(bag_rows(tuple(counts.items())))


@lru_cache(maxsize=3)  # the text as it is, as it was a keystroke ago, and as it was before the typing began
def read_list(text: str) -> Reading:
    notes = _notes_in(text)
    if not notes:
        return read_without_guessing(text)
    reading = read_without_guessing("\n".join(line for line in text.splitlines() if not _note_in(line)))
    return replace(reading, skipped_lines=tuple(dict.fromkeys([*notes, *reading.skipped_lines])))


def _notes_in(text: str) -> tuple[Skipped, ...]:
    return tuple(note for line in text.splitlines() if line.startswith("//") and (note := _note_in(line)))


def _note_in(line: str) -> Skipped | None:
    found = re.fullmatch(r"// Skipped “([^”]*)” (.*) \[as a card: (\d{1,30}) (.*)\]", line[:LONGEST_NOTE])
    return Skipped(found[1], found[2], found[4], int(found[3])) if found else None


def _as_note(line: Skipped) -> str:
    """A skipped line stays in rewritten text as a comment, with all that its row shows."""
    text = line.text.replace("”", '"')
    return f"// Skipped “{text}” {line.reason} [as a card: {line.copies} {line.name}]"


def remarks_on(text: str, deck: Deck) -> tuple[tuple[Skipped, ...], tuple[Doubt, ...]]:
    """The skipped and the doubtful lines. Text written from this very deck is not read, which keeps a stepper quick."""
    notes = _notes_in(text)
    if text != deck.source and text == written(deck, notes):
        return notes, ()
    with suppress(InputError):
        reading = read_list(text)
        return reading.skipped_lines, reading.doubts
    return (), ()


def written(deck: Deck, skipped: Iterable[Skipped] = ()) -> str:
    """The groups that came from a list's headings or tags are written as tags, so that they can be edited there."""
    tags: defaultdict[str, str] = defaultdict(str)
    for group in deck.listed.groups:
        mark = "#!" if group.heading[:1].isdecimal() else "#"  # "Ticket #5" would be a name
        for name in group.from_heading.intersection(deck.listed.bag):
            tags[name] += f" {mark}{group.heading}"
    cards = deck.listed.cards
    parts = [as_text(tuple((name + tags[name], count) for name, count in cards) if tags else cards)]
    if deck.aside:
        parts.append(f"{ASIDE_HEADING}\n{as_text(deck.aside)}")
    if notes := [_as_note(line) for line in skipped]:
        parts.append("\n".join(notes))
    return "\n\n".join(parts)
