"""A whole game at a real table: rounds, other players, forced moves, reshuffles and a score to reach."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from tests.driver import Tab
from urnest.app.pages.game import PAGE, evening
from urnest.app.pages.game.editor import PRESETS
from urnest.app.pages.game.model import GameModel
from urnest.app.pages.game.presets import FLIP_THREE, WHOLE_FLIP_SEVEN
from urnest.app.shared.card_table import record
from urnest.app.shared.card_table.model import Stop, TurnOver
from urnest.app.state import links
from urnest.exact.stopping.cards import SAVE, Card

SMALL = "game.html#cards=3:5,1:4,1:10,1:save,2:0:trap&bonusat=0&real=1"
LATE = (
    "out=" + ",".join(f"{number}:{number}" for number in range(4, 13) for _ in range(number)) + "&others=72"
)  # quick to solve
WHOLE = f"game.html#{PRESETS[WHOLE_FLIP_SEVEN.name]}&real=1&{LATE}"


def tap(tab, *names):
    """Taps cards on the felt, whose tray comes first."""
    for name in names:
        chips = (button for button in tab.page("play").buttons if button.get("aria-label", "").startswith(f"{name}, "))
        tab.press(next(chips))
    return tab


def theirs(tab, *names):
    return tap(tab.type(theirs="1"), *names).type(theirs="0")


def next_round(tab):
    return tab.click("Discard these, next round")


def left(tab):
    return {tab.model.face(card).spoken: copies for card, copies in tab.model.left.items()}


def test_the_switch_brings_in_all_94_cards_and_keeps_a_real_game():
    tab = Tab(f"game.html#real=1&{LATE}&drawn=3:3&scores=40").click("All 94 cards")
    assert (len(tab.model.whole_deck.cards), tab.model.drawn, tab.model.scores) == (94, (Card(3, "3"),), (40,))
    assert "You give Freeze and Flip Three away" in tab.text("intro")
    tap(tab, "×2", "+4", "Second Chance", "3", "Flip 3")
    assert "Score 10" in tab.text("play")
    assert "(cancelled)" in tab.text("play")
    assert tab.reload().model.drawn[-1] == FLIP_THREE


def test_a_flip_three_forces_three_cards_that_are_not_reviewed():
    tab = tap(Tab(WHOLE), "3").click("I must flip 3")
    for name, owed in ("2", "3 more cards"), ("+2", "2 more cards"), ("1", "1 more card"):
        assert f"Draw. You must take {owed}. You hold" in tab.text("play")
        assert "aria-disabled" in tab.reload().button("Stop")
        assert not tab.send(Stop()).model.over
        tap(tab, name)
    choices = tab.click("Stop").model.choices
    assert [(len(choice.drawn), choice.drew) for choice in choices] == [(0, True), (4, False)]


def test_a_second_flip_three_waits_for_the_first():
    tab = tap(Tab(WHOLE).click("I must flip 3"), "Flip 3").click("I must flip 3")
    assert tab.model.must_draw == 5


def test_a_freeze_and_a_gift_are_not_choices():
    tab = tap(Tab(WHOLE), "3").click("I was handed a Second Chance", "I’m frozen").reload()
    assert "You were frozen and scored 3" in tab.text("play")
    assert (tab.model.drawn[-1], len(tab.model.choices)) == (SAVE, 1)
    tap(tab.click("Undo", "Undo"), "Second Chance").click("Stop")
    assert (tab.model.round.frozen, len(tab.model.choices)) == (False, 3)


def test_a_player_frozen_with_no_cards_goes_on_to_the_next_round():
    assert next_round(Tab(WHOLE).click("I’m frozen")).model.scores == (0,)


def test_rounds_add_up_toward_200():
    tab = tap(Tab(f"game.html#real=1&{LATE}&scores=150,45"), "3", "3")
    assert "Total 195/200" in tab.text("play")
    assert "You need 5 more" in next_round(tab).text("play")
    assert "Your total is 200. You reached 200!" in tap(tab, "3", "2").click("Stop").text("play")


def test_other_players_go_on_after_my_round_is_over():
    tab = tap(tap(Tab(SMALL), "10").click("Stop"), "5", "trap")
    assert "Other players hold 2 cards. The discard pile has 0." in tab.text("play")
    assert "Other players hold 0 cards. The discard pile has 3." in next_round(tab).text("play")
    assert (tab.model.scores, left(tab)) == ((10,), {"5": 2, "4": 1, "save": 1, "trap": 1})


def test_a_reshuffle_in_mid_round_leaves_the_cards_in_front_of_players():
    tab = tap(theirs(Tab(f"{SMALL}&out=5,5,0:trap"), "10", "save"), "4")
    tap(theirs(tab, "trap"), "5")
    assert (tab.model.over, left(tab)) == (False, {"5": 2, "trap": 1})
    assert "shuffled back in" in tab.text("play")
    known = tab.click("Stop").model.choices
    assert [len(choice.rules.cards) - len(choice.drawn) for choice in known] == [3, 1, 3]
    assert left(tab.reload().click("Undo", "Undo")) == {"5": 1}


def test_a_used_save_and_its_card_are_reshuffled():
    tab = tap(Tab(f"{SMALL}&out=5,5,5,4,0:trap&others=4"), "save", "trap", "10")
    assert left(tab.reload()) == {"5": 1, "save": 1, "trap": 1}
    next_round(tap(tab, "trap"))
    assert left(tab) == {"5": 1, "save": 1}


def test_a_new_game_brings_back_every_card_and_can_be_undone():
    tab = next_round(tap(Tab(SMALL), "10").click("Stop")).click("New game")
    assert (tab.model.scores, tab.model.out) == ((), ())
    assert tab.click("Undo that").model.scores == (10,)


def test_after_a_reload_undo_reopens_the_last_round():
    tab = theirs(tap(Tab(f"{SMALL}&scores=7&target=12"), "10"), "4").click("Stop")
    ended = tab.model
    assert next_round(tab).model.target is None
    assert tab.reload().click("Undo").model == ended


@pytest.mark.parametrize("last", ["drawn=10;stopped=1;target=20", "drawn=99", "flips=x"])
def test_the_retired_key_for_the_last_round_changes_nothing(last):
    link = f"{SMALL}&seed=1&out=10&scores=10"
    tab = Tab(f"{link}&last={last}")
    assert (tab.alert, tab.link) == ("", Tab(link).link)


def test_a_freeze_needs_a_stop_and_a_gift_needs_a_save():
    tab = Tab(f"{SMALL}&drawn=10&frozen=1&gifts=0,7").click("Stop")
    assert "You stopped and scored 10" in tab.text("play")
    assert len(tab.model.choices) == 2


@pytest.mark.parametrize(
    "part",
    ["others=1", "flips=1", "flips=-1", "alone=1", "scores=x", "marks=0:recycled:5"],
)
def test_a_game_that_could_not_have_happened_is_refused(part):
    assert f"(at “{part.partition('=')[0]}”)" in Tab(f"{SMALL}&{part}").alert


@pytest.mark.parametrize("seed", range(3))
def test_the_page_keeps_count_through_a_real_evening(seed):
    """A real deck is dealt beside the page's. Each move also goes through a link."""
    rng, game = Random(seed), GameModel(cards=WHOLE_FLIP_SEVEN.cards, real=True)
    deck, discards, others, mine, reshuffles = list(game.printed_deck.cards), [], [], [], 0
    rng.shuffle(deck)
    while reshuffles < 3:
        if game.over and rng.random() < 0.2:
            move = evening.NextRound()
            discards, others, mine = discards + others + mine, [], []
        elif not game.over and not game.must_draw and rng.random() < 0.08:
            move = rng.choice([Stop(), evening.Freeze()])
        elif game.over or rng.random() < 0.6:
            others.append(deck.pop())
            move = evening.TakeOut(game.kinds.index(others[-1]))
        else:
            card = deck.pop()
            move = TurnOver(game.kinds.index(card))
            if card.hazard and card in mine and game.position.has_save:
                mine.remove(SAVE)
                discards += [SAVE, card]
            else:
                mine.append(card)
        if not deck:
            deck, discards, reshuffles = rng.sample(discards, len(discards)), [], reshuffles + 1
        game = PAGE.checked(PAGE.move(game, move, 1))
        assert game.left == Counter(deck)
        assert PAGE.checked(links.read(PAGE, links.parts(links.write(PAGE, game)), 0)) == game


