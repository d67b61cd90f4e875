"""Numbers that are part of a name, and count nothing: the "20p" of "3 20p coins", "£1", "10-cent", "size 8".

The reader of bags takes every number for a count. So each label is hidden behind a letter while the text is read.
"""

import re
from collections import Counter
from itertools import count

from urnest.errors import InputError, quoted
from urnest.reading.samples.number_words import in_digits
from urnest.reading.samples.story import tidied
from urnest.reading.samples.words import HOLDS, IS, NUMBER, WORD, has_quality, is_quality

FIRST_MASK = 0xA000  # the start of a long run of letters that have no case and no plural

_PRICE = rf"[£$€¥₹](?:{NUMBER})|(?:{NUMBER})[¢€$]"
_JOINED = rf"#\d+|(?:{NUMBER})(?![xn]\b)-?[a-z]+(?:-[a-z]+)*|(?!x\d)[a-z]+\d+"  # 20p, 10-cent, A4, but not 3x or 2n
_RANKED = r"(?:size|year|grade|type|level|group|number|age|model|room|route) \d+(?:\.\d+)?[a-z]?"
_LABEL = rf"(?i)(?<![\w.])(?:(?P<price>{_PRICE})|{_JOINED}|(?P<ranked>{_RANKED}))(?![\w%/])"
_UNIT = r"(?:p|c|pence|penny|cents?|pounds?|dollars?|euros?|rupees?|k?g|ml|[cm]m|inch|watt|volt|ohm|point)"
_COUNT = rf"(?:(?<![\w.])[\d.]*\d%?|\bn|\bthe rest|(?<!in )\ball)(?: ?[x×]| of them)?(?: {IS})?|(?<!bag )\ban?"
_OPENS_A_NAME = rf"(?i)(?:\A|[^\w\s]|\n|\b(?:and|or|of|to|{HOLDS})) *\Z"
_PHRASES = (
    (rf"(?<=\d )({WORD}) (?:worth|of|in) ({_PRICE}|\d+[pc]\b|size \d+(?:\.\d+)?)", r"\2 \1"),  # 3 coins worth 20p
    (rf"(?<=\d)[x×](?={_PRICE}|\d+{_UNIT}\b)", " x "),  # 3x20p
    (rf"((?:{_COUNT}) \d+) ({_UNIT})\b", r"\1-\2"),  # 3 20 cent coins
    (
        r"((?:\d[pc]|[£$€¥₹][\d.]+) (?:note|bill|stamp|voucher))\b",
        r"\1s",
    ),  # only a plural shows that “1 £5 note” is no kind of coin
)
_ONE_NUMBER = "Write each kind as a count and then a name with at most one number, like “3 20p coins and 2 £1 coins”."


class Masked:
    """
    >>> masked = Masked("3 20p and two 5 cent coins")
    >>> re.findall("[0-9]+", masked.text), masked.shown(masked.text)
    (['3', '2'], '3 20p and 2 5-cent coins')
    """

    def __init__(self, text: str) -> None:
        plain = in_digits(tidied(text))
        for phrase, meaning in _PHRASES:
            plain = re.sub(phrase, meaning, plain, flags=re.IGNORECASE)
        found = [label for label in re.finditer(_LABEL, plain) if not label["ranked"] or _starts_a_name(label)]
        self.text = text
        self._labels: dict[int, str] = {}
        if not _are_names(found):
            return
        unused = (code for code in count(FIRST_MASK) if chr(code) not in text)
        masks = dict(zip(dict.fromkeys(label[0].casefold() for label in found), unused, strict=False))
        for label in reversed(found):
            mask = masks[label[0].casefold()]
            self._labels[mask] = label[0]
            plain = plain[: label.start()] + chr(mask) + plain[label.end() :]
        self.text = plain

    def shown(self, words: str) -> str:
        return words.translate(self._labels)

    def name(self, masked: str) -> str:
        if sum(ord(letter) in self._labels for letter in masked) > 1:
            raise InputError(f"{quoted(self.shown(masked))} could be one kind or several. {_ONE_NUMBER}")
        return self.shown(masked)

    def complaint(self, error: InputError) -> InputError:
        """Why the text could not be read. A number that was taken for a count is the likeliest cause."""
        if found := re.search(r"(?i)\b(?:numbered|label+ed) \d+", self.text):
            return InputError(
                f"{quoted(found[0])} gives a number to something with a name. Use numbers alone, like “1, 1, 2”, "
                "or make the number part of the name, like “3 red #1”."
            )
        found = re.search(rf"(?<![\w.])\d+ \d+ {WORD}|\b\d+ ({WORD}) \d+\b(?=.*\d \1 \d)", self.text)
        if found and not has_quality(found[0]):
            return InputError(
                f"{quoted(self.shown(found[0]))} has two numbers, and each could be a count. "
                "If one is part of a name, join it to its word, like “3 20p coins” or “2 A4 sheets”."
            )
        return type(error)(self.shown(str(error)))


def _before(label: re.Match[str]) -> str:
    return label.string[: label.start()]


def _is_counted(label: re.Match[str]) -> bool:
    return bool(re.search(rf"(?i)(?:{_COUNT}) \Z", _before(label)))


def _follows_a_color(label: re.Match[str]) -> bool:
    last = re.search(rf"({WORD}) \Z", _before(label))
    return bool(last and is_quality(last[1]))


def _starts_a_name(label: re.Match[str]) -> bool:
    """Not so in "sample size 19" or "first year 3, second year 2"."""
    return _is_counted(label) or _follows_a_color(label) or bool(re.search(_OPENS_A_NAME, _before(label)))


def _are_names(labels: list[re.Match[str]]) -> bool:
    """In "8R 11W" and "R8 W11" they are counts. One label that cannot be a count settles it for all."""
    units = Counter(re.sub(NUMBER, "", label[0].casefold()) for label in labels)
    return max(units.values(), default=0) > 1 or any(map(_cannot_be_a_count, labels))


def _cannot_be_a_count(label: re.Match[str]) -> bool:
    after = label.string[label.end() :]
    is_money = label["price"] or re.match(rf"(?i)\d+-?{_UNIT} (?:coin|piece|stamp|note|bill)", label[0] + after)
    has_counts_later = re.match(rf"(?i)[^\d,]*[:=] ?\d+\b| {HOLDS}\b|.*\bratio\b", after)
    is_marked = (label[0].startswith("#") or label["ranked"]) and _follows_a_color(label)
    return bool(is_money or has_counts_later or is_marked or _is_counted(label))
