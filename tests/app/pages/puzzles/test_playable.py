"""The shelf's puzzles that are scripts."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from tests.driver import Tab
from tests.figures import keys
from urnest import solve
from urnest.app.engine.catalogue import page_named
from urnest.app.pages.puzzles.catalogue import PUZZLES
from urnest.app.pages.puzzles.playable import candies
from urnest.app.shared.puzzle_table.model import MakeChoice, PlayOn, move
from urnest.app.state.messages import NewGame

KNOWN = {
    "rabbits": "101/30",
    "higher-or-lower": "2/3",
    "next-card-red": "1/2",
    "chocolates": "1/2",
    "candies": "7/12",
    "painted-balls": "9",
    "monty-hall": "2/3",
    "secretary": "13/30",
    "polya": "1/11",
    "even-rolls": "3/2",
    "penney": "71/96",
}
SMALL_JAR = "candies.html#red=1&blue=2&green=3"


def test_every_playable_puzzle_has_a_known_answer_and_its_title_on_the_shelf():
    playable = [puzzle for puzzle in PUZZLES if ".playable." in puzzle.module]
    assert {puzzle.name: puzzle.title for puzzle in playable} == {name: page_named(name).title for name in KNOWN}


@pytest.mark.parametrize(
    ("link", "known"),
    [
        *((f"{name}.html", known) for name, known in KNOWN.items()),
        ("rabbits.html#orange=1&green=1&purple=1", "11/6"),
        ("next-card-red.html#red=3&black=9", "1/4"),
        ("chocolates.html#milk=1&dark=40", "1/2"),
        ("candies.html#red=4&blue=4&green=4", "1/3"),
        ("painted-balls.html#balls=5", "16"),
        ("monty-hall.html#doors=8", "7/8"),
        ("secretary.html#people=4", "11/24"),
        ("polya.html#wanted=10", "1/11"),
        ("even-rolls.html#sides=20", "20/11"),
        ("penney.html#length=2", "5/8"),
    ],
)
def test_the_page_and_its_snippet_give_the_known_answer(link, known):
    tab = Tab(link).finish()
    assert known in tab.text("answer").split()
    assert tab.run_snippet() == [known]


def test_calling_the_side_with_more_cards_is_best():
    def wins(deck):
        for place, top in enumerate(deck[:-1]):
            rest = deck[place + 1 :]
            calls_higher = 2 * sum(card > top for card in rest) > len(rest)
            if calls_higher != (rest[0] > top):
                return False
        return True

    decks = list(permutations(range(6)))
    assert Tab("higher-or-lower.html#cards=6").run_snippet() == [str(Fraction(sum(map(wins, decks)), len(decks)))]


def test_advice_prices_each_choice_and_can_be_hidden():
    tab = Tab("higher-or-lower.html#moves=draw:2&advice=1")
    assert "Choose Higher. Higher wins 50% 1/2 Lower wins 33.33% 1/3" in tab.text("play")
    assert "Overall 50% 1/2 33.33% 1/3" in tab.text("why-now")
    assert "%" not in tab.type(advice="0").text("play")


@pytest.mark.parametrize("name", KNOWN)
def test_a_puzzle_opens_without_its_answer(name):
    tab = Tab(f"{name}.html").finish()
    assert KNOWN[name] not in tab.text("intro", "play")
    assert KNOWN[name] in tab.type(advice="1").text("play")


def test_a_finished_game_says_where_the_answer_is():
    tab = Tab("next-card-red.html").click("Bet")
    assert "tick Show advice" in tab.text("play")
    assert "tick Show advice" not in tab.type(advice="1").text("play")


def test_the_review_prices_each_decision():
    moves = "orange:orange,orange:green,purple:green,purple:purple,orange:orange,purple:purple"
    tab = Tab(f"rabbits.html#moves={moves}")
    assert "You end with 4 right guesses." in tab.text("play")
    rows = tab.exhibit("decisions", "csv").rows
    assert [row[1:] for row in rows if row[-1]] == [["Orange", "Green", Fraction(1, 5)]]
    assert len(rows) == 5  # the last rabbit left no choice


def test_lost_chances_are_never_added_up():
    play = Tab("higher-or-lower.html#moves=draw:2,lower:1,higher:3,lower:4").text("play")  # they cost 1/6, 0 and 1
    assert "Poor choices 2 of 3" in play
    assert "cut the chance that you get through the deck from 100% to 0%." in play


def test_a_chocolate_of_the_other_kind_goes_back():
    tab = Tab("chocolates.html#moves=draw:dark,draw:milk")
    assert "2 milk D7 dark" in tab.text("play")
    assert "You drew milk, and put it back. A fresh start" in tab.text("play")


@pytest.mark.parametrize("link", ["chocolates.html#seed=1", SMALL_JAR])
def test_a_puzzle_of_pure_luck_keeps_its_answer_until_asked(link):
    tab = Tab(link)
    assert "%" not in tab.text("intro", "play")
    assert tab.click("Draw", "Play to the end").model.sitting.over
    assert "%" not in tab.text("play")
    assert len(tab.click("Undo").model.moves) == 1
    assert "%" in tab.type(advice="1").text("play")


def test_every_candy_left_is_pictured_with_its_initial():
    assert "B B G G" in Tab(f"{SMALL_JAR}&moves=draw:green,draw:red").text("play").partition("Still in the jar")[2]


def test_playing_on_deals_what_single_draws_would():
    tab = Tab("chocolates.html#seed=7")
    while not tab.model.sitting.over:
        tab.click("Draw")
    assert tab.link == Tab("chocolates.html#seed=7").click("Play to the end").link


def test_the_table_deals_fairly_after_a_put_back():
    model = Tab("chocolates.html#milk=1&dark=4").model
    games = (move(move(model, NewGame(), seed), PlayOn(), 0) for seed in range(600))
    assert 260 < Counter(game.sitting.event.result for game in games)[1] < 340


def test_a_challenge_deals_the_same_cards_whatever_is_guessed():
    tab = Tab("rabbits.html#orange=3").click("Orange", "Orange")
    [link] = [found["value"] for _, found in tab.page("share").elements if found.get("id") == "link-challenge"]
    friend = Tab(link.rpartition("/")[2])
    assert not friend.model.moves
    friend.click("Green", "Purple")
    assert [turn.card for turn in friend.model.sitting.turns] == [turn.card for turn in tab.model.sitting.turns]


def test_a_link_reopens_and_undoes():
    tab = Tab("next-card-red.html").click("Pass", "Pass", "Bet")
    reopened = Tab(tab.link)
    assert reopened.text("play") == tab.text("play")
    assert tab.reload().click("Undo").model.moves == reopened.model.moves[:2]
    assert not reopened.click("New game").model.moves


def test_a_choice_that_is_gone_does_nothing():
    tab = Tab("rabbits.html#moves=green:orange,green:orange")
    assert "aria-disabled" in tab.button("Orange")
    assert len(tab.send(MakeChoice("orange")).send(PlayOn()).model.moves) == 2


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("rabbits.html#moves=pink:orange", "not one of the choices"),
        ("rabbits.html#moves=orange", "needs a card that is left"),
        ("higher-or-lower.html#moves=draw:2,higher:2", "needs a card that is left"),
        ("next-card-red.html#moves=bet:red,bet:red", "after the end"),
        ("higher-or-lower.html#cards=11", "at most 10"),
    ],
)
def test_a_bad_link_says_why(link, cause):
    assert cause in Tab(link).alert


def test_new_numbers_start_a_new_game_and_bad_ones_lose_nothing():
    tab = Tab("rabbits.html#moves=Orange:%20GREEN")
    assert "at most 6" in tab.apply(orange="7").alert
    assert tab.model.moves == (("orange", "green"),)
    assert not tab.apply(orange="3").model.moves
    assert "3 orange" in tab.text("intro")


@pytest.mark.parametrize(
    ("link", "known"), [("rabbits.html#orange=1&green=1&purple=1", "11/6"), ("monty-hall.html#doors=4", "3/4")]
)
def test_a_puzzle_opens_as_a_script_with_its_present_numbers(link, known):
    [address] = [found["href"] for _, found in Tab(link).page("play").elements if found.get("id") == "as-a-script"]
    assert address.startswith("write.html#v=1&script=")
    assert known in Tab(address).finish().text("play").split()


def test_the_car_is_neither_on_the_page_nor_in_the_moves_until_the_end():
    pages, endings = {}, Counter()
    for seed in range(30):
        tab = Tab(f"monty-hall.html#seed={seed}&advice=1").click("Door 1")
        assert keys(tab.link)["moves"] == "door%201"
        assert "Stick wins 33.33% 1/3 Switch wins 66.67% 2/3" in tab.text("play")
        shown = tab.engine.shown["play"], tab.engine.shown["why-now"]
        assert pages.setdefault(tab.model.sitting.event.seen, shown) == shown
        endings["You win the car" in tab.click("Switch").text("play")] += 1
    assert len(pages) == 2
    assert endings[True] > endings[False] > 0


def test_a_seed_always_hides_the_car_in_the_same_place():
    for seed in range(6):
        car = 1 + int(3 * Random(f"{seed} hidden").random())
        assert "You win the car" in Tab(f"monty-hall.html#seed={seed}&moves=door%20{car},stick").text("play")


def test_the_secretary_shows_ranks_only_at_the_end():
    def people(tab):
        return [found["aria-label"] for tag, found in tab.page("play").elements if found.get("role") == "img"]

    tab = Tab("secretary.html#people=3&seed=1").click("Pass", "Pass")
    assert "ranked" not in " ".join(people(tab))
    assert sorted(person[-8:] for person in people(tab.click("Hire"))) == ["ranked 1", "ranked 2", "ranked 3"]


def test_an_odd_roll_spoils_the_run():
    tab = Tab("even-rolls.html#moves=draw:2,draw:3")
    assert "This run does not count." in tab.text("play")
    assert "primary" in tab.button("New game")["class"]
    assert "Roll for a six" in tab.click("New game").text("play")


@pytest.mark.parametrize(
    ("link", "rules"),
    [
        ("rabbits.html", [("Always", "Whichever is most common in hat")]),
        (
            "secretary.html",
            [
                ("verdict is not the best and the turn is 2 to 5", "Pass"),
                ("verdict is the best so far and the turn is 1 to 2", "Pass"),
                ("verdict is the best so far and the turn is 3 to 5", "Hire"),
            ],
        ),
        (
            "higher-or-lower.html#cards=6",
            [
                ("deck has more cards below top", "Lower"),
                ("deck has more cards above top", "Higher"),
                ("deck has as many cards above top as below", "Higher or lower"),
            ],
        ),
        ("next-card-red.html#red=2&black=2", [("Always", "Any: it is a tie")]),
        (
            "monty-hall.html",
            [("Offered door 1, door 2 or door 3", "Any: it is a tie"), ("Offered stick or switch", "Switch")],
        ),
    ],
)
def test_best_play_is_a_few_rules(link, rules):
    assert Tab(link).finish().exhibit("best-play", "csv").rows == rules


def test_penneys_best_reply_is_the_known_one():
    rows = Tab("penney.html").finish().exhibit("best-play", "csv").rows
    replies = {when[-3:]: take for when, take in rows}
    assert len(replies) == 8
    assert all(take == {"H": "T", "T": "H"}[rival[1]] + rival[:2] for rival, take in replies.items())


def test_the_fullest_jar_of_candies_is_within_the_budget():
    assert solve(candies.SCRIPT, red=30, blue=30, green=30).value == Fraction(1, 3)