@pytest.mark.parametrize("page", ["index.html#seed=1", f"{SMALL}&seed=1"])
def test_a_target_is_typed_linked_and_cleared(page):
    tab = Tab(page).type(target=" 15 ")
    assert (tab.reload().model.rules.target, "target=15" in tab.link) == (15, True)
    assert "“lots”" in tab.type(target="lots").alert
    assert "answer" in tab.out_of_date
    assert tab.type(target="").model.rules.target is None


@pytest.mark.parametrize(
    ("link", "verdict", "average"),
    [
        ("index.html#target=60", "60 is out of reach", "15.4531"),
        ("game.html#cards=2:5,1:save,1:0:trap&bonusat=0&drawn=save,5&target=5", "5 is safe either way", "10"),
    ],
)
def test_a_target_that_no_longer_matters_has_no_price(link, verdict, average):
    felt = Tab(link).text("play")
    assert f"{verdict}, so play for points." in felt
    assert f"Draw averages {average}" in felt
    assert "Points it costs" not in felt


def test_the_cards_of_a_flip_three_are_mine_though_another_player_drew_it():
    tab = tap(Tab(WHOLE).type(theirs="1"), "Flip 3").click("I must flip 3")
    assert tap(tab, "3").model.drawn == (Card(3, "3"),)


