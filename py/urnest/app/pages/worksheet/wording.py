"""Whether a teacher's wording fits a question's numbers, and the same wording with another version's numbers."""

import re
from collections import Counter
from typing import NamedTuple

SMALL = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
SPELLED = [*SMALL, *(f"{tens}-{unit}".removesuffix("-zero") for tens in TENS for unit in SMALL[:10]), "hundred"]
VALUES = {word: str(value) for value, word in enumerate(SPELLED)} | {"dozen": "12"}
IN_WORDS = "|".join(word.replace("-", "[- ]") for word in sorted(VALUES, key=len, reverse=True))
IN_DIGITS = r"\d+(?:,\d{3})*(?:\.\d+)?"
IDIOMS = "one (?:at a time|after|by one|of each)"
NUMBER = re.compile(rf"(?ai)\b(?!{IDIOMS})(?:{IN_DIGITS}|(?:(?:a|one) (?=hundred|dozen))?(?:{IN_WORDS}))\b")
REPEATED = re.compile(rf"\bthe (?:{IN_WORDS})\b")  # as in "exactly one of the two", which the story has said
NEXT_WORD = re.compile(r" (?:are |is )?([£$€¥₹#]?\w+)")
HINTS = {"1": "an?|another", "2": "both|pair|twice|another|second", "3": "third"}  # which say a number in passing


class Number(NamedTuple):
    value: str
    name: str = ""  # what it counts, if that is one of the story's own names
    written: str = ""


class Standard(NamedTuple):
    """The words that a teacher's wording stands in for, and what else it may fairly mention."""

    text: str
    names: tuple[str, ...] = ()
    totals: tuple[int, ...] = ()  # of the bags
    story: str = ""  # if the text is a part's

    @property
    def needed(self) -> list[Number]:
        return self.numbers_in(REPEATED.sub("", self.text))

    @property
    def known(self) -> list[Number]:
        return self.numbers_in(f"{self.story} {self.text}")

    def numbers_in(self, text: str) -> list[Number]:
        return [self.number(found) for found in NUMBER.finditer(text)]

    def number(self, found: re.Match[str]) -> Number:
        spelled = re.sub("^(a|one) ", "", found[0].lower()).replace(" ", "-")
        following = NEXT_WORD.match(found.string, found.end())
        word = _stem(following[1]) if following else ""
        name = word if word in (_stem(re.split("[ .-]", name)[0]) for name in self.names) else ""
        written = found.string[found.start() : following.end()] if following and name else found[0]
        return Number(VALUES.get(spelled, spelled.replace(",", "")), name, written)


def _stem(word: str) -> str:
    return word.casefold().removesuffix("s")


def misfit(wording: str, standard: Standard) -> str:
    """What is amiss, if anything.

    >>> misfit("Ann has three red and five blue.", Standard("A bag holds 5 red and 3 blue.", ("red", "blue")))
    'says “three red”, but the question has “5 red”'
    """
    own, needed = standard.numbers_in(wording), standard.needed
    values, totals = {number.value for number in own}, set(map(str, standard.totals))
    known = {number.value for number in standard.known} | totals | {"1"}
    if wrong := _miscounted(wording, standard):
        return wrong
    if stray := next((number for number in own if number.value not in known), None):
        return f"says “{stray.written}”, which is not one of the question's numbers"
    if values & totals and not standard.story:  # as in "8 balls, of which 5 are red and the rest blue"
        return ""
    hinted = {value for value, words in HINTS.items() if re.search(rf"\b({words})\b", wording, re.I)}
    missing = next((number for number in needed if number.value not in values | hinted), None)
    return f"leaves out “{missing.written}”" if missing else ""


def _miscounted(wording: str, standard: Standard) -> str:
    needed = standard.needed
    fair = {(number.value, number.name) for number in standard.known}
    for number in standard.numbers_in(wording):
        right = next((each for each in needed if each.name and each.name == number.name), None)
        if right and (number.value, number.name) not in fair:
            return f"says “{number.written}”, but the question has “{right.written}”"
    return ""


class _Change(NamedTuple):
    old: Number
    new: str | None  # None if the two versions do not line up
    is_total: bool = False


def following(wording: str, old: Standard, new: Standard) -> str | None:
    """The wording with the new numbers, or None if it is not clear which go where.

    >>> old, new = (Standard(f"A bag holds {red} red. Take 2.", ("red",)) for red in (2, 6))
    >>> following("Two red socks lie in a drawer. Ann takes two.", old, new)
    'Six red socks lie in a drawer. Ann takes two.'
    """
    if old == new:
        return wording
    if _miscounted(wording, old) or _outline(old.text) != _outline(new.text):
        return None
    needed = _changes(old.text, new.text, old)
    totals = [_Change(Number(str(was)), str(now), True) for was, now in zip(old.totals, new.totals, strict=True)]
    near, far = (needed, _changes(old.story, new.story, old) + totals) if old.story else (needed + totals, [])
    own = old.numbers_in(wording)
    meant = [_meant(number, own, near, far) for number in own]
    used = Counter(change for changes in meant for change in set(changes))
    values = [_new_value(number, changes, used) for number, changes in zip(own, meant, strict=True)]
    left_out = [change for change in needed if change.new != change.old.value and change not in used]
    # A total can stand in for one count, which is then "the rest".
    if None in values or len(left_out) > len(used.keys() & totals):
        return None
    in_turn = iter(values)
    return NUMBER.sub(lambda found: _respelled(found[0], old.number(found).value, str(next(in_turn))), wording)


def _outline(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"\w+|%", NUMBER.sub("0", text))]


def _changes(old: str, new: str, standard: Standard) -> list[_Change]:
    before, after = standard.numbers_in(old), standard.numbers_in(new)
    if _outline(old) != _outline(new):
        return [_Change(number, None) for number in before]
    return [_Change(was, now.value) for was, now in zip(before, after, strict=True)]


def _meant(number: Number, own: list[Number], near: list[_Change], far: list[_Change]) -> list[_Change]:
    """What a number of the wording may stand for. In "2 red … takes 2", the second is not the count of red."""
    near, far = ([change for change in changes if change.old.value == number.value] for changes in (near, far))
    for changes in near, far:
        if named := [change for change in changes if number.name and change.old.name == number.name]:
            return named
    spoken_for = {other.name for other in own if other.name and other.value == number.value}
    return [change for change in near or far if change.old.name not in spoken_for] or near or far


def _new_value(number: Number, changes: list[_Change], used: Counter[_Change]) -> str | None:
    """In "Year 5 has 5 red", the first may be no count at all. A change to or from 1 would need new grammar."""
    values = {change.new for change in changes}
    if values <= {number.value}:
        return number.value
    is_contested = not number.name and any(used[change] > 1 for change in changes)
    return None if len(values) > 1 or is_contested or "1" in {*values, number.value} else values.pop()


def _respelled(written: str, old: str, new: str) -> str:
    if old == new:
        return written
    if written[0].isdigit() or not new.isdigit() or int(new) >= 100:
        return new
    return SPELLED[int(new)].capitalize() if written[0].isupper() else SPELLED[int(new)]
