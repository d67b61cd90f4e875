"""Dice, tosses, albums and poker, from an empty page."""

from fractions import Fraction
from math import comb

import pytest

from tests.driver import Tab
from urnest.app.pages.deck import EXAMPLES
from urnest.app.simulation.experiments import Verdict


def example(title, more=""):
    return Tab(f"deck.html#{EXAMPLES[title]}{more}")


def typed(text):
    return Tab("deck.html").apply("paste", paste=text)


def simulation_agrees(tab):
    run = tab.simulate(runs="5000", simseed="1").engine.visit.run
    [series], [tally] = run.experiment.series, run.tallies
    return series.verdict(tally) in (Verdict.AGREES, Verdict.NEAR) and not series.strays(tally)


def test_dice_are_added_up_as_soon_as_they_are_typed():
    tab = typed("100d20").type(count_at="101")
    assert "add up to in 100 draws, each put back? Mean 1,050" in tab.text("play")
    assert "cards=:1:1-20&" in tab.link
    assert tab.run_snippet()[:3] == ["1050", f"100 {Fraction(1, 20**100)}", f"101 {Fraction(100, 20**100)}"]
    assert "Mean 21" in tab.type(cards="2d20").text("play")
    assert "40 or more 0.25% 1/400 Exactly 40 0.25% 1/400 40 or fewer 100%" in tab.type(count_at="40").text("play")


def test_a_thousand_tosses():
    tab = typed("1000 coin tosses")
    assert "How many cards are Heads, in 1,000 draws, each put back? Mean 500" in tab.text("play")
    assert f"500 {Fraction(comb(1000, 500), 2**1000)}" in tab.run_snippet()
    assert "Exactly 500 2.52%" in example("1,000 coin tosses").text("play")


def test_an_album_is_answered_with_a_short_link_and_a_short_tray():
    tab = example("An album of 1,000 stickers")
    assert "95.58%" in tab.text("play")
    assert "Expected cards 7,485.4709" in tab.text("play")
    assert "(floating point)" in tab.exhibit("wait", "csv").as_file()
    assert "1 − k/1,000, to the power of 10,000" in tab.text("why")
    assert len(tab.link) < 120
    assert "Search to find the other 960." in tab.click("Draw").text("play")


def test_a_game_with_a_large_album_has_the_librarys_digits_in_floating_point():
    tab = example("An album of 1,000 stickers")
    assert "95.58% floating point" in tab.text("play")
    assert "95.58% fraction" in tab.text("answer")
    tab.click("Draw", "Draw")
    [printed] = tab.run_snippet()
    assert tab.engine.visit.solution.draw.now.chance == pytest.approx(float(printed), abs=1e-14)
    assert "95.58% floating point" in tab.text("answer")
    assert simulation_agrees(tab)


def test_an_album_that_is_all_but_hopeless_does_not_read_as_impossible():
    tab = Tab("deck.html#cards=Sticker:1:1-1000&goal=different:1000&draws=2100&replace=1")
    assert 0 < tab.engine.visit.solution.draw.now.chance < 1e-50


def test_how_many_different_stickers_in_a_large_album():
    tab = example("An album of 1,000 stickers", "&ask=count&count_by=different&count_at=1000")
    assert "Mean 999.9548 floating point" in tab.text("play")
    assert "Exactly 1,000 95.58% floating point" in tab.text("play")
    assert "(floating point)" in tab.exhibit("counts", "csv").as_file()
    assert tab.run_snippet()[0].startswith("999.9548")
    assert simulation_agrees(tab)


@pytest.mark.parametrize(
    ("draws", "count", "figures"),
    [
        (10_000, 993, "993 or more >99.99% Exactly 993 5.791e-14"),
        (2_000, 925, "925 or more 1.3461e-12 floating point Exactly 925 7.9807e-13"),
        (2_000, 1_000, "1,000 or more <1e-15 Exactly 1,000 <1e-15 1,000 or fewer 100%"),
        (2_000, 1_001, "1,001 or more 0%"),
    ],
)
def test_the_tails_of_a_large_albums_count_are_right_or_bounded(draws, count, figures):
    tab = example("An album of 1,000 stickers", f"&draws={draws}&ask=count&count_by=different&count_at={count}")
    assert figures in tab.text("play")


