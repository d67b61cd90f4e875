"""Find n, by solving the story for every n in a range."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from urnest.app.shared.story.checks import check
from urnest.app.shared.story.equations import equation_for_n
from urnest.app.shared.story.model import Ask, Question, Story
from urnest.app.shared.story.solution import answering
from urnest.app.shared.story.unknowns import with_n
from urnest.app.state.solver import Piecemeal, Underway
from urnest.app.ui.number_text import decimal, fraction, is_short, listed
from urnest.errors import InputError, LimitError
from urnest.exact.core.turns import finish, pausing_as

MOST_POSITIONS = 100_000  # over all the values of n


class Found(NamedTuple):
    fits: tuple[int, ...]
    chances: dict[int, Fraction]  # for each n with which the story can happen
    sentence: str
    equation: str

    @property
    def lines(self) -> tuple[str, ...]:
        return self.equation or "Work out the chance for each n in turn.", self.sentence


def finding(asked: tuple[Story, Question]) -> Piecemeal[Found]:
    story, question = asked
    check(story, question)
    unknown = question.unknown
    chances = yield from _chances(story, question)
    fits = tuple(n for n, chance in chances.items() if chance == unknown.chance)
    span, equation = f"from {unknown.low:,} to {unknown.high:,}", equation_for_n(story, question)
    if not fits:
        n, chance = min(chances.items(), key=lambda tried: abs(tried[1] - unknown.chance))
        gives = fraction(chance) if is_short(chance) else f"about {decimal(chance)}"
        sentence = f"No n {span} gives {fraction(unknown.chance)}. The nearest is n = {n:,}, which gives {gives}."
        return Found((), chances, sentence, equation)
    if len(fits) == len(chances) > 2:
        return Found(fits, chances, f"Every possible n {span} fits: the chance does not depend on n.", equation)
    values = listed([f"{n:,}" for n in fits], "or", most=len(fits))
    return Found(fits, chances, f"n = {values}. No other n {span} fits.", equation)


def _chances(story: Story, question: Question) -> Piecemeal[dict[int, Fraction]]:
    unknown, chance = question.unknown, replace(question, ask=Ask.CHANCE)
    tries = range(unknown.low, unknown.high + 1)
    chances, positions, complaint = {}, 0, InputError()
    for done, n in enumerate(tries):
        underway = Underway(done / len(tries))
        yield underway
        try:
            tried = with_n(story, unknown, n)
            check(tried, chance)
        except InputError:
            continue
        try:
            found = yield from pausing_as(answering((tried, chance)), underway)
        except LimitError:
            raise
        except InputError as error:  # what is given cannot happen with this n
            complaint = error
            continue
        chances[n] = found.value
        positions += found.positions
        if positions > MOST_POSITIONS:
            raise LimitError("There are too many values of n to try with a story this large. Narrow the range.")
    if not chances:
        raise complaint
    return chances


def find(story: Story, question: Question) -> Found:
    return finish(finding((story, question)))
