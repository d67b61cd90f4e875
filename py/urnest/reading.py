"""Readers of text as people type and paste it: counts, chances, runs of cards and lists."""

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from urnest.errors import InputError, LimitError, quoted

MOST_TEXT = 200_000
MOST_LINE = 1_000
MOST_DIGITS = 60

_DASHES = str.maketrans("−–—‐‑⁄", "-----/")
_COUNT = r"\d{1,3}(?:[,'’_ ]\d{3})+|\d+(?:\.0{1,2})?"


def _plain(text: str, most: int) -> str:
    """A short answer in lower case, with ordinary digits, dashes and spaces."""
    if len(text) > most:
        raise LimitError(f"That is too long: the most is {most:,} characters.")
    if re.search(r"\d[⁰¹²³⁴-⁹¼-¾⅐-⅞]", text):  # normalizing would turn 10² into 102
        raise InputError(f"Write {quoted(text.strip())} with ordinary digits, as in 1000, 10^3 or 1/3.")
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())


def read_whole(text: str) -> int:
    """A whole number.

    >>> read_whole(" 10,000 "), read_whole("10^6"), read_whole("2.5 million"), read_whole("−3")
    (10000, 1000000, 2500000, -3)
    """
    plain = _plain(text, MOST_DIGITS)
    if match := re.fullmatch(rf"([+-]?) ?({_COUNT}|\d{{1,3}}(?:\.\d{{3}}){{2,}})", plain):
        return int(match[1] + _digits(match[2]))
    if match := re.fullmatch(r"10 ?(?:\^|\*\*) ?(\d\d?)", plain):
        return int(10 ** int(match[1]))
    if match := re.fullmatch(r"(\d+(?:\.\d+)?) ?(?:e\+?(\d\d?)|(k|thousand|m|million|billion))", plain):
        value = Fraction(match[1]) * 10 ** int(match[2] or {"k": 3, "t": 3, "m": 6, "b": 9}[match[3][0]])
        if value.denominator == 1:
            return int(value)
    raise InputError(f"{quoted(text.strip())} is not a whole number." if plain else "Enter a whole number.")


def _digits(count: str) -> str:
    return re.sub(r"\.0{1,2}$|\D", "", count)


def read_chance(text: str) -> Fraction:
    """A chance, read exactly.

    >>> {read_chance(text) for text in ["20%", "20 %", "0.2", "0,2", "1/5", "1 in 5"]}
    {Fraction(1, 5)}
    """
    plain = _plain(text, 4 * MOST_DIGITS)
    number = r"(\d{1,3}(?:[, ]\d{3})+|\d+[.,]?\d*|[.,]\d+)"
    if match := re.fullmatch(rf"{number} ?(?:/|in|out of|of) ?{number}", plain):
        part, of = (_decimal(side, grouped=True) for side in match.groups())
        if not of:
            raise InputError("A chance cannot be out of 0.")
        chance = part / of
    elif match := re.fullmatch(r"(\d+ )?(\d+)/([1-9]\d*) ?%", plain):
        chance = (int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))) / 100
    elif match := re.fullmatch(r"(\d+[.,]?\d*|[.,]\d+)(?:e-(\d{1,2}))? ?(%|percent|per cent)?", plain):
        chance = _decimal(match[1], grouped=False) / 10 ** int(match[2] or 0) / (100 if match[3] else 1)
        if chance > 1 and not match[3]:
            raise InputError(f"{quoted(plain)} is ambiguous as a chance. Write {plain}% or 1 in {plain}.")
    else:
        cause = f"{quoted(text.strip())} is not a chance" if plain else "Enter a chance"
        raise InputError(f"{cause}. Write it like 20%, 0.2, 1/5 or 1 in 5.")
    if chance > 1:
        raise InputError(f"{quoted(plain)} is more than certain. A chance is at most 100%.")
    return chance


