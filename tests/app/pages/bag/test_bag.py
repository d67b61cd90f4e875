"""Your bag, posed through its sentences."""

import re
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.driver import Tab
from urnest import solve
from urnest.app.pages.bag.examples import EXAMPLES
from urnest.app.pages.bag.sentences.blanks import Menu
from urnest.app.pages.bag.sentences.question import changeable

ADD_BAG, GIVEN = "Add a bag, die or coin", "Add “given that”"


def choose(tab, *choices):
    """Each is a menu's name and its words, such as "event-0: the first"."""
    for choice in choices:
        name, words = choice.split(": ")
        assert words in menus(tab)[name].choices
        tab.type({f"menu.{name}": words})
    return tab


def menus(tab):
    return {word.name: word for word in changeable(tab.model) if isinstance(word, Menu)}


def answer(tab):
    assert not tab.finish().alert
    worked = tab.engine.visit.solution
    shown = f"n = {' or '.join(map(str, worked.found.fits))}" if worked.found else str(worked.answer.value)
    assert shown in tab.text("play").partition("Undo")[0]
    return shown


def fault(tab):
    assert "figure-answer" not in tab.engine.shown["play"]
    return tab.engine.visit.solution.fault


def example(title):
    return Tab(f"bag.html#{EXAMPLES[title]}")


def test_names_with_digits_reach_the_words_the_working_the_script_and_the_link():
    tab = choose(Tab("bag.html").type(bag_a="3 20p coins and 2 £1.50 coins"), "event-0: both are", "event-0-what: 20p")
    assert answer(tab) == answer(Tab(tab.link)) == tab.run_snippet()[0] == "3/10"
    assert "A bag holds 3 20p coins and 2 £1.50 coins." in tab.text("play")
    assert "both coins are 20p?" in tab.text("play")
    assert "P(20p, 20p) = 3/5 × 2/4" in tab.text("play")


@pytest.mark.parametrize(
    ("bag", "words"),
    [("3 20p, 2 50p", "3 20p coins and 2 50p coins"), ("3 20p coins, 1 £5 note", "3 20p coins and 1 £5 note")],
)
def test_money_is_called_what_it_is(bag, words):
    assert f"A bag holds {words}." in Tab("bag.html").type(bag_a=bag).text("play")


def test_a_name_that_is_cut_short_keeps_its_own_number():
    tab = Tab("bag.html").type(bag_a="3 £5 notes and 2 £10 tokens").type({"menu.step-0-take": "3"}).click("Draw")
    assert "£5 is £5 note. £10 is £10 token." in tab.text("play")
    assert set(re.findall(r"£\d+", tab.text("play").partition("Start from")[0])) == {"£5", "£10"}


def test_it_opens_answered_with_its_tree():
    tab = Tab("bag.html")
    assert answer(tab) == "13/28"
    assert {"5/8", "4/7", "2/7"} <= set(tab.text("play").split())


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        (["event-0: both are"], "5/14"),
        (["event-0: both are", "event-0: it is not true that…"], "9/14"),
        (["event-0: neither is"], "3/28"),
        (["event-0: at least", "event-0-what: blue"], "9/14"),
        (["event-0: they are different colors"], "15/28"),
        (["event-0: the second", "event-0-negated: is not"], "3/8"),
        (["step-0-then: put each back in turn"], "17/32"),
        (["step-0-then: put each back with", "step-0-extra: 2"], "5/8"),
        (["step-0-take: 3", "event-0: exactly", "event-0-count: 2"], "15/28"),
        (["event-0: at the end,", "event-0-what: blue"], "1"),
        (["kind-0: A coin", "step-0-take: 3 times"], "1/4"),
        (["kind-0: A die", "event-0: the product", "event-0-amount: odd"], "1/4"),
    ],
)
def test_each_menu_answers_at_once(choices, expected):
    assert answer(choose(Tab("bag.html"), *choices)) == expected


def test_what_is_given_may_be_a_later_draw():
    assert answer(choose(Tab("bag.html"), "event-0: the first").click(GIVEN)) == "4/7"


def test_two_bags():
    tab = Tab("bag.html").click(ADD_BAG).type(bag_b="1 Red, 2 blues")
    assert answer(tab) == "11/24"
    assert answer(choose(tab, "step-0-then: move it to bag B", "event-0: the second")) == "13/32"
    choose(tab, "event-0: the first", "step-0-then: keep it out", "step-0-bag: a bag picked at random")
    assert menus(tab)["step-1-bag"].chosen == "the same one"
    assert answer(tab.click("Remove step 2")) == "23/48"
    assert answer(tab.type({"blank.weight-1": "3"})) == "13/32"


def test_how_many_gives_a_table_and_a_mean():
    tab = Tab("bag.html").click("How many?")
    assert answer(tab) == "5/4"
    assert [(row[0], str(row[1].value)) for row in tab.exhibit("values", "csv").rows] == [
        (0, "3/28"),
        (1, "15/28"),
        (2, "5/14"),
    ]


def test_find_n_starts_from_the_answer_on_show():
    tab = choose(Tab("bag.html"), "event-0: both are").click("Find n")
    assert (answer(tab), tab.box("blank.chance")) == ("n = 5", "5/14")
    assert "n red and 3 blue" in tab.text("play")
    assert answer(tab.type({"bag_a": "12 marbles, n of them red", "blank.chance": "1/11"})) == "n = 4"
    assert "No n fits" in tab.type({"blank.chance": "1/13"}).finish().text("play")
    assert answer(tab.type(bag_a="4 red and 8 blue")) == "1/11"


def test_find_n_is_offered_only_for_named_things():
    assert "Find n" not in choose(Tab("bag.html"), "kind-0: A die").text("play")


