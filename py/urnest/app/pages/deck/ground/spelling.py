"""A list as text, in a link, in a sentence and in Python. Each says a run of numbered cards just once."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

from urnest.app.state.fields import BagText
from urnest.app.state.rows import Bag, Rows, bag_in, rows_as_link, rows_in
from urnest.app.ui import number_text
from urnest.errors import LimitError
from urnest.reading.numbered import MOST_NAMES, Run, in_runs

SHORTEST_IN_A_LINK = 14  # the ranks of a suit are spelled out, ready to edit


@lru_cache(maxsize=2)  # a list, and what it sets aside, outlast a move
def as_text(bag: Bag) -> str:
    return "\n".join(part.line if isinstance(part, Run) else f"{part[1]} {part[0]}" for part in in_runs(bag))


def in_words(bag: Bag, most: int) -> str:
    return number_text.listed(list(map(_part_in_words, in_runs(bag))), most=most)


def _part_in_words(part: Run | tuple[str, int]) -> str:
    if isinstance(part, Run):
        return f"{part.copies:,} each of {f'{part.label} {part.first}'.lstrip()} to {part.last}"
    name, copies = part
    return f"{copies:,} {name}"


def as_python(bag: Mapping[str, int]) -> str:
    """
    >>> as_python(dict.fromkeys("123456", 1) | {"Joker": 2})
    "{str(n): 1 for n in range(1, 7)} | {'Joker': 2}"
    """
    parts = []
    for is_run, alike in groupby(in_runs(bag.items()), lambda part: isinstance(part, Run)):
        members = list(alike)
        parts += [_run_as_python(part) for part in members if isinstance(part, Run)]
        if not is_run:
            parts.append(repr({part[0]: part[1] for part in members}))
    return " | ".join(parts) or "{}"


def _run_as_python(run: Run) -> str:
    name = f"f'{run.label} {{n}}'" if run.label else "str(n)"  # a label has only letters
    return f"{{{name}: {run.copies} for n in range({run.first}, {run.last + 1})}}"


class NumberedBagText(BagText):
    """In a link, a run is a row with a third cell: `Sticker:1:1-1000`."""

    def draft_in(self, link: str) -> str:
        return "\n".join(run.line if (run := _run_in(row)) else " ".join(reversed(row)) for row in rows_in(link))

    def from_link(self, link: str) -> Bag:
        rows: list[tuple[str, ...]] = []
        for row in rows_in(link):
            run = _run_in(row)
            rows += [(name, str(copies)) for name, copies in run.cards()] if run else [row]
            if len(rows) > MOST_NAMES:
                raise LimitError(f"A list can have at most {MOST_NAMES:,} names.")
        return bag_in(tuple(rows))

    def to_link(self, value: Bag) -> str:
        rows: Rows = tuple(map(_as_row, in_runs(value, SHORTEST_IN_A_LINK)))
        return rows_as_link(rows)


def _as_row(part: Run | tuple[str, int]) -> tuple[str, ...]:
    if isinstance(part, Run):
        return part.label, str(part.copies), f"{part.first}-{part.last}"
    name, copies = part
    return name, str(copies)


def _run_in(row: tuple[str, ...]) -> Run | None:
    found = re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})-([0-9]{1,9})", ":".join(row[1:]))
    if not found or int(found[2]) > int(found[3]):
        return None
    return Run(row[0], int(found[2]), int(found[3]), int(found[1]))
