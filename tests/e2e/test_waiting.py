"""What a visitor sees while code is on its way."""

import pytest
from playwright.sync_api import expect

HAS_COME = {
    "pyodide.asm.wasm": "performance.getEntriesByName(document.getElementById('prefetch').href).length",
    "micropython.wasm": "document.querySelector('#waiting [aria-current]')",
}


@pytest.mark.parametrize("first", ["pyodide.asm.wasm", "micropython.wasm"])
def test_a_link_waits_behind_its_true_progress(visitor, site_folder, first):
    """The shell may start before or after Python's largest file has come."""
    tab, held, late = visitor(), [], []
    [second] = {"pyodide.asm.wasm", "micropython.wasm"} - {first}
    tab.context.route(f"**/{second}", lambda route: late.append(route))
    tab.context.route("**/python_stdlib.zip", lambda route: held.append(route))
    page = tab.open("index.html#v=1&drawn=10,9,8", "loading").page
    page.wait_for_function(HAS_COME[first])
    tab.context.route(f"**/{second}", lambda route: route.continue_())
    for route in late:
        route.continue_()
    sizes = {file.name: file.stat().st_size for file in site_folder.glob("assets/pyodide-*/*")}
    packs = [
        next(site_folder.glob(f"assets/*/{name}.bin")).stat().st_size for name in ("library", "core", "page-index")
    ]
    percent = 100 * (sum(sizes.values()) - sizes["python_stdlib.zip"]) // (sum(sizes.values()) + sum(packs))
    expect(page.locator("#waiting [aria-current]")).to_have_text(f"Download Python {percent}%")
    expect(page.get_by_text("Opening your link")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()

    for route in held:
        route.continue_()
    tab.wait().sees("#advice", "217/8").sees("#step", "Work out the odds")
    expect(page.locator("#waiting")).to_be_hidden()


def test_a_script_page_says_that_it_is_being_downloaded(visitor):
    tab, held = visitor().open("risk.html"), []
    tab.context.route("**/page-bag.bin", lambda route: held.append(route))
    tab.page.locator("#go-bag").click()
    expect(tab.page.get_by_text("Downloading the page")).to_be_visible()
    held[0].continue_()
    assert "bag.html" in tab.wait().link
    expect(tab.page.locator("#busy")).not_to_have_class("downloading")
