"""A move redraws little, and still leaves the page just as a fresh load would."""

import json

import pytest

CARDS = ",".join(f"c{number}:2" for number in range(50))
DECK = f"deck.html#cards={CARDS}&goal=need:1:c0&seed=1"


def most_restyled_by_a_draw(tab, browser):
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.click("Draw")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return max(event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree")


@pytest.mark.parametrize("link", [DECK, "index.html#cards=1-40&seed=1"], ids=["deck", "solitaire"])
def test_a_draw_does_not_restyle_the_whole_page(visitor, browser, link):
    """One careless `:has()`, as in `main:has(a) b`, makes Chromium do that at every draw."""
    tab = visitor().open(link).click("Draw")  # a tab that has shown other pages restyles more
    assert any(0 < most_restyled_by_a_draw(tab, browser) < 150 for _ in range(3))


def test_chips_that_are_redrawn_alone_add_up_to_the_whole_tray(tab):
    tray = tab.open(DECK).click("Draw", "Draw", "Draw", "Undo", "Draw", "Draw").page.locator("#rest")
    link, by_chips = tab.link, tray.inner_html()
    tab.open("risk.html").open(link)
    assert tray.inner_html() == by_chips


def test_becoming_busy_restyles_nothing(tab, browser):
    """It would cost a frame, and the click's result would then wait for the next."""
    page = tab.open("puzzles.html").page
    after_a_frame = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
    page.evaluate(f"async () => {{ document.getAnimations().forEach(each => each.finish()); {after_a_frame} }}")
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for state in "busy", "ready":
        page.evaluate(f"async () => {{ document.body.dataset.state = '{state}'; {after_a_frame} }}")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    assert not any(event["name"] == "UpdateLayoutTree" for event in events)
