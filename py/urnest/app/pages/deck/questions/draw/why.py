"""Where the chance comes from."""

from fractions import Fraction

import htpy as h

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.clauses import Clause, Verb
from urnest.app.pages.deck.ground.chances.question import DrawQuestion
from urnest.app.pages.deck.ground.chances.words import given_cards
from urnest.app.pages.deck.questions.draw import why_opening
from urnest.app.pages.deck.questions.draw.working import HandsByHits, OpeningWorking, Working
from urnest.app.ui import number_text
from urnest.app.ui.cells import Chance
from urnest.app.ui.mathml import Part, choose, equals, formula, over, power
from urnest.app.ui.panels import Block, Panel, per_solution
from urnest.app.ui.tables import Table

SHOWN_ROUNDED = 10**27  # a formula rounds numbers from here up
HOW_COUNTED = (
    "Urnest counts those hands without listing them. It takes one card name at a time, and tries each number of "
    "copies that a hand could hold. It counts the ways to pick those copies, and notes what the goal still needs. "
    "No card can fill two needs at once."
)


@per_solution
def why(working: Working | OpeningWorking) -> Panel:
    if isinstance(working, OpeningWorking):
        return why_opening.why(working)
    blocks = [*_all_hands(working), *_share(working)]
    if working.by_hits:
        return Panel(*blocks, *_by_hits(working, working.by_hits))
    if _is_an_album(working.question):
        return Panel(*blocks, *_filling_an_album(working.question))
    blocks.append(h.p[HOW_COUNTED])
    if working.question.given and (working.by_combo or working.by_part):
        blocks.append(h.p["The table counts only the hands with the given."])
    if working.by_combo:
        blocks += _by_combo(working)
    if working.by_part:
        blocks.append(_by_part(working))
    return Panel(*blocks)


def _all_hands(working: Working) -> list[Block]:
    total, draws, hands = working.question.total, working.question.draws, working.hands
    count: list[Part] = ["=" if hands < SHOWN_ROUNDED else "≈", hands]
    if working.question.replace:
        return [
            h.p[
                f"Each card is put back, so every draw has the same {total:,} to pick from. Count the same cards in "
                f"another order as another hand. Then every hand of {draws:,} is equally likely, and their number is"
            ],
            formula(power(total, draws), count),
        ]
    return [
        h.p[
            f"Every hand of {draws:,} from the whole deck of {total:,} is equally likely. "
            "C(n, k) counts the ways to choose k things out of n. So the number of hands is"
        ],
        formula(choose(total, draws), count),
    ]


def _share(working: Working) -> list[Block]:
    given, share = working.question.given, over(int(working.chance * working.counted), working.counted)
    if not given:
        return [h.p["The chance is the share of them that meet the goal:"], formula(share, *equals(working.chance))]
    return [
        h.p[
            f"You are given that {given_cards(working.question)} {clauses.sentence(given)}. "
            "So forget every hand that does not. The chance is the share of the rest that meet the goal too:"
        ],
        formula(over("hands with both", "hands with the given"), ["=", share], *equals(working.chance)),
    ]


def _is_an_album(question: DrawQuestion) -> bool:
    """Whether it wants one of every card, when all are as likely and each is put back."""
    every_card = ((Clause(Verb.DIFFERENT, len(question.bag)),),)
    is_even = len({copies for _, copies in question.bag}) == 1 and not question.wild and not question.given
    return question.replace and question.combos == every_card and is_even


def _filling_an_album(question: DrawQuestion) -> list[Block]:
    kinds = len(question.bag)
    return [
        h.p[
            "Start with all the hands, and take away those that miss one card, for each card in turn. A hand that "
            "misses two has now been taken away twice, so add those back. Then take away those that miss three, and "
            f"so on. There are C({kinds:,}, k) ways to choose k cards to miss. The chance of missing them all is "
            f"the chance of missing them once, 1 − k/{kinds:,}, to the power of {question.draws:,}."
        ],
        h.p[
            "The wait is a sum of shorter waits. While k cards are missing, a new one takes "
            f"{kinds:,}/k draws on average. Add that up for every k from {kinds:,} down to 1."
        ],
    ]


def _by_hits(working: Working, by_hits: HandsByHits) -> list[Block]:
    question, wanted = working.question, by_hits.need.cards
    copies = question.copies_for(by_hits.need)
    others = question.total - copies
    rows = [
        (hits, hands, Chance(Fraction(hands, working.hands)), "Yes" if hits >= wanted else "No")
        for hits, hands in by_hits.hands.items()
    ]
    adding = f"Add up the hands where k is {wanted:,} or more."
    if not by_hits.complete:
        adding += " The table shows the rows around that point."
    return [
        h.p[
            f"The deck has {number_text.count(copies, 'card')} that you want, and {others:,} that you don't. "
            "Say a hand holds exactly ",
            h.i["k"],
            " cards that you want. The number of hands like that is",
        ],
        formula(choose(copies, "k"), ["×", choose(others, [question.draws, "−", "k"])]),
        h.p[adding],
        Table("hands", "Hands by the copies that they hold", ["k", "Hands", "Chance", "Meets the goal"], rows),
    ]


def _by_combo(working: Working) -> list[Block]:
    rows = [
        (f"{number}. {clauses.combo_words(share.combo)}", Chance(share.alone), Chance(share.added))
        for number, share in enumerate(working.by_combo, 1)
    ]
    alone = sum(share.alone for share in working.by_combo)
    return [
        Table("combos", "What each combo adds", ["Combo", "Alone", "In hands not yet counted"], rows),
        h.p[
            f"The last column adds up to the answer, {number_text.decimal(working.chance)}. "
            f"The “Alone” column adds up to {number_text.decimal(alone)}. "
            "In that column, a hand that meets two combos is counted twice."
        ],
    ]


def _by_part(working: Working) -> Table:
    rows = [(share.part.words, Chance(share.alone), Chance(share.with_earlier)) for share in working.by_part]
    return Table("parts", "The goal, part by part", ["Part", "Alone", "With the parts above"], rows)
