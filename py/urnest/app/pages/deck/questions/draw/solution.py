"""The chance, and all that follows from it. Each part is refused alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from urnest.app.charts.scales import spread
from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.ground.chances.odds import (
    album_chance,
    counted,
    given_chance,
    played,
    rough_chance,
)
from urnest.app.pages.deck.ground.chances.question import DrawQuestion, is_many_times_over
from urnest.app.pages.deck.ground.chances.swapping import Trade, swap_for
from urnest.app.pages.deck.ground.chances.words import given_cards
from urnest.app.pages.deck.questions.draw.pace import Allowance, Metered, Pace
from urnest.app.pages.deck.questions.draw.waiting import MeanWait, Waits, mean_wait, waits
from urnest.app.pages.deck.questions.draw.working import OpeningWorking, Working, working
from urnest.app.state.solver import Later, Refusal, Solution, Solver
from urnest.errors import LimitError
from urnest.exact.core.hypergeometric import chance_between, rough_shares
from urnest.exact.hands.planning import draws_needed

# A chart's points cost more as hands grow, so large hands get fewer.
MOST_POINTS, FEW_POINTS, LARGE_HAND = 41, 8, 200
FEWEST_DRAWS_CHARTED, FEWEST_TURNS_CHARTED, TURNS_AHEAD = 20, 10, 4
MANY_TOSSES = 2_000  # up to here, a coin's chart gets every point


@dataclass(frozen=True, eq=False)
class Answered(Solution):
    question: DrawQuestion
    chance: Fraction
    spent: float


@dataclass(frozen=True, eq=False)
class Glimpsed(Solution):
    """A large album's chance. Its fraction would hold up a click, so only the Answer fold has it, and not in a game."""

    question: DrawQuestion
    chance: float


@dataclass(frozen=True, eq=False)
class ByDraw(Solution):
    question: DrawQuestion
    curve: Mapping[int, Fraction | float]


class CurveQuestion(NamedTuple):
    """What is the chance with each number of draws, from the first to the last?"""

    question: DrawQuestion
    first: int
    last: int


class DrawsQuestion(NamedTuple):
    """How many draws does the target chance take?"""

    question: DrawQuestion
    target: Fraction
    wait: MeanWait | None = None  # if it is known


@dataclass(frozen=True, eq=False)
class DrawsNeeded(Solution):
    asked: DrawsQuestion
    draws: int | None
    most_tried: int | None = None  # if not every number of draws was


@dataclass(frozen=True, eq=False)
class CopiesNeeded(Solution):
    trade: Trade
    copies: int | None


@dataclass(frozen=True, eq=False)
class Hits(Solution):
    """For a goal of one need: the chances around the number wanted, and the shares behind their chart."""

    wanted: int
    at_least: Fraction
    exactly: Fraction
    shares: dict[int, float]

    @property
    def at_most(self) -> Fraction:
        return 1 - self.at_least + self.exactly


class DrawSolution(NamedTuple):
    whole_deck: Answered | Glimpsed
    now: Answered | Glimpsed
    in_answer: Callable[[], Answered | Glimpsed]
    not_put_back: Answered | Refusal | None  # for the whole deck, beside an answer with replacement
    no_mulligans: Answered | Refusal | None  # beside an answer with them
    by_draw: ByDraw | Refusal
    # A wait has no set number of cards, so it has no meaning while something is given about them.
    wait: MeanWait | Refusal | None
    waits: Later[Waits] | None
    draws_needed: Later[DrawsNeeded]
    copies_needed: Later[CopiesNeeded] | None  # with an opening hand, that is a question of its own
    working: Later[Working | OpeningWorking]

    @property
    def beside_now(self) -> Answered | Refusal | None:
        """The answer without replacement, until a game begins. That game could not have been dealt both ways."""
        return self.not_put_back if self.now.question == self.whole_deck.question else None


def solve(
    whole_deck: DrawQuestion, trade: Later[Trade], now: DrawQuestion, target: Fraction, solver: Solver
) -> DrawSolution:
    """`now` is about the game in progress."""
    open_ended = now.pooled() if now.opening else now.pooled()._replace(draws=0)
    both_ways = now.replace and not is_many_times_over(whole_deck.draws, whole_deck.total)
    before, at_present = _for_the_table(whole_deck, solver), _for_the_table(now, solver)
    pace = Pace(solver, max(each.spent if isinstance(each, Answered) else 0 for each in (before, at_present)))
    # After a heavy answer the chart goes last. It can shrink to fit, so the figures that may be refused need not wait.
    chart = None if pace.is_slow else pace.attempt(by_draw, curve_question(now))
    wait = pace.attempt(mean_wait, open_ended) if not now.given and not now.opening else None
    for_draws = DrawsQuestion(open_ended, target, wait if isinstance(wait, MeanWait) else None)
    has_copies = not whole_deck.opening and not whole_deck.is_dear
    return DrawSolution(
        before,
        at_present,
        in_answer=partial(_exact_if_possible, at_present, solver) if now == whole_deck else lambda: at_present,
        not_put_back=solver.attempt(answered, whole_deck._replace(replace=False)) if both_ways else None,
        no_mulligans=solver.attempt(answered, now.without_mulligans()) if now.has_mulligans else None,
        wait=wait,
        waits=pace.later(waits, lambda: wait) if wait else None,
        draws_needed=pace.later(_draws_needed, lambda: for_draws),
        copies_needed=pace.later(_copies_needed, trade) if has_copies else None,
        by_draw=chart or _chart_that_fits(curve_question(now), pace),
        working=pace.apart(working, whole_deck.pooled()),
    )


