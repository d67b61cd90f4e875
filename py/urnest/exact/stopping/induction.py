"""Any push-your-luck game, solved by backward induction.

A position is worth the better of stopping and drawing, and drawing is worth the average of what can follow. `search`
values the positions, and this module asks it questions.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from urnest.exact.core.work import Progress
from urnest.exact.stopping.cards import AnyCard
from urnest.exact.stopping.endings import Round
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.search import BasicSearch, Search, SearchRules

# A position that best play meets: its score, the deals that lead to it, whether best play draws there, and if so how
# many cards would bust. Plain tuples, since there are so many.
Visit = tuple[int, int, bool, int]


class Induction:
    """A game solved from `start` on, and `rounds` and `choices` count the cards from there.

    Each later question gets a search of its own, so no answer depends on what was asked before.
    """

    def __init__(self, start: Position, progress: Progress) -> None:
        self._start, self._rules = start, start.rules
        self._game, self._progress = SearchRules(start.rules), progress
        self._new_search = BasicSearch if start.rules.is_basic else Search
        self._solved = self._new_search(self._game)
        self._solved.solve({self._game.key(start): start.points}, len(start.turned), progress)

    def draws(self, position: Position) -> bool:
        key, turned = self._game.key(position), len(position.turned)
        search = self._solved
        if key not in search.worth:
            search = self._new_search(self._game, self._solved)
            search.solve({key: position.points}, turned, self._progress)
        return search.worth[key] > position.payoff * self._game.scale[turned]

    def draws_holding(self, held: Sequence[AnyCard]) -> bool:
        """`draws`, for a hand that best play meets in a basic game. It is far quicker than making its `Position`."""
        key, turned = self._game.key_of_hand(held), len(held)
        score = self._solved.score(key, sum(card.points for card in held), turned)
        return self._solved.worth[key] > score * self._game.scale[turned]

    def draw_value(self, position: Position) -> Fraction:
        key, turned = self._game.key(position), len(position.turned)
        search = self._new_search(self._game, self._solved)
        busting, draws = search.next_card(key)
        from_busts = Fraction(busting * self._rules.payoff(self._rules.kept(position.score)), position.cards_left)
        if not draws:
            return from_busts
        search.solve({key + step: position.points + points for step, _, points in draws}, turned + 1, self._progress)
        from_safe_cards = sum(cards * search.worth[key + step] for step, cards, _ in draws)
        return from_busts + Fraction(from_safe_cards, self._game.scale[turned])

    def rounds(self) -> list[Round]:
        rounds, deals = [], 1
        busts: dict[int, int] = {}  # by the score held before the busting card
        for turned, visits in enumerate(self._visits()):
            stops: defaultdict[int, int] = defaultdict(int)
            next_busts: defaultdict[int, int] = defaultdict(int)
            carries_on = 0
            for score, ways, draws, busting in visits:
                if draws:
                    carries_on += ways
                    next_busts[score] += ways * busting
                else:
                    stops[score] += ways
            rounds.append(Round(deals, sum(busts.values()), dict(sorted(stops.items())), carries_on, self._paid(busts)))
            deals *= self._start.cards_left - turned
            busts = next_busts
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
        for turned, visits in enumerate(self._visits()):
            for score, _, draws, _ in visits:
                choices[turned, score].add(draws)
        return choices

    def _visits(self) -> Iterator[list[Visit]]:
        """For each number of cards, the positions that best play meets. The first solve knows them all."""
        search, payoff = self._solved, self._rules.payoff
        start, first = self._game.key(self._start), len(self._start.turned)
        deals, positions = {start: 1}, {start: self._start.points}
        for turned, scale in enumerate(self._game.scale[first:], first):
            visits, after = [], {}
            next_deals: defaultdict[int, int] = defaultdict(int)
            for key, points in positions.items():
                score, ways = search.score(key, points, turned), deals[key]
                if search.worth[key] == payoff(score) * scale:
                    visits.append((score, ways, False, 0))
                    continue
                busting, draws = search.next_card(key)
                visits.append((score, ways, True, busting))
                for step, cards, more in draws:
                    next_deals[key + step] += ways * cards
                    after[key + step] = points + more
            yield visits
            if not after:
                return
            deals, positions = next_deals, after
