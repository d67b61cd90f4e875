"""The answer to a question, which is that of its script."""

from fractions import Fraction
from typing import NamedTuple

from urnest.app.shared.story.checks import check
from urnest.app.shared.story.model import Ask, Question, Story
from urnest.app.shared.story.question_words import event_words
from urnest.app.shared.story.script import fewest_positions, script
from urnest.app.state.solver import Piecemeal, Underway
from urnest.errors import InputError, LimitError
from urnest.exact.core.turns import finish, pausing_as, relayed
from urnest.exact.core.work import MOST_STEPS
from urnest.scripts.faults import ScriptError
from urnest.scripts.reading import Game, read
from urnest.scripts.solving import solving

TOO_LARGE = "This story can go too many ways to follow them all. Try fewer draws, or fewer kinds of thing."
POSITION_PRICE = 55  # the fewest steps of the work budget that a position takes, with some to spare


class Answer(NamedTuple):
    value: Fraction  # the chance, or the mean
    outcomes: dict[int, Fraction]  # for "How many?"
    accepted: Fraction  # the chance of what is given
    positions: int  # a measure of the work


def answering(asked: tuple[Story, Question]) -> Piecemeal[Answer]:
    story, question = asked
    check(story, question)
    if POSITION_PRICE * fewest_positions(story, question) > MOST_STEPS:
        raise LimitError(TOO_LARGE)
    try:
        solved = yield from relayed(solving(Game(read(script(story, question), "story"), {})), Underway)
        outcomes = None
        if question.ask is Ask.HOW_MANY:
            outcomes = yield from pausing_as(solved.finding_outcomes(), Underway())
    except LimitError:
        raise LimitError(TOO_LARGE) from None
    except ScriptError:
        raise
    except InputError:  # the script ran, but no play was left to count
        raise InputError(
            f"It cannot happen that {event_words(story, question.given)}, so that cannot be given."
        ) from None
    assert solved.value is not None
    chances = {int(result): chance for result, chance in (outcomes or {}).items()}
    return Answer(Fraction(solved.value), chances, Fraction(solved.accepted), solved.positions)


def answer(story: Story, question: Question) -> Answer:
    return finish(answering((story, question)))
