"""One bag as people type it: "4 red and 3 green counters", "cards 1 to 10", "n red and 3 blue"."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from urnest.app.pages.bag.bag_text import as_ratio
from urnest.app.pages.bag.labels import Masked
from urnest.app.shared.story.model import COIN, DIE, PACKS, Bag, Contents, Hidden, Kind, Unknown, are_numbers
from urnest.app.shared.story.nouns import is_color
from urnest.app.shared.story.story_checks import MOST_DRAWS, MOST_KINDS
from urnest.errors import InputError, LimitError, quoted
from urnest.reading.card_ranges import read_ranges
from urnest.reading.devices import Device, read_device
from urnest.reading.numbered import MOST_NAMES
from urnest.reading.numbers import check_length, ordinary, read_chance
from urnest.reading.samples import read_contents
from urnest.reading.samples.number_words import in_digits
from urnest.reading.samples.words import LABELLED, THING, WORD, for_one, is_plural, is_thing, singulars

LONGEST_TEXT = 1_000
EVERY_SHARE_IS_WHOLE = lcm(*range(1, 101))

_HOW_TO_USE_N = "Write n for one count, as in “n red and 3 blue”, or for the total: “n in all: 6 red, the rest blue”."
_N = r"(?<![\w'’])(?:n(?![\w'’])|(?<!\d )[Nx](?= [a-z]))"  # some books write N or x
_PLAYING_CARDS = (
    r"(?i)(?:an? )?(?:(?:standard|ordinary|normal|full|(?:well[- ])?shuffled|52[- ]card),? )*(?:pack|deck)"
    r"(?: of(?: 52)?(?: playing)? cards)?(?:,? by (suit|rank|colou?r)s?)?\.?"
)
_COPIES_OF_A_NUMBER = rf"(?i)\b(\d+) (?:{WORD} )?(?:are |is )?(?:numbered|marked|label+ed) (-?\d+)\b(?! ?(?:to|-))"
_DEVICE = r"(?i)(?:an? |one )?(?:fair |ordinary )?(?:(?P<coin>coin)|(?:(?:six|6)[- ]sided )?(?:die|dice))\.?"
_LETTERS = r"(?i)(?:the )?letters (?:of |in )?(?:the word )?\W?([^\W\d]+)\W*"
_NUMBERS = (
    rf"(?i)(?P<words>.*(?:{THING}|\b(?:numbered|numbers|marked|label+ed|from|has|holds|contains)\b):? )?"
    r"(?P<ranges>-?\d(?:[\d ,;.x×-]|to|and)*)"
)
_NUMBER_WITH_SHARE = r"(-?\d+) ?: ?(\d*\.\d+|\d+ ?%|\d+/\d+)"
_BETWEEN_NAMES = r"(?i)(?:[,;]|\band\b|\bor\b)+"


class TypedBag(NamedTuple):
    bag: Bag
    noun: str | None = None  # if the text has one
    unknown: Unknown | None = None  # if it has an n


def read_bag(text: str, kind: Kind) -> TypedBag:
    """
    >>> read_bag("A bag has 4 red and two green counters", Kind.BAG)[:2] == (Bag((("red", 4), ("green", 2))), "counter")
    True
    """
    check_length(text, LONGEST_TEXT)
    text = ordinary(text).strip()
    if not text:
        raise InputError("Say what is there, like “4 red and 3 green” or “cards 1 to 10”.")
    if device := re.fullmatch(_DEVICE, text):
        return TypedBag(COIN if device["coin"] else DIE)
    if thrown := read_device(text):
        return _thrown(text, thrown)
    if word := re.fullmatch(_LETTERS, text):
        return TypedBag(Bag(tuple(Counter(word[1].upper()).items()), kind), "letter")
    if pack := re.fullmatch(_PLAYING_CARDS, text):
        return TypedBag(Bag(PACKS[(pack[1] or "suit").lower().replace("colour", "color")], kind), "card")
    if numbers := _numbered_things(in_digits(text)):
        return TypedBag(Bag(numbers, kind), _thing_in(text))
    if re.fullmatch(rf"(?:{_NUMBER_WITH_SHARE}(?:[ ,;]|and)*)+", text):
        return TypedBag(Bag(_numbers_with_shares(text), kind, ratio=kind is Kind.BAG))
    return _with_labels(Masked(text), kind)


def _with_labels(masked: Masked, kind: Kind) -> TypedBag:
    try:
        bag, noun, n = _named_things(masked.text, kind)
    except InputError as error:
        raise masked.complaint(error) from None
    contents = tuple((masked.name(name), count) for name, count in bag.contents)
    unknown = n and replace(n, name=masked.name(n.name), rest=masked.name(n.rest))
    return TypedBag(replace(bag, contents=contents), noun and masked.shown(noun), unknown)


def _named_things(text: str, kind: Kind) -> TypedBag:
    if kind is not Kind.BAG:
        return TypedBag(Bag(_faces(text), kind))
    return _with_n(text) if re.search(_N, text) else _counted(text)


def _thrown(text: str, device: Device) -> TypedBag:
    """How many times it is thrown belongs to a step, and not to the bag."""
    if device.throws > MOST_DRAWS or len(device.faces) > MOST_KINDS:
        raise LimitError(f"That is too many for this page. Type {quoted(text)} as the list on Your deck.")
    if device.throws > 1:
        raise InputError("Type just one, like “d20” or “a coin”. Then choose how many times in the next sentence.")
    return TypedBag(Bag(tuple(device.faces.items()), Kind.DIE) if are_numbers(device.faces) else COIN)


def _numbered_things(text: str) -> Contents:
    """Nothing, if the text is about something else. In "10 cards numbered 1 to 10", the first 10 must agree."""
    if len(re.findall(_COPIES_OF_A_NUMBER, text)) > 1:
        text = re.sub(_COPIES_OF_A_NUMBER, r"\1x\2", text)
    found = re.fullmatch(_NUMBERS, text)
    if not found or any(map(is_color, re.findall(WORD, text))):
        return ()
    contents = _numbers(found["ranges"])
    size = sum(count for _, count in contents)
    for stated in re.findall(r"\d+", re.sub(f"(?i){LABELLED}", "", found["words"] or "")):
        if int(stated) != size:
            raise InputError(f"That says {stated}, but lists {size:,}. Write every number, like “1, 1, 2, 5”.")
    return contents


def _numbers(text: str) -> Contents:
    counts: Counter[int] = Counter()
    for copies, first, last in read_ranges(text):
        if abs(last - first) >= MOST_KINDS:
            raise LimitError(f"There can be at most {MOST_KINDS} different numbers. Your deck takes {MOST_NAMES:,}.")
        counts.update(dict.fromkeys(range(min(first, last), max(first, last) + 1), copies))
    return tuple((str(number), count) for number, count in sorted(counts.items()))


def _numbers_with_shares(text: str) -> Contents:
    shares = [(str(int(number)), read_chance(share)) for number, share in re.findall(_NUMBER_WITH_SHARE, text)]
    if (total := sum(share for _, share in shares)) != 1:
        raise InputError(f"The chances add up to {total}, and not to 1.")
    parts = lcm(*(share.denominator for _, share in shares))
    return _each_once(tuple((name, int(share * parts)) for name, share in shares))


def _faces(text: str) -> Contents:
    """Names with no counts are equally likely."""
    if not re.search(r"\d", in_digits(text)):
        names = (" ".join(name.strip(" .").split()) for name in re.split(_BETWEEN_NAMES, text))
        return tuple(Counter(filter(None, names)).items())
    return _counted(text).bag.contents


def _counted(text: str) -> TypedBag:
    in_shares = re.sub(r"(?<![\d.])0?\.\d{1,6}\b(?! ?%)", lambda decimal: str(Fraction(decimal[0])), text)
    found = read_contents(in_shares)
    contents, noun = _without_noun(found.counts)
    return TypedBag(Bag(_each_once(contents), ratio=found.is_ratio), noun or _thing_in(text, contents))


def _each_once(contents: Contents) -> Contents:
    for name, times in Counter(name for name, _ in contents).items():
        if times > 1:
            raise InputError(f"{quoted(name)} is there twice. Count each kind just once.")
    return contents


def _without_noun(contents: Contents) -> tuple[Contents, str | None]:
    """In "6 milk and 4 dark chocolates", all are chocolates. In "1 apple and 2 green pears", not all are pears."""
    *first, noun = contents[-1][0].split()
    if not first or first[-1] in ("not", "of") or not (noun.islower() and (is_plural(noun) or is_thing(noun))):
        return contents, None
    shortened = []
    for name, count in contents:
        before, _, last = name.rpartition(" ")
        has_noun = before and singulars(last) & singulars(noun)
        if not has_noun and (before or is_plural(name) or count == 1):
            return contents, None
        shortened.append((before or name, count))
    return tuple(shortened), for_one(noun)


def _thing_in(text: str, contents: Contents = ()) -> str | None:
    in_names = {word.lower() for name, _ in contents for word in re.findall(WORD, name)}
    things = [thing for thing in re.findall(rf"\b{THING}", text.lower()) if thing not in in_names]
    return for_one(things[0].replace("candies", "candy")) if things else None


def _with_n(text: str) -> TypedBag:
    """The text is read with two values for n. The counts that differ show what n stands for."""
    if len(re.findall(_N, text)) > 1:
        raise InputError("Use n just once, as in “12 in all: n red and the rest blue”.")
    try:
        small, large = (_counted(re.sub(_N, str(n), text)) for n in (2, 3))
        n = 2
    except InputError:
        n = EVERY_SHARE_IS_WHOLE
        small, large = (_counted(_with_huge_n(text, each)) for each in (n, 2 * n))
    counts = dict(small.bag.contents)
    changed = [name for name, count in large.bag.contents if count != counts.get(name)]
    is_n = [name for name in changed if counts.get(name) == n and dict(large.bag.contents)[name] > n]
    if len(changed) == 1:
        unknown = Unknown(Hidden.COUNT, name=changed[0]) if is_n else Unknown(Hidden.TOTAL, rest=changed[0])
        return TypedBag(Bag(tuple((counts | {changed[0]: 1}).items())), small.noun, unknown)
    if len(changed) == 2 and is_n:
        return small._replace(unknown=Unknown(Hidden.SPLIT, name=is_n[0], rest=({*changed} - {is_n[0]}).pop()))
    if len(changed) < len(counts):
        raise InputError(_HOW_TO_USE_N)
    return TypedBag(as_ratio(small.bag), small.noun, Unknown(Hidden.SIZE))


def _with_huge_n(text: str, n: int) -> str:
    """A complaint about this text would quote a number that nobody typed."""
    huge = re.sub(_N, str(n), text)
    try:
        _counted(huge)
    except InputError:
        raise InputError(_HOW_TO_USE_N) from None
    return huge
