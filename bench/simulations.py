"""Each page's simulation against a plain Python loop, and its memory as the runs grow."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from bench.release import beside_release
from bench.timing import Row, duration, peak_megabytes, race, side_by_side
from urnest.app.engine.catalogue import page_named
from urnest.app.simulation import runs
from urnest.app.simulation.experiments import Experiment
from urnest.app.state.solver import Solver
from urnest.exact.core.work import silent
from urnest.exact.stopping.cards import Card
from urnest.exact.stopping.play import solve
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules

RUNS, LOOP_RUNS = 1_000_000, 100_000
RISK = ["i", "c", "a"] * 14 + ["wild"] * 2
URN, MARBLES, DECK = [0, 1] * 17, [0] * 21 + [1] * 35 + [2] * 44, [1] * 4 + [0] * 56
FLIP = [number for number in range(13) for _ in range(number or 1)]


def solitaire() -> int:
    deck, score = list(range(11)), 0
    while score < 28:
        card = deck.pop(random.randrange(len(deck)))
        if not card:
            return 0
        score += card
    return score


def risk() -> int:
    deck, hand = RISK.copy(), list[str]()
    while len(hand) < 3 or not ("wild" in hand or len(set(hand)) == 3 or max(map(hand.count, hand)) == 3):
        hand.append(deck.pop(random.randrange(len(deck))))
    return len(hand)


FLIP_RULES: Rules = page_named("game").default.rules
FLIP_PLAYER = solve(FLIP_RULES, silent)
SOLVER = Solver()


@cache
def flip_draws_on(hand: frozenset[int]) -> bool:
    return FLIP_PLAYER.draws(Position(FLIP_RULES, (Card(number, str(number)) for number in hand)))


def flip_seven() -> int:
    deck, hand = FLIP.copy(), frozenset[int]()
    while len(hand) < 7 and flip_draws_on(hand):
        card = deck.pop(random.randrange(len(deck)))
        if card in hand:
            return 0
        hand |= {card}
    return sum(hand) + 15 * (len(hand) == 7)


LOOPS: dict[str, Callable[[], int]] = {
    "index": solitaire,
    "risk": risk,
    "urn": lambda: sum(random.sample(URN, 19)) == 8,
    "marbles": lambda: len(set(random.sample(MARBLES, 3))),
    "deck": lambda: sum(random.sample(DECK, 7)),
    "game": flip_seven,
}


def simulate(name: str, count: int) -> None:
    """The page's first series, chunk by chunk as the page runs it."""
    page = page_named(name)
    first = Experiment("", "", page.experiment(page.to_simulate(page.default), SOLVER).series[:1])
    run = runs.Run(None, count, seed=1)
    while run.going:
        run = runs.step(run, first)


def row(name: str, loop: Callable[[], int]) -> Row:
    ours, theirs = side_by_side(lambda: simulate(name, RUNS), lambda: Counter(loop() for _ in range(LOOP_RUNS)), 3)
    small, large = peak_megabytes(lambda: simulate(name, RUNS)), peak_megabytes(lambda: simulate(name, 10 * RUNS))
    return *race(name, ours, theirs * RUNS / LOOP_RUNS, 5), f"{small:.1f} MB", f"{large:.1f} MB"


def rows() -> Iterator[Row]:
    yield "A million runs", "NumPy", "Plain loop", "Faster by", "Reach", "", "Peak at 1M", "Peak at 10M"
    yield from (row(name, loop) for name, loop in LOOPS.items())
    today, release = beside_release("from bench.simulations import RUNS, simulate", "simulate('game', RUNS)")
    yield "A million runs", "Today", "Release", "Share of its time"
    yield "Flip 7", duration(today), duration(release), f"{today / release:.2f}"
