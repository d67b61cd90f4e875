"""Whatever is added or picked starts as a working example."""

from dataclasses import replace
from fractions import Fraction

from urnest.app.shared.story.checks import MOST_TRIES
from urnest.app.shared.story.model import (
    AT_RANDOM,
    COIN,
    DIE,
    EVERY_STEP,
    LAST,
    SAME_BAG,
    SUMS,
    WITH_WHAT,
    About,
    Ask,
    Bag,
    Check,
    Event,
    Hidden,
    Is,
    Join,
    Part,
    Question,
    Step,
    Story,
    Then,
    Unknown,
    has_numbers,
    named,
)


def with_another_bag(story: Story) -> Story:
    """Two draws from one bag become one from each. A coin is joined by a die, and a die by a coin."""
    last, new = story.bags[-1], len(story.bags)
    names, counts = zip(*last.contents, strict=True)
    bag = replace(last, contents=tuple(zip(names, reversed(counts), strict=True)), weight=1)
    if story.bags in ((COIN,), (DIE,)):  # two of the same are had by tossing or rolling twice
        bag = DIE if last == COIN else COIN
    steps = story.steps
    if len(steps) == 1 and steps[0].take == 2 and steps[0].bag == 0:
        steps = (replace(steps[0], take=1),)
    if not any(step.bag == AT_RANDOM for step in steps):
        steps += (Step(bag=new),)
    return replace(story, bags=(*story.bags, bag), steps=steps)


def about_both(story: Story, question: Question) -> Question:
    """A coin and a die are never "the same", so that question becomes "heads and an even number"."""
    if question != Question() or set(story.bags) != {COIN, DIE} or story.draws != 2:
        return question
    return Question(tuple(with_something(story, Part(About.DRAW, draw=draw)) for draw in (1, 2)))


def taking_from(story: Story, index: int, bag: int) -> Story:
    """Once the bag is picked at random, "one from A and one from B" becomes two from the one that is picked."""
    steps = list(story.steps)
    if bag == AT_RANDOM and index == 0 and [step.bag for step in steps] == [0, 1] and steps[0].then is not Then.MOVE:
        steps[1] = replace(steps[1], bag=SAME_BAG)
    steps[index] = replace(steps[index], bag=bag)
    return replace(story, steps=tuple(steps))


def next_step(story: Story) -> Step:
    last = story.steps[-1]
    if last.then is Then.MOVE:
        return Step(bag=last.to)
    return Step(bag=SAME_BAG if last.bag == AT_RANDOM else last.bag)


def names_for(story: Story, part: Part) -> list[str]:
    """All that the part could be about."""
    if part.about is About.HOLDS:
        return story.names
    is_one_draw = part.about is About.DRAW and part.draw <= story.draws
    return story.names_in(story.step_at(story.place(part.draw)) if is_one_draw else part.step)


def with_something(story: Story, part: Part) -> Part:
    """The part, about something that can be drawn."""
    names = names_for(story, part)
    fits = part.what.name in names if part.what.how is Is.NAMED else has_numbers(names)
    if fits or part.about not in WITH_WHAT or not names:
        return part
    return replace(part, what=Check(Is.EVEN) if has_numbers(names) else named(names[0]))


def next_part(story: Story, last: Part, join: Join) -> Part:
    """After "the first is red" comes "and the second is red". After "both are red" comes "or both are blue"."""
    if last.about is About.DRAW and LAST < last.draw < story.draws:
        return with_something(story, replace(last, draw=last.draw + 1, join=join, negated=False))
    names = names_for(story, last)
    if last.about in WITH_WHAT and last.what.name in names:
        following = names[(names.index(last.what.name) + 1) % len(names)]
        return replace(last, what=named(following), join=join)
    if last.about in SUMS:
        return replace(last, join=join, amount=_another(last.amount))
    return with_something(story, Part(About.DRAW, join=join))


def _another(amount: Check) -> Check:
    if amount.how is Is.EXACTLY:
        return replace(amount, number=amount.number + 1)
    return Check(Is.PRIME if amount.how is Is.EVEN else Is.EVEN)


def first_given(story: Story, question: Question) -> Part:
    """A question about the first draw is usually given the second, and the other way round."""
    asked = question.asked[0]
    if asked.about is About.DRAW and asked.draw == 1:
        return with_something(story, Part(About.DRAW, asked.what, draw=min(2, story.draws)))
    if asked.about is About.ALL and asked.step != EVERY_STEP:
        return with_something(story, Part(About.DRAW, asked.what, draw=LAST))
    return with_something(story, Part(About.DRAW, asked.what))


def asking(story: Story, question: Question, ask: Ask, chance: Fraction) -> Question:
    """Find n starts from the `chance` that the story has now, so that there is an n to find."""
    first = question.asked[0]
    if ask is Ask.HOW_MANY:
        about = first.about if first.about in (*SUMS, About.HOLDS) else About.COUNT
        counted = with_something(story, Part(about, first.what, step=first.step, bag=first.bag))
        return replace(question, ask=ask, counted=counted)
    return replace(question, ask=ask, event=as_event(question), unknown=_unknown(story, chance))


def as_event(question: Question) -> Event:
    """A count of the red ones becomes “at least 1 is red”."""
    if question.ask is not Ask.HOW_MANY:
        return question.event
    return (replace(question.counted, amount=Check(Is.EVEN if question.counted.about in SUMS else Is.AT_LEAST)),)


def could_hold_n(story: Story) -> list[int]:
    """The bags with counts of named things."""
    return [index for index, bag in enumerate(story.bags) if not (bag.is_device or has_numbers(bag.names))]


def _unknown(story: Story, chance: Fraction) -> Unknown:
    index = min(could_hold_n(story), default=0)
    bag = story.bags[index]
    if bag.lacks_size:
        return with_usual_range(Unknown(Hidden.SIZE, index, chance=chance), bag)
    return with_usual_range(Unknown(Hidden.COUNT, index, bag.names[0], chance=chance), bag)


def with_usual_range(unknown: Unknown, bag: Bag) -> Unknown:
    """Each n takes time to try, but few totals fit a ratio. The range reaches the count that the bag has now."""
    if unknown.hidden is Hidden.SIZE:
        return replace(unknown, high=MOST_TRIES)
    now = bag.total if unknown.hidden is Hidden.SPLIT else bag.counts.get(unknown.name, 0)
    high = max(unknown.high, now)
    return replace(unknown, low=max(1, high - MOST_TRIES), high=high)
