"""Time and memory to open large links: the solve and every panel."""

import gc
from collections.abc import Iterator

from bench.cases import LARGE, TOO_LARGE
from bench.timing import Row, duration, peak_megabytes, seconds
from urnest.app.engine.engine import Engine
from urnest.app.engine.request import Request
from urnest.app.state.messages import KeepSolving, Open


def row(name: str, link: str) -> Row:
    def open_link() -> None:
        engine = Engine()
        engine.reply(Request(Open(link)))
        while engine.visit and engine.visit.solving and not engine.visit.needs_numpy:
            engine.reply(Request(KeepSolving(False)))
        if engine.visit and engine.visit.misread != (name in TOO_LARGE):
            raise AssertionError(f"{name}: {engine.visit.notice or 'not refused'}")

    gc.collect()
    time = seconds(open_link)
    return name, duration(time), f"{peak_megabytes(open_link):.0f} MB"


def rows() -> Iterator[Row]:
    yield "Link", "CPython", "Peak memory"
    yield from (row(name, link) for name, link in (LARGE | TOO_LARGE).items())
