"""Best play for a whole game: in fractions where they fit, and otherwise in floating point."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import fsum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from urnest.app.charts.scales import spread
from urnest.app.shared.card_table.in_turns import exact_strategy, in_turns, is_long, positions_in
from urnest.app.state.solver import Gradual, Piecemeal, Refusal, Solution, Solver, Underway
from urnest.errors import LimitError
from urnest.exact.stopping import play
from urnest.exact.stopping.endings import Round
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.size import beyond_fractions, size
from urnest.exact.stopping.stages import Stages, all_at_once
from urnest.exact.stopping.threshold import NoRisk, rules_of_thumb

if TYPE_CHECKING:
    from urnest.numeric.solved import Solved

MOST_TARGETS = 400  # rules of thumb to price
MOST_BETWEEN_TAPS = 5_000  # positions that fractions can solve afresh as each card leaves the deck
FLOAT_DIGITS = 12  # rounding errors stay below these

T = TypeVar("T")
Later: TypeAlias = T | Refusal | Underway
Value = Fraction | float
Strategy: TypeAlias = "play.Solver | Solved"


class TableGame(NamedTuple):
    """`large` says that fractions are not even tried, and `long` that they are worked out in turns."""

    rules: Rules
    large: bool
    long: bool = False


class StopAt(NamedTuple):
    """Best play stops at a threshold. `averages` prices stopping at other scores too."""

    threshold: int
    averages: dict[int, Fraction] | Refusal


class ExtraLives(NamedTuple):
    """Best play draws while a life is spare, and after that stops at a threshold."""

    threshold: int


class Reach(NamedTuple):
    """Best play draws until it has the target."""

    target: int


class CardByCard(NamedTuple):
    """Best play has no threshold. By cards turned and score, `choices` holds True if it draws and False if it stops."""

    choices: dict[tuple[int, int], set[bool]]


Plan = StopAt | ExtraLives | Reach | CardByCard


@dataclass(frozen=True, eq=False)
class BestPlay(Solution):
    """All that depends on the rules alone, and so outlives a move."""

    rules: Rules
    strategy: Strategy
    plan: Plan
    rounds: list[Round]
    scores: Mapping[int, Value]
    average: Value
    value: Value  # the average or, with a target, the chance of reaching it

    @property
    def in_floats(self) -> bool:
        return isinstance(self.value, float)

    def share(self, ways: int, deals: int) -> Value:
        """Counts from `rounds`, as a figure that claims to be no more exact than they are."""
        return rounded(ways / deals) if self.in_floats else Fraction(ways, deals)

    @property
    def bust_chance(self) -> Value:
        chance = sum((Fraction(draw.busts, draw.deals) for draw in self.rounds), Fraction(0))
        return self.share(chance.numerator, chance.denominator)


def rounded(value: float) -> float:
    """Without its rounding errors, so that a sure thing reads 100%."""
    return value if value.is_integer() else float(f"{value:.{FLOAT_DIGITS}g}")


def difference(one: Value, other: Value) -> Value:
    """The larger less the smaller. Floats that differ only by rounding are equal."""
    gap = max(one, other) - min(one, other)
    if isinstance(gap, float) and gap <= abs(float(one)) * 10 ** (1 - FLOAT_DIGITS):
        return 0.0
    return gap


def game_of(rules: Rules, whole_deck: Rules) -> TableGame:
    """A large game stays in floats as its cards go out, since fractions would hold up each tap for seconds."""
    if not whole_deck.is_basic and beyond_fractions(whole_deck):
        every_card = replace(rules, cards=rules.cards + rules.discards, discards=(), reshuffle_after=None)
        if positions_in(every_card) > MOST_BETWEEN_TAPS:
            return TableGame(rules, large=True)
    return TableGame(rules, large=False, long=is_long(rules, whole_deck))


def tries_fractions(game: TableGame, solver: Solver) -> bool:
    """A long game may yet turn out to need floats."""
    return game.long or exact_best(game, solver) is not None


def exact_best(game: TableGame, solver: Solver) -> BestPlay | None:
    """None if the game needs floats. If it is too large for those as well, that is raised."""
    if game.large:
        return None
    try:
        if game.long:
            return solver.at_once(_in_turns, (game.rules, solver))
        return solver.solve(_in_fractions, game.rules)
    except LimitError:
        if not game.long:
            solver.solve(_check_size, game.rules)
        return None


def best_play(game: TableGame, solver: Solver) -> Later[BestPlay]:
    found = solver.in_line(_in_turns, (game.rules, solver)) if game.long else exact_best(game, solver)
    return found if isinstance(found, BestPlay | Underway) else solver.gradually(_in_floats, game.rules)


def best_play_now(game: TableGame, solver: Solver) -> BestPlay:
    """For a caller that has NumPy already."""
    return exact_best(game, solver) or solver.at_once(_in_floats, game.rules)


def _check_size(rules: Rules, solver: Solver) -> None:
    """A round that is hard only for its reshuffle goes on without its figures."""
    if not rules.discards:
        size(Position(rules))


def _in_fractions(rules: Rules, solver: Solver) -> BestPlay:
    return all_at_once(_following(rules, solver), solver.progress)


def _in_turns(asked: tuple[Rules, Solver]) -> Piecemeal[BestPlay]:
    return in_turns(_following(*asked))


def _following(rules: Rules, solver: Solver) -> Stages[BestPlay]:
    strategy = solver.solve(exact_strategy, rules)
    rounds = (yield from strategy.finding_rounds()) if isinstance(strategy, play.InStages) else strategy.rounds()
    plan = yield from _plan(rules, strategy)
    scores = play.final_scores(rounds)
    value = scores.mean
    if rules.target is not None:
        value = sum((chance for score, chance in scores.items() if score >= rules.target), Fraction(0))
    return BestPlay(rules, strategy, plan, rounds, scores, scores.mean, value)


def _plan(rules: Rules, strategy: play.Solver) -> Stages[Plan]:
    if rules.target is not None:
        return Reach(rules.target)
    if isinstance(strategy, Induction | play.WalkedExactly):
        if rules.threshold is None:
            return CardByCard(strategy.choices())
        threshold = rules.threshold
    elif isinstance(strategy, NoRisk):
        threshold = strategy.rule.goal
    elif strategy.rule.lives:
        return ExtraLives(strategy.rule.stop_at)
    else:
        threshold = strategy.rule.stop_at
    targets = spread(0, rules.total, MOST_TARGETS, threshold)
    try:
        return StopAt(threshold, (yield from rules_of_thumb(rules, targets)))
    except LimitError as error:
        return StopAt(threshold, Refusal(str(error), too_large=True))


def _in_floats(rules: Rules) -> Gradual[BestPlay]:
    from urnest.numeric import solving

    solved = yield from solving(rules, whole=True)
    rounds = solved.rounds()
    yield 1
    plan = CardByCard(solved.choices()) if rules.target is None else Reach(rules.target)
    scores = {score: rounded(chance) for score, chance in solved.scores.items()}
    average = fsum(score * chance for score, chance in solved.scores.items())
    return BestPlay(rules, solved, plan, rounds, scores, rounded(average), rounded(solved.value))
