from fractions import Fraction
from math import comb

import pytest

from tests.driver import Tab
from urnest.app.engine.request import Request
from urnest.app.pages.deck import PAGE
from urnest.app.pages.deck.questions.draw import pace
from urnest.app.shared.hand.model import SeeCard
from urnest.app.state.messages import KeepSolving
from urnest.errors import InputError
from urnest.exact.core import work


def test_four_numbers():
    text = Tab("deck.html").type(size="52", draws="5", wanted="2").text("play")
    assert "At least 2 (2 or more) 4.17% 2257/54145 Exactly 2 3.99% 2162/54145 At most 2 (2 or fewer) 99.82%" in text


def test_numbers_may_clash_while_they_are_typed():
    tab = Tab("deck.html").type(size="4")
    assert "only 4 cards" in tab.alert
    assert not tab.type(size="40").alert


def test_a_tiny_chance_is_not_zero():
    tab = Tab("deck.html#size=10^18&copies=50&draws=50&wanted=50")
    assert "3.0414e-836" in tab.text("play")


def test_five_thousand_draws_answer_in_every_panel():
    tab = Tab("deck.html#size=10000000&copies=1000&draws=5000")
    assert "39.36%" in tab.text("play")
    assert "Reaching 90% takes 22,999 draws" in tab.text("answer")


def test_a_panel_that_is_too_large_is_refused_alone():
    tab = Tab("deck.html#cards=a:3000000,b:3000000,c:4000000&goal=need:1:a,need:1:b&draws=5")
    assert "too large" in tab.text("answer")
    assert "Still working this out" in tab.text("why")
    assert not tab.engine.solve_unseen(Request(KeepSolving(False)))  # each is shown before the next is begun
    assert "Reaching 90% takes 9 draws" in tab.finish().text("answer")
    assert "Still working" not in tab.text()


@pytest.mark.parametrize("switch", ["", "&given=need:1:c", "&replace=1", "&pinned=a:2,b:4,c:30", "&drawn=a"])
def test_a_heavy_answer_comes_first_and_the_rest_follows_in_turns(monkeypatch, switch):
    link = f"deck.html#cards=a:4,b:4,c:30&goal=need:1:a,need:2:b&seed=1{switch}"
    at_once = Tab(link)
    assert not at_once.effects("Continue")
    monkeypatch.setattr(pace, "HEAVY_SHARE", 0)
    tab = Tab(link)
    assert tab.text("answer").startswith(at_once.text("answer")[:40])
    assert "Still working this out" in tab.text("play")
    assert tab.finish().text() == at_once.text()


def tangled(monkeypatch, answer_takes):
    """A page whose answer takes this share of a budget, and the share that each of its figures then spent."""
    combos = ",or,".join(f"need:1:s{n}:s{(n + 5) % 16},need:1:s{(3 * n + 1) % 16},need:1:s{15 - n}" for n in range(7))
    link = f"deck.html#cards={','.join(f's{n}:3' for n in range(16))}&goal={combos}&draws=4&seed=1"
    steps = Tab(link).engine.visit.solution.draw.now.spent * work.MOST_STEPS
    monkeypatch.setattr(work, "MOST_STEPS", int(steps / answer_takes))
    spent, solve = {}, pace.Metered.__call__

    def metered(method, asked, solver):
        found, spent[method.figure.__name__] = solve(method, asked, solver)
        return found, spent[method.figure.__name__]

    monkeypatch.setattr(pace.Metered, "__call__", metered)
    return Tab(link).finish(), spent


def test_the_figures_around_a_heavy_answer_share_the_work_that_it_leaves(monkeypatch):
    tab, spent = tangled(monkeypatch, answer_takes=0.8)
    assert "too large" in tab.text("answer")
    *refusable, last = spent
    assert last == "by_draw"
    assert sum(spent[figure] for figure in refusable) < 0.6


def test_a_chart_that_is_too_large_stops_at_the_draws_that_were_asked(monkeypatch):
    tab, _ = tangled(monkeypatch, answer_takes=0.8)
    assert max(tab.engine.visit.solution.draw.by_draw.curve) == 4


