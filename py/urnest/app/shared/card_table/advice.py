"""The sentence and figures on the felt: what to do next, or how the game ended."""

from fractions import Fraction

import htpy as h

from urnest.app.shared.card_table.best import Later, Value, difference
from urnest.app.shared.card_table.model import CardTableModel
from urnest.app.shared.card_table.outlook import Outlook, free_draw, plainly_draws
from urnest.app.shared.card_table.solution import FROM_HERE, CardTableSolution
from urnest.app.shared.card_table.waiting import later_figure
from urnest.app.state.solver import Refusal, Underway
from urnest.app.ui import number_text
from urnest.app.ui.widgets import advice, figure
from urnest.exact.stopping.play import needs_a_walk
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.stop_rule import stop_rule

DRAW, STOP = h.b["Draw."], h.b["Stop."]
PRICE = "Points it costs"


def next_move(model: CardTableModel, solution: CardTableSolution) -> h.Element:
    position, turned = model.position, last_turned(model)
    if not model.advice:
        return advice([turned, f"{_you_have(position)} Draw or stop? Your call."])
    outlook, target = solution.latest, position.rules.target
    if isinstance(outlook, Refusal):
        return advice([turned, plainly_draws(position) and [DRAW, " "], outlook.reason], risk(position))
    if isinstance(outlook, Underway):
        return advice([turned, _at_a_glance(position)], *_unsolved_figures(position, outlook), risk(position))
    if target is None:
        return advice([turned, _for_points(outlook)], *_points_figures(outlook), risk(position))
    sentence = _for_target(outlook, solution.latest_for_points, target, bool(model.out and not model.rules.discards))
    return advice([turned, sentence], *_target_figures(outlook, solution, target), risk(position))


def last_turned(model: CardTableModel) -> h.Element | None:
    if not model.drawn:
        return None
    return h.span(".unseen")[f"You turned {model.face(model.drawn[-1]).spoken}. "]


def _you_have(position: Position) -> str:
    return f"You have {number_text.whole(position.score)}."


def risk(position: Position) -> h.Element:
    return figure("Next card busts", Fraction(position.busting_cards, position.cards_left), chance=True, id="bust")


def _at_a_glance(position: Position) -> h.Node:
    """All that can be said without solving."""
    if free_draw(position):
        return [DRAW, f" {_you_have(position)} No card can bust you or lose you points."]
    if plainly_draws(position):
        return [DRAW, f" {_you_have(position)} One more card is worth it."]
    if (target := position.rules.target) is not None and _falls_short(position):
        return [DRAW, f" {_you_have(position)} It is your best chance of {number_text.whole(target)}."]
    return f"{_you_have(position)} Working out whether to draw…"


def _falls_short(position: Position) -> bool:
    """Whether the game is a plain one, with a target that is still to be reached, and can be."""
    rule = None if needs_a_walk(position.rules) else stop_rule(position.rules)
    return rule is not None and rule.draws(position)


def _unsolved_figures(position: Position, missing: Underway) -> list[h.Element]:
    target = position.rules.target
    if target is None:
        return [later_figure("Draw averages", missing, id="draw"), figure("Stop keeps", position.score, id="stop")]
    return [later_figure(_reaching(target), missing, id="reach"), later_figure(PRICE, missing, id="price")]


def _for_points(outlook: Outlook) -> h.Node:
    position, drawing = outlook.position, number_text.decimal(outlook.drawing)
    if outlook.drawing == position.score:
        return [STOP, f" It is a tie: drawing also averages {number_text.whole(position.score)}."]
    if outlook.draws:
        return [DRAW, f" {_you_have(position)} On average, drawing gets you to {drawing}."]
    return [STOP, f" {_you_have(position)} On average, drawing drops you to {drawing}."]


def _points_figures(outlook: Outlook) -> list[h.Element]:
    return [
        figure("Draw averages", outlook.drawing, id="draw", lit=outlook.draws),
        figure("Stop keeps", outlook.position.score, id="stop", lit=not outlook.draws),
    ]


