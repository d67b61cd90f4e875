"""The birthday problem: do two people in a room share one?"""

from fractions import Fraction
from math import comb
from typing import TYPE_CHECKING

from urnest import alike, chance
from urnest.app.shared.classic import pictures
from urnest.app.shared.classic.common import curve, deck_link, yes_or_no
from urnest.app.shared.classic.guesses import CHANCE
from urnest.app.shared.classic.page import classic_page
from urnest.app.shared.classic.parts import Classic, Lesson, Tool
from urnest.app.ui.number_text import percent
from urnest.exact.hands.chance import odds_of

if TYPE_CHECKING:
    from urnest.simulate.trials import Trial

DAYS, PEOPLE = 365, 23
CROWD = 60
YEAR = {f"Day {number}": 1 for number in range(1, DAYS + 1)}


def shared_among(people: int) -> Fraction:
    return chance(YEAR, alike(2), draws=people, replace=True)


def lesson() -> Lesson:
    parties = sorted({1, PEOPLE, *range(5, CROWD + 1, 5)})
    found = odds_of(YEAR, alike(2), replace=True).chances(parties)
    chances = {people: Fraction(share or 0) for people, share in zip(parties, found, strict=True)}
    shared = chances[PEOPLE]
    return Lesson(
        shared,
        f"Two share a birthday {percent(shared)} of the time.",
        f"It feels rare because you think of your own birthday. But any two people will do, and {PEOPLE} people make "
        f"{comb(PEOPLE, 2)} pairs. Ask the opposite: for no match, the second person must miss one day, the third "
        f"must miss two, and so on. Those chances multiply down to {percent(1 - shared)}. With {CROWD} people, the "
        f"chance of a match is {percent(chances[CROWD])}.",
        [curve(f"The chance of a shared birthday, in {DAYS} days", "People", "Chance", chances, PEOPLE, percent=True)],
    )


def game() -> "Trial":
    from urnest.simulate.classics import SharedBirthday

    return SharedBirthday(DAYS, PEOPLE)


PAGE = classic_page(
    Classic(
        title="The birthday problem",
        story=f"{PEOPLE} strangers meet at a party, and compare birthdays. Say that a year has {DAYS} days, and that "
        f"each is as likely as the next.",
        picture=pictures.crowd(pictures.PERSON, PEOPLE, f"{PEOPLE} people"),
        question="What is the chance that at least two share a birthday?",
        measure=CHANCE,
        lesson=lesson,
        tool=Tool("Try another party", deck_link(YEAR, f"goal=alike:2&draws={PEOPLE}&replace=1")),
        snippet=f"""from urnest import alike, chance

year = {{f'day {{number}}': 1 for number in range({DAYS})}}
print(chance(year, alike(2), draws={PEOPLE}, replace=True))""",
        trial=f"Each run gives {PEOPLE} people a birthday at random.",
        experiment=lambda solver: yes_or_no("A shared birthday", shared_among(PEOPLE), game),
    )
)