def test_a_name_that_starts_with_a_number_is_told_from_its_count():
    assert "have at least 1 “1” and no “-2”?" in Tab("deck.html#cards=1:9,-2:9&goal=need:1:1,most:0:-2").text("play")


def test_the_editor_grows_out_of_the_four_numbers():
    tab = Tab("deck.html").click("Use a full deck list")
    assert "In 7 draws, will you have at least 1 Your card? In 7 cards 39.95%" in tab.text("play")


def test_building_a_goal_for_a_pasted_list():
    tab = Tab("deck.html").click("Use a full deck list")
    tab.type(cards="My deck\n3x a\n3 b\n2 brick\n32 x\nSideboard\n4 a", draws="5")
    assert "Set aside, not counted: 4 a." in tab.text("play")
    assert "1 line skipped My deck" in tab.text("play")
    assert "will you have at least 1 a?" in tab.text("play")
    tab.click("And also…", "And also…")
    tab.type({"goal.1.2": "a", "goal.1.3": "b", "goal.2.0": "most", "goal.2.1": "0", "goal.2.2": "brick"})
    assert "at least 1 a and at least 1 more of (a or b) and no brick" in tab.text("play")
    assert "34715/329004" in tab.text("answer")
    assert "A goal with a cap has no waiting time" in tab.text("answer")


def test_a_goal_outlasts_a_name_being_retyped():
    tab = Tab("deck.html#cards=ab:4,c:9&goal=need:1:ab,need:1:c").type(cards="4 a\n9 c")
    assert "“ab”, which is not in the list" in tab.text("play")
    assert "at least 1 ab and at least 1 c" in tab.type(cards="4 ab\n9 c").text("play")
    assert "goal=need:1,need:1:c" in tab.type(cards="9 c").click("Drop missing cards from the goal").link


def test_overlapping_combos_are_counted_once():
    why = Tab("deck.html#cards=a:1,b:1,c:2&goal=need:1:a,or,need:1:b&draws=2").text("why")
    assert "2. at least 1 b 50% 1/2 33.33% 1/3" in why


def test_draws_and_copies_needed():
    answer = Tab("deck.html").type(target="60 %").text("answer")
    assert "Reaching 60% takes 12 draws" in answer
    assert "takes 7 copies" in answer


def test_the_odds_follow_the_game():
    tab = Tab("deck.html#cards=a:1,b:9&goal=need:1:a&draws=3").type(real="1").click("b, 9 left")
    assert "By card 3 22.22% 2/9 With the next card 11.11% 1/9" in tab.text("play")
    assert "25% 1/4" in tab.send(SeeCard("b")).text("play")
    assert "2/9" in tab.click("Undo").text("play")
    assert "Your hand has it" in tab.click("a, 1 left").text("play")


def test_editing_the_list_keeps_a_hand_that_still_fits():
    tab = Tab("deck.html#cards=a:4,b:9&goal=need:1:b&drawn=a")
    assert tab.type(cards="4 a\n9 b\n1 c").ground.drawn
    assert not tab.type(cards="9 b\n1 c").ground.drawn


def test_sample_hands_even_from_a_huge_deck():
    assert len(Tab("deck.html#cards=a:10^18,b:10^18&goal=alike:5").click("Deal a hand").ground.hand) == 7


def test_saved_decks():
    tab = Tab("deck.html").click("A lottery").type(name="Lotto").click("Deal a hand", "Save")
    other = Tab("deck.html", tab.stored).click("Lotto")
    assert "4654/249711" in other.text("play")
    assert "Lotto" not in other.click("Just four numbers", "Delete Lotto").text("play")


def test_a_goal_too_large_keeps_what_was_typed():
    tab = Tab("deck.html#cards=a:9,b:9&goal=need:2:a,need:2:b")
    tab.type(cards="1e9\n9000000 a\n9000000 b").type(draws="900000")
    assert "Cut the draws" in tab.alert
    assert (tab.box("draws"), tab.ground.draws) == ("900000", 7)


