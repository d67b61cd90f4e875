"""The table plays any script, with no words or pictures but those that it derives."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.driver import Tab
from tests.figures import keys
from urnest.app.engine import opening
from urnest.app.pages.puzzles.on_the_table import puzzle_page
from urnest.app.shared.puzzle_table.game import MOST_MOVES
from urnest.app.shared.puzzle_table.model import fitted
from urnest.app.state.messages import StepSimulation

SCRIPTS = Path(__file__).parents[2] / "fixtures/scripts"


@pytest.fixture
def table(monkeypatch):
    """Opens a page that is nothing but a script: one of the fixtures, or the body of a function."""

    def opened(script, link=""):
        if re.fullmatch(r"\w+", script):
            text = (SCRIPTS / f"{script}.txt").read_text()
        else:
            text = "import random\ndef puzzle():\n" + "".join(f"    {line}\n" for line in script.splitlines())
        page = puzzle_page("urnest.app.pages.puzzles.playable.rabbits", text)
        monkeypatch.setattr(opening, "page_named", lambda name: page)
        return Tab(f"rabbits.html#seed=1&{link}").finish()

    return opened


@pytest.mark.parametrize(
    "name", ["boxes", "first_six", "best_of_seven", "marbles", "monty", "secretary", "shuffled_solitaire", "three_dice"]
)
def test_a_script_is_played_to_its_end_and_its_link_reopens(table, name):
    tab = table(name, "advice=1")
    while not tab.model.sitting.over:
        moves = [
            button for button in tab.page("play").buttons if re.search("MakeChoice|PlayOn", button["data-message"])
        ]
        tab.press(next(button for button in reversed(moves) if "aria-disabled" not in button))
    assert re.search("The result is|does not count", tab.text("play"))
    assert Tab(tab.link).finish().text("play") == tab.text("play")


def test_a_draw_sends_only_a_handful_of_the_heap():
    tab = Tab("candies.html#seed=1").finish().fold().click("Draw")
    sent = [id for _, parts in tab.reply["regions"] for id, _ in parts]
    assert len([id for id in sent if re.fullmatch(r"heap-\d+-\d+", id)]) == 1
    assert sum(attributes.get("class", "").startswith("thing ") for _, attributes in tab.page("play").elements) > 59


def test_variables_are_on_show_and_unturned_cards_are_not(table):
    tab = table("deck = [1, 2, 3]\nrandom.shuffle(deck)\ntop = deck[0]\nreturn top < deck[1]", "moves=draw:2")
    assert "deck 2?? top 2 You drew 2. Line 6 draws from deck." in tab.text("play")


def test_what_the_player_does_not_see_comes_out_at_the_end(table):
    tab = table("monty")
    assert "car hidden" in tab.text("play")
    assert "You see only that opened is" in tab.text("play")
    assert keys(tab.click("0").link)["moves"] == "0"
    assert "hidden" not in tab.text("play")


def test_best_play_is_grouped_into_ranges(table):
    rows = table("solitaire").exhibit("best-play", "csv").rows
    assert [(re.sub(r"28 to \d+", "28 up", when), take) for when, take in rows] == [
        ("score is 0 to 27", "Draw"),
        ("score is 28 up", "Stop"),
    ]


def test_one_of_very_many_options_is_typed(table):
    tab = table("bid = choose(*range(101))\nreturn (100 - bid) * (random.randint(1, 100) <= bid)", "advice=1")
    assert "Choose 50." in tab.text("play")
    assert "not one of the options" in tab.apply("option", option="101").alert
    assert not tab.apply("option", option=" 40 ").alert
    assert "option" not in keys(tab.link)
    assert tab.exhibit("decisions", "csv").rows == [[1, "40", "50", 1]]


def test_odd_options_stay_text_and_survive_a_link(table):
    tab = table("return len(choose('', 'a,b:c', '<img src=x>', 'x' * 99, '#1'))")
    for button in [button for button in tab.page("play").buttons if "MakeChoice" in button["data-message"]]:
        result = tab.press(button).model.sitting.event.result
        assert result == len(button["text"].replace("(blank)", ""))
        assert Tab(tab.link).model.sitting.event.result == result
        assert "img" not in [tag for tag, _ in tab.page().elements]
        tab.click("Undo")


def test_moves_that_no_longer_fit_are_dropped(table):
    model = table("return Bag(a=2, b=1).draw(), random.choice('xy')").model
    misfit = type(model)(script=model.script, settings=(), moves=(("draw", "A"), ("draw", "z"), ("draw", "x")))
    assert fitted(misfit).moves == (("draw", "a"),)


def test_a_fault_is_shown_and_can_be_played_into(table):
    tab = table("return 1 / (random.randint(1, 3) - 2)", "moves=draw:2")
    assert "Line 3:" in tab.text("answer")
    assert "The script stops here. Line 3:" in tab.text("play")


def test_a_script_out_of_reach_is_played_without_advice(table, monkeypatch):
    monkeypatch.setattr("urnest.exact.core.work.MOST_STEPS", 1_000)
    tab = table(
        "rolls = []\nwhile len(rolls) < 20:\n  rolls.append(random.randint(1, 6))\nreturn tuple(rolls)", "advice=1"
    )
    assert tab.engine.visit.solution.out_of_reach
    assert "There is no advice" in tab.click("Roll").text("play")
    assert len(tab.click("Play to the end").model.moves) == 20


def test_a_long_game_stops_at_the_limit(table):
    tab = table("n = 0\nfor _ in range(1100):\n  n += random.choice([1])\nreturn n").click("Play to the end")
    assert len(Tab(tab.link).model.moves) == MOST_MOVES
    assert "at most 1,000 moves" in tab.text("play")


@pytest.mark.parametrize(
    ("script", "said", "first_row"),
    [
        ("return random.choice(['cat', 'dog', 'dog'])", "The likeliest result is dog.", ("cat", Fraction(1, 3))),
        ("return random.randint(1, 2) / 3", "The average result is 0.5.", ("1/3", Fraction(1, 2))),
        ("return random.randint(1, 30) / 4", "in steps of 0.2", ("1/4", Fraction(1, 30))),
        ("return random.randint(1, 2) * 10**400", "1.5e+400", (str(10**400)[:400] + "…", Fraction(1, 2))),
        ("first_six", "There is no largest result.", (1, Fraction(1, 6))),
        ("even_rolls", "Only 1/4 of all runs fit", (1, Fraction(2, 3))),
    ],
    ids=["words", "thirds", "quarters", "huge", "unbounded", "given"],
)
def test_any_sort_of_result_is_charted_and_simulated(table, script, said, first_row):
    tab = table(script)
    assert said in tab.text("answer")
    result, chance = tab.exhibit("payoffs", "csv").rows[0]
    assert (result, chance.value) == first_row
    simulation = tab.simulate(runs="1000").text("simulation")
    assert "They agree" in simulation
    assert "off by more" not in simulation


def test_the_simulation_asks_for_no_numpy(table):
    [effect] = table("first_six").apply("simulate").effects("Continue")
    assert effect["message"] == StepSimulation(with_numpy=False).as_json()


def test_why_has_a_tree_or_the_paths_or_the_positions(table):
    assert "In all:" in table("bag = Bag(red=3, blue=2)\nreturn bag.draw() == bag.draw()").text("why")
    rows = table("monty").exhibit("paths", "csv").rows
    assert sum(chance.value for _, chance, result in rows if result == "True") == Fraction(2, 3)
    rows = (
        table("at = 1\nwhile 0 < at < 3:\n  at += random.choice([-1, 1])\nreturn at == 3")
        .exhibit("positions", "csv")
        .rows
    )
    assert {state: worth.value for state, _, worth in rows}["at: 2"] == Fraction(2, 3)


def test_the_snippet_runs_whatever_the_script_holds(table):
    assert table("return random.choice([\"'''\", '\\\\']) == '\\\\'").run_snippet() == ["1/2"]
    assert table("return random.choice('ab')").run_snippet() == ["a 1/2", "b 1/2"]
