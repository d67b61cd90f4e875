"""A story says what is in the bags and what is done. A question asks about what comes out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction

LETTERS = "ABC"  # of the bags
AT_RANDOM, SAME_BAG = -1, -2  # for a step's bag
LAST = 0  # for a part's draw
EVERY_STEP = 0  # for a part's step

Contents = tuple[tuple[str, int], ...]


class Kind(StrEnum):
    BAG = auto()
    COIN = auto()
    DIE = auto()
    SPINNER = auto()


@dataclass(frozen=True)
class Bag:
    """A name such as "3" is a number. With `ratio`, the counts are shares of `size`, which is 0 if it is not known."""

    contents: Contents
    kind: Kind = Kind.BAG
    ratio: bool = False
    size: int = 0
    weight: int = 1  # its share of the chance, when a bag is picked at random

    @property
    def is_device(self) -> bool:
        """A coin, a die or a spinner never runs out."""
        return self.kind is not Kind.BAG

    @property
    def lacks_size(self) -> bool:
        return self.ratio and not self.size and not self.is_device

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.contents]

    @property
    def is_a_run(self) -> bool:
        """One each of three or more numbers in a row."""
        first = number_in(self.contents[0][0]) if len(self.contents) > 2 else None
        return first is not None and self.contents == numbered(first, first + len(self.contents) - 1)

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def counts(self) -> dict[str, int]:
        if self.is_device or not (self.ratio and self.size):
            return dict(self.contents)
        shares = sum(share for _, share in self.contents)
        return {name: share * self.size // shares for name, share in self.contents}


def numbered(low: int, high: int) -> Contents:
    return tuple((str(number), 1) for number in range(low, high + 1))


def number_in(name: str) -> int | None:
    return int(name) if re.fullmatch("0|-?[1-9][0-9]{0,5}", name) else None


def are_numbers(names: Iterable[str]) -> bool:
    return all(number_in(name) is not None for name in names)


def has_numbers(names: Iterable[str]) -> bool:
    return any(number_in(name) is not None for name in names)


COIN = Bag((("heads", 1), ("tails", 1)), Kind.COIN)
DIE = Bag(numbered(1, 6), Kind.DIE)

_RANKS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
PACKS: dict[str, Contents] = {  # a thing has one name, so a pack of cards is sorted one way at a time
    "suit": (("hearts", 13), ("diamonds", 13), ("clubs", 13), ("spades", 13)),
    "rank": tuple((rank, 4) for rank in _RANKS.split()),
    "color": (("red", 26), ("black", 26)),
}


class Then(StrEnum):
    KEEP = auto()  # keep them out
    BACK = auto()  # put each back before the next is taken
    AFTER = auto()  # take them all, and then put them all back
    MORE = auto()  # put each back, with `extra` more like it, before the next is taken
    MOVE = auto()  # move them to the bag `to`


@dataclass(frozen=True)
class Step:
    take: int = 1
    bag: int = 0  # an index, AT_RANDOM, or SAME_BAG: the one that was last picked at random
    then: Then = Then.KEEP
    extra: int = 1
    to: int = 1


@dataclass(frozen=True)
class Story:
    bags: tuple[Bag, ...] = (Bag((("red", 5), ("blue", 3))),)
    steps: tuple[Step, ...] = (Step(2),)
    noun: str = "ball"  # or "", if the names are themselves nouns, as in "3 apples and 2 pears"

    @property
    def draws(self) -> int:
        return sum(step.take for step in self.steps)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for bag in self.bags for name in bag.names))

    def with_bag(self, index: int, bag: Bag) -> "Story":
        return replace(self, bags=(*self.bags[:index], bag, *self.bags[index + 1 :]))

    def sources(self, step: Step) -> list[int]:
        """The bags that a step may take from."""
        return list(range(len(self.bags))) if step.bag < 0 else [step.bag]

    def fate(self, step: Step) -> Then:
        """What really happens to each thing that a step takes."""
        if all(self.bags[source].is_device for source in self.sources(step)):
            return Then.BACK
        return Then.BACK if step.then is Then.AFTER and step.take == 1 else step.then

    def places(self, step: int = EVERY_STEP) -> range:
        """The draws of a step, counted from 0. Steps are counted from 1."""
        if step == EVERY_STEP:
            return range(self.draws)
        before = sum(earlier.take for earlier in self.steps[: step - 1])
        return range(before, before + self.steps[step - 1].take)

    def place(self, draw: int) -> int:
        return self.draws - 1 if draw == LAST else draw - 1

    def step_at(self, place: int) -> int:
        return next(step for step in range(1, len(self.steps) + 1) if place in self.places(step))

    def names_in(self, step: int = EVERY_STEP) -> list[str]:
        """All that a step might take, with what earlier steps may have moved."""
        held = [set(bag.names) for bag in self.bags]
        found: set[str] = set()
        for number, each in enumerate(self.steps, 1):
            names = {name for source in self.sources(each) for name in held[source]}
            if step in (EVERY_STEP, number):
                found |= names
            if self.fate(each) is Then.MOVE:
                held[each.to] |= names
        return [name for name in self.names if name in found]


class Is(StrEnum):
    NAMED = auto()
    EXACTLY = auto()
    AT_LEAST = "least"
    AT_MOST = "most"
    ABOVE = auto()
    BELOW = auto()
    MULTIPLE = auto()
    EVEN = auto()
    ODD = auto()
    PRIME = auto()
    SQUARE = auto()


WITH_NUMBER = (Is.EXACTLY, Is.AT_LEAST, Is.AT_MOST, Is.ABOVE, Is.BELOW, Is.MULTIPLE)


@dataclass(frozen=True)
class Check:
    """Something that is true of a thing or of a number, such as red, even or above 4."""

    how: Is = Is.NAMED
    number: int = 1
    name: str = ""


def named(name: str) -> Check:
    return Check(name=name)


class About(StrEnum):
    DRAW = auto()  # the `draw`th is `what`
    ALL = auto()  # all are `what`
    COUNT = auto()  # the number that are `what` is `amount`
    SAME = auto()
    DIFFERENT = auto()
    EACH = auto()  # there is one of each kind, or more, in any order
    TOTAL = auto()  # is `amount`, like the next two
    PRODUCT = auto()
    DIFFERENCE = auto()  # of two numbers: the larger less the smaller
    HOLDS = auto()  # at the end, the number in `bag` that are `what` is `amount`
    PICKED = auto()  # `bag` was the one picked at random


SUMS = (About.TOTAL, About.PRODUCT, About.DIFFERENCE)
WITH_WHAT = (About.DRAW, About.ALL, About.COUNT, About.HOLDS)
WITH_AMOUNT = (About.COUNT, *SUMS, About.HOLDS)  # also what "How many?" can ask
WITH_STEP = (About.ALL, About.COUNT, About.SAME, About.DIFFERENT, About.EACH, *SUMS)
WITH_BAG = (About.HOLDS, About.PICKED)


class Join(StrEnum):
    AND = auto()
    OR = auto()


@dataclass(frozen=True)
class Part:
    """One statement. It ignores the attributes that it is not `about`."""

    about: About = About.SAME
    what: Check = Check()
    amount: Check = Check(Is.AT_LEAST)
    draw: int = 1  # from 1, over the whole story, or LAST
    step: int = EVERY_STEP  # or just the draws of this step, from 1
    bag: int = 0
    negated: bool = False
    join: Join = Join.AND  # to the part before. "And" binds more tightly than "or".


Event = tuple[Part, ...]


def alternatives(event: Event) -> list[list[Part]]:
    """The event happens if every part of any one of these holds."""
    groups: list[list[Part]] = []
    for part in event:
        if not groups or part.join is Join.OR:
            groups.append([])
        groups[-1].append(part)
    return groups


class Hidden(StrEnum):
    COUNT = auto()  # there are n of `name`
    SPLIT = auto()  # there are n of `name`, and `rest` makes up the bag's present size
    TOTAL = auto()  # the bag holds n in all, and `rest` makes up the number
    SIZE = auto()  # the bag holds n in all, in the ratio of its counts


@dataclass(frozen=True)
class Unknown:
    hidden: Hidden = Hidden.COUNT
    bag: int = 0
    name: str = ""
    rest: str = ""
    chance: Fraction = Fraction(1, 2)
    low: int = 1
    high: int = 50


class Ask(StrEnum):
    CHANCE = auto()  # of `event`
    HOW_MANY = "many"  # the number that `counted` is about
    FIND_N = "find"  # for which `event` has the chance that `unknown` states


@dataclass(frozen=True)
class Question:
    """It ignores the attributes that it does not `ask` about."""

    event: Event = (Part(),)
    given: Event = ()
    ask: Ask = Ask.CHANCE
    counted: Part = Part(About.COUNT)
    unknown: Unknown = Unknown()

    @property
    def asked(self) -> Event:
        return (self.counted,) if self.ask is Ask.HOW_MANY else self.event

    @property
    def parts(self) -> Event:
        return self.asked + self.given