def exactly(hits, copies=4, draws=7):
    return Fraction(comb(copies, hits) * comb(60 - copies, draws - hits), comb(60, draws))


def points(tab, chart):
    return [list(mark.points) for mark in tab.exhibit(chart).marks]


def test_the_bars_are_the_chances_of_each_number_of_copies():
    fewer, enough = points(Tab("deck.html#wanted=2"), "hits")
    assert dict(fewer) == pytest.approx({hits: float(exactly(hits)) for hits in (0, 1)})
    assert dict(enough) == pytest.approx({hits: float(exactly(hits)) for hits in (2, 3, 4)})


def test_the_curve_by_draw_is_exact():
    curve = [(draws, float(1 - exactly(0, draws=draws))) for draws in range(21)]
    assert points(Tab("deck.html"), "by-draw") == [curve, curve, [curve[7]]]


def test_the_table_by_copies_is_exact():
    rows = Tab("deck.html#target=3/5").click("Try every count").finish().engine.visit.solution.rows
    assert {copies: row.goal for copies, row in rows.items()} == {n: 1 - exactly(0, copies=n) for n in range(12)}


@pytest.mark.parametrize(
    ("fragment", "printed"),
    [
        ("", ["38962/97527"]),
        ("cards=a:3,b:3,brick:2,x:32&goal=need:1:a,need:1:a:b,most:0:brick&draws=5", ["34715/329004"]),
        ("cards=a:4,b:4,w:1&goal=alike:3,or,different:2&wild=w&draws=2&drawn=a,b:seen", ["4/7"]),
        ("cards=a:4,b:4", []),
    ],
)
def test_the_snippet_prints_the_answer(fragment, printed):
    assert Tab(f"deck.html#{fragment}").run_snippet() == printed


def test_why_counts_the_hands_and_the_parts():
    rows = Tab("deck.html").exhibit("hands", "csv").rows
    assert [row[1] for row in rows] == [exactly(hits) * comb(60, 7) for hits in range(5)]
    why = Tab("deck.html#cards=a:1,b:1,c:2&goal=need:1:a,need:1:b&draws=2").text("why")
    assert "at least 1 b 50% 1/2 16.67% 1/6" in why


@pytest.mark.parametrize("goal", ["need:2:a", "need:1:a,most:0:b&wild=w", "alike:3,or,need:2:a"])
def test_the_simulation_agrees(goal):
    tab = Tab(f"deck.html#cards=a:4,b:4,c:9,w:1&draws=4&goal={goal}").simulate(runs="2000")
    assert "They agree" in tab.text("simulation")


def test_an_unfinished_goal_is_no_question():
    tab = Tab("deck.html#cards=a:4,b:9&goal=need:1")
    with pytest.raises(InputError, match="Choose a card"):
        PAGE.to_simulate(tab.model)
    assert "Choose a card" in tab.simulate().text("simulation")


def test_a_draw_solves_nothing_about_the_whole_deck_again():
    tab = Tab("deck.html#cards=a:4,b:20&goal=need:2:a")
    before = tab.engine.visit.solution.draw
    after = tab.click("Draw", "Draw", "Draw", "Draw").engine.visit.solution.draw
    assert after.now is not before.now
    assert after.whole_deck is before.whole_deck
    assert after.working() is before.working()
    assert after.copies_needed() is before.copies_needed()


def test_the_shell_is_told_about_pickers():
    tab = Tab("deck.html#cards=a:4,b:9&goal=need:1:a")
    pickers = [attributes["name"] for _, attributes in tab.page().elements if "data-picker" in attributes]
    assert pickers == ["goal.0.3", "wild.0.0"]


def test_a_name_stays_text_in_the_pickers():
    page = Tab("deck.html#cards=%22%3E%3Cu%3E:4,b:9&goal=need:1:b").page()
    assert ("option", {"value": '"><u>'}) in page.elements
    assert "u" not in [tag for tag, _ in page.elements]
