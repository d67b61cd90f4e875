"""Marks an answer that a pupil typed."""

import re
from collections.abc import Collection
from enum import Enum
from fractions import Fraction

from urnest.errors import InputError, quoted
from urnest.reading.numbers import MOST_DIGITS, plain_text, read_chance, read_whole

FIGURES = 2  # the fewest significant figures in a rounded answer


class Mark(Enum):
    RIGHT = "Right."
    ROUNDED = "Right, to the places that you gave."
    ROUGH = "Close, but not close enough. Give a fraction, or check your rounding."
    PARTLY = "That fits, but so does another value."
    WRONG = "Not yet. Try again."

    @property
    def is_right(self) -> bool:
        return self in (Mark.RIGHT, Mark.ROUNDED)

    @property
    def words(self) -> str:
        return self.value


def mark(text: str, exact: Fraction) -> Mark:
    """A fraction must be exact. A decimal or a percentage may be rounded.

    >>> [mark(text, Fraction(13, 28)).name for text in ["26/56", "0.464", "46%", "0.5", "0.47", "6/13"]]
    ['RIGHT', 'ROUNDED', 'ROUNDED', 'ROUGH', 'ROUGH', 'WRONG']
    """
    plain = plain_text(text, 4 * MOST_DIGITS).lstrip("=≈~ ").rstrip(".… ").replace("÷", "/")
    if not plain:
        raise InputError("Type an answer, such as 3/8, 0.375 or 37.5%.")
    sign, plain = (-1, plain[1:].strip()) if plain[0] == "-" else (1, plain)
    if match := re.fullmatch(r"(\d*)(?:[.,](\d+))? ?(%|percent|per cent)?", plain):
        units, places, percent = match.groups("")
        if units or places:
            unit = Fraction(1, 10 ** len(places) * (100 if percent else 1))
            return _rounded(sign * int(units + places), unit, exact)
    return Mark.RIGHT if sign * _fraction(plain, text) == exact else Mark.WRONG


def is_right(text: str, exact: Fraction) -> bool:
    """For a branch of a tree, which has no room to say why something is not a number."""
    try:
        return mark(text, exact).is_right
    except InputError:
        return False


def _rounded(digits: int, unit: Fraction, exact: Fraction) -> Mark:
    gap = abs(digits * unit - exact)
    if not gap:
        return Mark.RIGHT
    if unit == 1 or gap >= unit:
        return Mark.WRONG
    if abs(digits) >= 10 ** (FIGURES - 1):
        return Mark.ROUNDED if gap <= unit / 2 else Mark.ROUGH
    return Mark.ROUGH if gap <= unit / 2 else Mark.WRONG


def _fraction(plain: str, text: str) -> Fraction:
    """A mean can be more than 1, as in 5/4 or 1 1/4."""
    if match := re.fullmatch(r"(?:(\d+) )?(\d+) ?/ ?(0*[1-9]\d*)", plain):
        return int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))
    try:
        return read_chance(plain)
    except InputError:
        raise InputError(f"{quoted(text.strip())} is not a number. Write it like 3/8, 0.375 or 37.5%.") from None


def mark_fits(text: str, fits: Collection[int]) -> Mark:
    """
    >>> [mark_fits(text, (3, 9)).name for text in ["n = 9 or n = 3", "3, 9", "3", "4"]]
    ['RIGHT', 'RIGHT', 'PARTLY', 'WRONG']
    """
    plain = plain_text(text, 4 * MOST_DIGITS).rstrip(".")
    if plain in ("none", "no n"):
        return Mark.WRONG if fits else Mark.RIGHT
    words = re.sub(r"\b(n|or|and)\b|[=;&]|,(?!\d{3}\b)", " ", plain).split()
    typed = {read_whole(word) for word in words or [""]}
    if typed == set(fits):
        return Mark.RIGHT
    return Mark.PARTLY if typed < set(fits) else Mark.WRONG
