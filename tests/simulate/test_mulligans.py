"""Seeded mulligan games against the exact chance. The tolerance is 4 standard errors."""

from math import ceil, sqrt

import pytest

from urnest import LimitError, at_least, at_most, need
from urnest.exact.hands.mulligans_setup import Setup
from urnest.exact.hands.opening import OpeningOdds
from urnest.simulate.combos import Judge, Option
from urnest.simulate.mulligans import MulliganGame
from urnest.simulate.trials import play_chunk

RUNS = 40_000
# A small deck, where it matters which cards can still be drawn.
DECK = {"x": 5, "a": 2, "forest": 2, "swamp": 2, "wild": 1, "brick": 1, "y": 3}
NAMES = list(DECK)
GOAL = need(1, "a") & need(2, "forest", "swamp") & at_most(0, "brick")
# These tell apart cards that the goal does not.
OTHER = at_least(1, "swamp") & at_least(1, "x")
FOREST = at_least(1, "forest")
GIVEN = at_most(1, "x")
OPTIONS = {
    GOAL: Option(needs=((1, {1}), (2, {2, 3})), caps=((0, {5}),)),
    OTHER: Option(floors=((1, {3}), (1, {0}))),
    FOREST: Option(floors=((1, {2}),)),
    GIVEN: Option(caps=((1, {0}),)),
}
SETUPS = [
    Setup(4),
    Setup(4, "redraw", 2),
    Setup(4, "london", 3),
    Setup(4, "london", 4, free=1),
    Setup(4, "london", 2, set_aside=("y",)),
    Setup(4, "swap", 1),
    Setup(4, "swap", 1, set_aside=("y", "swamp")),
    Setup(4, "swap", 0, set_aside=("y",)),
    Setup(4, must_hold=FOREST),
]


class MulligansTaken(MulliganGame):
    def outcomes(self, cards, taken):
        return taken


def solve(setup, **more):
    return OpeningOdds(DECK, GOAL, setup, draws=2, wild=["wild"], **more)


def judge(goal):
    return None if goal is None else Judge(len(DECK), [4], [OPTIONS[goal]])


def play(odds, goal=GOAL, game=MulliganGame, **changes):
    setup, policy = odds.setup, odds.policy
    piles = [[NAMES.index(name) for name in names] for names in policy.kinds] if policy else ()
    strategy = [stage.openings for stage in policy.stages] if policy else ()
    rules = {
        "hand": setup.hand,
        "draws": odds.draws,
        "rule": setup.rule,
        "free": setup.free,
        "must_hold": judge(setup.must_hold),
        "set_aside": [NAMES.index(name) for name in setup.set_aside],
        "given": judge(odds.given),
        "of_opening": odds.of_opening,
        "replace": odds.replace,
        "tries": ceil(1 / odds.of_given),
    }
    return play_chunk(game(list(DECK.values()), judge(goal), piles, strategy, **rules | changes), RUNS, 1)


def check(runs, exact):
    assert abs(runs / RUNS - exact) <= 4 * sqrt(exact * (1 - exact) / RUNS)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
@pytest.mark.parametrize(
    "more", [{}, {"keep": FOREST}, {"given": GIVEN}, {"given": GIVEN, "of_opening": True}], ids=str
)
def test_the_game_agrees_with_the_exact_chances(setup, more):
    odds = solve(setup, **more)
    tally = play(odds)
    assert sum(tally.values()) == RUNS
    check(tally[1], odds.chance())
    check(play(odds, OTHER)[1], odds.chance(OTHER))
    taken = play(odds, game=MulligansTaken)
    for mulligans, exact in enumerate(odds.mulligans_taken(5)[:5]):
        check(taken.get(mulligans, 0), exact)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_more_draws_under_the_same_play_agree_with_the_curve(setup):
    odds = solve(setup)
    check(play(odds, draws=5)[1], odds.curve(5)[5])


@pytest.mark.parametrize("of_opening", [False, True])
def test_cards_that_are_put_back_agree(of_opening):
    odds = solve(Setup(4), given=GIVEN, of_opening=of_opening, replace=True)
    check(play(odds)[1], odds.chance())


def test_a_strategy_must_pay_for_a_london_mulligan():
    with pytest.raises(ValueError, match="wrong number of cards"):
        play(solve(Setup(4, "redraw", 2)), rule="london")


@pytest.mark.parametrize("rules", [{"must_hold": judge(FOREST)}, {"set_aside": [0]}])
def test_a_hand_that_is_hardly_ever_allowed_is_refused(rules):
    with pytest.raises(LimitError, match="too many to simulate"):
        MulliganGame([10**6, 2, 2, 2, 1, 1, 3], judge(GOAL), hand=4, draws=2, **rules)
