"""The part of Why that follows best play card by card, and adds up what it is worth."""

from collections import Counter
from fractions import Fraction
from math import comb, lcm

import htpy as h

from urnest.app.shared.card_table.best import BestPlay
from urnest.app.ui import number_text
from urnest.app.ui.cells import Cell, Chance
from urnest.app.ui.mathml import added, brief, equals, formula
from urnest.app.ui.panels import Block
from urnest.app.ui.tables import Table
from urnest.exact.stopping.endings import Round
from urnest.exact.stopping.rules import Rules

MOST_ENDINGS = 400
MOST_TERMS = 6
MOST_DRAWS_UNFOLDED = 14


def draw_by_draw(best: BestPlay) -> list[Block]:
    return [
        h.h3["Draw by draw"],
        h.p["After each card, you have bust, you have stopped, or you carry on. The three chances add up to 100%."],
        _standings(best),
        h.p[_how_to_add(best.rules)],
        *_sum_of_endings(best),
        _ending_scores(best),
    ]


def _standings(best: BestPlay) -> Table:
    busted = stopped = Fraction(0)
    rows: list[list[Cell]] = []
    for cards, draw in enumerate(best.rounds):
        busted += Fraction(draw.busts, draw.deals)
        stopped += Fraction(sum(draw.stops.values()), draw.deals)
        out_of = lcm(comb(len(best.rules.cards), cards), busted.denominator, stopped.denominator)
        shares = (busted, stopped, Fraction(draw.carries_on, draw.deals))
        chances = [Chance(best.share(share.numerator, share.denominator), out_of) for share in shares]
        rows.append([cards, *chances, _next_busts(best, cards)])
    head, folded = ["Cards", "Bust", "Stopped", "Carry on", "Next busts"], len(rows) > MOST_DRAWS_UNFOLDED
    return Table("draws", "Where games stand after each card", head, rows, folded=folded, in_floats=best.in_floats)


def _next_busts(best: BestPlay, cards: int) -> Chance | None:
    """The chance that a game which carries on after this many cards busts on the next."""
    now = best.rounds[cards]
    if not now.carries_on or cards + 1 == len(best.rounds):
        return None
    after = best.rounds[cards + 1]
    return Chance(best.share(after.busts * now.deals, after.deals * now.carries_on))


def _how_to_add(rules: Rules) -> str:
    if rules.target is not None:
        return f"To get your chance, add up the chances of ending on {number_text.whole(rules.target)} or more."
    if rules.bust_keeps:
        return "To get the average, multiply each score you can end on by its chance, and add them up. Busts count too."
    return "To get the average, multiply each score you can stop on by its chance, and add them up. A bust adds 0."


def _endings(draw: Round) -> dict[int, int]:
    """The deals that end here with a score: by stopping, or by a bust that pays."""
    return dict(sorted((Counter(draw.stops) + Counter(draw.paid)).items())) if draw.paid else draw.stops


def _sum_of_endings(best: BestPlay) -> list[Block]:
    rules = best.rules
    adds = {
        cards: best.share(sum(rules.payoff(score) * ways for score, ways in endings.items()), draw.deals)
        for cards, draw in enumerate(best.rounds)
        if (endings := _endings(draw))
    }
    shares, many = list(adds.values()), len(adds) > MOST_TERMS
    terms = [h.mn[number_text.decimal(share)] if many else brief(share) for share in shares]
    ends = "endings" if rules.bust_keeps else "stops"
    worth = "mean" if rules.target is None else "chance"
    title = f"What the {ends} at each card add to the {worth}"
    return [
        formula(*added(terms, largest=shares.index(max(shares)), most=MOST_TERMS), *equals(best.value)),
        Table("points", title, ["Cards", "Adds"], list(adds.items()), folded=many, in_floats=best.in_floats),
    ]


def _ending_scores(best: BestPlay) -> Table | None:
    if sum(len(draw.stops) + len(draw.paid) for draw in best.rounds) > MOST_ENDINGS:
        return None
    rules = best.rules
    rows: list[list[Cell]] = []
    for cards, draw in enumerate(best.rounds):
        for score, ways in _endings(draw).items():
            chance = best.share(ways, draw.deals)
            rows.append([cards, score, Chance(chance, comb(len(rules.cards), cards)), rules.payoff(score) * chance])
    title = f"The {'final' if rules.bust_keeps else 'stopping'} scores at each card"
    return Table("stops", title, ["Cards", "Score", "Chance", "Adds"], rows, folded=True, in_floats=best.in_floats)
