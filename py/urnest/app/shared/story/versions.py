"""The same questions with other numbers, and answers that are still tidy."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import gcd
from random import Random

from urnest.app.shared.story.model import (
    PACKS,
    SUMS,
    WITH_NUMBER,
    WITH_WHAT,
    About,
    Ask,
    Bag,
    Check,
    Event,
    Hidden,
    Is,
    Kind,
    Part,
    Question,
    Story,
    are_numbers,
    named,
    number_in,
    numbered,
)
from urnest.app.shared.story.playing import below
from urnest.app.shared.story.solution import Answer, answer
from urnest.app.shared.story.unknowns import present_n, with_n
from urnest.errors import InputError

TRIES, MOST_POSITIONS = 40, 20_000
TIDY = 60  # a denominator is tidy up to this, or up to the original's

Version = tuple[Story, tuple[Question, ...]]


def version(story: Story, questions: tuple[Question, ...], seed: int, used: Sequence[Version] = ()) -> Version:
    """The first tidy version that the seed gives, or else the tidiest. Failing any, the original.

    Its answers are not those of the original, nor of any that is `used`, so that copying a neighbor is no help.
    """
    if not seed:
        return story, questions
    originals = [_original(story, question) for question in questions]
    taken = [originals, *([_answer(other, question) for question in asked] for other, asked in used)]
    rng, positions = Random(seed), 0
    untidy: list[tuple[int, Version]] = []
    for _ in range(TRIES):
        if positions > MOST_POSITIONS:
            break
        other, asked = _varied(story, questions, rng)
        try:
            answers = [_answer(other, question) for question in asked]
            positions += sum(found.positions for found in answers)
            if not _are_worth_asking(asked, answers, taken):
                continue
            asked = tuple(_restated(other, question, found) for question, found in zip(asked, answers, strict=True))
        except InputError:
            continue
        pairs = zip(answers, originals, strict=True)
        if all(_denominator(new) <= max(TIDY, _denominator(old)) for new, old in pairs):
            return other, asked
        untidy.append((max(map(_denominator, answers)), (other, asked)))
    return min(untidy, key=lambda found: found[0])[1] if untidy else (story, questions)


def _original(story: Story, question: Question) -> Answer:
    if question.ask is Ask.FIND_N:
        return Answer(question.unknown.chance, {}, Fraction(1), 0)
    return answer(story, question)


def _answer(story: Story, question: Question) -> Answer:
    """For Find n, the chance that the story's own numbers give."""
    if question.ask is not Ask.FIND_N:
        return answer(story, question)
    n = present_n(story, question.unknown)
    return answer(with_n(story, question.unknown, n), replace(question, ask=Ask.CHANCE))


def _denominator(found: Answer) -> int:
    return max(value.denominator for value in [found.value, *found.outcomes.values()])


def _are_worth_asking(questions: tuple[Question, ...], answers: list[Answer], taken: list[list[Answer]]) -> bool:
    for question, found in zip(questions, answers, strict=True):
        is_certain = len(found.outcomes) == 1 if question.ask is Ask.HOW_MANY else found.value in (0, 1)
        if is_certain:
            return False
    return _figures(answers) not in map(_figures, taken)


def _figures(answers: list[Answer]) -> list[tuple[Fraction, dict[int, Fraction]]]:
    return [(found.value, found.outcomes) for found in answers]


def _restated(story: Story, question: Question, found: Answer) -> Question:
    """Find n states the chance that the new numbers give, and looks far enough to find them."""
    if question.ask is not Ask.FIND_N:
        return question
    n, unknown = present_n(story, question.unknown), question.unknown
    shift = max(n - unknown.high, 0) + min(n - unknown.low, 0)
    unknown = replace(unknown, chance=found.value, low=unknown.low + shift, high=unknown.high + shift)
    return replace(question, unknown=unknown)


def _varied(story: Story, questions: tuple[Question, ...], rng: Random) -> Version:
    """Other bags, or if those are fixed, as fair dice are, other numbers in the questions."""
    if any(map(_can_vary, story.bags)):
        sized = {
            question.unknown.bag
            for question in questions
            if question.ask is Ask.FIND_N and question.unknown.hidden is Hidden.SIZE
        }
        bags = (_other_bag(bag, rng, needs_size=index in sized) for index, bag in enumerate(story.bags))
        return replace(story, bags=tuple(bags)), questions

    def varied(event: Event) -> Event:
        return tuple(_other_part(story, part, rng) for part in event)

    return story, tuple(replace(each, event=varied(each.event), given=varied(each.given)) for each in questions)


def _is_one_of_each(bag: Bag) -> bool:
    return not bag.ratio and all(count == 1 for _, count in bag.contents)


def _counts_from_1(bag: Bag) -> bool:
    return bag.is_a_run and bag.names[0] == "1"


def _can_vary(bag: Bag) -> bool:
    if bag.contents in PACKS.values():
        return False
    if _counts_from_1(bag):
        return bag.kind is not Kind.DIE
    return bool(bag.contents) and not (_is_one_of_each(bag) and (bag.is_device or are_numbers(bag.names)))


def _near(number: int, rng: Random, least: int = 1) -> int:
    reach = max(4, abs(number) // 2)
    low = max(least, number - reach)
    return low + below(rng, number + reach - low + 1)


def _other_bag(bag: Bag, rng: Random, *, needs_size: bool) -> Bag:
    if not _can_vary(bag):
        return bag
    if _counts_from_1(bag):
        return replace(bag, contents=numbered(1, _near(len(bag.names), rng, least=3)))
    counts = [_near(count, rng, least=min(count, 2)) if count else 0 for _, count in bag.contents]
    if not (bag.ratio or needs_size):
        return replace(bag, contents=tuple(zip(bag.names, counts, strict=True)))
    shares = [count // gcd(*counts) for count in counts]
    size = sum(shares) * (2 + below(rng, 4)) if bag.size or needs_size else 0
    return replace(bag, contents=tuple(zip(bag.names, shares, strict=True)), ratio=True, size=size)


def _other_part(story: Story, part: Part, rng: Random) -> Part:
    if part.about in WITH_WHAT:
        part = replace(part, what=_other_check(story, part.what, rng))
    if part.about in SUMS and part.amount.how in WITH_NUMBER:
        least = min(2, part.amount.number)
        return replace(part, amount=replace(part.amount, number=_near(part.amount.number, rng, least)))
    if part.about is About.COUNT and part.amount.how in WITH_NUMBER:
        return replace(part, amount=replace(part.amount, number=1 + below(rng, len(story.places(part.step)))))
    return part


def _other_check(story: Story, check: Check, rng: Random) -> Check:
    numbers = [name for name in story.names if number_in(name) is not None]
    if check.how is Is.NAMED and check.name in numbers:
        return named(numbers[below(rng, len(numbers))])
    return replace(check, number=int(numbers[below(rng, len(numbers))])) if check.how in WITH_NUMBER else check
