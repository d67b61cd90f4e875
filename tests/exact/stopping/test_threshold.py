"""The formulas for games with a stop rule, against a plain recursion over the cards turned."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from urnest import Bonus, Card, LimitError, best_play
from urnest.exact.core.turns import finish
from urnest.exact.core.work import silent
from urnest.exact.stopping import subsets
from urnest.exact.stopping.cards import BLANK, JOKER, SAVE
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.play import final_scores, solve
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.stop_rule import stop_rule
from urnest.exact.stopping.threshold import by_formula, rules_of_thumb

points = st.builds(
    lambda points, unit: [n * unit for n in points],
    st.lists(st.integers(0, 9), min_size=1, max_size=5),
    st.sampled_from([1, 1, 3]),
)
shares = st.sampled_from([0, 0, Fraction(1, 2), Fraction(2, 3), 1])
games = st.builds(
    lambda points, blanks, jokers, lives, keeps, target: Rules.checked(
        points + [BLANK] * blanks, jokers, {"joker": lives}, None, keeps, target
    ),
    points,
    st.integers(0, 1),
    st.integers(0, 3),
    st.integers(0, 2),
    shares,
    st.none() | st.integers(-1, 25),
)


class Twin:
    """Knows nothing of thresholds. A hand is the set of the places in the deck of the cards turned."""

    def __init__(self, rules):
        self.rules, self.deck = rules, frozenset(range(len(rules.cards)))
        self.draw_value = cache(self._draw_value)

    def busted(self, hand):
        return sum(self.rules.cards[place] == JOKER for place in hand) > self.rules.limit["joker"]

    def score(self, hand):
        score = sum(self.rules.cards[place].points for place in hand)
        return int(score * self.rules.bust_keeps) if self.busted(hand) else score

    def payoff(self, hand):
        return self.score(hand) if self.rules.target is None else int(self.score(hand) >= self.rules.target)

    def over(self, hand):
        return self.busted(hand) or hand == self.deck

    def draws(self, hand):
        return not self.over(hand) and self.draw_value(hand) > self.payoff(hand)

    def _draw_value(self, hand):
        following = [hand | {place} for place in self.deck - hand]
        values = (self.draw_value(after) if self.draws(after) else self.payoff(after) for after in following)
        return Fraction(sum(values), len(following))

    def events(self, draws):
        """The chance of each (cards turned, what happens, score)."""
        events, reached = Counter(), {frozenset(): Fraction(1)}
        while reached:
            before, reached = reached, Counter()
            for hand, chance in before.items():
                if self.over(hand) or not draws(hand):
                    events[len(hand), "bust" if self.busted(hand) else "stop", self.score(hand)] += chance
                    continue
                events[len(hand), "draw", None] += chance
                for place in self.deck - hand:
                    reached[hand | {place}] += chance / len(self.deck - hand)
        return events


def events(rounds):
    met = Counter()
    for turned, draw in enumerate(rounds):
        met[turned, "draw", None] = Fraction(draw.carries_on, draw.deals)
        for score, deals in {0: draw.busts - sum(draw.paid.values()), **draw.paid}.items():
            met[turned, "bust", score] = Fraction(deals, draw.deals)
        for score, deals in draw.stops.items():
            met[turned, "stop", score] = Fraction(deals, draw.deals)
    return met


both_ways = pytest.mark.parametrize("many_kinds", [1, 1000], ids=["by columns", "by rows"])


@both_ways
@settings(max_examples=150)
@given(rules=games, data=st.data())
def test_formulas_match_brute_force(many_kinds, rules, data):
    with patch.object(subsets, "MANY_KINDS", many_kinds):
        solver, twin = by_formula(rules, silent), Twin(rules)
    assert events(solver.rounds()) == twin.events(twin.draws)
    order = data.draw(st.permutations(range(len(rules.cards))))
    for turned in range(len(order)):
        hand, position = frozenset(order[:turned]), Position(rules, [rules.cards[place] for place in order[:turned]])
        if twin.over(hand):
            break
        assert (solver.draws(position), solver.draw_value(position)) == (twin.draws(hand), twin.draw_value(hand))


@given(points, st.integers(0, 2), shares)
def test_rules_of_thumb_match_brute_force(points, jokers, keeps):
    rules = Rules.checked(points, jokers, None, None, keeps)
    twin = Twin(rules)
    for stop_at, average in finish(rules_of_thumb(rules, list(range(0, sum(points) + 1, 2)))).items():
        met = twin.events(lambda hand, stop_at=stop_at: twin.score(hand) < stop_at)
        assert average == sum(score * chance for (_, event, score), chance in met.items() if event != "draw")


@both_ways
@given(points=points, bound=st.integers(1, 30))
def test_crossings_match_a_list_of_subsets(many_kinds, points, bound):
    with patch.object(subsets, "MANY_KINDS", many_kinds):
        counter = subsets.Subsets.for_crossings(points, bound)
    crossings = finish(counter.crossings(finish(counter.counting()), bound))
    for size, crossing in enumerate(crossings, 1):
        hands = combinations(points, size)
        assert crossing == Counter(sum(hand) for hand in hands for last in hand if 0 <= sum(hand) - bound < last)


@pytest.mark.parametrize(
    ("cards", "limits", "bonus"),
    [
        ([1, -1], {}, None),
        ([1, SAVE], {}, None),
        ([1], {}, Bonus(1, 5)),
        ([Card(1, "a"), Card(1, "a")], {"a": 1}, None),
        ([1, Card(0, "a"), Card(0, "a")], {"a": 1}, None),
    ],
)
def test_other_games_have_no_stop_rule(cards, limits, bonus):
    assert stop_rule(Rules.checked(cards, 1, limits, bonus)) is None


@pytest.mark.parametrize(
    ("cards", "jokers", "lives", "lowest"),
    [([*range(1, 14)] * 4, 2, 1, 182), (range(100, 10001, 100), 1, 0, 252_500), (range(1, 201), 0, 0, 20_100)],
)
def test_large_ordinary_games_have_scores_and_advice(cards, jokers, lives, lowest):
    play = best_play(cards, jokers=jokers, limits={"joker": lives})
    assert (sum(play.scores.values()), play.scores.mean) == (1, play.value)
    assert min(score for score in play.scores if score) == lowest
    assert play.advice(cards[:3]).draw


def test_a_hundred_cards_can_aim_for_a_target():
    rules = Rules.checked(range(1, 101), 1, None, None, target=5050)
    solver = solve(rules, silent)
    assert solver.draw_value(Position(rules)) == final_scores(solver.rounds())[5050] == Fraction(1, 101)


@pytest.mark.parametrize("lives", [0, 1, 2])
def test_the_map_of_choices_matches_induction(lives):
    rules = Rules.checked([0, 2, 2, 4, 10], 3, {"joker": lives}, None)
    assert by_formula(rules, silent).choices() == Induction(Position(rules), silent).choices()


@pytest.mark.parametrize(("cards", "target"), [(range(1, 251), None), (range(1, 1001), None), (range(1, 201), 19_000)])
def test_too_large_a_solitaire_deck_is_refused_before_any_work(cards, target):
    steps = []
    with pytest.raises(LimitError, match="Use fewer or smaller cards"):
        best_play(cards, jokers=1, target=target, progress=lambda *step: steps.append(step))
    assert not steps


def test_a_few_cards_of_huge_value_are_left_to_induction():
    cards = [10**8 + n * n for n in range(8)]
    assert best_play(cards, jokers=1).value == Twin(Rules.checked(cards, 1, None, None)).draw_value(frozenset())


@settings(max_examples=60)
@given(rules=games, data=st.data())
def test_no_hand_is_valued_from_the_counts_of_another(rules, data):
    solver, twin = by_formula(rules, silent), Twin(rules)
    hands = st.lists(st.sampled_from(range(len(rules.cards))), unique=True, max_size=3)
    for hand in data.draw(st.lists(hands, min_size=3, max_size=5)):
        if not any(twin.over(frozenset(hand[:turned])) for turned in range(len(hand) + 1)):
            position = Position(rules, [rules.cards[place] for place in hand])
            assert solver.draw_value(position) == twin.draw_value(frozenset(hand))
