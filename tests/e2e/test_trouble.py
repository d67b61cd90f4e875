"""Things going wrong. Each carries on or says what to do, and loses neither the game nor the record."""

import json

import pytest
from playwright.sync_api import expect

from tests import browsers
from tests.e2e.visitors import PATIENCE

SLOW_DECK = "-20..20"  # it may be refused, so it is tried in one go before the page shows


def excuse(complaints):
    complaints[:] = [complaint for complaint in complaints if complaint.startswith("foreign")]


def test_before_python_arrives_a_links_figures_are_not_faked(visitor):
    tab = visitor()
    tab.context.route("**/pyodide.asm.wasm", lambda route: None)
    tab.open("index.html", "loading")
    expect(tab.page.locator("#advice")).to_be_visible()
    tab.open("risk.html#v=1&wilds=0", "loading")
    expect(tab.page.locator("#advice")).to_be_hidden()


def test_if_pyscript_never_arrives_the_page_says_what_to_do(visitor, complaints):
    tab = visitor()
    tab.context.route("**/core*.js", lambda route: route.abort())
    tab.open("index.html#v=1&jokers=0", "loading")
    expect(tab.page.locator("#waiting")).to_be_visible()
    assert not tab.page.locator("#intro").is_visible()  # nothing has looked at the link
    tab.page.evaluate("document.getAnimations().forEach(wait => wait.finish())")
    expect(tab.page.get_by_text("Python has not started")).to_contain_text("only its standard numbers")
    expect(tab.page.locator("#intro")).to_be_visible()
    expect(tab.page.locator("#waiting")).to_be_hidden()
    excuse(complaints)


@pytest.mark.parametrize("file", ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "core.bin"])
def test_a_failed_runtime_can_be_tried_again(visitor, complaints, file):
    tab = visitor()
    tab.context.route(f"**/{file}", lambda route: route.abort())
    tab.open("index.html#v=1&drawn=10,9,8", "failed")
    expect(tab.page.get_by_text("Check your connection")).to_be_visible()
    tab.context.unroute(f"**/{file}")
    tab.click("Try again").sees("#advice", "217/8")
    excuse(complaints)


def test_offline_play_goes_on_and_numpy_comes_later(visitor, complaints):
    tab = visitor()
    with tab.context.expect_event("requestfinished", lambda request: "every-page" in request.url, timeout=PATIENCE):
        tab.open("index.html")
    tab.context.route("**/*", lambda route: route.abort())
    tab.go("Your game").click("Draw").go("Puzzles").go("Counting marbles")
    tab.unfold("Check by simulation").click("Simulate")
    tab.sees("#simulation", "NumPy could not be downloaded").click("Draw")
    tab.context.unroute("**/*")
    tab.click("Simulate").sees("#simulation", "They agree")
    excuse(complaints)


def test_a_dead_worker_is_replaced_and_the_click_is_kept(visitor):
    tab = visitor().open("index.html#v=1&jokers=0").click("Draw")
    tab.page.evaluate("document.querySelector('script[worker]').xworker.terminate()")
    tab.click("Stop").sees("#advice", "You stopped").sees("#record", "1-10 with 0 jokers1")


def test_cancel_restores_the_game_and_the_typed_text(visitor):
    tab = visitor().open("index.html#v=1&drawn=10,9,8")
    link, [solving] = tab.link, tab.page.workers
    tab.unfold("Change the numbers").fill("Cards", SLOW_DECK).button("Use this deck").click()
    expect(tab.page.locator("#progress[value]")).to_be_visible()
    tab.click("Cancel").sees("#advice", "217/8").sees("#notice", "Cancelled")
    expect(tab.box("Cards")).to_have_value(SLOW_DECK)
    for _ in range(300):  # Chromium gives a busy worker a moment before it is killed
        tab.page.wait_for_timeout(100 * (solving in tab.page.workers))
    assert (tab.link, len(tab.page.workers)) == (link, 1)


def test_cancelling_a_links_own_solve_does_not_start_it_again(visitor):
    tab = visitor().open(f"index.html#v=1&cards={SLOW_DECK}", "busy").click("Cancel").sees("#notice", "cancelled")
    expect(tab.box("Cards")).to_have_value(SLOW_DECK)


def test_a_simulation_can_be_played_through_and_stopped(tab):
    tab.open("urn.html").unfold("Check by simulation").fill("Runs", "10,000,000").click("Simulate")
    tab.sees("#simulation", "Running").click("Draw one")
    expect(tab.page.locator("#balls .ball")).to_have_count(1)
    tab.click("Stop simulation").sees("#simulation", "Stopped after")


def test_double_clicks_and_two_tabs_keep_one_true_record(visitor):
    first = visitor().open("index.html#v=1&jokers=0")
    second = visitor(first.context).open("index.html#v=1&jokers=0")
    for tab in first, second:
        tab.page.bring_to_front()
        tab.button("Draw").dblclick()
        tab.wait().button("Stop").dblclick()
        expect(tab.wait().page.locator(".card")).to_have_count(2)
    for tab in first, second:
        tab.sees("#record", "1-10 with 0 jokers2")


def test_a_double_click_removes_one_part(tab):
    tab.open("deck.html#cards=a:4,b:4,c:4&goal=need:1:a,need:1:b,need:1:c")
    tab.button("Remove part 1").dblclick()
    tab.wait().box("Add a wild card").press("ArrowDown")
    assert "goal=need:1:b,need:1:c&seed" in tab.wait().link


def test_where_the_browser_blocks_all_storage(chromium, visitor, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    context = chromium.launch_persistent_context(tmp_path, executable_path=browsers.chromium(), channel="chromium")
    tab = visitor(context).open("index.html").click("Stop", "New game", "Stop")
    tab.sees("#record", "1-10 with 1 joker2").sees("#record", "not keeping anything")


def test_an_edited_address_opens_and_a_damaged_one_stays_to_be_mended(visitor):
    tab = visitor().open("index.html").open("index.html#v=1&drawn=10,9,8").sees("#advice", "217/8")
    tab.open("index.html#v=1&drawn=10,10").sees("#notice", "twice").sees("#advice", "217/8")
    assert tab.link.endswith("drawn=10,10")
