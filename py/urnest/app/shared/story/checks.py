"""The limits of a question, and the things that cannot be asked."""

from dataclasses import replace

from urnest.app.shared.story.model import (
    AT_RANDOM,
    SUMS,
    WITH_AMOUNT,
    WITH_BAG,
    WITH_NUMBER,
    WITH_STEP,
    WITH_WHAT,
    About,
    Ask,
    Check,
    Hidden,
    Is,
    Part,
    Question,
    Story,
    Unknown,
    has_numbers,
    number_in,
)
from urnest.app.shared.story.nouns import bag_name, capital, ordinal
from urnest.app.shared.story.story_checks import (
    MOST_BAGS,
    MOST_COPIES,
    check_bag,
    check_is_there,
    check_story,
    need_size,
)
from urnest.app.shared.story.unknowns import with_n
from urnest.app.ui.number_text import count, listed
from urnest.errors import InputError, LimitError, quoted, whole

MOST_PARTS = 6
LARGEST_NUMBER = 10**9
LARGEST_PRIME_PRODUCT = 10**8
MOST_TRIES = 200  # values of n


def check(story: Story, question: Question) -> None:
    if question.ask is Ask.FIND_N:
        _check_find_n(story, question)
        return
    check_story(story)
    if not question.asked:
        raise InputError("Say what you want the chance of.")
    if max(len(question.asked), len(question.given)) > MOST_PARTS:
        raise LimitError(f"A question can have at most {MOST_PARTS} parts, and so can what is given.")
    if question.ask is Ask.HOW_MANY and question.counted.about not in WITH_AMOUNT:
        raise InputError("“How many?” needs something to count or add up.")
    for index, part in enumerate(question.parts):
        _check_part(story, part)
        if part.about in WITH_AMOUNT and (index or question.ask is Ask.CHANCE):
            _check_amount(story, part)


def _check_part(story: Story, part: Part) -> None:
    if part.about is About.DRAW and not 0 <= part.draw <= story.draws:
        raise InputError(f"There is no {ordinal(part.draw)} draw: the story has only {count(story.draws, 'draw')}.")
    if part.about in WITH_STEP:
        _check_draws(story, part)
    if part.about in WITH_BAG:
        check_is_there(story, part.bag)
    if part.about in WITH_WHAT:
        _check_what(story, part.what)
    if part.about is About.HOLDS:
        if story.bags[part.bag].is_device:
            raise InputError(f"{capital(bag_name(story, part.bag))} holds nothing. Ask about what comes up instead.")
        need_size(story, part.bag, "the question counts what is in the bag")
    if part.about is About.PICKED and sum(step.bag == AT_RANDOM for step in story.steps) != 1:
        raise InputError("To ask which bag was picked, just one step must pick a bag at random.")


def _check_draws(story: Story, part: Part) -> None:
    if not 0 <= part.step <= len(story.steps):
        raise InputError(f"There is no step {part.step}: the story has only {count(len(story.steps), 'step')}.")
    draws = len(story.places(part.step))
    if part.about in (About.SAME, About.DIFFERENT) and draws == 1:
        raise InputError("“The same” and “different” need at least two draws to compare.")
    if part.about is About.DIFFERENCE and draws != 2:
        raise InputError(f"A difference needs just two numbers, not {draws}.")
    if part.about in SUMS:
        for name in story.names_in(part.step):
            if number_in(name) is None:
                raise InputError(f"A {part.about} needs numbers, and {quoted(name)} is not one.")


def _check_what(story: Story, what: Check) -> None:
    if what.how is not Is.NAMED:
        _check_number(what)
        if not has_numbers(story.names):
            raise InputError("Nothing in this story has a number on it. Ask for a name or a color instead.")
    elif what.name not in story.names:
        cause = f"Nothing in this story is called {quoted(what.name)}" if what.name else "Say what to look for"
        raise InputError(f"{cause}. Choose {listed(story.names, 'or')}.")


def _check_amount(story: Story, part: Part) -> None:
    if part.amount.how is Is.NAMED:
        raise InputError("Say how many, as in “at least 1”.")
    _check_number(part.amount)
    if part.about is About.PRODUCT and part.amount.how is Is.PRIME:
        largest = max(abs(int(name)) for name in story.names_in(part.step))
        if largest ** len(story.places(part.step)) > LARGEST_PRIME_PRODUCT:
            raise LimitError(f"Only products up to {LARGEST_PRIME_PRODUCT:,} can be tested for being prime.")


def _check_number(check: Check) -> None:
    if check.how is Is.MULTIPLE:
        whole(check.number, "The number after “a multiple of”", 1, LARGEST_NUMBER)
    elif check.how in WITH_NUMBER:
        whole(check.number, "A number in a question", -LARGEST_NUMBER, LARGEST_NUMBER)


def _check_find_n(story: Story, question: Question) -> None:
    """The question must make sense for some n. If it never does, the largest n that gives a bag tells why."""
    unknown = question.unknown
    _check_unknown(story, unknown)
    complaints = []
    for n in range(unknown.high, unknown.low - 1, -1):
        try:
            tried = with_n(story, unknown, n)
            check_bag(tried.bags[unknown.bag], bag_name(story, unknown.bag))
        except InputError:
            continue
        try:
            check(tried, replace(question, ask=Ask.CHANCE))
        except InputError as error:
            complaints.append(error)
        else:
            return
    if complaints:
        raise complaints[0]
    raise InputError(f"No n from {unknown.low:,} to {unknown.high:,} gives whole counts that fit the bag.")


def _check_unknown(story: Story, unknown: Unknown) -> None:
    whole(len(story.bags), "The number of bags", 1, MOST_BAGS)
    check_is_there(story, unknown.bag)
    bag, called = story.bags[unknown.bag], bag_name(story, unknown.bag)
    check_bag(replace(bag, size=0) if unknown.hidden is Hidden.SIZE else bag, called)
    whole(unknown.low, "The smallest n", 0, MOST_COPIES)
    whole(unknown.high, "The largest n", unknown.low, MOST_COPIES)
    if unknown.high - unknown.low > MOST_TRIES:
        raise LimitError(f"The largest n can be at most {MOST_TRIES} above the smallest.")
    if not 0 <= unknown.chance <= 1:
        raise InputError("A chance must be from 0 to 1.")
    if unknown.hidden is Hidden.SIZE and bag.is_device:
        raise InputError(f"{capital(called)} has no size to find.")
    if unknown.hidden in (Hidden.COUNT, Hidden.SPLIT) and unknown.name not in bag.names:
        raise InputError(f"Choose what there are n of in {called}: {listed(bag.names, 'or')}.")
    if unknown.hidden in (Hidden.SPLIT, Hidden.TOTAL) and unknown.rest not in bag.names:
        raise InputError(f"Choose what the rest are in {called}: {listed(bag.names, 'or')}.")
    if unknown.hidden is Hidden.SPLIT and unknown.rest == unknown.name:
        raise InputError(f"There are n of {quoted(unknown.name)}, so the rest must be something else.")
    if unknown.hidden in (Hidden.SPLIT, Hidden.TOTAL):
        need_size(story, unknown.bag, "n is part of a total")
