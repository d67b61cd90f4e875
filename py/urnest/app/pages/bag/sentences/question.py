"""What is the chance that [the first] [is] [red], given that [the second] [is] [red]?"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from urnest.app.pages.bag.model import Exercise
from urnest.app.pages.bag.sentences.blanks import Blank, Menu, Sentence, item, menu, number_blank
from urnest.app.pages.bag.sentences.parts import PartWords
from urnest.app.pages.bag.sentences.story import bag_sentence, step_sentence, weights_sentence
from urnest.app.pages.bag.starting import could_hold_n, with_something
from urnest.app.shared.story.model import (
    SUMS,
    About,
    Ask,
    Event,
    Hidden,
    Join,
    Question,
    Story,
    Unknown,
    alternatives,
    has_numbers,
)
from urnest.app.shared.story.nouns import bag_name
from urnest.app.shared.story.story_checks import MOST_COPIES
from urnest.app.state.places import at
from urnest.errors import LimitError
from urnest.reading.numbers import read_chance

LONGEST_CHANCE = 30  # digits


class Clause(NamedTuple):
    """A stretch of the question. One that holds a part says which, so that it can be removed."""

    words: Sentence
    among: str = ""
    part: int = 0


@lru_cache(maxsize=2)  # every click asks several times, and each menu works out all that it offers
def clauses(story: Story, question: Question) -> list[Clause]:
    given = _event(story, question.given, "given", "given that")
    if question.ask is Ask.HOW_MANY:
        return _ending([Clause(_how_many(story, question)), *given], "?")
    if question.ask is Ask.CHANCE:
        return _ending([*_event(story, question.event, "event", "What is the chance that"), *given], "?")
    stated = Blank("chance", "The stated chance", at("question.unknown.chance"), _read_stated)
    asked = _event(story, question.event, "event", "The chance that")
    return [*asked, *given, Clause(["is", stated, "."]), Clause(_find_n(story, question.unknown))]


def _ending(clauses: list[Clause], mark: str) -> list[Clause]:
    *first, last = clauses
    return [*first, last._replace(words=[*last.words, mark])]


def _event(story: Story, event: Event, among: str, opening: str) -> list[Clause]:
    """Where "and" meets "or", brackets show what belongs together."""
    groups, found = alternatives(event), list[Clause]()
    for group in groups:
        brackets = len(groups) > 1 and len(group) > 1
        for place, part in enumerate(group):
            index = len(found)
            name, spoken = f"{among}-{index}", f"{'Given' if among == 'given' else 'Part'} {index + 1}"
            where = item(f"question.{among}", index)
            joins = {str(join): join for join in Join}
            join = menu(f"{name}-join", f"{spoken}: and or or", at("join").within(where), part.join, joins)
            words: Sentence = [join if index else opening]
            if brackets and place == 0:
                words.append("(")
            words += PartWords(story, part, where, name, spoken).statement()
            found.append(Clause([*words, ")" if brackets and place == len(group) - 1 else ""], among, index))
    return found


def _how_many(story: Story, question: Question) -> Sentence:
    part, place = question.counted, at("question.counted")
    abouts = {"How many": About.COUNT, "At the end, how many in": About.HOLDS}
    if has_numbers(story.names) or part.about in SUMS:
        abouts |= {f"What is the {about}": about for about in SUMS}
    choices = {
        words: part if about is part.about else with_something(story, replace(part, about=about))
        for words, about in abouts.items()
    }
    words = PartWords(story, part, place, "counted", "Counted")
    opening = menu("counted", "What is counted", place, part, choices)
    if part.about in SUMS:
        return [opening, *words.step()]
    return [
        opening,
        words.bag() if part.about is About.HOLDS else "of those taken",
        "are",
        *words.what(),
        *words.step(),
    ]


def _find_n(story: Story, unknown: Unknown) -> Sentence:
    choices = dict(_unknowns(story, unknown))
    if unknown not in choices.values():
        choices = {"as the bag says": unknown, **choices}
    low = number_blank("low", "The least n to try", at("question.unknown.low"), 0, MOST_COPIES)
    high = number_blank("high", "The largest n to try", at("question.unknown.high"), 0, MOST_COPIES)
    meaning = menu("unknown", "What n is", at("question.unknown"), unknown, choices)
    return ["Find n,", meaning, ", from", low, "to", high, "."]


def _unknowns(story: Story, now: Unknown) -> Iterator[tuple[str, Unknown]]:
    for index in could_hold_n(story):
        bag = story.bags[index]
        where = f" in {bag_name(story, index)}" if len(story.bags) > 1 else ""
        names, here = list(bag.counts), replace(now, bag=index, name="", rest="")
        for name in [] if bag.lacks_size else names:
            yield f"the number of {name}{where}", replace(here, hidden=Hidden.COUNT, name=name)
            others = [other for other in names if other != name]
            if others:
                rest = now.rest if now.rest in others else others[-1]
                yield (
                    f"the number of {name} among {bag.total}{where}",
                    replace(here, hidden=Hidden.SPLIT, name=name, rest=rest),
                )
                yield f"the total{where}, if the rest are {name}", replace(here, hidden=Hidden.TOTAL, rest=name)
        yield f"the total{where}, in this ratio", replace(here, hidden=Hidden.SIZE)


def _read_stated(text: str) -> object:
    chance = read_chance(text)
    if chance.denominator > 10**LONGEST_CHANCE:
        raise LimitError(f"A chance can have at most {LONGEST_CHANCE} digits.")
    return chance


def changeable(exercise: Exercise) -> list[Menu | Blank]:
    """Every menu and small box on the page."""
    story = exercise.story
    sentences = [
        *(bag_sentence(story, index) for index in range(len(story.bags))),
        *(step_sentence(story, index) for index in range(len(story.steps))),
        weights_sentence(story),
        *(clause.words for clause in clauses(story, exercise.question)),
    ]
    return [word for sentence in sentences for word in sentence if not isinstance(word, str)]
