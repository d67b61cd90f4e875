"""How many? What is measured, and the question that is solved."""

from enum import StrEnum
from typing import NamedTuple

from urnest.app.pages.deck.goals.clauses import Clause, Combos, Verb
from urnest.app.pages.deck.ground.chances.question import LARGE_ALBUM, DrawQuestion, Opening
from urnest.app.state.rows import Bag
from urnest.exact.hands.album import Album

Points = tuple[tuple[str, int], ...]


class Measure(StrEnum):
    CARDS = "cards"
    POINTS = "points"
    DIFFERENT = "different"
    NUMBERS = "numbers"  # each card is worth the number that ends its name

    @property
    def heading(self) -> str:
        return {Measure.DIFFERENT: "Different cards", Measure.NUMBERS: "Total"}.get(self, self.value.capitalize())


class CountQuestion(NamedTuple):
    """The distribution of a hand's points. To count cards, each is worth one point."""

    bag: Bag
    measure: Measure
    points: Points  # by card, for those that score
    draws: int
    given: Combos = ()
    replace: bool = False
    opening: Opening | None = None  # if the first of the draws differ from the rest
    of_opening: bool = False
    skips_mulligans: bool = False  # whether they are on for the goal's chance

    @property
    def as_draws(self) -> DrawQuestion:
        """The same deal, with a goal that only names the cards that score."""
        goal = ((Clause(Verb.LEAST, 1, tuple(dict(self.points))),),)
        return DrawQuestion(
            self.bag,
            goal,
            (),
            self.draws,
            given=self.given,
            replace=self.replace,
            opening=self.opening,
            of_opening=self.of_opening,
        )

    @property
    def once(self) -> bool:
        return self.measure is Measure.DIFFERENT

    @property
    def large_album(self) -> Album | None:
        """The cards that are counted, if they are many and equally common, and each is put back."""
        if not (self.once and self.replace) or self.given or self.opening or len(self.points) <= LARGE_ALBUM:
            return None
        copies = dict(self.bag)
        size, *other_sizes = {copies[name] for name, _ in self.points}
        kinds = len(self.points)
        return Album(kinds, kinds, size, self.total - kinds * size) if size and not other_sizes else None

    @property
    def total(self) -> int:
        return sum(count for _, count in self.bag)
