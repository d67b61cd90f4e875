"""Best play, tried on many shuffles."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from urnest.app.charts.scales import as_shares
from urnest.app.shared.card_table.best import TableGame, best_play_now, game_of
from urnest.app.shared.card_table.model import CardTableModel
from urnest.app.shared.card_table.solution import FROM_HERE
from urnest.app.simulation.experiments import Experiment, Series
from urnest.app.state.solver import Solver
from urnest.exact.stopping.cards import AnyCard, Modifier, Save
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.play import WalkedExactly
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.threshold import NoRisk, Threshold

if TYPE_CHECKING:
    from urnest.app.shared.card_table.best import Strategy
    from urnest.simulate.push_your_luck import Deck, Face, Player
    from urnest.simulate.trials import Trial

TRIAL = "Each run shuffles the deck and plays one game, drawing or stopping as best play would."


def question(model: CardTableModel) -> TableGame:
    if model.rules.has_actions:
        raise FROM_HERE.as_error()
    return game_of(model.opening_rules, model.whole_deck)


def experiment(game: TableGame, solver: Solver) -> Experiment:
    rules, best = game.rules, best_play_now(game, solver)
    measure = "average score" if rules.target is None else f"chance of {rules.target:,} or more"
    series = Series("", best.value, as_shares(best.scores), lambda: played(rules, best.strategy), at_least=rules.target)
    return Experiment(measure, "Final score", (series,))


def played(rules: Rules, strategy: "Strategy") -> "Trial":
    """The game, with a player who follows a strategy that was solved from the first card on."""
    from urnest.numeric.solved import SolvedWalk
    from urnest.simulate.push_your_luck import Bonus, Deck, PushYourLuck
    from urnest.simulate.reshuffles import ThroughAReshuffle

    kinds, limits = list(dict.fromkeys(rules.cards + rules.discards)), dict(rules.limits)
    deck = Deck({_face(card): rules.copies[card] for card in kinds}, limits)
    bonus = Bonus(rules.bonus.cards, rules.bonus.points) if rules.bonus else None
    game = PushYourLuck(
        deck, _player(Position(rules), kinds, strategy, deck), bonus, rules.bust_keeps, rules.bust_counts
    )
    if not rules.discards:
        return game
    assert isinstance(strategy, WalkedExactly | SolvedWalk)
    players: dict[Strategy, Player] = {}  # they learn as they play

    def player_after(order: Sequence[int]) -> "Player":
        turned = [kinds[index] for index in order]
        later = strategy.after_reshuffle(turned)
        if later not in players:
            players[later] = _player(Position(rules, turned), kinds, later, deck)
        return players[later]

    return ThroughAReshuffle(game, rules.first_deck, Counter(map(_face, rules.discards)), limits, player_after)


def _face(card: AnyCard) -> "Face":
    from urnest.simulate.push_your_luck import Face

    if isinstance(card, Save):
        return Face(saves=True, special=True)
    if isinstance(card, Modifier):
        return Face(plus=card.plus, times=card.times, special=True)
    return Face(card.points, card.hazard, card.weight)


def _player(start: Position, kinds: list[AnyCard], strategy: "Strategy", deck: "Deck") -> "Player":
    """The choice to draw is all that the simulation takes from a solver."""
    from urnest.numeric.solved import SolvedGrid
    from urnest.simulate.players import AsksAboutAll, AsksOnce, SpendsLives, StopsAt

    if isinstance(strategy, Threshold | NoRisk):
        rule = strategy.rule
        return SpendsLives(rule.lives, rule.goal, rule.stop_at) if rule.lives else StopsAt(rule.stop_at)
    if isinstance(strategy, SolvedGrid):
        columns = [kinds.index(card) for card in strategy.start.rules.copies]
        return AsksAboutAll(deck, lambda turned, saved, held: strategy.draws_many(turned[:, columns], saved, held))
    if isinstance(strategy, Induction) and start.rules.is_basic and not start.turned:
        return AsksOnce(deck, lambda hand: strategy.draws_holding([kinds[index] for index in hand]))

    def draws_on(hand: Sequence[int]) -> bool:
        position = Position(start.rules, [*start.turned, *(kinds[index] for index in hand)])
        return not position.over and strategy.draws(position)

    return AsksOnce(deck, draws_on, blanks_count=start.rules.reshuffle_after is not None)