def _decimal(number: str, *, grouped: bool) -> Fraction:
    if grouped and re.fullmatch(r"(?!0)\d{1,3}(?:[, ]\d{3})+", number):
        return Fraction(_digits(number))
    units, _, places = re.sub(r"[, ]", ".", number).partition(".")
    places = places.replace(".", "")
    return Fraction(int(units + places), 10 ** len(places))


class Run(NamedTuple):
    """Some copies of the cards from `first` to `last`."""

    copies: int
    first: int
    last: int

    @property
    def size(self) -> int:
        return self.copies * (abs(self.last - self.first) + 1)

    def cards(self) -> list[int]:
        step = 1 if self.first <= self.last else -1
        return list(range(self.first, self.last + step, step)) * self.copies


_RUN = re.compile(
    r"(?:(\d+) ?(?:[x×*]|of) ?)?([+-]?\d+)"
    # "5 -3" is two cards, while "5-3" and "5 - 3" are a range.
    r"(?:(?:- ?| - | ?\.{2,3} ?| ?to ?)([+-]?\d+)(?: ?[x×*] ?(\d+))?)?(?:[ ,;]+|\.?$)"
)


def read_runs(text: str) -> tuple[Run, ...]:
    """Cards with whole values.

    >>> read_runs("4x 1-13, -5")
    (Run(copies=4, first=1, last=13), Run(copies=1, first=-5, last=-5))
    """
    plain = _plain(re.sub(r"[\r\n\t]", ",", text[: 10 * MOST_LINE + 1]), 10 * MOST_LINE)
    plain = re.sub(r"\b(?:ace|a)\b", "1", re.sub(r"\band\b", ",", plain)).strip(" ,;[](){}")
    if not plain:
        raise InputError("The deck has no cards. List their values, like 1-10 or 1, 2, 2, 5.")
    if re.search(rf"\d{{{MOST_DIGITS}}}", plain):
        raise LimitError("A number in the deck is too long.")
    if grouped := re.search(r"\d+,0\d\d\b", plain):
        raise InputError(f"{quoted(grouped[0])} could be one card or two. Write numbers without thousands separators.")
    runs, at = [], 0
    while at < len(plain):
        match = _RUN.match(plain, at)
        if not match:
            word = re.split(r"[,;]", plain[at:])[0]
            hint = "Jokers have their own box." if "joker" in word else "Use whole numbers, like 1-10 or 4x 1-13."
            raise InputError(f"{quoted(word)} is not a card or a range of cards. {hint}")
        runs.append(Run(int(match[1] or 1) * int(match[4] or 1), int(match[2]), int(match[3] or match[2])))
        at = match.end()
    return tuple(runs)


@dataclass(frozen=True)
class Reading:
    """A list's counts by name, those that it keeps out of the deck, and the lines that gave no count."""

    bag: dict[str, int]
    sideboard: dict[str, int]
    skipped: tuple[str, ...]


class _Entry(NamedTuple):
    copies: int
    name: str
    # "Lands (24)" or "Burn 2024" is a heading among lines like "4 Shock", and an entry among lines like itself.
    doubtful: bool = False


# Patterns are compiled on first use, which spares the pages that read no lists.
_SIDEBOARD = r"side ?(?:board|deck)?|sb|maybe ?board|considering|companion|extra(?: deck)?|tokens"
_MAIN = r"deck(?: ?list)?|main(?: ?(?:board|deck))?|commander"
_HEADING = rf"(?i)\W*(?:({_SIDEBOARD})|{_MAIN})(?:\W+\d+(?: cards)?)?\W*"
_COUNT_TITLE = r"(?i)count|qty\.?|quantity|copies|amount|number|#"
_NAME_TITLE = r"(?i)name|card(?: name)?|item|kind|colou?r|value"
_TOTAL = r"(?i)(?:total|sum|cards)(?: cards| total)?:?"
_COUNT_FIRST = rf"(?i)({_COUNT})(?: ?[x×*] | ?×|x(?=[A-Z])| [-–] |: | )(?![,;|])(.+)|[x×](\d+) (.+)"
_COUNT_LAST = rf"(?i)(.+?)(?:(?: [x*]| ?×) ?({_COUNT})|(?: ?[:=] ?| [-–] | )({_COUNT})| ?\(x?(\d+)\))"
_PRINTING = r" \([A-Z0-9]{2,6}\) [\w★-]+(?: \*\w\*)?$"


