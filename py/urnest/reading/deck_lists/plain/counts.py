"""Every way in which one line could give a count. The list's style then chooses among them."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from urnest.errors import InputError, quoted, whole
from urnest.reading.numbers import COUNT, MOST_DIGITS, read_whole


class Form(Enum):
    FIRST = auto()  # 4 Shock
    FIRST_X = auto()  # 4x Shock
    LAST = auto()  # Shock 4
    LAST_X = auto()  # Shock x4
    CELL = auto()  # Shock,4
    NONE = auto()  # Shock


# Patterns are compiled on first use, which spares the pages that read no lists.
_COUNT = rf"(?P<count>{COUNT})"
_NAME = r"(?P<name>.+?)"
# "2 500 tickets" is one number, where "4 101 Geese" and "1 100 Acre Moor" are cards.
_OPENING_COUNT = rf"(?P<count>\d{{1,3}}(?= (?!0\d\d|\d00 (?-i:[a-z]))\d{{3}} \D)|{COUNT})"
_CELL_BREAK = r" ?[,;|\t，][,;|\t ]*"
_PATTERNS = {
    Form.FIRST_X: (rf"{_OPENING_COUNT}(?: ?[x×*] | ?×|x(?=[A-Z])|枚 ?)(?![,;|\t]){_NAME}",),
    Form.FIRST: (
        rf"{_OPENING_COUNT}(?: [-–] |: | )(?![,;|\t×]|(?-i:[x*] )){_NAME}",
        rf"[x×(\[](?P<count>\d+)x?[)\]]? {_NAME}",  # (4) Shock
        rf"(?P<count>[-−]\d+|\d+\.\d+)x? {_NAME}",  # -2 Shock, which is refused
    ),
    Form.LAST_X: (rf"{_NAME}(?: [x*]| ?×) ?{_COUNT}(?P<remark> (?:[(\[#]|[-–—]+ ).*)?",),
    Form.CELL: (
        rf'{_COUNT}x?{_CELL_BREAK}"?{_NAME}"?',
        rf'(?!.*\d,\d{{3}}$)"?{_NAME}"?(?<![,;|\t ]){_CELL_BREAK}{_COUNT}',
    ),
    Form.LAST: (
        rf"(?!.* \((?-i:[A-Z\d]{{3,5}})\) \d+$){_NAME}(?: ?[:=] ?| [-–] | ){_COUNT}",  # but not Shock (M21) 159
        rf"{_NAME} ?\(x?(?P<count>\d+)\)",
    ),
}


class Counted(NamedTuple):
    """A count, as written, and the rest of its line."""

    written: str
    rest: str
    form: Form = Form.CELL

    @property
    def copies(self) -> int:
        try:
            return _count_in(self.written)
        except InputError as error:
            cause = f"The count of {quoted(self.rest)} is {quoted(self.written)}: it must be whole, and 0 or more."
            raise type(error)(cause) from None


@lru_cache(maxsize=100)
def _count_in(written: str) -> int:
    return whole(read_whole(written), "It", 0, 10**MOST_DIGITS)


def single(name: str) -> Counted:
    return Counted("1", name, Form.NONE)


@lru_cache(maxsize=1_000)  # a list is read again with each keystroke, which changes one line
def ways_to_read(text: str) -> dict[Form, Counted]:
    """The surest come first. A bare number at the end is a count only if there is no x or cell to say otherwise."""
    ways: dict[Form, Counted] = {}
    for form, patterns in _PATTERNS.items():
        if match := next(filter(None, (re.fullmatch(pattern, text, re.IGNORECASE) for pattern in patterns)), None):
            ways[form] = Counted(match["count"], match["name"].strip() + (match.groupdict().get("remark") or ""), form)
    if ways.keys() & {Form.FIRST_X, Form.LAST_X, Form.CELL}:
        ways.pop(Form.LAST, None)
    return ways


@lru_cache(maxsize=1_000)
def several_on(text: str) -> list[Counted]:
    """The counts on a line like "4 Shock, 20 Moor", if each of its parts has one. Pasting can lose the commas."""
    parts = re.split(r" ?[,;|\t，] ?", text)
    if len(parts) == 1:
        parts = re.split(r"(?<=[^\W\d])(?<! [xX]) (?=\d\d?x? [A-Z][a-z])", text)
    if len(parts) < 2 or re.search(r"\d,\d{3}|[#\[]", text):
        return []
    several = [next(iter(ways.values())) for part in parts if (ways := ways_to_read(part))]
    are_alike = len({counted.form is Form.LAST for counted in several}) == 1
    return several if len(several) == len(parts) and are_alike else []
