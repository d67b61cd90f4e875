"""One bag in words that its box reads back."""

import re
from collections import Counter
from dataclasses import replace
from math import gcd

from urnest.app.shared.story.model import PACKS, Bag, Hidden, Unknown, are_numbers
from urnest.app.shared.story.nouns import has_digits, plural
from urnest.app.ui.number_text import listed
from urnest.reading.samples.words import COLOR_WORDS, is_plural

MOST_LISTED = 20  # numbers or letters, one by one
FLAVORS = {"mint", "toffee", "caramel", "fudge", "chocolate", "licorice", "liquorice"}


def usual_noun(names: list[str]) -> str:
    """For things that nobody has called anything."""
    if are_numbers(names):
        return "card"
    if any(name.casefold() in COLOR_WORDS for name in names):
        return "ball"
    if any(map(is_plural, names)):
        return ""
    if any(re.fullmatch(r"\d+-?(?:p|c|¢|pence|cent)|[£€][12]", name) for name in names):
        return "coin"
    return "sweet" if FLAVORS.intersection(map(str.casefold, names)) else "item"


def as_ratio(bag: Bag) -> Bag:
    common = gcd(*(count for _, count in bag.contents)) or 1
    return replace(bag, contents=tuple((name, count // common) for name, count in bag.contents), ratio=True, size=0)


def bag_text(bag: Bag, noun: str, unknown: Unknown | None = None) -> str:
    """The usual noun goes without saying.

    >>> bag_text(Bag((("red", 2), ("blue", 3)), ratio=True), "counter")
    'red and blue counters in the ratio 2:3'
    """
    names = bag.names
    for sorting, pack in PACKS.items():
        if (bag.contents, noun) == (pack, "card") and not (bag.ratio or unknown):
            return f"a pack of cards by {sorting}"
    things = plural(noun) if noun and not bag.is_device else ""
    if are_numbers(names) and not unknown:
        return _numbers_text(bag, things)
    if (
        noun == "letter"
        and all(re.fullmatch("[A-Z]", name) for name in names)
        and bag.total <= MOST_LISTED
        and not unknown
    ):
        return f"the letters {''.join(Counter(bag.counts).elements())}"
    if bag.is_device and all(count == 1 and not has_digits(name) for name, count in bag.contents):
        return _listed(names)
    after = f" {things}" if things and noun != usual_noun(names) else ""
    if unknown:
        return _text_with_n(bag, unknown, after)
    if bag.ratio and not bag.size:
        return _ratio_text(bag, after)
    return _listed([f"{count} {name}" for name, count in bag.counts.items()]) + after


def _numbers_text(bag: Bag, things: str) -> str:
    counts, total = bag.counts, bag.total
    if bag.is_a_run:
        return f"{things} {bag.names[0]} to {bag.names[-1]}".strip()
    if bag.lacks_size and total:
        return ", ".join(f"{name}: {count}/{total}" for name, count in counts.items())
    if total <= MOST_LISTED:
        return f"{things} {', '.join(Counter(counts).elements())}".strip()
    return f"{things} {', '.join(f'{count}x{name}' for name, count in counts.items())}".strip()


def _ratio_text(bag: Bag, after: str) -> str:
    if len(bag.contents) == 1:
        return f"all {bag.contents[0][0]}{after}"
    terms = ":".join(str(share) for _, share in bag.contents)
    return f"{_listed(bag.names)}{after} in the ratio {terms}"


def _text_with_n(bag: Bag, unknown: Unknown, after: str) -> str:
    if unknown.hidden is Hidden.SIZE:
        return f"{_ratio_text(as_ratio(bag), after)}, n in all"
    counts = {name: f"{count} {name}" for name, count in bag.counts.items()}
    if unknown.hidden is Hidden.COUNT:
        return _listed([*(counts | {unknown.name: f"n {unknown.name}"}).values()]) + after
    if unknown.hidden is Hidden.TOTAL:
        total, counts[unknown.rest] = "n", f"the rest {unknown.rest}"
    else:
        total = str(bag.total)
        counts |= {unknown.name: f"n {unknown.name}", unknown.rest: f"the rest {unknown.rest}"}
    rest_last = sorted(counts.values(), key=lambda words: words.startswith("the rest"))
    return f"{total}{after} in all: {_listed(rest_last)}"


def _listed(items: list[str]) -> str:
    return listed(items, most=len(items))
