"""A question in each version: its standard words, its answers and its working."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from urnest.app.charts.outcome_grid import OutcomeGrid
from urnest.app.charts.tree import Tree
from urnest.app.shared.story.checks import check
from urnest.app.shared.story.finding import find
from urnest.app.shared.story.links import question_in, story_in
from urnest.app.shared.story.model import Ask, Question, Story
from urnest.app.shared.story.question_words import question_words
from urnest.app.shared.story.solution import answer
from urnest.app.shared.story.story_words import story_words
from urnest.app.shared.story.versions import Version, version
from urnest.app.shared.story.working import working
from urnest.app.state.sheets import Key, checksum
from urnest.app.state.solver import Solution, Solver
from urnest.app.ui import number_text
from urnest.errors import InputError

Diagram = Tree | OutcomeGrid


class Asked(NamedTuple):
    """All that a question's numbers depend on. Its wording, its place and the order of its parts are not here."""

    story: str
    asks: tuple[str, ...]
    version: int
    seed: int


class Answered(NamedTuple):
    words: str
    answer: str
    working: tuple[str, ...]
    value: Fraction | None = None
    fits: tuple[int, ...] | None = None  # for Find n
    diagram: Diagram | None = None
    is_a_mean: bool = False


@dataclass(frozen=True, eq=False)
class Telling(Solution):
    """One version of a question. Its parts go by what they ask in the first version."""

    story: str
    parts: dict[str, Answered]
    names: tuple[str, ...] = ()
    totals: tuple[int, ...] = ()
    numbers: Version | None = None


def of_a_puzzle(text: str, key: Key) -> Telling:
    return Telling(text, {"": Answered("", key.answer, key.working, Fraction(key.value) if key.value else None)})


def told(asked: Asked, solver: Solver) -> Telling:
    story, questions = story_in(asked.story), tuple(map(question_in, asked.asks))
    for question in questions:
        check(story, question)
    if len({story_words(story, question) for question in questions}) > 1:
        raise InputError("Its parts are no longer about one story.")
    if not asked.version:
        return _telling((story, questions), asked.asks)
    used = [solver.solve(told, asked._replace(version=earlier)).numbers for earlier in range(asked.version)]
    seed = 1 + int(checksum(asked.story, f"{asked.seed} {asked.version} 0"), 16)
    return _telling(version(story, questions, seed, list(filter(None, used[1:]))), asked.asks)


def _telling(numbers: Version, asks: tuple[str, ...]) -> Telling:
    story, questions = numbers
    parts = {link: _answered(story, question) for link, question in zip(asks, questions, strict=True)}
    totals = () if questions[0].ask is Ask.FIND_N else tuple(bag.total for bag in story.bags)
    return Telling(story_words(story, questions[0]), parts, tuple(story.names), totals, numbers)


def _answered(story: Story, question: Question) -> Answered:
    words = question_words(story, question)
    if question.ask is Ask.FIND_N:
        found = find(story, question)
        return Answered(words, found.sentence, found.lines, fits=found.fits)
    value = answer(story, question).value
    worked = working(story, question, value)
    if question.ask is Ask.HOW_MANY:
        said = f"The mean is {_exactly(value, number_text.decimal(value))}."
    else:
        said = _exactly(value, number_text.percent(value))
    return Answered(words, said, worked.lines, value, diagram=worked.diagram, is_a_mean=question.ask is Ask.HOW_MANY)


def _exactly(value: Fraction, rounded: str) -> str:
    return number_text.fraction(value) if value.denominator == 1 else f"{number_text.fraction(value)} ({rounded})"
