"""The part of Why that follows the game: one more card, against playing on."""

from collections import Counter
from fractions import Fraction

import htpy as h

from urnest.app.shared.card_table.best import Later, difference
from urnest.app.shared.card_table.model import T
from urnest.app.shared.card_table.outlook import Outlook
from urnest.app.shared.card_table.solution import CardTableSolution
from urnest.app.shared.card_table.waiting import when_ready
from urnest.app.state.page import Screen
from urnest.app.ui import number_text
from urnest.app.ui.cells import Cell, Chance
from urnest.app.ui.mathml import Part, added, equals, formula, over
from urnest.app.ui.panels import Block, Panel
from urnest.app.ui.tables import Table
from urnest.exact.stopping.cards import SAVE
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules

PLANS = ("Stop now", "One more card, then stop", "Draw and play on")


def why_now(screen: Screen[T], solution: CardTableSolution) -> Panel:
    return when_ready(
        lambda latest: _one_card_or_many(solution.opening, latest), solution.latest, "Solving this position"
    )


def _one_card_or_many(opening: Later[Outlook], latest: Outlook) -> Panel:
    position, target = latest.position, latest.position.rules.target
    if position.owed or position.can_be_forced:
        return _with_forced_draws(latest)
    return Panel(
        h.h3["One more card, or many?"],
        *(_next_average(position) if target is None else _next_chance(position, target)),
        _plans(opening, latest),
        h.p[_lesson(latest)],
        the_reshuffle(position.rules),
    )


def the_reshuffle(rules: Rules) -> h.Element | None:
    if not rules.discards:
        return None
    discards = number_text.count(len(rules.discards), "discard")
    saves = ", with any save that you have used and the card that it cancelled" if SAVE in rules.copies else ""
    when = "If the deck runs out,"
    if rules.reshuffle_after:
        when = (
            f"Others draw too, so the deck runs out once you have {number_text.count(rules.first_deck, 'card')}. Then"
        )
    return h.p[f"{when} you play on with the {discards}{saves}. That is counted in."]


def _with_forced_draws(latest: Outlook) -> Panel:
    """One card and then a stop is no plan, since the card may force more."""
    position, (stopping, _, drawing) = latest.position, _worths(latest)
    rows: list[list[Cell]] = [[PLANS[-1], drawing]] if position.owed else [[PLANS[0], stopping], [PLANS[-1], drawing]]
    title = "The average score of each plan" if position.rules.target is None else "The chance of each plan"
    return Panel(
        h.h3["Draw or stop?"],
        h.p[
            _holding(position),
            "You are the last one in, so you must take any action card that you turn. A Freeze ends your round, "
            "and you keep your score. A Flip Three makes you take three more cards. "
            "We work back from every way that the round can end.",
        ],
        Table("choice", title, ["Plan", "From here"], rows, in_floats=isinstance(latest.drawing, float)),
        the_reshuffle(position.rules),
    )


def _next_average(position: Position) -> list[Block]:
    safe = position.cards_left - position.busting_cards
    total = position.one_more * position.cards_left
    adding, kept = "Add up the score you would have after each safe card.", sorted(_after_busts(position))
    if any(kept):
        leaves = number_text.listed([number_text.whole(score) for score in kept], "or")
        adding = f"A bust leaves you {leaves}. Add up the score you would have after each card."
    return [
        h.p[
            _holding(position),
            f"You can safely turn {safe:,} of the {number_text.count(position.cards_left, 'card')} left. "
            f"{adding} Then divide by the number of cards left:",
        ],
        formula(*added(_next_scores(position), most=12), ["=", total]),
        formula(over(total, position.cards_left), equals(position.one_more)[-1]),
    ]


def _next_chance(position: Position, target: int) -> list[Block]:
    enough = int(position.one_more * position.cards_left)
    return [
        h.p[
            _holding(position),
            f"Of the {number_text.count(position.cards_left, 'card')} left, {enough:,} would leave you with "
            f"{number_text.whole(target)} or more. So if you turn just one, your chance is",
        ],
        formula(over(enough, position.cards_left), equals(position.one_more)[-1]),
    ]


def _holding(position: Position) -> str:
    sentences = [f"You hold {number_text.whole(position.score)}. "]
    if position.times != 1:
        sentences.append(f"Your cards' points are multiplied by {position.times:,}. ")
    if position.has_save:
        sentences.append("Your save cancels the next card that would bust. ")
    return "".join(sentences)


def _after_busts(position: Position) -> Counter[int]:
    """The cards that would bust, by the score that they would leave."""
    return Counter(position.score_after(card) for card in position.left.elements() if position.busts(card))


def _next_scores(position: Position) -> list[Part]:
    """A term for each kind of safe card, and one for each score that a bust pays."""
    copies_and_scores = [
        (copies, position.score_after(card)) for card, copies in position.left.items() if not position.busts(card)
    ]
    copies_and_scores += [(copies, kept) for kept, copies in _after_busts(position).items() if kept]
    return [[copies, "×", score] if copies > 1 else score for copies, score in copies_and_scores if copies]


def _lesson(latest: Outlook) -> str:
    extra = difference(latest.drawing, latest.position.one_more)
    if not extra:
        return "From here, the last two rows are equal. Drawing again after the next card would gain nothing."
    if latest.position.rules.target is None:
        return f"The advice uses the last row. Being free to keep drawing is worth {number_text.decimal(extra)} more."
    return f"The advice uses the last row. Being free to keep drawing adds {number_text.percent(extra)} to your chance."


def _plans(opening: Later[Outlook], latest: Outlook) -> Table:
    columns = {}
    if isinstance(opening, Outlook):
        columns["At the start"] = _worths(opening)
    if latest.position.turned:
        columns["From here"] = _worths(latest)
    rows = list(zip(PLANS, *columns.values(), strict=True))
    measure = "average score" if latest.position.rules.target is None else "chance"
    title = f"The {measure} of three plans"
    in_floats = any(isinstance(each, Outlook) and isinstance(each.drawing, float) for each in (opening, latest))
    return Table("choice", title, ["Plan", *columns], rows, in_floats=in_floats)


def _worths(outlook: Outlook) -> list[Cell]:
    """One for each of `PLANS`."""
    worths = (Fraction(outlook.position.payoff), outlook.position.one_more, outlook.drawing)
    return [worth if outlook.position.rules.target is None else Chance(worth) for worth in worths]
