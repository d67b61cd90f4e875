"""The games whose best play fits in a sentence: jokers, perhaps some spare lives, and points of 0 or more.

While a life is spare, a draw risks nothing. After that it may add points or lose some, and its average gain only
falls as the score rises. So best play draws until that gain is gone. With a target, it draws until it gets there.
"""

from typing import NamedTuple

from urnest.exact.core.search import first
from urnest.exact.stopping.cards import BLANK, Card
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules


class StopRule(NamedTuple):
    """Survive the first `lives` of the `jokers`. Until then stop only at `goal`, and after that at `stop_at`."""

    stop_at: int
    goal: int  # all the points in the deck, or the target; 0 if the target needs no card or is out of reach
    lives: int
    jokers: int

    @property
    def deadly(self) -> int:
        """The jokers that are left when the last spare life goes."""
        return self.jokers - self.lives

    def bound(self, lives_lost: int) -> int:
        """The score at which best play stops."""
        return self.goal if lives_lost < self.lives else self.stop_at

    def draws(self, position: Position) -> bool:
        return position.score < self.bound(lives_lost(position))


def lives_lost(position: Position) -> int:
    return sum(card.hazard is not None for card in position.turned)


def plain_points(rules: Rules) -> list[int]:
    """The points of each card that is no joker."""
    return [card.points for card in rules.cards if card.hazard is None]


def stop_rule(rules: Rules) -> StopRule | None:
    """Best play, if the game is one of these.

    >>> stop_rule(Rules.checked([*range(1, 14)] * 4, 2, {"joker": 1}, None))
    StopRule(stop_at=182, goal=364, lives=1, jokers=2)
    """
    points, lives = plain_points(rules), _spare_lives(rules)
    only_numbers = all(isinstance(card, Card) or card == BLANK for card in rules.copies)
    if lives is None or rules.bonus or not only_numbers or min(points, default=0) < 0:
        return None
    total, jokers = sum(points), len(rules.cards) - len(points)
    if rules.target is not None:
        goal = rules.target if 0 < rules.target <= total else 0
        return StopRule(goal, goal, lives, jokers)

    def gains_nothing(score: int) -> bool:
        return total - score <= (jokers - lives) * (score - rules.kept(score))

    return StopRule(first(gains_nothing, 0), total, lives, jokers)


def _spare_lives(rules: Rules) -> int | None:
    """How many jokers do no harm, or None if the hazards are more than jokers."""
    hazards = [card for card in rules.copies if card.hazard is not None]
    if all(map(rules.is_deadly, hazards)):
        return 0
    joker, *others = hazards
    if others or joker.points or not joker.weight:
        return None
    return int(min(rules.limit[joker.hazard] // joker.weight, rules.copies[joker]))
