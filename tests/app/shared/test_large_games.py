"""The card table in floating point, and with a score to reach."""

import pytest

from tests.driver import Tab
from urnest.app.engine.request import Download, Request
from urnest.app.pages.game.editor import PRESETS
from urnest.app.pages.game.evening import TakeOut
from urnest.app.shared.card_table import best, record
from urnest.app.state import solver
from urnest.app.state.messages import KeepSolving, PrintPage, Refresh

WHOLE_DECK = f"game.html#{PRESETS['Flip 7, all 94 cards']}"
SPECIAL = "game.html#cards=3:5,2:8,3:0:trap,1:plus:4,1:times:2,1:save,1:blank&limits=trap:0&bonusat=0&keeps=1/4"


@pytest.fixture
def in_floats(monkeypatch):
    """Small games count as large, so that their figures can be compared with fractions."""

    def switch():
        monkeypatch.setattr(best, "beyond_fractions", lambda rules: True)
        monkeypatch.setattr(best, "MOST_BETWEEN_TAPS", 0)

    return switch


def solution(tab):
    return tab.engine.visit.solution


def test_the_whole_of_flip_seven_is_solved_and_labelled():
    tab = Tab(WHOLE_DECK)
    assert "Draw. You have 0. No card can bust you" in tab.text("play")
    assert "Solving the whole game" in tab.text("answer")
    assert "Best play averages 22.2504 floating point" in tab.finish().text("answer")
    assert "computed in floating point" in tab.text("why")
    assert "Chance (floating point)" in tab.exhibit("scores", "csv").as_file()
    assert "floating point" in tab.exhibit("scores").as_file()
    assert "Computed in floating point, to 9 digits: 22.250" in tab.click("22.2504: show more digits").text("digits")
    assert "exact=False" in tab.text("python")


def test_advice_comes_before_the_whole_game_is_solved():
    tab = Tab(f"{WHOLE_DECK}&drawn=12:12,11:11,10:10")
    assert "Working out whether to draw" in tab.text("play")
    assert "Next card busts 32.97% 30/91" in tab.text("play")
    while isinstance(solution(tab).latest, solver.Underway):
        tab.send(KeepSolving())
    assert "Stop. You have 33." in tab.text("play")
    assert solution(tab).best == solver.Underway(0)


def test_a_safe_card_that_loses_points_is_not_advised_unsolved(in_floats):
    in_floats()
    tab = Tab("game.html#cards=1:5,1:1,1:plus:-9&limits=&bonusat=0&drawn=5")
    assert "Working out" in tab.text("play")
    assert "Stop. You have 5." in tab.finish().text("play")


@pytest.mark.parametrize("aim", ["", "&target=20"])
@pytest.mark.parametrize("game", ["&drawn=8,8", "&drawn=save&stopped=1", "&drawn=8,8,times:2,5,0:trap"])
def test_floats_give_the_figures_that_fractions_do(in_floats, game, aim):
    def figures(tab):
        found = solution(tab.finish())
        return [
            found.best.value,
            found.best.bust_chance,
            found.latest.drawing,
            found.cost,
            found.latest_for_points.drawing,
        ]

    exact = Tab(SPECIAL + game + aim)
    assert not exact.effects("Continue")
    assert "floating point" not in exact.text()
    in_floats()
    floats = Tab(SPECIAL + game + aim)
    assert figures(floats) == pytest.approx([float(figure) for figure in figures(exact)], abs=1e-9)
    assert solution(floats).best.in_floats


def test_a_failed_download_is_reported_and_the_next_move_tries_again(in_floats):
    in_floats()
    tab = Tab(f"{SPECIAL}&drawn=save").send(KeepSolving(), Download.FAILED)
    assert "Draw. This game needs NumPy" in tab.text("play")
    assert not tab.effects("Continue")
    assert tab.click("Draw").finish().text("play", "answer") == Tab(tab.link).finish().text("play", "answer")


def test_a_game_that_ends_before_it_is_solved_is_recorded(in_floats):
    in_floats()
    tab = Tab(SPECIAL).click("Stop")
    assert [(entry.games, entry.best) for entry in record.entries(tab.stored).values()] == [(1, None)]
    average = solution(tab.finish()).best.average
    assert tab.exhibit("record", "csv").rows[0][-1] == average
    tab.click("New game", "Stop")
    assert [(entry.games, entry.best) for entry in record.entries(tab.stored).values()] == [(2, average)]


def test_a_deck_too_large_for_fractions_gets_an_answer():
    tab = Tab("index.html#cards=1-20,-5").finish()
    assert (tab.alert, "exact=False" in tab.text("python")) == ("", True)
    assert "Best play averages 54.7125 floating point" in tab.text("answer")


def test_a_deck_too_large_for_floats_is_refused_in_its_own_words():
    tab = Tab("index.html").apply(cards="-20..20")
    assert tab.alert.endswith("Use fewer different cards.")
    assert not tab.effects("Continue")