def test_games_that_differ_only_in_special_rules_have_their_own_records():
    game = GameModel(cards=((1, Card(5)), (1, Card(0, "trap"))), limits=())
    variants = [game, replace(game, keeps=Fraction(1, 2))]
    variants += [replace(game, cards=(*game.cards, (1, card))) for _, card in WHOLE_FLIP_SEVEN.cards[13:-1]]
    assert len({record.deck_key(variant.whole_deck) for variant in variants}) == len(variants)


@pytest.mark.parametrize(("before", "after", "drawn", "out"), [("0", "1", 0, 1), ("1", "0", 1, 0)])
def test_a_tap_that_outruns_the_keypad_follows_the_switch(before, after, drawn, out):
    tab = Tab(SMALL).type(theirs=before)
    five = tab.button("5, 3 left")
    tab.type(theirs=after).press(five)
    assert (len(tab.model.drawn), len(tab.model.out)) == (drawn, out)


def test_a_recycled_save_does_not_enlarge_the_deck_that_the_answer_is_about():
    link = "game.html#cards=3:5:five,1:4,1:save&bonusat=0&real=1"
    tab = tap(Tab(link), "save", "5 five", "5 five").click("Reshuffle now")
    assert tab.model.round.recycled
    assert tab.engine.visit.solution.best.value == Tab(link).engine.visit.solution.best.value


@pytest.mark.parametrize(("banked", "told"), [(196, False), (197, True), (200, False)])
def test_the_table_says_when_the_hand_reaches_200(banked, told):
    tab = Tab(f"game.html#real=1&{LATE}&drawn=3:3&scores={banked}")
    assert ("Stop now and you reach 200" in tab.text("play")) == told


SAVED = "Their Second Chance cancelled that 3"
WITH_DISCARDS = WHOLE.replace("others=72", "others=0")


def test_a_rivals_second_chance_and_the_repeat_are_reshuffled_with_the_discards():
    tab = theirs(tap(Tab(WITH_DISCARDS), "1"), "3", "Second Chance", "2")
    assert "do-saved" not in tab.engine.shown["play"]
    first_choice = tab.model.choices[0]
    tab = theirs(tab, "3").click(SAVED).reload()
    assert "Other players hold 2 cards. The discard pile has 74." in tab.text("play")
    assert "do-saved" not in tab.engine.shown["play"]
    assert tab.model.choices[0] == first_choice
    assert Counter(tab.model.round.discards_at(0)) == Counter(Tab(WITH_DISCARDS).model.round.discards)
    tab.click("Reshuffle now").reload()
    assert (left(tab)["3"], left(tab)["Second Chance"], tab.alert) == (2, 3, "")
    assert tab.model.choices[0] == first_choice


def test_a_rivals_second_chance_joins_a_reshuffle_that_came_straight_after_the_repeat():
    tab = theirs(Tab(WITH_DISCARDS), "3", "Second Chance", "3").click("Reshuffle now", SAVED).reload()
    assert (left(tab)["3"], left(tab)["Second Chance"], tab.alert) == (2, 3, "")
    assert "Other players hold 1 card. The discard pile has 0." in tab.text("play")