def _settled(outlook: Outlook) -> bool:
    """Whether the choice cannot change the chance of the target. Then the points decide it."""
    return outlook.drawing == outlook.position.payoff


def _for_target(outlook: Outlook, for_points: Later[Outlook], target: int, some_are_out: bool) -> h.Node:
    position, needed = outlook.position, number_text.whole(target)
    if _settled(outlook):
        settled = f"{needed} is safe either way" if position.payoff else f"{needed} is out of reach"
        if some_are_out and not position.payoff:
            settled += " with the cards in the deck"
        if not isinstance(for_points, Outlook):
            return [free_draw(position) and DRAW, f" {settled}, so play for points."]
        return [DRAW if for_points.draws else STOP, f" {settled}, so play for points."]
    price = _price(outlook, for_points)
    cost = None
    if price and not isinstance(price, Refusal | Underway):
        cost = f" On average it costs {number_text.decimal(price, 2)} points."
    if outlook.draws:
        return [DRAW, f" {_you_have(position)} It is your best chance of {needed}.", cost]
    return [STOP, f" {_you_have(position)} That is enough.", cost]


def _price(outlook: Outlook, for_points: Later[Outlook]) -> Later[Value]:
    """The points that the advised choice gives up: none, unless playing for points would choose the other way."""
    if not isinstance(for_points, Outlook):
        return for_points
    if for_points.draws == outlook.draws:
        return Fraction(0)
    return difference(for_points.drawing, Fraction(outlook.position.score))


def _target_figures(outlook: Outlook, solution: CardTableSolution, target: int) -> list[h.Element]:
    chance = outlook.drawing if outlook.draws else outlook.position.payoff
    reach = figure(_reaching(target), chance, chance=True, id="reach", lit=True)
    if not _settled(outlook):
        return [reach, later_figure(PRICE, _price(outlook, solution.latest_for_points), id="price")]
    for_points = solution.latest_for_points
    drawing = for_points.drawing if isinstance(for_points, Outlook) else for_points
    return [reach, later_figure("Draw averages", drawing, id="draw")]


def _reaching(target: int) -> str:
    return f"Chance of {number_text.whole(target)}+"


def result(model: CardTableModel, solution: CardTableSolution, stopped: str) -> h.Element:
    tiles = [figure("You scored", model.position.score, id="final", lit=True)]
    aims = model.rules.target is not None
    if model.advice and solution.best != FROM_HERE:
        tiles.append(later_figure("Best chance" if aims else "Best average", _best(solution), chance=aims, id="best"))
    if not isinstance(solution.cost, Refusal):
        tiles.append(later_figure("Choices cost", solution.cost, chance=aims, id="cost"))
    return advice([_ending(model, stopped), _against_target(model.position)], *tiles)


def _best(solution: CardTableSolution) -> Later[Value]:
    return solution.best if isinstance(solution.best, Refusal | Underway) else solution.best.value


def _ending(model: CardTableModel, stopped: str) -> h.Node:
    position = model.position
    score = number_text.whole(position.score)
    if position.busted:
        card = model.face(model.drawn[-1]).spoken
        if position.score:
            return [h.b["Bust."], f" After the {card}, you keep {score} of your {number_text.whole(position.in_hand)}."]
        return [h.b["Bust."], f" The {card} ends the game with {score}."]
    if position.earned_bonus:
        return [h.b["Bonus!"], f" {number_text.count(len(position.held), 'card')} without a bust: you score {score}."]
    if position.frozen and not position.owed:
        return [h.b["You froze yourself"], f" and scored {score}."]
    if model.round.stopped:
        return [h.b[stopped], f" and scored {score}."]
    return [h.b["The deck is empty."], f" You scored {score}."]


def _against_target(position: Position) -> str | None:
    if position.rules.target is None:
        return None
    return " That is enough." if position.payoff else f" You needed {number_text.whole(position.rules.target)}."
