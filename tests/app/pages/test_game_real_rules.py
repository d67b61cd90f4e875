"""The known games by their published rules, and the advice through a reshuffle, against brute force."""

import json
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.app.pages.test_game_evening import left, tap, theirs
from tests.driver import Tab
from tests.exact.stopping.at_a_table import Table
from urnest import Bonus, Card, Modifier
from urnest.app.pages.game.editor import PRESETS
from urnest.app.pages.game.fields import CARDS, OUT
from urnest.app.pages.game.model import GameModel
from urnest.app.pages.game.presets import FLIP_SEVEN, FLIP_SEVEN_WITH_BLANKS, WHOLE_FLIP_SEVEN
from urnest.app.shared.card_table import record
from urnest.app.shared.card_table.model import Stop
from urnest.app.shared.card_table.outlook import plainly_draws
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules

WHOLE = f"game.html#{PRESETS[WHOLE_FLIP_SEVEN.name]}"
FREEZE, FLIP = Modifier(stops=True), Modifier(draws=3)


def numbers(*values):
    return [Card(value, str(value)) for value in values]


def solution(tab):
    return tab.finish().engine.visit.solution


def near_the_end(game, target=""):
    """3, 11, 11 and 12 are left. I turn an 11, and someone else gets the 12."""
    discards = Counter(card for copies, card in game.cards for _ in range(copies)) - Counter(numbers(3, 11, 11, 12))
    link = f"game.html#{PRESETS[game.name]}&real=1&out={OUT.to_link(tuple(discards.elements()))}&target={target}"
    return theirs(tap(Tab(link), "11"), "12")


def test_the_page_opens_on_all_94_cards_and_says_only_what_it_knows_without_numpy():
    tab = Tab("game.html")
    assert tab.model.preset == WHOLE_FLIP_SEVEN
    assert "Draw. You have 0. No card can bust you or lose you points." in tab.text("play")
    assert Tab("game.html#v=1").model.preset == FLIP_SEVEN


def test_the_real_deck_draws_on_12_and_10():
    assert "Draw. You have 22." in Tab(f"{WHOLE}&drawn=12:12,10:10").finish().text("play")
    assert "Stop. You have 22." in Tab("game.html#v=1&drawn=12:12,10:10").text("play")


@pytest.mark.parametrize("game", [FLIP_SEVEN, WHOLE_FLIP_SEVEN], ids=["79", "94"])
def test_a_target_is_reached_through_the_reshuffle(game):
    # Half the time I turn the 3. Then the other player takes the last 11, and the discards are shuffled in.
    tab = near_the_end(game, 31)
    after_the_three = Tab(f"game.html#{PRESETS[game.name]}&target=31&drawn=11:11,3:3&out=12:12,11:11&others=2")
    found = solution(tab)
    assert found.latest.drawing == pytest.approx(solution(after_the_three).latest.drawing / 2)
    assert "Draw. You have 11. It is your best chance of 31." in tab.text("play")
    assert "Next card busts 50%" in tab.text("play")
    assert "the deck runs out once you have 2 cards" in tab.text("why")
    assert list(map(Fraction, tab.run_snippet())) == pytest.approx([found.best.value, found.latest.drawing])
    assert "They agree" in tab.simulate(runs="3000").text("simulation")
    assert solution(tab.click("Stop")).cost == found.latest.drawing


def test_after_the_reshuffle_a_choice_is_still_priced_as_it_was_advised():
    tab = near_the_end(FLIP_SEVEN)
    advised = solution(tab).latest.drawing
    theirs(tap(tab, "3"), "11").click("Stop")
    assert not tab.model.round.discards
    assert solution(tab).decisions[1].cost == 11 - advised > 0


def test_the_last_one_in_must_turn_the_whole_deck_to_reach_the_reshuffle():
    tab = near_the_end(FLIP_SEVEN, 31).click("Last one in")
    assert "31 is out of reach with the cards in the deck" in tab.text("play")
    assert "It is your best chance of 31" in theirs(tab, "11").text("play")


SMALL = "game.html#cards=2:3:a,2:5:b,1:8,1:2,1:plus:4,1:save,1:freeze,1:flip3&limits=a:1,b:1&bonusat=4&bonus=6&real=1"


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("alone", [False, True])
def test_advice_and_review_match_brute_force_through_a_round(seed, alone):
    rng, deck = Random(seed), list(Tab(SMALL).model.printed_deck.cards)
    rng.shuffle(deck)
    pile, discards, target = deck[:3], deck[3:], rng.choice([None, 14])
    tab = Tab(f"{SMALL}&out={OUT.to_link(tuple(discards))}&target={target or ''}{'&alone=0' * alone}")
    as_played = [card if alone or card not in (FREEZE, FLIP) else Modifier() for card in deck]
    twin = Table(as_played[:3], as_played[3:], {"a": 1, "b": 1}, Bonus(4, 6), target=target)
    assert alone or solution(tab).best.scores == twin.scores()
    seat, best_moves = twin.start, []
    while not twin.over(seat):
        latest = solution(tab).latest
        assert (latest.drawing, tab.model.must_draw > 0) == (twin.draw_value(seat), seat.forced > 0)
        assert Fraction(latest.position.busting_cards, latest.position.cards_left) == twin.bust_chance(seat)
        if not seat.forced:
            best_moves.append(twin.draw_value(seat) >= twin.stop_value(seat))
        index = rng.choice(sorted(seat.deck))
        seat = twin.after(seat, index)
        tap(tab, tab.model.face([*pile, *discards][index]).spoken)
    assert (tab.model.over, tab.model.position.score) == (True, twin.score(seat))
    assert [not made.cost for made in solution(tab).decisions] == best_moves


