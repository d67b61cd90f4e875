"""Modifiers, saves, blanks, a bust that pays and a target, against brute force."""

from collections import Counter, defaultdict
from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests import twins
from urnest import Bonus, Card, InputError, LimitError, Modifier, Save, best_play
from urnest.exact.core import work
from urnest.exact.core.work import silent
from urnest.exact.stopping.cards import BLANK, JOKER
from urnest.exact.stopping.play import solve
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules, too_large

HALF = Fraction(1, 2)

scoring = st.builds(Card, st.integers(-3, 8), st.sampled_from([None, "a", "a", "b"]), st.integers(0, 2))
specials = st.builds(Modifier, st.integers(-3, 6), st.integers(0, 3)) | st.sampled_from([Save(), BLANK])
games = st.fixed_dictionaries(
    {
        "cards": st.builds(
            lambda cards, others, jokers: [*cards, *others, *[JOKER] * jokers],
            st.lists(scoring, min_size=1, max_size=4),
            st.lists(specials, max_size=3),
            st.integers(0, 1),
        ),
        "limits": st.dictionaries(st.sampled_from("ab"), st.integers(0, 2)),
        "bonus": st.none() | st.builds(Bonus, st.integers(1, 4), st.integers(-5, 20)),
        "bust_keeps": st.sampled_from([0, 0, HALF, Fraction(2, 3), 1]),
        "target": st.none() | st.integers(-3, 25),
    }
)


def agree(game, order):
    play, twin = best_play(**game), twins.WholeGame(**game)
    assert play.value == twin.value(twin.start)
    assert dict(play.scores) == twin.scores()
    hand, seen = twin.start, []
    for index in order:
        if twin.over(hand):
            break
        advice = play.advice(seen)
        assert (advice.draw, advice.draw_value) == (twin.draws(hand), twin.draw_value(hand))
        assert advice.stop_value == twin.stop_value(hand)
        assert advice.bust_chance == Fraction(sum(after.busted for after in twin.following(hand)), len(hand.left))
        hand = twin.after(hand, index)
        seen.append(game["cards"][index])
    with pytest.raises(InputError, match="over"):
        play.advice(seen)


@given(games, st.data())
def test_any_game_matches_brute_force(game, data):
    agree(game, data.draw(st.permutations(range(len(game["cards"])))))


@pytest.mark.parametrize(
    "game",
    [
        {"cards": [Card(9), Modifier(times=3), JOKER]},
        {"cards": [Card(9), Modifier(plus=30), JOKER]},
        {"cards": [Modifier(times=3), Card(2), Card(4), JOKER]},
        {"cards": [Card(9), Save(), Card(5), JOKER]},
        {"cards": [Save(), Card(9), JOKER, Card(1)]},
        {"cards": [Card(9), Card(5), JOKER], "bust_keeps": Fraction(2, 3)},
        {"cards": [Modifier(plus=10), Card(-9), Modifier(times=0), JOKER]},
        {"cards": [Card(2), Card(3), Modifier(times=2), Modifier(plus=1)], "target": 11},
        {"cards": [Card(1), Card(1)], "bonus": Bonus(2, 5), "target": 7},
        {"cards": [Modifier(plus=-5), Card(0), JOKER], "target": 0},
        {"cards": [BLANK, BLANK]},
    ],
)
def test_pruning_spares_each_reason_to_draw(game):
    agree(game, range(len(game["cards"])))


@given(games)
@example({"cards": [Card(5), Card(4), BLANK, BLANK, JOKER], "limits": {}, "bonus": None, "bust_keeps": HALF})
def test_each_draw_matches_brute_force(game):
    twin, solver = twins.WholeGame(**game), solve(Rules.checked(jokers=0, **game), silent)
    choices = defaultdict(set)
    for turned, (draw, hands) in enumerate(zip(solver.rounds(), twin.reached(), strict=True)):
        busts, stops, carries_on = Counter(), Counter(), 0
        for hand, chance in hands.items():
            if hand.busted:
                busts[twin.score(hand)] += chance * draw.deals
                continue
            choices[turned, twin.score(hand)].add(twin.draws(hand))
            if twin.draws(hand):
                carries_on += chance * draw.deals
            else:
                stops[twin.score(hand)] += chance * draw.deals
        assert (draw.busts, draw.stops, draw.carries_on) == (busts.total(), stops, carries_on)
        assert dict(draw.paid) == {score: deals for score, deals in busts.items() if score}
    if hasattr(solver, "choices"):
        assert solver.choices() == choices


@given(games, st.data())
def test_a_position_scores_as_brute_force_does(game, data):
    twin, rules = twins.WholeGame(**game), Rules.checked(jokers=0, **game)
    hand, position = twin.start, Position(rules)
    for index in data.draw(st.permutations(range(len(rules.cards)))):
        if position.over:
            break
        hand, card = twin.after(hand, index), rules.cards[index]
        assert position.score_after(card) == twin.score(hand)
        position = Position(rules, [*position.turned, card])
        assert (position.score, position.over) == (twin.score(hand), twin.over(hand))


def test_blanks_cost_no_work(monkeypatch):
    monkeypatch.setattr(work, "MOST_STEPS", 2000)
    assert best_play([1, 2, -3, *[BLANK] * 900], jokers=1).scores == best_play([1, 2, -3], jokers=1).scores


def test_a_float_share_means_its_simple_fraction():
    assert Rules.checked([3], 1, None, None, 1 / 3).kept(3) == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Modifier(plus=1.5), "adds must be a whole number"),
        (lambda: Modifier(times=-1), "at least 0"),
        (lambda: best_play([Modifier(times=10)] * 7), "multiply"),
        (lambda: best_play([1], bust_keeps=2), "from 0 to 1"),
        (lambda: best_play([1], bust_keeps="half"), "from 0 to 1"),
        (lambda: best_play([1], bust_keeps=float("nan")), "from 0 to 1"),
        (lambda: best_play([1], target=2.5), "score to reach"),
        (lambda: best_play([1, 2]).advice([Save()]), "no card “save”"),
        (lambda: best_play([1, Modifier(times=2)]).advice([Modifier(times=2)] * 2), "“×2” is turned twice"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_refusal_speaks_only_of_what_the_game_has(monkeypatch):
    monkeypatch.setattr(work, "MOST_STEPS", 0)
    with pytest.raises(LimitError, match=r"exactly\. Use fewer different cards\. You"):
        best_play([-1, 2], jokers=1, limits={"absent": 3})
    rules = Rules.checked([Card(1, "a"), Save(), BLANK], 0, {"a": 1}, Bonus(2, 5))
    assert too_large(rules).endswith("cards, or fewer saves, or lower limits, or an earlier bonus.")


def test_they_print_as_they_are_typed():
    cards = [Modifier(), Modifier(plus=4), Modifier(times=2), Save()]
    assert repr(cards) == "[Modifier(), Modifier(plus=4), Modifier(times=2), Save()]"
    assert repr(best_play([1], jokers=1, target=1)) == "<Play of 2 cards: best play reaches 1 with chance 0.5>"