def read_bag(text: str) -> Reading:
    """Read a deck list or two spreadsheet columns.

    >>> read_bag("My deck\\n4x Shock\\n20 Mountain\\n\\nSideboard\\n2 Smash")
    Reading(bag={'Shock': 4, 'Mountain': 20}, sideboard={'Smash': 2}, skipped=('My deck',))
    """
    lines = _lines(text)
    columns = _columns([_row(line) for line in lines])
    bare = [re.sub(r"^sb: ?", "", line, flags=re.IGNORECASE) for line in lines]
    entries = _believed([[] if re.fullmatch(_HEADING, line) else _entries(line, columns) for line in bare], lines)
    gap = _sideboard_gap(lines, entries)
    piles: tuple[Counter[str], Counter[str]] = Counter(), Counter()
    spellings: dict[str, str] = {}
    skipped, aside = [], False
    for index, line in enumerate(lines):
        if heading := re.fullmatch(_HEADING, line):
            aside = bool(heading[1])
        if line and not entries[index] and not (heading and aside):
            skipped.append(line.strip())
        marked = line != bare[index] or any(cell.lower() == "sideboard" for cell in _cells(line)[1:])
        for entry in entries[index]:
            name = spellings.setdefault(entry.name.casefold(), entry.name)
            piles[aside or marked or index > gap][name] += entry.copies
    if not piles[0]:
        raise InputError("No line of the deck gives both a count and a name. Write each like “4 Lightning Bolt”.")
    return Reading(dict(piles[0]), dict(piles[1]), tuple(skipped))


def _lines(text: str) -> list[str]:
    if not isinstance(text, str):
        raise InputError("The list must be text.")
    lines = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", "", text[: MOST_TEXT + 1])).splitlines()
    if len(text) > MOST_TEXT or any(len(line) > MOST_LINE for line in lines):
        raise LimitError(f"A list can have at most {MOST_TEXT:,} characters, and {MOST_LINE:,} on a line.")
    tidy = (re.sub(r"[^\S\t]+", " ", line).strip(" ") for line in lines)
    return [re.sub(r"^[-*•] ", "", line) if line.strip(',;"\t ') else "" for line in tidy]


def _row(line: str) -> list[str]:
    """The line's spreadsheet cells, by the first separator that leaves a number in a cell of its own."""
    splits = [
        [cell.strip() for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True))]
        for mark in "\t;|,，"
        if mark in line
    ]
    with_number = (cells for cells in splits if any(map(_is_number, cells)))
    return next(with_number, splits[0] if splits else [line])