def test_a_target_changes_the_advice_and_has_a_price():
    tab = Tab("index.html#drawn=10,9,8,1&target=40")
    assert "Draw. You have 28. It is your best chance of 40. On average it costs 0.14 points." in tab.text("play")
    assert "Points it costs 0.1429 1/7" in tab.text("play")
    assert "Playing for points would average 15.4531." in tab.text("answer")
    assert tab.run_snippet() == [str(solution(tab).best.value), str(solution(tab).latest.drawing)]


@pytest.mark.parametrize(
    ("game", "advice"),
    [
        ("drawn=10&target=10", "Stop. You have 10. That is enough. On average it costs"),
        ("drawn=10&target=99", "Draw. 99 is out of reach, so play for points."),
        ("drawn=10&target=10&jokers=0", "Draw. 10 is safe either way, so play for points."),
    ],
)
def test_advice_with_a_target(game, advice):
    assert advice in Tab(f"index.html#{game}").text("play")


def test_with_a_target_a_choice_costs_a_chance():
    tab = Tab("index.html#cards=5,5&drawn=5&stopped=1&target=10")
    assert "0 Draw Draw 0% 5 Stop Draw 50%" in tab.text("play")


@pytest.mark.parametrize(
    "link", [SPECIAL, f"{SPECIAL}&target=20", "game.html#cards=3:5,1:0:trap&limits=trap:0&bonusat=0&keeps=1/2"]
)
def test_the_sums_in_why_come_to_the_answer(link):
    tab = Tab(link)
    for table in "points", "stops":
        assert sum(row[-1] for row in tab.exhibit(table, "csv").rows) == solution(tab).best.value


def test_a_spare_life_has_its_rule():
    tab = Tab("game.html#cards=4:5,2:0:trap&limits=trap:1&bonusat=0")
    assert "Draw while you have a life to spare. On your last life, stop at 10 or more." in tab.text("answer")


PLAIN_DECK = "game.html#cards=1:0:trap,2:1,2:2,2:3,2:5,2:8,2:13&limits=trap:0&bonusat=0&seed=1"


def counted_in_turns(monkeypatch):
    monkeypatch.setattr(best, "is_long", lambda rules, whole_deck: True)
    monkeypatch.setattr(solver, "SECONDS_IN_A_TURN", 0)


@pytest.mark.parametrize(
    "link",
    [
        *(f"index.html#cards=1-14&seed=1{more}" for more in ("", "&drawn=10,9", "&target=30")),
        *(f"{PLAIN_DECK}&drawn=5&out=8,3{more}" for more in ("", "&target=40")),
    ],
)
def test_a_long_count_gives_its_advice_first_and_ends_the_same(monkeypatch, link):
    at_once = Tab(link)
    counted_in_turns(monkeypatch)
    tab = Tab(link)
    assert "Draw." in tab.text("play")
    assert isinstance(solution(tab).best_for_points, solver.Underway)
    while isinstance(solution(tab).latest_for_points, solver.Underway):
        tab.send(KeepSolving(False))
    assert isinstance(solution(tab).best_for_points, solver.Underway)
    assert solution(tab).latest.drawing == solution(at_once).latest.drawing
    tab.finish()
    assert solution(tab).best_for_points.scores == solution(at_once).best_for_points.scores
    assert tab.text("play") == at_once.text("play")


@pytest.mark.parametrize("deck", [PLAIN_DECK, f"{SPECIAL}&seed=1"])
def test_an_early_stop_is_priced_in_turns_on_the_deck_as_it_was(monkeypatch, deck):
    def stopped():
        return Tab(f"{deck}&drawn=5&target=40").click("Stop").send(TakeOut(1)).send(TakeOut(2))

    at_once = stopped()
    counted_in_turns(monkeypatch)
    tab = stopped()
    assert isinstance(solution(tab).decisions, solver.Underway)
    assert tab.finish().text("play") == at_once.text("play")


def test_turns_that_nobody_saw_end_in_the_same_page(monkeypatch):
    link = "index.html#cards=1-14&seed=1"
    at_once = Tab(link)
    counted_in_turns(monkeypatch)
    tab, turns = Tab(link), 0
    assert not tab.engine.solve_unseen(Request(Refresh()))
    assert not tab.engine.solve_unseen(Request(KeepSolving(False), download=Download.LOADING))
    while tab.engine.solve_unseen(Request(KeepSolving(False))):
        turns += 1
    assert turns > 1
    assert tab.send(KeepSolving(False)).engine.shown == at_once.engine.shown
    assert not tab.effects("Continue")


def test_a_key_is_printed_only_once_it_has_its_answer(monkeypatch):
    counted_in_turns(monkeypatch)
    tab = Tab("index.html#cards=1-14").fold()
    assert tab.send(PrintPage("questions")).effects("Print")
    assert not tab.send(PrintPage("key")).effects("Print")
    assert tab.effects("Remark")
    assert tab.finish().effects("Print") == [{"effect": "Print", "handout": "key"}]
    assert tab.text("answer") == Tab("index.html#cards=1-14").finish().text("answer")
    assert not tab.send(Refresh()).effects("Print")


def test_a_move_calls_off_a_print_that_is_waiting(monkeypatch):
    counted_in_turns(monkeypatch)
    assert not Tab("index.html#cards=1-14").send(PrintPage("key")).click("Draw").finish().effects("Print")
