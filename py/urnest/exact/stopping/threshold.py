"""Games with a `StopRule`, solved without listing subsets.

One more card may add its points, or be a joker and lose the score. With points of 0 or more that total T, and j
jokers, it gains (T - (j+1)·score) / cards left on average. The game is worth the sum of the gains of best play's draws.

A gain depends only on the lives lost, the number of other cards turned and their sum. And best play reaches a position
at which it draws in whatever order the cards come. So it is enough to count the subsets of each size and sum.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import accumulate, groupby
from math import comb, lcm, prod
from operator import mul
from typing import NamedTuple

from urnest.errors import LimitError
from urnest.exact.core.packed import unpack
from urnest.exact.core.turns import finish
from urnest.exact.core.work import Progress
from urnest.exact.stopping.endings import Round
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.stages import Shared, Stages, all_at_once, in_stages
from urnest.exact.stopping.stop_rule import StopRule, lives_lost, plain_points, stop_rule
from urnest.exact.stopping.subsets import Subsets

# The formula handles about this many sums in the time that induction takes over one subset.
SUMS_PER_SUBSET = 100
# Induction's budget cannot pay for every subset of this many different cards.
HOPELESS_KINDS = 19

TOO_MANY_SCORES = "This deck has too many possible scores to solve exactly. Use fewer or smaller cards."


class Tally:
    """What best play meets, by the number of cards turned. A deal is a subset and a choice of which card came last."""

    def __init__(self, deck_size: int) -> None:
        self.deck_size = deck_size
        self.drawing: Counter[int] = Counter()  # subsets, not deals
        self.busts: Counter[int] = Counter()
        self.stops: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.paid: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def stop(self, turned: int, ways_by_score: dict[int, int], times: int) -> None:
        for score, ways in ways_by_score.items():
            self.stops[turned][score] += ways * times

    def rounds(self) -> list[Round]:
        if not self.drawing[0]:
            return [Round(1, 0, {0: 1}, 0)]
        rounds = [Round(1, 0, {}, 1)]
        for turned in range(1, max(+self.drawing) + 2):
            deals, carries_on = comb(self.deck_size, turned) * turned, self.drawing[turned] * turned
            stops = dict(sorted(self.stops[turned].items()))
            rounds.append(Round(deals, self.busts[turned], stops, carries_on, dict(self.paid[turned])))
        return rounds


class Formula(NamedTuple):
    """A game that suits the formula, and the subsets to count for it."""

    rules: Rules
    rule: StopRule
    subsets: Subsets


class Threshold:
    """Best play by `rule`, valued from the counts of subsets. Those are made when they are first needed."""

    def __init__(self, formula: Formula, progress: Progress) -> None:
        self.rules, self.rule, self._subsets = formula
        self._progress, self._total = progress, sum(plain_points(self.rules))
        self.solving = Shared(self._subsets.counting())
        self._latest: tuple[list[int], list[int]] = [], []  # the points last taken out, and the rows that were left

    @property
    def _rows(self) -> list[int]:
        return self.solving.result(self._progress)

    def draws(self, position: Position) -> bool:
        return self.rule.draws(position)

    def draw_value(self, position: Position) -> Fraction:
        return finish(self.finding_draw_value(position))

    def finding_draw_value(self, position: Position) -> Stages[Fraction]:
        if not self.draws(position):
            return position.one_more
        rule, score, left, lost = self.rule, position.score, position.cards_left, lives_lost(position)
        rows = yield from self._rows_without([card.points for card in position.turned if card.hazard is None])
        spare = rule.lives - lost
        safe_gains = (yield from self._gains(rows, score, rule.goal, deadly=0)) if spare else {}
        last_gains = yield from self._gains(rows, score, rule.stop_at, rule.deadly)
        gains: Counter[int] = Counter()  # by the further cards turned
        for jokers in range(spare + 1):
            ways = comb(rule.jokers - lost, jokers)
            for k, gain in (safe_gains if jokers < spare else last_gains).items():
                gains[k + jokers] += ways * gain
        # A target is reached unless a joker comes first, so count down from a sure thing.
        start = Fraction(score if self.rules.target is None else 1)
        return sum((Fraction(gain, comb(left, k) * (left - k)) for k, gain in gains.items()), start)

    def _rows_without(self, held: list[int]) -> Stages[list[int]]:
        """A player asks after each card, so the work for the latest hand is used again."""
        yield from self.solving.awaited()
        gone, rows = self._latest
        if not gone or gone != held[: len(gone)]:
            gone, rows = [], self._rows
        for points in held[len(gone) :]:
            gone = [*gone, points]
            fewer = self._subsets.without(rows, points, self.rule.bound(lives_lost=0) - sum(gone))
            rows = yield from in_stages(fewer, len(rows))
            self._latest = gone, rows
        return rows

    def _gains(self, rows: list[int], score: int, bound: int, deadly: int) -> Stages[dict[int, int]]:
        """For each row, what drawing gains, added up over its subsets and over the cards that could come next."""
        rows_below = enumerate(self._subsets.below(rows, bound - score))
        gains = ((k, self._gain(row, k, score, deadly)) for k, row in rows_below if row)
        return dict((yield from in_stages(gains, len(rows))))

    def _gain(self, row: int, cards: int, score: int, deadly: int) -> int:
        count, summed = self._subsets.count_and_sum(row, cards)
        if self.rules.target is not None:
            return -deadly * count
        held, kept = count * score + summed, 0
        if deadly and self.rules.bust_keeps:
            kept = sum(ways * self.rules.kept(score + more) for more, ways in self._subsets.by_sum(row).items())
        return count * self._total - held - deadly * (held - kept)

    def rounds(self) -> list[Round]:
        return all_at_once(self.finding_rounds(), self._progress)

    def finding_rounds(self) -> Stages[list[Round]]:
        rule, tally = self.rule, Tally(len(self.rules.cards))
        if not rule.stop_at:
            return tally.rounds()
        yield from self.solving.awaited()
        for bound, lives in groupby(range(rule.lives + 1), key=rule.bound):
            yield from self._tally_draws(tally, bound, list(lives))
        if rule.lives and rule.stop_at < rule.goal:
            yield from self._tally_last_life(tally)
        yield from self._tally_busts(tally)
        return tally.rounds()

    def choices(self) -> dict[tuple[int, int], set[bool]]:
        """Whether best play draws, stops or does either, by the cards turned and the score."""
        choices = defaultdict(set)
        for lost in range(self.rule.lives + 1):
            for turned, row in enumerate(self._subsets.below(self._rows, self.rule.bound(lost)), lost):
                for score in self._subsets.by_sum(row):
                    choices[turned, score].add(True)
        for turned, draw in enumerate(self.rounds()):
            for score in draw.stops:
                choices[turned, score].add(False)
        return choices

    def _tally_draws(self, tally: Tally, bound: int, lives: list[int]) -> Stages[None]:
        """The draws below `bound`, and the cards that carry the score to it, with each number of `lives` lost."""
        subsets = self._subsets
        crossings = yield from subsets.crossings(self._rows, bound)
        for k, row in enumerate(subsets.below(self._rows, bound)):
            count, _ = subsets.count_and_sum(row, k)
            for lost in lives:
                ways = comb(self.rule.jokers, lost)
                tally.drawing[k + lost] += count * ways
                tally.stop(k + lost + 1, crossings[k], ways)
            yield k, subsets.depth

    def _tally_last_life(self, tally: Tally) -> Stages[None]:
        """The joker that takes the last spare life ends the game, if the score is high enough by then."""
        rule = self.rule
        for k, row in enumerate(self._subsets.below(self._rows, rule.goal)):
            enough = {score: ways for score, ways in self._subsets.by_sum(row).items() if score >= rule.stop_at}
            tally.stop(k + rule.lives, enough, comb(rule.jokers, rule.lives) * rule.lives)
            yield k, self._subsets.depth

    def _tally_busts(self, tally: Tally) -> Stages[None]:
        rule, subsets = self.rule, self._subsets
        jokers = comb(rule.jokers, rule.lives) * rule.deadly
        for k, row in enumerate(subsets.below(self._rows, rule.stop_at)):
            turned = k + rule.lives + 1
            tally.busts[turned] = jokers * subsets.count_and_sum(row, k)[0]
            if jokers and self.rules.bust_keeps:
                for score, ways in subsets.by_sum(row).items():
                    if kept := self.rules.kept(score):
                        tally.paid[turned][kept] += jokers * ways
            yield k, subsets.depth


class NoRisk:
    """Nothing can bust, so best play draws until it has every point."""

    def __init__(self, rules: Rules, rule: StopRule) -> None:
        self.rule, self._rules = rule, rules

    def draws(self, position: Position) -> bool:
        return self.rule.draws(position)

    def draw_value(self, position: Position) -> Fraction:
        return Fraction(self._rules.payoff(self.rule.goal))

    def rounds(self) -> list[Round]:
        size, scoring = len(self._rules.cards), sum(card.points > 0 for card in self._rules.cards)
        tally = Tally(size)
        for turned in range(size + 1):
            complete = comb(size - scoring, turned - scoring) if turned >= scoring else 0
            tally.drawing[turned] = comb(size, turned) - complete
            if complete:
                tally.stop(turned, {self.rule.goal: complete}, times=scoring)
        return tally.rounds()


def by_formula(rules: Rules, progress: Progress) -> Threshold | NoRisk | None:
    """The game, if it has a `StopRule` and the formula suits its size.

    A deck that is too large for it, and plainly too large for induction, is refused at once.
    """
    rule = stop_rule(rules)
    if rule is None:
        return None
    points = plain_points(rules)
    if _has_no_risk(rule, points):
        return NoRisk(rules, rule)
    if formula := formula_for(rules):
        return Threshold(formula, progress)
    smallest = sorted(set(points))[:HOPELESS_KINDS]
    is_hopeless = len(smallest) == HOPELESS_KINDS and sum(smallest) < rule.bound(lives_lost=0)
    if is_hopeless and not _has_few_subsets(rules, Subsets.for_crossings(points, rule.bound(lives_lost=0))):
        raise LimitError(TOO_MANY_SCORES)
    return None


def formula_for(rules: Rules) -> Formula | None:
    """None if the game has no need of the formula, or does not suit it. Nothing is counted yet."""
    rule, points = stop_rule(rules), plain_points(rules)
    if rule is None or _has_no_risk(rule, points):
        return None
    subsets = Subsets.for_crossings(points, rule.bound(lives_lost=0))
    lists_every_sum = rules.bust_keeps or rule.bound(lives_lost=0) > rule.stop_at
    fits = subsets.fits(times_crossed=rule.lives + 1) and (subsets.can_list_every_sum or not lists_every_sum)
    return Formula(rules, rule, subsets) if fits and not _has_few_subsets(rules, subsets) else None


def _has_no_risk(rule: StopRule, points: list[int]) -> bool:
    return not rule.deadly and rule.goal == sum(points)


def _has_few_subsets(rules: Rules, subsets: Subsets) -> bool:
    """A few cards of huge value have fewer subsets than sums, and are quicker to walk through."""
    return subsets.slots > SUMS_PER_SUBSET * prod(n + 1 for n in rules.copies.values())


def rules_of_thumb(rules: Rules, targets: list[int]) -> Stages[dict[int, Fraction]]:
    """The average score of "stop at t or more" for each t: a prefix sum of the same gains. It knows no spare lives."""
    size, total, jokers = len(rules.cards), rules.total, rules.jokers
    subsets = Subsets([card.points for card in rules.safe], max(targets))
    if not subsets.fits() or not subsets.can_list_every_sum:
        raise LimitError("This deck has too many possible scores to compare every rule. Use fewer or smaller cards.")
    rows = (yield from subsets.counting())[:size]
    deals = [comb(size, k) * (size - k) for k in range(len(rows))]
    common = lcm(*deals)
    visits = [0] * subsets.slots
    for k, row in enumerate(rows):
        share = common // deals[k]
        for slot, count in enumerate(unpack(row, subsets.width)):
            visits[slot] += count * share
        yield k, len(rows)
    scores = (slot * subsets.unit for slot in range(subsets.slots))
    gains = (total - score - jokers * (score - rules.kept(score)) for score in scores)
    gained = [0, *accumulate(map(mul, visits, gains))]
    return {target: Fraction(gained[subsets.slots_below(target)], common) for target in targets}
