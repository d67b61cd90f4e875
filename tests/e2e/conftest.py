"""The built site under a sub-path on a plain file server, and real Pyodide in a real browser."""

from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import browsers
from urnest.site.serve import server

PATIENCE = 90_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site(site_folder):
    with server(site_folder.parent.parent, "127.0.0.1", 0) as files:
        Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}/class/odds/"
        files.shutdown()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    with chromium.launch(executable_path=browsers.chromium()) as launched:
        yield launched


class Visitor:
    """A tab. It collects page errors, and requests to any other origin."""

    def __init__(self, context, site, complaints):
        self.context, self.site, self.page = context, site, context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: complaints.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        context.on("request", lambda ask: site.split("/class")[0] in ask.url or complaints.append(f"foreign {ask.url}"))

    def open(self, link, state="ready"):
        self.page.goto(link if link.startswith("http") else self.site + link)
        return self.wait(state) if state else self

    def wait(self, state="ready"):
        expect(self.page.locator("body")).to_have_attribute("data-state", state)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.wait()
        return self

    def go(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()
        return self.wait()

    def unfold(self, *summaries):
        for summary in summaries:
            self.page.locator("summary", has_text=summary).first.click()
        return self

    def box(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, label, text):
        self.box(label).fill(text)
        return self.wait()

    def sees(self, selector, text):
        expect(self.page.locator(selector).first).to_contain_text(text)
        return self

    def simulates(self):
        self.unfold("Check by simulation").click("Simulate")
        return self.sees("#simulation", "Finished").sees("#simulation", "They agree")

    @property
    def link(self):
        return self.page.url


@pytest.fixture
def complaints():
    """Tests that break things on purpose clear the list. Foreign requests are never excused."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visitor(browser, site, complaints):
    """Makes a visitor in a fresh context, on a phone unless told otherwise."""
    contexts = []

    def make(context=None, **options):
        contexts.append(context or browser.new_context(**{"viewport": {"width": 360, "height": 640}, **options}))
        return Visitor(contexts[-1], site, complaints)

    yield make
    for context in contexts:
        context.close()
