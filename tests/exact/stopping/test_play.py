from fractions import Fraction
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import twins
from urnest import Bonus, Card, InputError, LimitError, best_play
from urnest.exact.core.turns import finish
from urnest.exact.core.work import silent
from urnest.exact.stopping.cards import JOKER
from urnest.exact.stopping.induction import Induction
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules
from urnest.exact.stopping.threshold import rules_of_thumb

plain_decks = st.builds(
    lambda points, jokers: [*map(Card, points), *[JOKER] * jokers],
    st.lists(st.integers(0, 12), min_size=1, max_size=6),
    st.integers(0, 3),
)
any_cards = st.builds(Card, st.integers(-4, 6), st.sampled_from([None, "a", "b", "c"]), st.integers(0, 3))
twin_hazards = st.builds(
    lambda pairs, safe: (
        [Card(points, hazard, weight) for hazard in "abc" for points, weight in pairs] + [*map(Card, safe)]
    ),
    st.lists(st.tuples(st.integers(-2, 4), st.integers(1, 2)), min_size=1, max_size=2),
    st.lists(st.integers(-2, 6), max_size=2),
)
limits = st.dictionaries(st.sampled_from("abc"), st.integers(0, 4))
bonuses = st.none() | st.builds(Bonus, st.integers(1, 8), st.integers(-5, 20))


def agree(cards, limits, bonus, order):
    play, twin = best_play(cards, limits=limits, bonus=bonus), twins.Game(cards, limits, bonus)
    assert play.value == twin.value(frozenset()) == play.scores.mean
    assert dict(play.scores) == twin.scores()
    for turned in range(len(cards) + 1):
        state, seen = frozenset(order[:turned]), [cards[index] for index in order[:turned]]
        if twin.over(state):
            with pytest.raises(InputError, match="over"):
                play.advice(seen)
            break
        advice = play.advice(seen)
        assert (advice.draw_value, advice.stop_value) == (twin.draw_value(state), twin.score(state))
        assert advice.draw == (advice.draw_value > advice.stop_value)
        assert advice.bust_chance == Fraction(sum(map(twin.busted, twin.following(state))), len(cards) - turned)


@given(plain_decks, st.data())
def test_solitaire_matches_brute_force(cards, data):
    agree(cards, None, None, data.draw(st.permutations(range(len(cards)))))


@given(st.lists(any_cards, min_size=1, max_size=7), limits, bonuses, st.data())
def test_any_game_matches_brute_force(cards, limits, bonus, data):
    agree(cards, limits, bonus, data.draw(st.permutations(range(len(cards)))))


@given(twin_hazards, st.integers(0, 3), bonuses, st.data())
def test_merged_hazards_match_brute_force(cards, limit, bonus, data):
    agree(cards, dict.fromkeys("abc", limit), bonus, data.draw(st.permutations(range(len(cards)))))


@given(st.lists(any_cards, min_size=1, max_size=7), limits, bonuses)
def test_every_deal_ends_in_some_round(cards, limits, bonus):
    rounds = Induction(Position(Rules.checked(cards, 0, limits, bonus)), silent).rounds()
    assert sum(Fraction(draw.busts + sum(draw.stops.values()), draw.deals) for draw in rounds) == 1


@given(plain_decks)
def test_rules_of_thumb_match_brute_force(cards):
    twin = twins.Game(cards)
    targets = list(range(sum(card.points for card in cards) + 1))
    for target, average in finish(rules_of_thumb(Rules(tuple(cards)), targets)).items():
        scores = twin.scores(lambda turned, target=target: twin.score(turned) < target)
        assert average == sum(score * chance for score, chance in scores.items())


def test_a_hundred_cards_solve_with_progress():
    reports = []
    play = best_play(range(1, 101), jokers=1, progress=lambda done, total: reports.append((done, total)))
    assert reports[-1] == (100, 100)
    assert sum(play.scores.values()) == 1
    assert play.scores.mean == play.value
    assert min(score for score in play.scores if score) == 2525


def test_huge_points_scale_the_value():
    assert best_play([n * 10**8 for n in range(1, 11)], jokers=1).value == Fraction(10709, 693) * 10**8


def test_one_card_of_look_ahead_would_stop_at_red_and_black():
    rules = Rules.checked([1] * 26 + [-1] * 26, 0, None, None)
    assert Position(rules).one_more == 0
    assert best_play(rules.cards).advice([]).draw


def test_scores_are_read_only():
    with pytest.raises(TypeError):
        best_play([1], jokers=1).scores[0] = 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: best_play([]), "no cards"),
        (lambda: best_play([1.5]), "whole number"),
        (lambda: best_play([True]), "whole number"),
        (lambda: best_play("123"), "list"),
        (lambda: best_play([1], jokers=-1), "jokers"),
        (lambda: best_play([Card(1, "a")], limits={"a": -1}), "limit"),
        (lambda: best_play([Card(1, "7")], limits={7: 1}), "name"),
        (lambda: best_play([1], bonus=(1, 2)), "Bonus"),
        (lambda: Card(1, "a", -1), "weight"),
        (lambda: Bonus(0, 5), "at least 1"),
        (lambda: best_play([1, 2]).advice([3]), "no card “3”"),
        (lambda: best_play([1, 2]).advice([1, 1]), "twice"),
        (lambda: best_play([1, 2], jokers=1).advice([JOKER, 1]), "over"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize("cards", [count(), range(1, 1001), range(-20, 21), [10**10]])
def test_past_the_limits(cards):
    with pytest.raises(LimitError):
        best_play(cards, jokers=1)


def test_cards_and_games_print_readably():
    assert repr([Card(3), JOKER, Card(2, "fire", 4)]) == "[Card(3), Card(0, 'joker'), Card(2, 'fire', weight=4)]"
    assert repr(best_play(range(1, 11), jokers=1)) == "<Play of 11 cards: best play averages 15.4531>"


def test_a_deck_of_losses_is_worth_nothing():
    assert best_play(range(-40, 0)).value == 0
