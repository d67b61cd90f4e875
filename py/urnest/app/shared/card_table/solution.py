"""Best play for the deck on the table, and what it says about the game in progress."""

from dataclasses import dataclass, replace
from fractions import Fraction

from urnest.app.shared.card_table.best import (
    BestPlay,
    Later,
    TableGame,
    Value,
    best_play,
    game_of,
    tries_fractions,
)
from urnest.app.shared.card_table.decisions import Decision, decisions
from urnest.app.shared.card_table.model import CardTableModel
from urnest.app.shared.card_table.outlook import Outlook, outlook
from urnest.app.state.fields import blame
from urnest.app.state.solver import Refusal, Solver, Underway
from urnest.exact.stopping.position import Position

FROM_HERE = Refusal(
    "You are the last one in, and no round starts that way. So the figures are for your hand, and are on the table."
)


@dataclass(frozen=True)
class CardTableSolution:
    """Any part may be underway, or refused. Without a target, the parts for points are the same as the others."""

    in_floats: bool
    best: Later[BestPlay]
    best_for_points: Later[BestPlay]
    opening: Later[Outlook]
    latest: Later[Outlook]  # the position on the table, or the last one that had a choice
    latest_for_points: Later[Outlook]
    decisions: Later[list[Decision]]  # none until the game is over

    @property
    def cost(self) -> Later[Value]:
        """What the player's choices gave up."""
        if isinstance(self.decisions, Refusal | Underway):
            return self.decisions
        return sum((decision.cost for decision in self.decisions), Fraction(0))


def solve(model: CardTableModel, solver: Solver) -> CardTableSolution:
    """Long solves take their turns in the order that they are asked for, so what the felt shows comes first."""
    game = game_of(model.rules, model.whole_deck)
    for_points = _without_target(game, model)
    with blame("cards"):
        tries_fractions(for_points, solver)
    with blame("target"):
        in_floats = not tries_fractions(game, solver)
    made = decisions(model.choices, solver, in_floats=in_floats or _began_large(model)) if model.over else []
    rules, drawn = model.moment
    then = game if rules == model.rules else game_of(rules, model.whole_deck)
    latest, latest_for_points = outlook(then, drawn, solver), outlook(_without_target(then, model), drawn, solver)
    if model.rules.has_actions:
        return CardTableSolution(in_floats, FROM_HERE, FROM_HERE, FROM_HERE, latest, latest_for_points, made)
    new_round = game if model.opening_rules == model.rules else game_of(model.opening_rules, model.whole_deck)
    best, best_for_points = best_play(new_round, solver), best_play(_without_target(new_round, model), solver)
    opening = _opening(new_round, best, solver)
    return CardTableSolution(in_floats, best, best_for_points, opening, latest, latest_for_points, made)


def _without_target(game: TableGame, model: CardTableModel) -> TableGame:
    return game if game.rules.target is None else game_of(replace(game.rules, target=None), model.whole_deck)


def _began_large(model: CardTableModel) -> bool:
    """The deck may have been larger at the round's earlier decisions."""
    return any(game_of(rules, model.whole_deck).large for rules in {choice.rules for choice in model.choices})


def _opening(game: TableGame, best: Later[BestPlay], solver: Solver) -> Later[Outlook]:
    if isinstance(best, Refusal | Underway):
        return best
    start = Position(game.rules)
    if best.value > start.payoff:
        return Outlook(start, best.value)
    return outlook(game, (), solver)