def test_how_many_opens_on_the_different_stickers():
    assert "Mean 999.9548" in example("An album of 1,000 stickers").click("How many?").text("play")


def test_an_album_that_is_all_but_certain_to_fill_is_answered():
    tab = example("An album of 1,000 stickers", "&draws=25000").finish()
    assert ">99.99%" in tab.text("play")
    assert ">99.99%" in tab.text("answer")


def test_one_kind_can_be_made_many_and_survives_a_reload():
    tab = typed("50 stickers")
    assert tab.ground.bag == {"stickers": 50}
    tab.click("Make it 50 different stickers")
    assert "at least 1 Sticker 1" in tab.text("play")
    again = Tab(tab.link)
    assert again.ground.bag == tab.ground.bag
    assert "Sticker 1..50" in again.text("play")
    assert again.run_snippet() == ["7/50"]


@pytest.mark.parametrize("cards", ["1..1000:1,x:1", ",".join(f"Series {n}:2" for n in range(9)).replace(" ", "%20")])
def test_names_that_look_like_runs_stay_as_they_are(cards):
    tab = Tab(f"deck.html#cards={cards}&goal=alike:1&draws=1")
    bag = tab.ground.bag
    assert sum(bag.values()) in (2, 18)
    assert Tab(tab.link).ground.bag == bag


def test_poker_is_offered_only_for_a_pack():
    assert "Poker hands" not in example("A lottery").text("play")
    tab = example("A flush from 52 cards").click("Poker hands")
    assert "With the best five of seven cards, will you have a flush or better?" in tab.text("play")
    assert tab.run_snippet() == [str(Fraction(7_787_260, 133_784_560))]
    tab.type(poker_is="exactly", poker_deal="five")
    assert "In five cards, will you have a flush and nothing better?" in tab.text("play")
    assert tab.run_snippet() == [str(Fraction(5_108, 2_598_960))]
    assert len(tab.click("Deal a hand", "Draw").ground.hand) == 5
    assert "you have" in tab.text("play")


def test_the_best_swap_follows_the_hand_that_is_wanted():
    tab = example("The best swap in draw poker")
    assert "Swap 9♣. That is your best chance of three of a kind or better." in tab.text("play")
    assert tab.run_snippet() == ["9/47"]
    assert "They agree" in tab.simulate(runs="2000", sim_seed="1").text()
    assert "Swap 6♥ J♥ K♥." in tab.type(poker="two-pair").text("play")
    tab.click("Swap 6♥ J♥ K♥")
    assert "After your swap" in tab.text("play")
    assert (len(tab.ground.hand), len(tab.ground.trades)) == (5, 3)


def test_a_pair_after_the_best_swap():
    assert "16837777/22511825" in example("A pair, after the best swap").text("answer")


def test_your_bag_leads_to_more_draws():
    tab = Tab("bag.html").type({"menu.kind-0": "A die"}).type({"menu.step-0-take": "50 times"}).finish()
    [link] = [each["href"] for _, each in tab.page("play").elements if each.get("href", "").startswith("deck.html")]
    assert "Mean 350" in Tab(link).text("play")


@pytest.mark.parametrize(
    "text", ["52 playing cards", "52 cards", "A standard 52-card deck", "a pack of cards", "Poker"]
)
def test_the_pack_is_typed_in_a_few_words(text):
    tab = typed(text)
    assert tab.ground.build.members("Sixes") == example("A flush from 52 cards").ground.build.members("Sixes")
    tab.click("Poker hands").type(poker_deal="five", poker="full-house", poker_is="exactly").reload()
    assert tab.run_snippet() == [str(Fraction(3_744, 2_598_960))]


def test_a_coin_can_be_tossed_so_many_times():
    assert "Mean 500" in typed("Toss a coin 1,000 times").text("play")
