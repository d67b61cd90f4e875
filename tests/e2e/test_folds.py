"""Folds are rendered when they open, and never show a figure from an earlier position."""

from playwright.sync_api import expect

from tests.driver import Tab

DECK = "deck.html#cards=Land:24,Spell:36&goal=need:2:Land&seed=1"
# Opens a fold and looks at it in the same instant, before the engine can have answered.
OPEN_AND_LOOK = "id => { const fold = document.getElementById(id); fold.open = true; return fold.innerText }"
CATCH_PRINTS = "() => { window.print = () => { window.printed = document.getElementById('answer').textContent } }"
AS_PRINTED = """() => {
    dispatchEvent(new Event('beforeprint'));
    const answer = document.getElementById('answer'), text = answer.checkVisibility() ? answer.innerText : '';
    dispatchEvent(new Event('afterprint'));
    return text;
}"""


def chance(tab):
    return tab.page.locator("#figure-chance dd b").text_content()


def test_a_fold_opens_on_the_present_position_and_follows_the_game(tab):
    before = chance(tab.open(DECK))
    tab.click("Draw")
    assert chance(tab) != before
    assert before not in tab.page.evaluate(OPEN_AND_LOOK, "fold-answer")
    expect(tab.page.locator("#figure-answer dd b")).to_have_text(chance(tab), use_inner_text=True)
    tab.click("Draw")
    assert chance(tab) in tab.page.locator("#figure-answer").inner_text()
    assert tab.unfold("Share").page.locator("#link-position").input_value() == tab.link


def test_a_reload_with_a_fold_open_then_printing_and_export(visitor):
    tab = visitor().open(DECK)
    tab.unfold("Answer").click("Draw").reload().click("Draw").page.evaluate(CATCH_PRINTS)
    tab.page.keyboard.press("Control+p")
    assert chance(tab) in tab.page.wait_for_function("window.printed").json_value()

    tab.click("Undo").unfold("Export").click("Print it with the answer key")
    assert chance(tab) in tab.page.evaluate("window.printed")

    tab.click("Undo").unfold("Export")
    with tab.page.expect_download() as saved:
        tab.page.locator("#do-export-by-draw-csv").click()
    assert saved.value.path().read_bytes().decode() == Tab(DECK).exhibit("by-draw", "csv").as_file()


def test_the_browsers_own_print_has_nothing_stale_and_after_a_pause_has_everything(tab):
    before = chance(tab.open(DECK))
    tab.click("Draw").page.emulate_media(media="print")
    assert before not in tab.page.evaluate(AS_PRINTED)
    expect(tab.page.locator("[data-behind]")).to_have_count(0)
    assert chance(tab) in tab.page.evaluate(AS_PRINTED)


def test_the_folds_catch_up_as_the_visitor_leaves_for_the_browsers_menu(visitor):
    tab = visitor().open(DECK)
    tab.page.evaluate("() => { const set = setTimeout; setTimeout = (act, wait) => wait >= 1000 ? 0 : set(act, wait) }")
    for leave in "dispatchEvent(new Event('blur'))", "document.documentElement.dispatchEvent(new Event('mouseleave'))":
        assert tab.click("Draw").page.locator("[data-behind]").count()
        tab.page.evaluate(leave)
        expect(tab.page.locator("[data-behind]")).to_have_count(0)
