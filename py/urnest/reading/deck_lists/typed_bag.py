"""A bag as a pupil types it, such as "5 red and 3 blue". The reader of samples knows all the ways."""

import re
from functools import lru_cache
from itertools import takewhile

from urnest.reading.deck_lists.entries import Entry, Parsed, Skipped
from urnest.reading.samples import read_sample

_COUNT = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
# Cards have capitals, and the colors in a bag do not.
_ABOUT_A_BAG = (
    rf"(?<![\w.,-]){_COUNT} [a-z].*(?<!\d)[ ,;]{_COUNT} [a-z]",  # 5 red, 3 blue
    r"^(?:\D*[a-z] )?\d+ [a-z][a-z ]*\.$",  # There are 5 red balls.
    r"^(?:[a-z]+ \d+ )+[a-z]+ \d+$",  # red 5 blue 3
    rf"\d.* (?:and|&|\+) {_COUNT} [^\W\d]",  # 5 Red and 3 Blue
)
_A_CARD = r"\d+x? [A-Z]"


def recognizes(text: str) -> bool:
    """Whether at least half of the lines with counts tell of a bag, and none of the others is a card."""
    lines = [line.strip() for line in text.strip().splitlines()]
    if any(re.match(_A_CARD, line) and not _is_about_a_bag(line) for line in lines):
        return False
    others = [line for line in lines if not _is_about_a_bag(line)]
    counted = [line for line in others if re.search(r"\d", line)]
    if counted and "" in lines:  # talk above a list
        return False
    return len(lines) - len(others) >= max(len(counted), 1)


@lru_cache(maxsize=1_000)  # a list is read again with each keystroke, which changes one line
def _is_about_a_bag(line: str) -> bool:
    return any(re.search(pattern, line) for pattern in _ABOUT_A_BAG)


def read(text: str) -> Parsed:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    titles = list(takewhile(lambda line: not re.search(rf"(?i)\d|\b{_COUNT}\b", line), lines))
    sample = read_sample("\n".join(lines[len(titles) :]))
    return Parsed(
        [Entry(*color) for color in sample], [Skipped(title, "It has no count.", title, 1) for title in titles]
    )
