"""[the first] [is] [red], or [at least] [2] are [even]."""

from dataclasses import replace

from urnest.app.pages.bag.sentences.blanks import Menu, Sentence, menu, number_blank, number_menu
from urnest.app.pages.bag.starting import names_for, with_something
from urnest.app.shared.story.checks import LARGEST_NUMBER
from urnest.app.shared.story.model import (
    AT_RANDOM,
    EVERY_STEP,
    LAST,
    SUMS,
    WITH_NUMBER,
    WITH_STEP,
    About,
    Check,
    Is,
    Part,
    Story,
    has_numbers,
    named,
    number_in,
)
from urnest.app.shared.story.nouns import bag_name, draw_noun, ordinal
from urnest.app.shared.story.question_words import sorted_by
from urnest.app.state.places import Place, at

MOST_ORDINALS = 10
NOT = "it is not true that"
AMOUNTS = {
    Is.AT_LEAST: "at least",
    Is.EXACTLY: "exactly",
    Is.AT_MOST: "at most",
    Is.ABOVE: "more than",
    Is.BELOW: "fewer than",
}
ODD_AMOUNTS = {
    Is.EVEN: "an even number",
    Is.ODD: "an odd number",
    Is.PRIME: "a prime number",
    Is.SQUARE: "a square number",
    Is.MULTIPLE: "a multiple of",
}
NUMBER_CHECKS = {
    Is.EVEN: "even",
    Is.ODD: "odd",
    Is.PRIME: "prime",
    Is.EXACTLY: "equal to",
    Is.ABOVE: "above",
    Is.BELOW: "below",
    Is.AT_LEAST: "at least",
    Is.AT_MOST: "at most",
    Is.MULTIPLE: "a multiple of",
    Is.SQUARE: "a square",
}
NONE = Check(Is.EXACTLY, 0)
WITH_IS = (About.DRAW, *SUMS, About.PICKED)  # these are denied by "is not"