def _cells(line: str) -> list[str]:
    return [cell for cell in _row(line) if cell]


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[x×]?[-−]?\d[\d.,'’ ]*[x×]?", cell, re.IGNORECASE))


def _columns(rows: list[list[str]]) -> tuple[int, int] | None:
    """Which columns hold the count and the name, by the header or else by the rows with one number and one name."""
    seen = set()
    for row in rows:
        counts = [index for index, cell in enumerate(row) if re.fullmatch(_COUNT_TITLE, cell)]
        names = [index for index, cell in enumerate(row) if re.fullmatch(_NAME_TITLE, cell)]
        if counts and names:
            return counts[0], names[0]
        counts = [index for index, cell in enumerate(row) if _is_number(cell)]
        names = [index for index, cell in enumerate(row) if cell and index not in counts]
        if len(counts) == len(names) == 1:
            seen.add((counts[0], names[0]))
    return seen.pop() if len(seen) == 1 else None


def _entries(line: str, columns: tuple[int, int] | None) -> list[_Entry]:
    cells = _cells(line)
    if not cells or line.startswith(("#", "//")):
        return []
    if len(cells) > 1 and not re.fullmatch(r"\d{1,3}(?:,\d{3})+ \D.*|\D+ \d{1,3}(?:,\d{3})+", line):
        if any(map(_is_number, cells)):
            return [_row_entry(line, columns)]
        several = [] if re.search(r"\d,\d{3}", line) else [_text_entry(cell) for cell in cells]
        if several and all(several):  # "8 red, 11 white"
            return [entry for entry in several if entry]
    entry = _text_entry(cells[0] if len(cells) == 1 else line)
    return [entry] if entry else []


def _row_entry(line: str, columns: tuple[int, int] | None) -> _Entry:
    row = _row(line)
    numbers = [cell for cell in row if _is_number(cell)]
    words = [cell for cell in row if cell not in numbers and cell.lower() not in ("", "sideboard", "main", "mainboard")]
    if columns and max(columns) < len(row) and (len(numbers) > 1 or max(columns) > 1):
        count, name = row[columns[0]], row[columns[1]]
        if name and _is_number(count):
            return _entry(count, name)
    if len(numbers) > 1:
        raise InputError(f"{quoted(line)} has more than one number. Add a header row, such as “Count, Name”.")
    split_name = not re.search(r'[\t;|"]', line)  # by its own commas, as in "1,Thalia, Guardian of Thraben"
    return _entry(numbers[0], ", ".join(words if split_name else words[:1]) or max(row, key=str.isalpha))


def _text_entry(text: str) -> _Entry | None:
    if match := re.fullmatch(_COUNT_FIRST, text):
        return _entry(match[1] or match[3], match[2] or match[4])
    if match := re.fullmatch(r"([-−]\d+|\d+\.\d+)x? (.+)", text):
        return _entry(match[1], match[2])
    if match := re.fullmatch(_COUNT_LAST, text):
        return _entry(match[2] or match[3] or match[4], match[1])._replace(doubtful=not match[2])
    return None


def _entry(count: str, name: str) -> _Entry:
    count = count.strip("xX× ")
    if len(count) > MOST_DIGITS:
        raise LimitError(f"The count of {quoted(name)} is too long.")
    if not re.fullmatch(_COUNT, count):
        raise InputError(f"The count of {quoted(name)} is {count}, but must be a whole number, 0 or more.")
    return _Entry(int(_digits(count)), " ".join(re.sub(_PRINTING, "", name).split()))


def _believed(entries: list[list[_Entry]], lines: list[str]) -> list[list[_Entry]]:
    """The entries of each line, less the titles, headings and totals that only look like entries."""
    found = [index for index, line in enumerate(entries) if line]
    in_columns = {index for index in found if len(_cells(lines[index])) > 1}
    if len(found) > 2 and in_columns == set(found[1:]):
        entries[found[0]] = []  # a title above a table
    if any(not entry.doubtful for line in entries for entry in line):
        entries = [[entry for entry in line if not entry.doubtful] for line in entries]
    others = sum(entry.copies for line in entries for entry in line if not re.fullmatch(_TOTAL, entry.name))
    return [[entry for entry in line if not (others and re.fullmatch(_TOTAL, entry.name))] for line in entries]


def _sideboard_gap(lines: list[str], entries: list[list[_Entry]]) -> int:
    """The blank line that parts 60 cards from up to 15 more, as Magic Online marks a sideboard; else the end."""
    counts = [sum(entry.copies for entry in line) for line in entries]
    found = [index for index, line in enumerate(entries) if line]
    gaps = [index for index in range(found[0], found[-1]) if not lines[index]] if found else []
    if gaps and gaps[-1] - gaps[0] == len(gaps) - 1 and sum(counts[: gaps[0]]) == 60 and sum(counts) <= 75:
        return gaps[0]
    return len(lines)
