"""Odd hosts, a site that is published again under an open tab, and browsers that cannot run Python."""

import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.e2e.visitors import PHONE, Visitor
from urnest.site.serve import Handler

GAME = "index.html?class=7b#v=1&drawn=10,9,8"


class OddHost(SimpleHTTPRequestHandler):
    """It refuses HEAD, and lets a browser keep only pages. Its server says which types are wrong or refused."""

    def do_HEAD(self):
        self.server.heads += 1
        self.send_error(405)

    def do_GET(self):
        if not re.search(self.server.refused, self.path):
            super().do_GET()
        elif self.server.refusal == 200:
            self.path = "/index.html"
            super().do_GET()
        else:
            self.send_error(self.server.refusal)

    def guess_type(self, path):
        return "text/plain" if path.endswith(self.server.mistyped) else super().guess_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600" if ".html" in self.path else "no-store")
        super().end_headers()

    extensions_map = Handler.extensions_map


@pytest.fixture
def folder(site_folder, tmp_path):
    return shutil.copytree(site_folder, tmp_path / "site")


@pytest.fixture
def host(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(OddHost, directory=folder)) as host:
        host.heads, host.mistyped, host.refused, host.refusal = 0, (), r"\.py$|/_", 404
        Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        yield host
        host.shutdown()


@pytest.fixture
def guest(browser, host):
    complaints = []
    with browser.new_context(viewport=PHONE) as context:
        yield Visitor(context, f"http://127.0.0.1:{host.server_port}/", complaints)
    assert [complaint for complaint in complaints if complaint.startswith("foreign")] == []


def republish(folder, changed):
    """As a build does: the bundles that changed get new names, the pages point to them, and the old ones go."""
    names = {
        old.name: old.name[:-10] + old.name[:-11:-1] for old in folder.glob("assets/*") if re.match(changed, old.name)
    }
    for old, new in names.items():
        (folder / "assets" / old).rename(folder / "assets" / new)
    for page in folder.glob("*.html"):
        page.write_text(re.sub("|".join(names), lambda old: names[old[0]], page.read_text("utf-8")), "utf-8")


def says(tab, words):
    expect(tab.page.get_by_text(words).filter(visible=True).first).to_be_visible()
    expect(tab.page.get_by_text("Check your connection").filter(visible=True)).to_have_count(0)


def reloads_into_the_same_game(tab):
    says(tab, "There is a new version")
    with tab.page.expect_navigation():
        tab.button("Reload").click()
    assert "index.html?class=7b#" in tab.wait().sees("#advice", "217/8").link


def test_a_slow_load_survives_a_host_without_head_and_the_query_stays(guest, host):
    held = []
    guest.context.route("**/python_stdlib.zip", held.append, times=1)
    guest.open("index.html?class=7b", "loading")
    while host.heads < 8:
        guest.page.wait_for_timeout(100)
    held[0].continue_()
    guest.wait().click("Draw")
    assert "index.html?class=7b#v=1" in guest.link
    assert "marbles.html?class=7b#v=1" in guest.go("Puzzles").go("Counting marbles").link


@pytest.mark.parametrize("ending", [".wasm", ".mjs"])
def test_a_wrong_type_is_named(guest, host, ending):
    host.mistyped = ending
    says(guest.open(GAME, "failed"), f"{ending} with the wrong type")


def test_a_file_that_the_host_lacks_is_not_taken_for_a_new_version(guest, host):
    host.refused = "python_stdlib"
    says(guest.open(GAME, "failed"), "host did not send python_stdlib.zip")
    host.refused = r"\.whl$"
    guest.click("Try again").unfold("Check by simulation").click("Simulate")
    says(guest, "A reload will not help")


def test_an_open_tab_is_offered_the_new_version(guest, folder, host):
    host.refused = "every-page"  # as if the tab had not yet fetched the other pages
    guest.open(GAME)
    republish(folder, "app|numpy")
    says(guest.go("Risk"), "There is a new version")
    guest.click("Not now").unfold("Check by simulation").click("Simulate")
    says(guest, "There is a new version")
    guest.click("Not now").unfold("Change the numbers").fill("Cards", "-20..20").button("Use this deck").click()
    guest.button("Cancel").click()
    reloads_into_the_same_game(guest.wait("failed"))


@pytest.mark.parametrize("refusal", [403, 200])
def test_a_host_may_forbid_a_file_that_has_gone_or_send_its_home_page(guest, folder, host, refusal):
    host.refused, host.refusal = "every-page", refusal
    guest.open(GAME)
    host.refused = "|".join(old.name for old in folder.glob("assets/*") if re.match("app|numpy", old.name))
    republish(folder, "app|numpy")
    says(guest.go("Risk"), "There is a new version")
    guest.click("Not now").unfold("Check by simulation").click("Simulate")
    reloads_into_the_same_game(guest)


@pytest.mark.parametrize("changed", ["app", "style|app"])
def test_a_cached_page_is_offered_the_new_version(guest, folder, changed):
    guest.open(GAME, None).page.goto("about:blank")
    republish(folder, changed)
    reloads_into_the_same_game(guest.open(GAME, "failed"))
    expect(guest.page.locator("#unstyled")).to_be_hidden()


def test_only_an_old_browser_is_told_that_it_is_old(guest, folder, host):
    host.refused = "core"
    expect(guest.open(GAME, "loading").page.locator("#too-old")).to_be_hidden()
    [sheet] = folder.glob("assets/*/urnest.css")
    sheet.write_bytes(sheet.read_bytes().replace(b"selector(&)", b"selector(:new)").replace(b"(margin-trim", b"(new"))
    guest.page.reload()
    says(guest, "This browser is too old")
    expect(guest.page.locator("#loading")).to_be_hidden()


def test_without_webassembly_the_page_names_it(guest):
    guest.context.add_init_script("delete globalThis.WebAssembly")
    guest.open(GAME, "loading").page.evaluate("document.getAnimations().forEach(wait => wait.finish())")
    says(guest, "WebAssembly turned off")


def test_without_javascript_the_page_says_so_and_does_not_claim_to_load(visitor):
    tab = visitor(java_script_enabled=False).open(GAME, None)
    expect(tab.page.locator("#no-script")).to_be_visible()
    expect(tab.page.locator("#loading")).to_be_hidden()