class PartWords:
    """The menus for one part, which lies at `place` in the exercise."""

    def __init__(self, story: Story, part: Part, place: Place, name: str, spoken: str) -> None:
        self.story, self.part, self.place, self.name, self.spoken = story, part, place, name, spoken

    def statement(self) -> Sentence:
        part, subject = self.part, self._subject()
        if part.about is About.DRAW:
            return [subject, self._is(), *self.what()]
        if part.about in SUMS:
            return [subject, *self.step(), self._is(), *self._check("amount", NUMBER_CHECKS)]
        if part.about is About.PICKED:
            return [subject, self._is(), self.bag()]
        denial = [self._menu("negated", "true or not", {NOT: True, "it is true that": False})] if part.negated else []
        return [*denial, subject, *self._predicate(), *self.step()]

    def _predicate(self) -> Sentence:
        part = self.part
        if part.about is About.HOLDS:
            amounts = AMOUNTS if part.amount.how in AMOUNTS else AMOUNTS | ODD_AMOUNTS
            return [self.bag(), "holds", *self._check("amount", amounts), *self.what()]
        if part.about is About.ALL or (part.about is About.COUNT and part.amount == NONE):
            return self.what()
        if part.about is not About.COUNT:
            return []
        if part.amount.how not in WITH_NUMBER:
            return ["are", *self.what()]
        name, place = f"{self.name}-count", at("amount.number").within(self.place)
        count = number_menu(name, f"{self.spoken}: how many", place, part.amount.number, range(1, self.story.draws + 1))
        return [count, "is" if part.amount.number == 1 else "are", *self.what()]

    def _menu(self, attribute: str, about: str, choices: dict[str, object]) -> Menu:
        place = at(attribute).within(self.place)
        return menu(
            f"{self.name}-{attribute}", f"{self.spoken}: {about}", place, getattr(self.part, attribute), choices
        )

    def _is(self) -> Menu:
        return self._menu("negated", "is or is not", {"is": False, "is not": True})

    def bag(self) -> Menu:
        return self._menu("bag", "which bag", {bag_name(self.story, bag): bag for bag in range(len(self.story.bags))})

    def step(self) -> Sentence:
        """Only where it makes a difference: a step of one draw is "the first" or "the second"."""
        steps = self.story.steps
        is_a_choice = len(steps) > 1 and (len(steps) > 2 or self.story.draws > 2)
        if self.part.about not in WITH_STEP or not (is_a_choice or self.part.step != EVERY_STEP):
            return []
        choices: dict[str, object] = {f"in step {number}": number for number in range(1, len(steps) + 1)}
        return [self._menu("step", "which draws", {"over all the steps": EVERY_STEP, **choices})]

    def what(self) -> Sentence:
        """A name that is no longer in the story stays, marked, until the visitor picks another."""
        what, names = self.part.what, names_for(self.story, self.part)
        choices = {name: named(name) for name in names if number_in(name) is None or named(name) == what}
        if what.how is Is.NAMED and what not in choices.values():
            choices = {f"{what.name} (none here)": what, **choices}
        return self._check("what", NUMBER_CHECKS if has_numbers(names) or what.how is not Is.NAMED else {}, choices)

    def _check(self, attribute: str, ways: dict[Is, str], names: dict[str, Check] | None = None) -> Sentence:
        now: Check = getattr(self.part, attribute)
        checks = {
            words: now if how is now.how else Check(how, self._number_for(how, now)) for how, words in ways.items()
        }
        how = self._menu(attribute, "is what" if attribute == "what" else "what size", {**checks, **(names or {})})
        if now.how not in WITH_NUMBER:
            return [how]
        place = at(f"{attribute}.number").within(self.place)
        spoken = f"{self.spoken}: {NUMBER_CHECKS[now.how]} what number"
        return [how, number_blank(f"{self.name}-{attribute}", spoken, place, -LARGEST_NUMBER, LARGEST_NUMBER)]

    def _number_for(self, how: Is, now: Check) -> int:
        if now.how in WITH_NUMBER:
            return now.number
        return 3 if how is Is.MULTIPLE or self.part.about not in SUMS else 7

    def _subject(self) -> Menu:
        part, subjects = self.part, self._subjects()
        chosen = next(words for words, other in subjects.items() if _subject_of(other) == _subject_of(part))
        choices = {words: with_something(self.story, other) for words, other in subjects.items()} | {chosen: part}
        if part.about not in WITH_IS and not part.negated:
            choices[f"{NOT}…"] = replace(part, negated=True)
        return Menu(self.name, f"{self.spoken}: about what", self.place, chosen, choices)

    def _subjects(self) -> dict[str, Part]:
        """Those that suit the story, and the present one even if it does not."""
        story, now = self.story, self.part
        plain = Part(what=now.what, join=now.join, step=now.step)
        draws = len(story.places(now.step))
        all_ = "both" if draws == 2 else "all"
        sort = sorted_by(story, EVERY_STEP)
        is_named = sort in ("color", "suit", "rank")
        same, different = (f"the same {sort}", f"different {sort}s") if is_named else ("the same", "different")
        numbers = has_numbers(story.names)
        count = max(1, now.amount.number) if now.about is About.COUNT else 1
        amount = now.amount if now.about in SUMS else Check(Is.EVEN)
        single = replace(plain, about=About.DRAW, step=EVERY_STEP)
        several = story.draws > 1
        offers = [
            (f"{all_} are", replace(plain, about=About.ALL), several),
            (f"{all_} are {same}", replace(plain, about=About.SAME), several),
            (f"{'they are' if draws == 2 else 'all are'} {different}", replace(plain, about=About.DIFFERENT), several),
            *[
                (f"the {ordinal(draw) if several or draw > 1 else draw_noun(story)}", replace(single, draw=draw), True)
                for draw in sorted({*range(1, min(story.draws, MOST_ORDINALS) + 1), now.draw} - {LAST})
            ],
            ("the last", replace(single, draw=LAST), story.draws > 2),
            ("neither is" if draws == 2 else "none is", replace(plain, about=About.COUNT, amount=NONE), several),
            *[
                (words, replace(plain, about=About.COUNT, amount=Check(how, count)), several and how in AMOUNTS)
                for how, words in (AMOUNTS | ODD_AMOUNTS).items()
            ],
            ("every kind comes out", replace(plain, about=About.EACH), draws > 2),
            *[(f"the {about}", replace(plain, about=about, amount=amount), numbers and several) for about in SUMS],
            ("at the end,", replace(single, about=About.HOLDS), not all(bag.is_device for bag in story.bags)),
            (
                f"the {story.bags[0].kind} picked",
                replace(single, about=About.PICKED),
                any(step.bag == AT_RANDOM for step in story.steps),
            ),
        ]
        return {words: part for words, part, suits in offers if suits or _subject_of(part) == _subject_of(now)}


def _subject_of(part: Part) -> tuple[About, object]:
    """What the part's first menu says of it."""
    if part.about is About.COUNT:
        return part.about, None if part.amount == NONE else part.amount.how
    return part.about, part.draw if part.about is About.DRAW else None
