"""The simulated table against every order of a small deck, whatever the player does."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import factorial

import numpy as np
import pytest

from urnest.app.simulation.experiments import Series, Verdict
from urnest.simulate.players import AsksOnce, StopsAt
from urnest.simulate.push_your_luck import Bonus, Deck, Face, PushYourLuck
from urnest.simulate.trials import play_chunk, tally

RUNS = 40_000
SAVE, BLANK = Face(saves=True, special=True), Face(special=True)
DOUBLE, PLUS = Face(times=2, special=True), Face(plus=5, special=True)
JOKER, LIGHT, HEAVY = Face(0, "joker", 1), Face(3, "x", 1), Face(7, "x", 2)
LIMITS = {"x": 2}


def final_score(order, stops, bonus=None, keeps=0):
    held, specials, has_save = [], [], False
    score = 0
    for card in order:
        if stops(score, has_save):
            break
        load = sum(each.weight for each in [*held, card] if each.hazard == card.hazard)
        if card.special:
            specials.append(card)
            has_save |= card.saves
        elif load <= LIMITS.get(card.hazard, 0):
            held.append(card)
        elif has_save:
            has_save = False
        else:
            return score * keeps // 1
        score = sum(each.points for each in held) * 2 ** specials.count(DOUBLE) + 5 * specials.count(PLUS)
        if bonus and len(held) == bonus.cards:
            return score + bonus.points
    return score


def check(game, cards, *rules):
    orders = Counter(final_score(order, *rules) for order in permutations(cards))
    shares = {score: count / factorial(len(cards)) for score, count in orders.items()}
    played = play_chunk(game, RUNS, 1)
    assert sum(played.values()) == RUNS
    assert played.keys() == shares.keys()
    assert not Series("", Fraction(0), shares, lambda: game).strays(played)


@pytest.mark.parametrize(
    ("cards", "bonus", "keeps"),
    [
        ([LIGHT, LIGHT, HEAVY, SAVE, SAVE, JOKER], None, 0),
        ([LIGHT, HEAVY, Face(2), DOUBLE, PLUS, BLANK], Bonus(2, 100), 0),
        ([LIGHT, LIGHT, HEAVY, Face(1), SAVE, PLUS], Bonus(3, 100), Fraction(1, 2)),
        ([LIGHT, HEAVY, Face(-4), Face(9), JOKER], None, Fraction(2, 3)),
        ([Face(4), Face(9), JOKER, JOKER, SAVE, DOUBLE], None, 1),
    ],
)
def test_the_rules_match_every_order_of_the_deck(cards, bonus, keeps):
    limits = LIMITS if LIGHT in cards else {}
    game = PushYourLuck(Deck(Counter(cards), limits), StopsAt(14), bonus, Fraction(keeps))
    check(game, cards, lambda score, _: score >= 14, bonus, keeps)


def test_a_player_tells_a_save_that_is_held_from_the_same_cards_without_one():
    cards = [SAVE, SAVE, JOKER, JOKER, Face(1), Face(2), BLANK]
    deck = Deck(Counter(cards), {})

    def draws_on(hand):
        faces = [deck.faces[card] for card in hand]
        latest = [face for face in faces if face in (SAVE, JOKER)][-1:]
        return latest == [SAVE] or not any(face.points for face in faces)

    check(PushYourLuck(deck, AsksOnce(deck, draws_on)), cards, lambda score, has_save: score and not has_save)


@pytest.mark.parametrize(("value", "at_least"), [(1 + 2e-16, 9), (1 - 2e-16, 9), (9 + 4e-15, None)])
def test_rounding_error_does_not_spoil_a_sure_thing(value, at_least):
    assert Series("", value, {9: 1.0}, None, at_least).verdict({9: 1000}) is Verdict.AGREES


@pytest.mark.parametrize("outcomes", [[], [3, 0, 3], [-1, 2, 2], [5, 10**12], [True, False, True]])
def test_a_tally_counts_outcomes_of_any_size(outcomes):
    assert tally(np.array(outcomes)) == Counter(outcomes)


def test_heavy_cards_meet_their_limit():
    heavy = Face(1, "x", 200)
    assert play_chunk(PushYourLuck(Deck({heavy: 3}, {"x": 400}), StopsAt(2)), 10, 1) == {2: 10}
    assert play_chunk(PushYourLuck(Deck({heavy: 3}, {"x": 255}), StopsAt(2)), 10, 1) == {0: 10}
