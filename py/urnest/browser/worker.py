"""The engine's host in Pyodide: it answers the shell, posts progress, and first fetches what a message needs."""

import asyncio
import gc
import json
import traceback
from time import monotonic

import js

from urnest.app.engine.engine import Engine
from urnest.app.engine.opening import page_at
from urnest.app.engine.request import Download, Request, read_request
from urnest.app.state.files import DecodeFile
from urnest.app.state.messages import KeepSolving, Open
from urnest.browser.worker_downloads import Pages, Wheels
from urnest.exact.core.work import OBJECTS_PER_COLLECTION

SECONDS_BETWEEN_REPORTS = 0.1
SECONDS_BETWEEN_DRAWINGS = 0.25  # of a page that is being solved


class ProgressPoster:
    """Tells the shell how far a solve has got, now and then."""

    def __init__(self) -> None:
        self.last_posted = 0.0

    def __call__(self, done: int, total: int) -> None:
        if monotonic() - self.last_posted > SECONDS_BETWEEN_REPORTS:
            self.last_posted = monotonic()
            js.postMessage(f"progress {done / max(total, 1)}")


engine = Engine(ProgressPoster())
wheels, pages = Wheels(), Pages()
visitor_waits = asyncio.Event()


async def download_for(request: Request) -> Download:
    if request.package:
        # What the visitor does next is meant for the file's list, so it waits too.
        return await wheels.check(request.package, to_the_end=isinstance(request.message, DecodeFile))
    if isinstance(request.message, Open):
        download = await pages.load(page_at(request.message.address))
        pages.fetch_the_rest_soon()
        return download
    return Download.READY


def interrupt() -> None:
    """A message from the visitor is next, so a long solve should make way."""
    visitor_waits.set()


async def solve_for_a_while(request: Request) -> None:
    until = monotonic() + SECONDS_BETWEEN_DRAWINGS
    while monotonic() < until and not visitor_waits.is_set() and engine.solve_unseen(request):
        await asyncio.sleep(0)  # so that `interrupt` can be heard


async def answer(request: Request) -> str:
    await solve_for_a_while(request)
    makes_way = visitor_waits.is_set() and isinstance(request.message, KeepSolving)
    visitor_waits.clear()
    return json.dumps({"interrupted": True}) if makes_way else engine.reply(request)


async def handle(text: str) -> str:
    js.postMessage("alive")
    try:
        request = read_request(text)
        return await answer(request.after(await download_for(request)))
    except Exception:
        traceback.print_exc()
        return json.dumps({"fault": True})


# All that was imported stays for good, so no collection need look at it.
gc.freeze()
gc.set_threshold(OBJECTS_PER_COLLECTION)
gc.enable()
