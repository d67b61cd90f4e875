"""Pyodide is 32-bit and its standard library is trimmed. Neither may change a figure."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.cases import LARGE
from tests.driver import Parsed, Tab
from urnest.app.state.solver import NOT_YET

STORED = json.loads((Path(__file__).parent.parent / "fixtures/links-1.json").read_text(encoding="utf-8"))
HUGE = [
    "deck.html#size=10^24&copies=10^12&draws=40&wanted=40",
    "deck.html#size=10^18&copies=3&draws=10^17",
    "deck.html#size=10^12&copies=10^11&draws=999999999990",
    "deck.html#cards=a:10^18,b:10^18&goal=alike:5&drawn=a",
    "marbles.html#total=10^12&colors=2&chance=1/2&drawn=3",
    "urn.html#sample=a:2485,b:2415&marked=20000&caught=50000&recaptured=500",
    "game.html#cards=2:1000000000:a:1000000000,3:-7&limits=a:1000000000",
    "index.html#cards=1000000000,999999999,3",
]
REGIONS = ("notice", "play", "answer", "why", "further")


@pytest.mark.parametrize("link", [*STORED, *LARGE.values(), *HUGE], ids=lambda link: link[:40])
def test_every_panel_reads_the_same(tab, link):
    expected = Tab(link)
    assert not expected.alert
    tab.open(expected.link)
    in_cpython = Tab(expected.link)
    if not in_cpython.engine.visit.needs_numpy:
        in_cpython.finish()
        expect(tab.page.get_by_text(NOT_YET.reason)).to_have_count(0)
        expect(tab.page.locator("main progress[aria-label]")).to_have_count(0)
    shown = tab.page.evaluate("ids => ids.map(id => document.getElementById(id).innerHTML).join('')", list(REGIONS))
    assert Parsed(shown).text == in_cpython.text(*REGIONS)
