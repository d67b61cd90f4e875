"""The app as the shell sees it: a request comes in, and a reply goes out with the parts that changed."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from urnest.app.engine import folds, frame, parts
from urnest.app.engine.request import Download, Request
from urnest.app.engine.update import update
from urnest.app.engine.visit import Visit
from urnest.app.state.effects import Effect
from urnest.app.state.messages import Edit, KeepSolving, Redo
from urnest.app.state.solver import Solver
from urnest.errors import InputError
from urnest.exact.core.work import Progress, silent


class _Turn(NamedTuple):
    """A request, and the engine as it was before it."""

    request: Request
    visit: Visit | None
    shown: dict[str, str]
    unsure: set[str]


class Engine:
    def __init__(self, progress: Progress = silent) -> None:
        self.solver = Solver(progress)
        self.visit: Visit | None = None
        self.shown: dict[str, str] = {}
        self.unsure: set[str] = set()  # the controls that may hold something other than `shown` says
        self.last: _Turn | None = None

    def reply(self, request: Request) -> str:
        if isinstance(request.message, Redo) and self.last:
            first, self.visit, self.shown, self.unsure = self.last
            request = replace(first, stored=request.stored)
        self.last = _Turn(request, self.visit, self.shown, set(self.unsure))
        return self._reply(replace(request, message=request.message.with_text_well_formed()))

    def solve_unseen(self, request: Request) -> bool:
        """Gives a paused solve the turn that this request asks for, with no reply. Returns whether it had one.

        A figure that cannot pause gets none, since it would keep those before it from being shown.
        """
        visit = self.visit
        if not (visit and visit.solving and self.solver.has_paused):
            return False
        if request.message != KeepSolving(visit.needs_numpy) or request.download is not Download.READY:
            return False
        try:
            self.visit = visit.showing(visit.screen, self.solver, turn=True)
        except InputError:  # the refusal is kept, so the reply will meet it too
            return False
        return True

    def _reply(self, request: Request) -> str:
        """The visit is not changed until the whole reply is made, so a fault leaves it as it was."""
        self.unsure.update(_unsettled_by(request))
        visit, effects = update(self.visit, request, self.solver)
        fresh, behind = ({}, []) if request.unseen else self._rendered(visit, request, effects)
        regions = {id: self._parts(id, html, request.drawn) for id, html in fresh.items() if html != self.shown.get(id)}
        reply = {
            "regions": list(regions.items()),
            "behind": behind,
            "solving": visit.solving,
            "page": visit.name,
            "title": frame.title(visit),
            "link": visit.address,
            "embedded": visit.embedded,
            "misread": visit.misread,
            "effects": [_described(effect) for effect in effects],
        }
        text = json.dumps(reply, ensure_ascii=False)  # MicroPython cannot join escaped surrogate pairs
        self.visit, self.shown = visit, self.shown | fresh
        if self.unsure:
            self.unsure -= parts.controls_in("".join(html for sent in regions.values() for _, html in sent))
        return text

    def _rendered(self, visit: Visit, request: Request, effects: list[Effect]) -> tuple[dict[str, str], list[str]]:
        """The HTML of each region that is wanted now, and the regions that are left behind."""
        behind = folds.behind(visit, request, effects, self.shown)
        fresh = _html_of(visit, request.site, behind)
        if parts.share_an_id(fresh.values(), [self.shown.get(id, "") for id in behind]):  # it has moved out of a fold
            return _html_of(visit, request.site, []), []
        return fresh, behind

    def _parts(self, region: str, html: str, drawn: bool) -> list[tuple[str, str]]:
        if drawn and region in self.shown:
            return list(parts.changed(region, self.shown[region], html, self.unsure))
        return [(region, html)]


def _html_of(visit: Visit, site: str, behind: list[str]) -> dict[str, str]:
    return {id: _without_nul(panel.html) for id, panel in frame.view(visit, site, behind).items()}


def _without_nul(html: str) -> str:
    """MicroPython would hand the browser only the text before it."""
    return html.replace("\0", "\ufffd")


def _unsettled_by(request: Request) -> Iterator[str]:
    if isinstance(request.message, Edit):
        yield request.message.control
    if request.spared:
        yield request.spared


def _described(effect: Effect) -> dict[str, str]:
    return {"effect": type(effect).__name__, **effect._asdict()}
