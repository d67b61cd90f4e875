"""Names that must fit on a branch or a ball."""

import re
from collections import Counter
from collections.abc import Iterable

from urnest.app.ui.initials import initials


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Their initials. A number is never cut short, and a name that has one is never given another.

    >>> list(short_names(["red", "12", "20p", "25p", "£10 note", "size 8", "size 9"]).values())
    ['R', '12', '20p', '25p', '£10', 'S8', 'S9']
    """
    short = {name: _with_its_number(name, letters) for name, letters in initials(names).items()}
    uses = Counter(short.values())
    return {name: letters if uses[letters] == 1 else name for name, letters in short.items()}


def _with_its_number(name: str, letters: str) -> str:
    number = re.search(r"[^\w ]?\d+(?:[.,]\d+)*[^\s-]?", name)
    if not number or letters.isalpha():
        return letters
    return (letters[0] if number.start() else "") + number[0]
