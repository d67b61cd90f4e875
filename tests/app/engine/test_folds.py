"""A closed fold costs nothing, and is current whenever it can be seen."""

import json

import pytest

from tests.driver import Tab
from urnest.app.engine.engine import Engine
from urnest.app.engine.folds import FOLDS
from urnest.app.engine.request import Request
from urnest.app.pages.deck.questions.draw import solution
from urnest.app.state.messages import Draw, Go, Open, PrintPage, Refresh, Unfold

DECK = "deck.html#cards=Land:24,Spell:36&goal=need:2:Land&seed=1"
GAMES = [("index.html#seed=1", "Draw"), ("urn.html#seed=1", "Draw ten"), (DECK, "Draw"), ("socks.html", "Skip")]


def sent(tab):
    return {region for region, _ in tab.reply["regions"]}


def test_a_move_sends_nothing_that_is_folded_away():
    assert {"play", "answer", "share", "python"} <= sent(Tab(DECK).click("Draw"))
    assert sent(Tab(DECK).fold().click("Draw")) == {"play"}


def test_what_only_a_fold_shows_is_solved_when_it_opens(monkeypatch):
    asked, waits = [], solution.waits
    monkeypatch.setattr(solution, "waits", lambda question, solver: asked.append(question) or waits(question, solver))
    tab = Tab(DECK).fold()
    asked.clear()
    assert tab.click("Draw", "Draw") and not asked
    assert tab.fold("fold-answer") and len(asked) == 1


@pytest.mark.parametrize(("link", "move"), GAMES)
def test_each_fold_opens_as_if_it_had_never_been_closed(link, move):
    always_open, tab = Tab(link).send(Unfold()).click(move), Tab(link).fold().click(move)
    for fold in sorted(FOLDS, key=lambda fold: fold.id == "fold-export"):
        tab.fold(fold.id)
        for region in fold.regions:
            assert region not in tab.reply["behind"]
            assert tab.engine.shown[region] == always_open.engine.shown[region]


def test_an_open_fold_follows_each_move():
    assert sent(Tab(DECK).fold("fold-answer").click("Draw")) == {"play", "answer"}


@pytest.mark.parametrize("message", [PrintPage("key"), Unfold(everything=True)])
def test_printing_gets_every_region(message):
    tab = Tab(DECK).fold().click("Draw").send(message)
    assert tab.reply["behind"] == []
    assert tab.engine.shown == Tab(DECK).click("Draw").engine.shown


def test_an_export_is_of_the_present_position():
    folded, unfolded = Tab(DECK).fold().click("Draw").fold("fold-export"), Tab(DECK).click("Draw")
    for tab in folded, unfolded:
        for button in tab.page("export").buttons:
            if button["text"] in ("CSV", "SVG"):
                tab.press(button)
    assert len(folded.files) > 3
    assert folded.files == unfolded.files


@pytest.mark.parametrize("link", ["risk.html", "deck.html#size=40"])
def test_a_link_comes_whole(link):
    assert Tab(DECK).fold().send(Go(link)).reply["behind"] == []


def test_a_closed_fold_still_comes_and_goes():
    tab = Tab("socks.html").fold()
    assert tab.click("Skip").text("python")
    assert not tab.click("Undo").text("python")


def test_a_chart_that_moves_out_of_a_closed_fold_leaves_no_copy():
    tab = Tab("deck.html").fold().click("A lottery")
    assert "".join(tab.engine.shown.values()).count('id="chart-by-draw"') == 1


def test_a_fold_that_a_move_opens_comes_with_its_reply():
    assert "answer" not in Tab("urn.html").fold().apply().reply["behind"]


def test_an_embedded_deck_keeps_its_question_current():
    assert "question-sheet" in sent(Tab(f"{DECK}&embed=1").fold().click("Draw"))


def test_catching_up_keeps_the_offer_to_undo():
    tab = Tab(DECK).type(cards="20 Land\n40 Spell").click("A lottery")
    assert tab.text("offer") == tab.fold("fold-why").text("offer") != ""


def test_recorded_moves_are_not_rendered_and_the_next_reply_draws_their_outcome():
    engine = Engine()
    for message in Open("index.html#seed=1"), Draw():
        assert json.loads(engine.reply(Request(message, unseen=True)))["regions"] == []
    reply = json.loads(engine.reply(Request(Refresh(), unfolded=[])))
    assert dict(reply["regions"])["play"] == [["play", Tab("index.html#seed=1").click("Draw").engine.shown["play"]]]
    assert "answer" in reply["behind"]
