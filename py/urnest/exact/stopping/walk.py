"""Every position that can follow a start, up to the end of the deck, with no short cuts.

This is slower than `search`, but it can follow any rule: actions, a busting card that counts, and a reshuffle.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from urnest.exact.core.work import MOST_STEPS, Progress, Work
from urnest.exact.stopping.cards import BLANK, AnyCard, Card, Modifier, Save
from urnest.exact.stopping.endings import Blanks
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import too_large

TOO_FAR = "This deck can run out, and it has too many positions to follow through the reshuffle."

# Prices, in steps of the work budget.
DRAW_PRICE = 10
KINDS_IN_A_STEP = 8
END_PRICE = MOST_STEPS // 250  # each leads to a whole game of its own


class Stand(NamedTuple):
    """All that the rest of the game depends on. A kind or a hazard is known by its place in a list."""

    left: tuple[int, ...]
    rooms: tuple[int, ...]  # the weight that each hazard can still take
    points: int
    times: int
    plus: int
    held: int
    has_save: bool
    cancelled: tuple[int, ...]  # since the start
    owed: int
    frozen: bool


@dataclass(slots=True, eq=False)
class Node:
    """A position. If nothing follows it, the game is over or the deck has run out."""

    turned: tuple[AnyCard, ...]  # one way to get here from the start
    score: int
    forced: bool
    following: dict[int, tuple[int, "Node"]] = field(default_factory=dict)  # by kind, its copies and where they lead
    busts: list[tuple[int, int]] = field(default_factory=list)  # the copies of a kind, and the score that they leave


class Walk:
    """`layers` has the positions by the cards turned. `ends` has the position after each that leads to a reshuffle.

    Blanks are left out, as in `blanks`, unless they could fill a forced draw or bring the reshuffle nearer.
    """

    def __init__(self, start: Position, progress: Progress) -> None:
        self.start, self._rules = start, start.rules
        blanks_count = start.owed or start.can_be_forced or start.rules.reshuffle_after
        self.blanks = Blanks(0 if blanks_count else start.left[BLANK], start.cards_left)
        self.before_reshuffle = start.rules.first_deck - len(start.turned)
        self.size = start.cards_left - self.blanks.copies
        self._kinds = [card for card in +start.left if card != BLANK or not self.blanks.copies]
        self._hazards = {hazard: place for place, hazard in enumerate({card.hazard for card in self._kinds} - {None})}
        self._work = Work(TOO_FAR if self._rules.discards else too_large(self._rules))
        self.layers: list[list[Node]] = []
        self.ends: dict[Node, Position] = {}
        layer = {self._first_stand(): Node((), start.score, forced=start.owed > 0)}
        while layer:
            self.layers.append(list(layer.values()))
            layer = self._next_layer(layer)
            progress(len(self.layers), self.size + 1)

    def node_at(self, turned: list[AnyCard]) -> Node:
        """Where these cards lead, or the end at which they were reshuffled. They begin with those of the start."""
        node = self.layers[0][0]
        for card in turned[len(self.start.turned) :]:
            if node in self.ends:
                break
            if card != BLANK or not self.blanks.copies:
                _, node = node.following[self._kinds.index(card)]
        return node

    def _first_stand(self) -> Stand:
        start = self.start
        left = tuple(start.left[card] for card in self._kinds)
        rooms = tuple(self._rules.limit[hazard] - start.load[hazard] for hazard in self._hazards)
        hand = start.points, start.times, start.plus, len(start.held), start.has_save
        return Stand(left, rooms, *hand, (), start.owed, start.frozen)

    def _next_layer(self, layer: dict[Stand, Node]) -> dict[Stand, Node]:
        after: dict[Stand, Node] = {}
        for stand, node in layer.items():
            if self._earned_bonus(stand) or (stand.frozen and not stand.owed):
                continue
            if len(node.turned) + self.blanks.copies < self.before_reshuffle:
                self._draw(stand, node, after)
            elif self._rules.discards:
                self._work.spend(END_PRICE)
                self.ends[node] = Position(
                    self._rules, [*self.start.turned, *node.turned, *[BLANK] * self.blanks.copies]
                )
        return after

    def _draw(self, stand: Stand, node: Node, after: dict[Stand, Node]) -> None:
        draws = [(kind, copies) for kind, copies in enumerate(stand.left) if copies]
        self._work.spend(len(draws) * (DRAW_PRICE + (len(self._kinds) + len(node.turned)) // KINDS_IN_A_STEP))
        for kind, copies in draws:
            card, then = self._kinds[kind], self._after(stand, kind)
            if then is None:
                points = stand.points + card.points if self._rules.bust_counts else stand.points
                node.busts.append((copies, self._rules.kept(points * stand.times + stand.plus)))
                continue
            reached = after.get(then)
            if reached is None:
                reached = after[then] = Node((*node.turned, card), self._score(then), forced=then.owed > 0)
            node.following[kind] = copies, reached

    def _after(self, stand: Stand, kind: int) -> Stand | None:
        """None is a bust."""
        left, rooms, points, times, plus, held, has_save, cancelled, owed, frozen = stand
        card, left, owed = self._kinds[kind], _less(left, kind, 1), max(owed - 1, 0)
        match card:
            case Card(hazard=None):
                points, held = points + card.points, held + 1
            case Card() if card.weight <= rooms[self._hazards[card.hazard]]:
                points, held = points + card.points, held + 1
                rooms = _less(rooms, self._hazards[card.hazard], card.weight)
            case Card() if has_save:
                has_save, cancelled = False, tuple(sorted((*cancelled, kind)))
            case Card():
                return None
            case Save():
                has_save = True
            case Modifier():
                times, plus = times * card.times, plus + card.plus
                owed, frozen = owed + (0 if frozen else card.draws), frozen or card.stops
        return Stand(left, rooms, points, times, plus, held, has_save, cancelled, owed, frozen)

    def _earned_bonus(self, stand: Stand) -> bool:
        return self._rules.bonus is not None and stand.held == self._rules.bonus.cards

    def _score(self, stand: Stand) -> int:
        bonus = self._rules.bonus.points if self._rules.bonus and self._earned_bonus(stand) else 0
        return stand.points * stand.times + stand.plus + bonus


def _less(numbers: tuple[int, ...], place: int, amount: int) -> tuple[int, ...]:
    return (*numbers[:place], numbers[place] - amount, *numbers[place + 1 :])
