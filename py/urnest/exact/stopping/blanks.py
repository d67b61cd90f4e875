"""A game with blanks, answered from the same game without them.

A blank changes neither the score nor the order of the other cards, so it changes no decision and no final score. It
only puts things off by a draw.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from math import comb, perm

from urnest.exact.core.work import Progress, Work
from urnest.exact.stopping.cards import BLANK
from urnest.exact.stopping.endings import TOO_MANY_BLANKS, Round
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.stages import Stages


class InductionWithBlanks(Induction):
    """Solves the bare game, which has no blanks, and puts them back into each answer."""

    def __init__(self, start: Position, progress: Progress) -> None:
        self._bare_rules = replace(start.rules, cards=tuple(card for card in start.rules.cards if card != BLANK))
        self._size, self._blanks = start.cards_left, start.left[BLANK]
        super().__init__(self._bare_position(start), progress)

    def _bare_position(self, position: Position) -> Position:
        return Position(self._bare_rules, (card for card in position.turned if card != BLANK))

    def draws(self, position: Position) -> bool:
        bare = self._bare_position(position)
        return not bare.over and super().draws(bare)

    def finding_draw_value(self, position: Position) -> Stages[Fraction]:
        bare = self._bare_position(position)
        if bare.over:
            return Fraction(position.payoff)
        drawing = yield from super().finding_draw_value(bare)
        after_blank = max(drawing, Fraction(position.payoff))
        return (bare.cards_left * drawing + position.left[BLANK] * after_blank) / position.cards_left

    def bare_rounds(self) -> list[Round]:
        """The rounds of the bare game, which has the same final scores."""
        return super().rounds()

    def rounds(self) -> list[Round]:
        """Deal blanks into each deal without them, in every way. A game never ends on a blank."""
        bare_rounds = self.bare_rounds()
        if not bare_rounds[0].carries_on:
            return bare_rounds
        Work(TOO_MANY_BLANKS).spend(self._blanks * sum(1 + len(draw.stops) + len(draw.paid) for draw in bare_rounds))
        busts: Counter[int] = Counter()
        carries_on: Counter[int] = Counter()
        stops: defaultdict[int, Counter[int]] = defaultdict(Counter)
        paid: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for blanks in range(self._blanks + 1):
            orders = perm(self._blanks, blanks)
            for others, draw in enumerate(bare_rounds):
                turned = others + blanks
                carries_on[turned] += draw.carries_on * orders * comb(turned, blanks)
                if others:
                    ways = orders * comb(turned - 1, blanks)
                    busts[turned] += draw.busts * ways
                    stops[turned].update({score: deals * ways for score, deals in draw.stops.items()})
                    paid[turned].update({score: deals * ways for score, deals in draw.paid.items()})
        return [
            Round(perm(self._size, turned), busts[turned], _sorted(stops[turned]), going, _sorted(paid[turned]))
            for turned, going in sorted(carries_on.items())
        ]

    def choices(self) -> dict[tuple[int, int], set[bool]]:
        """Best play meets blanks only while it draws, so a choice can come any number of blanks later."""
        bare_choices = super().choices()
        if bare_choices[0, self._start.score] == {False}:
            return bare_choices
        Work(TOO_MANY_BLANKS).spend(self._blanks * len(bare_choices))
        choices: defaultdict[tuple[int, int], set[bool]] = defaultdict(set)
        for (others, score), made in bare_choices.items():
            for blanks in range(self._blanks + 1):
                choices[others + blanks, score] |= made
        return choices


def _sorted(deals: Counter[int]) -> dict[int, int]:
    return dict(sorted(deals.items()))
