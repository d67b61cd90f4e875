"""Where best play leads: chances flow forward through the grid, and leave it where a game ends."""

from collections import defaultdict
from collections.abc import Generator

import numpy as np

from urnest.errors import LimitError
from urnest.numeric.arrays import Flags, Floats, Scores
from urnest.numeric.grid import Block, Grid
from urnest.numeric.induction import Decisions

MOST_TALLIES = 150_000
TOO_MANY_SCORES = "This game has too many different scores to list. Use fewer different cards."


class Tally(defaultdict[tuple[int, int], float]):
    """Chances, by the cards turned since the start and the score."""

    def __init__(self) -> None:
        super().__init__(float)

    def add(self, cards: int, scores: Scores, chances: Floats) -> None:
        met = chances > 0
        scores, chances = np.broadcast_to(scores, met.shape)[met], chances[met]
        if not len(scores):
            return
        lowest, highest = int(scores.min()), int(scores.max())
        if highest - lowest < len(scores):  # close scores need no sorting
            distinct, places = np.arange(lowest, highest + 1, dtype=np.int64), scores - lowest
        else:
            distinct, places = np.unique(scores, return_inverse=True)
        sums = np.bincount(places.astype(np.intp), chances)
        for score, chance in zip(distinct[sums > 0].tolist(), sums[sums > 0].tolist(), strict=True):
            self[cards, score] += chance
        if len(self) > MOST_TALLIES:
            raise LimitError(TOO_MANY_SCORES)


class Outcomes:
    """The chances that best play stops, draws and busts, in the game without its blanks."""

    def __init__(self) -> None:
        self.stops, self.draws, self.busts = Tally(), Tally(), Tally()


def following(grid: Grid, decisions: list[Decisions]) -> Generator[int, None, Outcomes]:
    """Yields the number of hands in each block, as it is followed."""
    outcomes = Outcomes()
    arriving = np.zeros((1, grid.extras.count), np.float64)  # by hand and extras
    arriving[0, 0] = 1
    for layer, next_hands in enumerate([*map(len, grid.layers[1:]), 0]):
        chances = arriving
        arriving = np.zeros((next_hands, grid.extras.count), np.float64)
        draws = decisions[layer].unpacked(len(chances))
        for block in grid.blocks(layer):
            if chances[block.hands].any():
                here = chances[block.hands].T.copy()
                each_card = yield from _swept(grid, block, layer, here, draws[block.hands].T, outcomes)
                for gain in block.gains:
                    arriving[gain.after] += each_card[gain.hands] * gain.cards.astype(np.float64)[:, None]
            yield block.scores.shape[1]
    return outcomes


def _swept(
    grid: Grid, block: Block, layer: int, chances: Floats, draws: Flags, outcomes: Outcomes
) -> Generator[int, None, Floats]:
    """Play on until the hand changes. Returns, by hand and extras, the chance of drawing any one card there."""
    each_card = np.zeros_like(chances)
    for cards, level in enumerate(grid.extras.levels, start=layer):
        yield 0  # a whole block would hold up a tap
        here = level.extras
        scores, drawing = block.scores[here], chances[here] * draws[here]
        outcomes.stops.add(cards, scores, chances[here] - drawing)
        if not drawing.any():
            continue
        each_card[here] = drawing / np.maximum(block.cards_left[here], 1)
        busting = each_card[here] * block.busting[here] * ~grid.extras.has_save[here, None]
        outcomes.draws.add(cards, scores, drawing)
        outcomes.busts.add(cards + 1, grid.kept(scores), busting)
        for move in level.moves:
            chances[move.after] += block.cards_for(move) * each_card[move.before]
    return np.ascontiguousarray(each_card.T)
