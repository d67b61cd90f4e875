"""What the page's buttons do."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from urnest.app.pages.bag import following, starting
from urnest.app.pages.bag.model import MOST_TRIES, Exercise
from urnest.app.shared.story.model import Ask, Join, Question
from urnest.app.shared.story.story_checks import MOST_BAGS
from urnest.app.state.messages import Draw, Move, NewGame


@dataclass(frozen=True)
class AddBag(Move):
    """One more bag, die or coin."""


@dataclass(frozen=True)
class AddStep(Move):
    """Take one more."""


@dataclass(frozen=True)
class AddPart(Move):
    """Say more in the question's `event`, or in what is `given`."""

    to: str
    join: str


@dataclass(frozen=True)
class RemoveSentence(Move):
    """One of the `bags`, the `steps`, or the parts of `event` or `given`. With other than `of` there, it is stale."""

    guarded = True
    among: str
    index: int
    of: int = field(repr=False)


@dataclass(frozen=True)
class AskFor(Move):
    """Ask another sort of question. `chance` is the one for Find n to start from."""

    ask: str
    chance: str = "1/2"


@dataclass(frozen=True)
class ShowTheAnswer(Move):
    """Show it, or hide it for the pupil to find."""

    guarded = True
    shown: bool


def move(exercise: Exercise, move: Move, entropy: int) -> Exercise:
    story, question = exercise.story, exercise.question
    match move:
        case AddBag() if len(story.bags) < MOST_BAGS:
            story = starting.with_another_bag(story)
            return exercise.posing(story, starting.about_both(story, question))
        case AddStep():
            return exercise.posing(replace(story, steps=(*story.steps, starting.next_step(story))), question)
        case AddPart():
            return exercise.posing(story, _with_part(exercise, move))
        case RemoveSentence():
            return _without(exercise, move)
        case AskFor() if move.ask != question.ask:
            return exercise.posing(story, starting.asking(story, question, Ask(move.ask), Fraction(move.chance)))
        case ShowTheAnswer():
            return replace(exercise, shows_answer=move.shown)
        case Draw():
            return replace(exercise, tries=min(exercise.tries + move.count, MOST_TRIES))
        case NewGame():
            return replace(exercise, tries=0, seed=entropy)
    return exercise


def _with_part(exercise: Exercise, move: AddPart) -> Question:
    story, question, join = exercise.story, exercise.question, Join(move.join)
    if move.to == "event":
        return replace(question, event=(*question.event, starting.next_part(story, question.event[-1], join)))
    if question.given:
        return replace(question, given=(*question.given, starting.next_part(story, question.given[-1], join)))
    return replace(question, given=(starting.first_given(story, question),))


def _without(exercise: Exercise, move: RemoveSentence) -> Exercise:
    story, question, index = exercise.story, exercise.question, move.index
    if move.among == "bags":
        return following.without_bag(exercise, index) if len(story.bags) == move.of else exercise
    if move.among == "steps":
        return following.without_step(exercise, index) if len(story.steps) == move.of else exercise
    parts = list(getattr(question, move.among))
    if len(parts) != move.of:
        return exercise
    removed = parts.pop(index)
    if removed.join is Join.OR and index < len(parts):  # "a, or b and c" without b is "a, or c"
        parts[index] = replace(parts[index], join=Join.OR)
    if move.among == "event":
        return exercise.posing(story, replace(question, event=tuple(parts)))
    return exercise.posing(story, replace(question, given=tuple(parts)))