def test_the_question_follows_a_color_that_is_retyped():
    tab = choose(Tab("bag.html"), "event-0: both are")
    for color in "re", "r", "", "g", "green":
        tab.type(bag_a=f"5 {color} and 3 blue")
    assert (answer(tab), menus(tab)["event-0-what"].chosen) == ("5/14", "green")


def test_a_color_that_is_gone_is_not_swapped_for_another():
    tab = choose(Tab("bag.html"), "event-0: both are").type(bag_a="3 blue and 2 pink")
    assert "red" in fault(tab)
    assert "red" in fault(tab.reload())
    assert answer(choose(tab, "event-0-what: pink")) == "1/10"


def test_the_question_follows_its_draw_when_a_step_goes():
    tab = choose(Tab("bag.html").click(ADD_BAG), "event-0: the second")
    assert answer(tab) == "3/8"
    for button in "Remove step 2", "Remove bag B":
        assert "Change the question first" in tab.click(button).alert
    assert answer(tab.click("Remove bag A")) == "3/8"
    assert len(tab.model.story.bags) == 1


def test_removing_a_part_keeps_its_or():
    tab = choose(Tab("bag.html"), "event-0: both are").click("Add “or”", "Add “and”", "Remove part 2")
    assert menus(tab)["event-1-join"].chosen == "or"


def test_a_half_typed_bag_is_kept_and_marks_the_answer():
    tab = choose(Tab("bag.html").type(bag_a="4 red and 2"), "event-0: both are")
    assert "needs a color" in tab.alert
    assert "4 red and 2" in tab.text("play")
    assert "play" in tab.out_of_date
    assert answer(tab.click("Undo", "Undo")) == "13/28"


def test_drawing_by_hand_settles():
    tab = Tab("bag.html#seed=3").click("Draw", "10 times", *["100 times"] * 10)
    yes = sum(play.result for play in tab.engine.visit.solution.tries)
    assert 410 < yes < 520
    assert f"Yes in {yes} of 1,000 tries" in tab.reload().text("play")
    assert choose(tab, "event-0: both are").model.tries == 0


def test_a_hidden_answer_is_nowhere_on_the_page():
    tab = Tab("bag.html").click("Hide the answer", "10 times").simulate(runs="100")
    html = "".join(tab.engine.shown.values())
    assert not [figure for figure in ("13/28", "46.43", "4/7", "20/56", "exact answer") if figure in html]


@pytest.mark.parametrize(("guess", "right"), [("26/56", True), ("0.464", True), ("1/2", False), ("what", False)])
def test_an_answer_is_checked(guess, right):
    tab = Tab("bag.html#answer=0").apply("guess", guess=guess)
    assert ('id="bag-verdict"><b>' in tab.engine.shown["play"]) == right


def test_a_tree_is_checked():
    tab = Tab("bag.html#answer=0").type({"branches.0": "5/8", "branches.1": "3/8", "branches.0-0": "5/8"})
    assert "2 of 6 branches right. Look again at the dashed box." in tab.click("Check my tree").reload().text("play")
    tab.type({"branches.0-0": "4/7", "branches.0-1": "3/7", "branches.1-0": "5/7", "branches.1-1": "2/7"})
    assert "Every branch is right" in tab.click("Check my tree").text("play")


@pytest.mark.parametrize("title", EXAMPLES)
def test_an_example_opens_as_a_script_with_the_same_answer(title):
    tab = example(title).finish()
    link = next(attributes["href"] for tag, attributes in tab.page("further").elements if tag == "a")
    assert solve(unquote(link.partition("script=")[2])).value == tab.engine.visit.solution.answer.value


@settings(max_examples=25)
@given(data=st.data())
def test_any_choices_make_a_page_that_its_link_opens_again(data):
    tab = example(data.draw(st.sampled_from(list(EXAMPLES))))
    for _ in range(8):
        if data.draw(st.integers(0, 3)):
            menu = data.draw(st.sampled_from(list(menus(tab).values())))
            if not menu.name.endswith("take"):  # many draws are slow
                tab.type({f"menu.{menu.name}": data.draw(st.sampled_from(list(menu.choices)))})
                assert not tab.engine.visit.screen.problems
        else:
            buttons = [button for button in tab.page("play").buttons if "preset" not in button["id"]]
            tab.press(buttons[data.draw(st.integers(0, len(buttons) - 1))])
    assert Tab(tab.link).model == tab.model


@pytest.mark.parametrize("first", ["A coin", "A die"])
def test_a_coin_and_a_die_start_on_heads_and_an_even_number(first):
    assert answer(choose(Tab("bag.html"), f"kind-0: {first}").click(ADD_BAG)) == "1/4"


@pytest.mark.parametrize(
    ("text", "same"),
    [("A standard pack of cards", "4/17"), ("deck of 52 cards, by rank", "1/17"), ("a pack by colour", "25/51")],
)
def test_a_pack_of_cards(text, same):
    tab = Tab("bag.html").type(bag_a=text)
    assert answer(tab) == same
    assert "a pack of cards by" in Tab(tab.link).text("play")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 mint and 2 toffee", "3 mint sweets"),
        ("7 boys and 5 girls", "A group has 7 boys and 5 girls. Two people are"),
        ("the letters of BOOK", "holds the letters B, O, O and K."),
        ("a pack of cards", "both are the same suit"),
    ],
)
def test_things_are_called_what_a_book_calls_them(text, words):
    assert words in Tab("bag.html").type(bag_a=text).text("play")


def test_a_second_tap_adds_no_bag_past_the_last():
    tab = Tab("bag.html").click("Add a bag, die or coin")
    button = tab.button("Add a bag, die or coin")
    assert len(tab.press(button).press(button).model.story.bags) == 3
