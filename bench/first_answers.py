"""Ordinary questions on Your deck, and the first advice for cards 1..200, beside the release."""

from collections.abc import Iterator

from bench.cases import ORDINARY
from bench.release import Python, both_versions
from bench.timing import Row, duration

SETUP = """
from time import monotonic

from urnest.app.engine.engine import Engine
from urnest.app.engine.request import Request
from urnest.app.state.messages import KeepSolving, Open

def opened(link):
    engine = Engine()
    engine.reply(Request(Open(link)))
    return engine

def solve_until(engine, words):
    while engine.visit.solving and words not in engine.shown["play"]:
        until = monotonic() + 0.1  # as in the browser, where the page is not drawn after every turn
        while monotonic() < until and engine.solve_unseen(Request(KeepSolving(False))):
            pass
        engine.reply(Request(KeepSolving(False)))

opened("deck.html"), opened("index.html")
"""
IS_ANSWERED = "result = not engine.visit.misread and type(engine.visit.solution).__name__ != 'Unfinished'"
SOLITAIRE = {
    "Cards 1..200: draw or stop": "engine = opened('index.html#cards=1-200')",
    "Cards 1..200: what drawing averages": "solve_until(engine, 'On average')",
    "Cards 1..200: the whole game": "solve_until(engine, 'no such words')",
    "The same, to reach 6,000: draw or stop": "engine = opened('index.html#cards=1-200&target=6000')",
}


def opening(python: Python, link: str) -> str:
    if not link:
        return "not offered"
    spent, is_answered = python.run(f"engine = opened({f'deck.html#{link}'!r}); {IS_ANSWERED}")
    return duration(spent) if is_answered else "refused"


def rows() -> Iterator[Row]:
    with both_versions() as versions:
        for python in versions:
            python.run(SETUP)
        yield "To open, in CPython", "Today", "Release"
        for name, links in ORDINARY.items():
            yield name, *map(opening, versions, links)
        so_far = [0.0, 0.0]
        for name, code in SOLITAIRE.items():
            so_far = [0.0, 0.0] if "opened" in code else so_far
            so_far = [before + python.run(code)[0] for before, python in zip(so_far, versions, strict=True)]
            yield name, *map(duration, so_far)