def test_a_reshuffle_too_large_to_follow_shows_no_figure_and_blocks_no_move(monkeypatch):
    monkeypatch.setattr("urnest.exact.stopping.walk.DRAW_PRICE", 10**6)
    tab = Tab("game.html#cards=1:1,1:2,1:3,1:9,1:0:trap&bonusat=0&out=9,0:trap").finish()
    assert "Draw. This deck can run out" in tab.text("play")
    assert "averages" not in tab.text("play", "answer")
    assert len(tab.click("Draw").model.drawn) == 1


def test_a_rival_brings_the_reshuffle_nearer():
    tab = Tab(f"{SMALL}&out=3:a,5:b,save,8,2&others=1&drawn=3:a")
    twin = Table(tab.model.rules.cards, tab.model.round.discards, {"a": 1, "b": 1}, Bonus(4, 6), reshuffle_after=3)
    assert solution(tab).best.scores == twin.scores()
    assert solution(tab).latest.drawing == twin.draw_value(twin.after(twin.start, 0))


def test_the_last_one_in_takes_their_own_flip_three_and_freeze():
    tab = tap(Tab(f"{WHOLE}&real=1&drawn=1:1,2:2,3:3,4:4"), "Freeze")
    with_others = solution(tab).latest.drawing
    alone = solution(tab.click("Last one in")).latest.drawing
    assert 10 < alone < with_others
    assert "Best play averages" not in tab.text("answer")
    assert "last one in" in tab.simulate().text("simulation")
    assert "You must take 3 more cards" in tap(tab, "Flip 3").send(Stop()).reload().text("play")
    assert "You must take 2 more cards" in tap(tab, "Freeze").text("play")
    assert "You froze yourself and scored 17" in tap(tab, "+2", "5").text("play")
    assert [len(choice.drawn) for choice in tab.model.choices] == [0, 1, 2, 3, 4, 5]
    assert not tab.click("Last one in").model.over
    assert tab.click("Undo", "Discard these, next round").model.round.alone is None


def test_the_snippet_of_the_last_one_in_prints_the_advice():
    tab = Tab(f"{SMALL}&drawn=freeze,5:b&alone=1")
    assert tab.run_snippet() == [str(solution(tab).latest.drawing)]


def test_one_safe_card_is_no_reason_to_draw_if_it_may_force_more():
    cards, limits = [*numbers(9, 9), Card(1), FLIP, FLIP, FLIP, *[Card(2)] * 5], {"9": 1}
    position, twin = Position(Rules.checked(cards, 0, limits, None), numbers(9)), Table(cards, limits=limits)
    assert position.one_more > 9 > twin.draw_value(twin.after(twin.start, 0))
    assert not plainly_draws(position)


def test_a_stored_link_and_record_with_six_blanks_are_still_flip_7():
    tab = Tab(f"game.html#cards={CARDS.to_link(FLIP_SEVEN_WITH_BLANKS.cards)}&drawn=blank&scores=5")
    assert "Total 5/200" in tab.text("play")
    assert "Freeze or Flip Three" in tab.text("play")
    assert record.deck_key(tab.model.whole_deck) == record.deck_key(GameModel(cards=WHOLE_FLIP_SEVEN.cards).whole_deck)


@pytest.mark.parametrize("bought", ["2", "3"])
def test_quacks_counts_the_chip_that_bursts_the_pot_and_refills_the_bag(bought):
    tab = Tab("game.html#real=1").click("Quacks of Quedlinburg").type({"cards.3.0": bought}).apply()
    bag = left(tab)
    tap(tab, "3 white", "2 white", "2 white")
    assert "A bust leaves you 4." in tab.text()
    assert "you keep 4 of your 8" in tap(tab, "1 white").text("play")
    assert (left(tab.click("Next round")), tab.model.scores) == (bag, (4,))


def test_incan_gold_shuffles_every_round_and_drops_the_hazard_that_bust():
    tab = Tab("game.html#real=1").click("Incan Gold")
    deck = Counter(left(tab))
    tap(tab, "17", "snake", "snake").click("Next round")
    tap(tab, "fire", "9").click("Stop", "Next round")
    assert (left(tab), tab.model.scores) == (deck - Counter(["snake"]), (0, 9))
    assert "Reshuffle now" not in tab.text("play")


def test_whether_a_busting_card_counts_makes_another_game_and_released_records_keep_their_key():
    quacks = f"game.html#{PRESETS['Quacks of Quedlinburg']}"
    released = "1x3:white:3,2x1::1,2x2:white:2,4x1:white:1;white:7;;1/2"
    stored = {record.KEY: json.dumps({"v": 1, "entries": {released: record.Entry("Old", 4, 20, 6.5)._asdict()}})}
    assert "Old 4 5" in Tab(quacks, stored).click("Stop").text("play")
    Tab(f"{quacks}&counts=0", stored).click("Stop")
    assert {key: entry.games for key, entry in record.entries(stored).items()} == {released: 5, f"{released};counts": 1}