def _exact_if_possible(on_the_table: Answered | Glimpsed, solver: Solver) -> Answered | Glimpsed:
    exact = solver.attempt(answered, on_the_table.question)
    return on_the_table if isinstance(exact, Refusal) else exact


def _chart_that_fits(asked: CurveQuestion, pace: Pace) -> ByDraw | Refusal:
    """A chart that stops at the question's own draws is hardly more work than its answer."""
    chart = pace.attempt(by_draw, asked, in_full=True)
    if isinstance(chart, Refusal) and chart.too_large:
        return pace.attempt(by_draw, asked._replace(last=asked.question.draws), in_full=True)
    return chart


def impossible_given(question: DrawQuestion, solver: Solver) -> str:
    """Why there is nothing to answer, if no hand meets what is given."""
    if not question.given or given_chance(question, solver):
        return ""
    wanted = clauses.sentence(question.given)
    if question.opening:
        return (
            f"In no game does it happen that {given_cards(question)} {wanted}. Change your “given that”, or remove it."
        )
    return f"No hand of {question.draws:,} from this deck has {wanted}. Change your “given that”, or remove it."


def answered(question: DrawQuestion, solver: Solver) -> Answered:
    return Answered(question, *solver.solve(counted, question.pooled()))


def _for_the_table(question: DrawQuestion, solver: Solver) -> Answered | Glimpsed:
    rough = solver.solve(album_chance, question) if question.is_dear else None
    return solver.solve(answered, question) if rough is None else Glimpsed(question, rough)


def hits(question: DrawQuestion, solver: Solver) -> Hits:
    [[need]] = question.combos
    deal = question.total, question.copies_for(need), question.draws
    exactly = chance_between(*deal, need.cards, need.cards)
    return Hits(need.cards, solver.solve(answered, question).chance, exactly, rough_shares(*deal))


def curve_question(question: DrawQuestion) -> CurveQuestion:
    """In a game, the chart starts at the opening hand."""
    first, last, turns = question.first_cards, max(2 * question.draws, FEWEST_DRAWS_CHARTED), question.turns
    if turns and turns.posed:
        drawn = question.cards_drawn(0)
        turn = max(turns.turn(drawn + question.draws) + TURNS_AHEAD, FEWEST_TURNS_CHARTED)
        first, last = min(max(turns.opening - drawn, 0), question.draws), turns.cards(turn) - drawn
    return CurveQuestion(question.pooled(), first, min(last, question.most_draws))


def _points(first: int, last: int, question: DrawQuestion, *marked: int | None) -> list[int]:
    """Every point, or a sample where they are many or dear."""
    return spread(first, last, MOST_POINTS if question.draws <= LARGE_HAND else FEW_POINTS, *marked)


@Metered
def by_draw(asked: CurveQuestion, allowance: Allowance) -> ByDraw:
    question, first, last = asked
    if question.is_dear:  # each point has a budget of its own
        odds, points = allowance.odds_for(question), spread(first, last, MOST_POINTS, question.draws)
        return ByDraw(question, {draws: rough_chance(odds, draws) for draws in points})
    is_quick = question.replace and len(question.bag) <= 2 and not question.given and question.draws <= MANY_TOSSES
    points = (
        spread(first, last, MOST_POINTS, question.draws) if is_quick else _points(first, last, question, question.draws)
    )
    return ByDraw(question, _curve(question, points, allowance))


def _curve(question: DrawQuestion, draws: Sequence[int], allowance: Allowance) -> dict[int, Fraction]:
    """There is no point where what is given cannot happen. Mulligans are taken for the question's own draws."""
    chances: Sequence[Fraction | None]
    if question.opening:
        by_later = allowance.solver.solve(played, question).curve(draws[-1] - question.first_cards)
        chances = [by_later[cards - question.first_cards] for cards in draws]
    else:
        chances = allowance.odds_for(question).chances(draws)
    return {cards: chance for cards, chance in zip(draws, chances, strict=True) if chance is not None}


@Metered
def _draws_needed(asked: DrawsQuestion, allowance: Allowance) -> DrawsNeeded:
    question, target, wait = asked
    if not question.opening:
        odds = allowance.going_on_from(wait.odds) if wait else allowance.odds_for(question)
        return DrawsNeeded(asked, draws_needed(odds, target))
    charted = curve_question(question)
    tried = charted._replace(last=min(charted.last, charted.first + MOST_POINTS - 1))  # so that none is skipped
    if question.draws > LARGE_HAND:
        raise LimitError(f"With an opening hand, this is worked out for up to {LARGE_HAND} draws.")
    if isinstance(chart := by_draw.in_full(tried, allowance.solver), Refusal):
        raise chart.as_error()
    enough = [draws for draws, chance in chart.curve.items() if chance >= target]
    return DrawsNeeded(asked, min(enough, default=None), tried.last)


@Metered
def _copies_needed(trade: Trade, allowance: Allowance) -> CopiesNeeded:
    swap = swap_for(trade, allowance.odds_for(trade.question))
    return CopiesNeeded(trade, swap.copies_needed(trade.target, trade.question.wild))
