"""The question follows a change to the story, so that it goes on asking the same thing.

Where it cannot, the change is refused, or the question keeps its words and the page says that they no longer fit.
"""

from collections.abc import Callable
from dataclasses import replace

from urnest.app.pages.bag.bag_text import usual_noun
from urnest.app.pages.bag.model import Exercise
from urnest.app.pages.bag.starting import as_event, with_usual_range
from urnest.app.pages.bag.typed_bag import TypedBag
from urnest.app.shared.story.model import (
    AT_RANDOM,
    LAST,
    SAME_BAG,
    WITH_BAG,
    About,
    Ask,
    Bag,
    Hidden,
    Part,
    Question,
    Step,
    Story,
    Then,
    Unknown,
)
from urnest.app.shared.story.nouns import bag_name
from urnest.errors import InputError
from urnest.reading.samples.kinds import Kinds


def with_bag(exercise: Exercise, index: int, typed: TypedBag) -> Exercise:
    story = exercise.story
    others = [bag for place, bag in enumerate(story.bags) if place != index]
    known = Kinds([name for bag in others for name in bag.names])
    spelled = {name: known.spelling(name) or name for name in typed.bag.names}  # "Reds" are the other bag's red
    contents = tuple((spelled[name], count) for name, count in typed.bag.contents)
    bag = replace(typed.bag, contents=contents, weight=story.bags[index].weight)
    changed = story.with_bag(index, bag)
    if typed.noun is not None:
        changed = replace(changed, noun=typed.noun)
    elif not bag.is_device and all(other.is_device for other in others):
        changed = replace(changed, noun=usual_noun(list(spelled)))
    question = _after_renaming(exercise.question, story, changed)
    had_n = exercise.unknown_in(index) is not None
    if n := typed.unknown or (Unknown(Hidden.SIZE) if had_n and bag.lacks_size else None):
        n = replace(n, bag=index, name=spelled.get(n.name, ""), rest=spelled.get(n.rest, ""))
        question = _finding(question, n, bag)
    elif had_n:
        question = replace(question, ask=Ask.CHANCE)
    return exercise.posing(changed, question)


def _finding(question: Question, n: Unknown, bag: Bag) -> Question:
    """The stated chance stays. So does the range, unless n has a new meaning or a total sets it."""
    before = question.unknown
    if question.ask is Ask.FIND_N and n.hidden is before.hidden and n.hidden is not Hidden.SPLIT:
        n = replace(n, low=before.low, high=before.high)
    else:
        n = with_usual_range(n, bag)
    return replace(question, ask=Ask.FIND_N, event=as_event(question), unknown=replace(n, chance=before.chance))


def _after_renaming(question: Question, before: Story, after: Story) -> Question:
    """A name was changed if it is gone, a new one stands in its place, and all else is as it was."""
    gone, new = set(before.names) - set(after.names), set(after.names) - set(before.names)
    if len(gone) != 1 or len(new) != 1:
        return question
    renamed = {gone.pop(): new.pop()}
    expected = [tuple((renamed.get(name, name), count) for name, count in bag.contents) for bag in before.bags]
    if expected != [bag.contents for bag in after.bags]:
        return question
    return _each_part(
        question, lambda part: replace(part, what=replace(part.what, name=renamed.get(part.what.name, part.what.name)))
    )


def _each_part(question: Question, change: Callable[[Part], Part]) -> Question:
    event, given = (tuple(map(change, parts)) for parts in (question.event, question.given))
    return replace(question, event=event, given=given, counted=change(question.counted))


def without_step(exercise: Exercise, index: int) -> Exercise:
    story, number = exercise.story, index + 1
    steps = (*story.steps[:index], *story.steps[number:])
    if any(_is_about_step(story, part, number) for part in exercise.question.parts):
        raise InputError(f"The question is about step {number}. Change the question first, and then remove the step.")
    places = story.places(number)

    def renumbered(part: Part) -> Part:
        draw = part.draw - len(places) if part.draw > places.stop else part.draw
        return replace(part, draw=draw, step=part.step - (part.step > number))

    return exercise.posing(replace(story, steps=steps), _each_part(exercise.question, renumbered))


def _is_about_step(story: Story, part: Part, number: int) -> bool:
    if part.about is About.DRAW:
        return number == len(story.steps) if part.draw == LAST else story.place(part.draw) in story.places(number)
    return part.step == number


def without_bag(exercise: Exercise, index: int) -> Exercise:
    """The steps that take from it go too. What was moved to it is kept out."""
    story = exercise.story
    using = [place for place, step in enumerate(story.steps) if step.bag == index]
    about_it = [part.about in WITH_BAG and part.bag == index for part in exercise.question.parts]
    about_it += [_is_about_step(story, part, place + 1) for part in exercise.question.parts for place in using]
    if any(about_it) or exercise.unknown_in(index):
        raise InputError(
            f"The question is about {bag_name(story, index)}. Change the question first, and then remove it."
        )
    for place in reversed(using):
        exercise = without_step(exercise, place)
    bags = (*story.bags[:index], *story.bags[index + 1 :])
    steps = tuple(_step_without(step, index, len(bags)) for step in exercise.story.steps) or (Step(),)
    question = _each_part(exercise.question, lambda part: replace(part, bag=part.bag - (part.bag > index)))
    unknown = replace(question.unknown, bag=question.unknown.bag - (question.unknown.bag > index))
    return exercise.posing(replace(story, bags=bags, steps=steps), replace(question, unknown=unknown))


def _step_without(step: Step, bag: int, left: int) -> Step:
    then = Then.KEEP if step.then is Then.MOVE and step.to == bag else step.then
    source = 0 if left == 1 and step.bag in (AT_RANDOM, SAME_BAG) else step.bag - (step.bag > bag)
    return replace(step, bag=source, then=then, to=step.to - (step.to > bag))
