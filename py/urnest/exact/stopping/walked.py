"""Best play on a `Walk`, by backward induction. What follows a reshuffle is a game of its own, and comes solved.

Values are kept as integers: each is multiplied by the number of ways to deal the rest of the deck.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import factorial, lcm, perm
from typing import Generic, NamedTuple, Protocol, TypeVar

from urnest.exact.stopping.cards import BLANK, AnyCard
from urnest.exact.stopping.endings import Choices, Round, Spot, as_rounds
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.walk import Node, Walk


class Followed(Protocol):
    """Best play from some position on, with its cards counted from there."""

    def rounds(self) -> list[Round]: ...
    def choices(self) -> Choices: ...
    def draws(self, position: Position) -> bool: ...


F = TypeVar("F", bound=Followed)


class Later(NamedTuple, Generic[F]):
    """The game after a reshuffle, and what drawing its first card is worth."""

    drawing: Fraction
    play: F


class Walked(Generic[F]):
    """If the later games were solved in floats, drawing must beat stopping by the share `tie`."""

    def __init__(self, walk: Walk, later: Mapping[Node, Later[F]], tie: float = 0) -> None:
        self._walk, self._later, self._payoff = walk, later, walk.start.rules.payoff
        self._unit = lcm(*(game.drawing.denominator for game in later.values()))
        self._worth: dict[Node, int] = {}
        self._drawing: set[Node] = set()  # where best play draws
        slack, whole = tie.as_integer_ratio()
        for layer in reversed(walk.layers):
            left = walk.size - len(layer[0].turned)
            scale, next_scale = self._scale(left), self._scale(left - 1)
            for node in layer:
                self._worth[node] = stopping = self._payoff(node.score) * scale
                if node.following or node.busts or node in later:
                    drawing = self._after_a_card(node, next_scale)
                    if node.forced or (drawing - stopping) * whole > abs(stopping) * slack:
                        self._worth[node] = drawing
                        self._drawing.add(node)

    def _scale(self, left: int) -> int:
        return self._unit * factorial(max(left, 0))

    def _after_a_card(self, node: Node, next_scale: int) -> int:
        if node in self._later:
            return int(self._later[node].drawing * self._scale(self._walk.size - len(node.turned)))
        from_busts = sum(copies * self._payoff(score) for copies, score in node.busts) * next_scale
        return from_busts + sum(copies * self._worth[after] for copies, after in node.following.values())

    def is_reshuffled(self, position: Position) -> bool:
        return bool(self._later) and not position.rules.discards

    def after_reshuffle(self, turned: list[AnyCard]) -> F:
        return self._later[self._walk.node_at(turned)].play

    def draws(self, position: Position) -> bool:
        if self.is_reshuffled(position):
            return self.after_reshuffle(position.turned).draws(position)
        return self._walk.node_at(position.turned) in self._drawing

    def drawing(self, position: Position) -> Fraction:
        """What drawing is worth, before any reshuffle. A blank that was left out leads to the same choice again."""
        node, blanks = self._walk.node_at(position.turned), position.left[BLANK] if self._walk.blanks.copies else 0
        others = position.cards_left - blanks
        total = blanks * self._worth[node] + others * self._after_a_card(node, self._scale(others - 1))
        return Fraction(total, position.cards_left * self._scale(others))

    def rounds(self) -> list[Round]:
        stopping: defaultdict[Spot, Fraction] = defaultdict(Fraction)
        busting: defaultdict[Spot, Fraction] = defaultdict(Fraction)
        stops: list[tuple[Spot, Fraction]] = []
        busts: list[tuple[Spot, Fraction]] = []
        for node, chance in self._visits():
            cards = len(node.turned)
            if node not in self._drawing:
                stopping[cards, node.score] += chance
            elif node in self._later:
                for spot, share, is_bust in _endings(self._later[node].play, self._walk.before_reshuffle):
                    (busts if is_bust else stops).append((spot, chance * share))
            else:
                for copies, score in node.busts:
                    busting[cards + 1, score] += chance * Fraction(copies, self._walk.size - cards)
        stops += self._walk.blanks.among(stopping, Fraction)
        busts += self._walk.blanks.among(busting, Fraction)
        return as_rounds(stops, busts, deals=lcm(*{chance.denominator for _, chance in stops + busts}))

    def choices(self) -> Choices:
        """Whether best play draws, stops or does either, by the cards turned and the score."""
        met = [node for node, _ in self._visits()]
        stops = {(len(node.turned), node.score) for node in met if node not in self._drawing}
        draws = {(len(node.turned), node.score) for node in met if node in self._drawing}
        found = self._walk.blanks.choices(stops, draws)
        for end in self._drawing.intersection(met, self._later):
            for (cards, score), made in self._later[end].play.choices().items():
                found.setdefault((self._walk.before_reshuffle + cards, score), set()).update(made)
        return found

    def _visits(self) -> Iterator[tuple[Node, Fraction]]:
        """The positions that best play meets, each with its chance."""
        ways = {self._walk.layers[0][0]: 1}
        for cards in range(len(self._walk.layers)):
            before, ways, deals = ways, defaultdict(int), perm(self._walk.size, cards)
            for node, count in before.items():
                yield node, Fraction(count, deals)
                if node in self._drawing:
                    for copies, after in node.following.values():
                        ways[after] += count * copies


def _endings(play: Followed, cards_before: int) -> Iterator[tuple[Spot, Fraction, bool]]:
    """Each way for a later game to end: where, its chance, and whether it is a bust."""
    for cards, draw in enumerate(play.rounds(), cards_before):
        busts = {0: draw.busts - sum(draw.paid.values()), **draw.paid}
        for counts, is_bust in (draw.stops, False), (busts, True):
            for score, count in counts.items():
                if count:
                    yield (cards, score), Fraction(count, draw.deals), is_bust
