"""NumPy is fetched for a game only if fractions cannot solve it."""

from playwright.sync_api import expect

from tests.e2e.test_trouble import excuse
from urnest.app.pages.game.editor import PRESETS


def test_numpy_waits_for_a_large_game_and_a_failed_fetch_loses_nothing(visitor, complaints):
    tab, asked = visitor(), []
    tab.context.route("**/numpy*.whl", lambda route: (asked.append(route.request.url), route.abort()))
    tab.open("game.html#target=30&drawn=12:12").sees("#advice", "best chance of 30")
    assert asked == []
    tab.open(f"game.html#{PRESETS['Flip 7, all 94 cards']}&real=1&drawn=12:12,11:11")
    tab.sees("#advice", "NumPy, which could not be downloaded").sees("#score", "23")
    assert asked
    tab.context.unroute("**/numpy*.whl")
    tab.click("10, 10 left").sees("#advice", "Stop. You have 33.").sees("#figure-draw", "floating point")
    excuse(complaints)


TAP_AS_A_TURN_STARTS = """() => {
    const post = MessagePort.prototype.postMessage;
    window.replies = '';
    MessagePort.prototype.postMessage = function (...request) {
        post.apply(this, request);
        if (!JSON.stringify(request).includes('KeepSolving')) return;
        MessagePort.prototype.postMessage = post;
        this.addEventListener('message', event => replies += JSON.stringify(event.data));
        setTimeout(() => document.getElementById('do-draw').click());
    };
}"""


def test_a_tap_cuts_in_on_a_long_solve_which_then_goes_on(visitor):
    tab = visitor().open("index.html#cards=1-150&seed=1")
    tab.page.evaluate(TAP_AS_A_TURN_STARTS)
    expect(tab.page.locator("#hand .card")).to_have_count(1)
    assert "interrupted" in tab.page.evaluate("replies")
    expect(tab.unfold("Answer").page.locator("#answer .figures")).to_be_visible()
    expect(tab.page.locator("main progress")).to_have_count(0)
