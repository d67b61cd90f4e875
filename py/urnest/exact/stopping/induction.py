"""Any push-your-luck game, solved by backward induction.

A position is worth the better of stopping and drawing, and drawing is worth the average of what can follow. `search`
values the positions, and this module asks it questions.
"""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from urnest.exact.core.work import Progress
from urnest.exact.stopping.cards import AnyCard
from urnest.exact.stopping.endings import Round
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.search import POSITIONS_IN_A_STAGE, BasicSearch, Search, SearchRules
from urnest.exact.stopping.stages import Shared, Stages, all_at_once


class Met(NamedTuple):
    """The deals in which best play holds some number of cards. Both counters go by score."""

    stops: dict[int, int]
    next_busts: dict[int, int]  # where it draws: the deals of one more card, in which that card busts
    carries_on: int


class Induction:
    """A game solved from `start` on, when first needed. `rounds` and `choices` count the cards from there.

    Each later question gets a search of its own, so no answer depends on what was asked before.
    """

    def __init__(self, start: Position, progress: Progress) -> None:
        self._start, self._rules = start, start.rules
        self._game, self._progress = SearchRules(start.rules), progress
        self._new_search = BasicSearch if start.rules.is_basic else Search
        self.solving = Shared(
            self._new_search(self._game).solving({self._game.key(start): start.points}, len(start.turned))
        )
        self._met: list[Met] = []

    @property
    def _solved(self) -> Search:
        return self.solving.result(self._progress)

    def draws(self, position: Position) -> bool:
        key, turned = self._game.key(position), len(position.turned)
        search = self._solved
        if key not in search.worth:
            search = self._new_search(self._game, search)
            all_at_once(search.solving({key: position.points}, turned), self._progress)
        return search.worth[key] > position.payoff * self._game.scale[turned]

    def draws_holding(self, held: Sequence[AnyCard]) -> bool:
        """`draws`, for a hand that best play meets in a basic game. It is far quicker than making its `Position`."""
        search, key, turned = self._solved, self._game.key_of_hand(held), len(held)
        score = search.score(key, sum([card.points for card in held]), turned)
        return search.worth[key] > score * self._game.scale[turned]

    def draw_value(self, position: Position) -> Fraction:
        return all_at_once(self.finding_draw_value(position), self._progress)

    def finding_draw_value(self, position: Position) -> Stages[Fraction]:
        key, turned = self._game.key(position), len(position.turned)
        search = self._new_search(self._game, (yield from self.solving.awaited()))
        busting, draws = search.next_card(key)
        from_busts = Fraction(busting * self._rules.payoff(self._rules.kept(position.score)), position.cards_left)
        if not draws:
            return from_busts
        new = {key + step: position.points + points for step, _, points in draws if key + step not in search.known}
        yield from search.solving(new, turned + 1)
        worth = ChainMap(search.worth, search.known)
        from_safe_cards = sum(cards * worth[key + step] for step, cards, _ in draws)
        return from_busts + Fraction(from_safe_cards, self._game.scale[turned])

    def finding_rounds(self) -> Stages[list[Round]]:
        yield from self._following()
        return self.rounds()

    def rounds(self) -> list[Round]:
        rounds, deals = [], 1
        busts: dict[int, int] = {}  # by the score held before the busting card
        for turned, met in enumerate(all_at_once(self._following(), self._progress)):
            stops = dict(sorted(met.stops.items()))
            rounds.append(Round(deals, sum(busts.values()), stops, met.carries_on, self._paid(busts)))
            deals *= self._start.cards_left - turned
            busts = met.next_busts
        if any(busts.values()):
            rounds.append(Round(deals, sum(busts.values()), {}, 0, self._paid(busts)))
        return rounds

    def _paid(self, busts: dict[int, int]) -> dict[int, int]:
        paid: Counter[int] = Counter()
        for score, ways in busts.items():
            if ways and (kept := self._rules.kept(score)):
                paid[kept] += ways
        return dict(sorted(paid.items()))

    def choices(self) -> dict[tuple[int, int], set[bool]]:
        """Whether best play draws, stops or does either, by the cards turned and the score."""
        choices = defaultdict(set)
        for turned, met in enumerate(all_at_once(self._following(), self._progress)):
            for draws, scores in (False, met.stops), (True, met.next_busts):
                for score in scores:
                    choices[turned, score].add(draws)
        return choices

    def _following(self) -> Stages[list[Met]]:
        """What best play meets, by the number of cards. The first solve knows all its positions."""
        if self._met:
            return self._met
        search, payoff = (yield from self.solving.awaited()), self._rules.payoff
        start, first = self._game.key(self._start), len(self._start.turned)
        deals, positions, met = {start: 1}, {start: self._start.points}, []
        for turned, scale in enumerate(self._game.scale[first:], first):
            stops, next_busts, next_deals = (defaultdict[int, int](int) for _ in range(3))
            after, carries_on = {}, 0
            for done, (key, points) in enumerate(positions.items(), 1):
                if done % POSITIONS_IN_A_STAGE == 0:
                    yield turned, len(self._game.scale)
                score, ways = search.score(key, points, turned), deals[key]
                if search.worth[key] == payoff(score) * scale:
                    stops[score] += ways
                    continue
                busting, draws = search.next_card(key)
                carries_on += ways
                next_busts[score] += ways * busting
                for step, cards, more in draws:
                    next_deals[key + step] += ways * cards
                    after[key + step] = points + more
            met.append(Met(stops, next_busts, carries_on))
            if not after:
                break
            deals, positions = next_deals, after
        self._met = met
        return met
