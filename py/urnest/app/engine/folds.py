"""The frame's folds. While one is closed its regions fall *behind*: they are not solved, rendered or sent."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from urnest.app.engine.request import Request
from urnest.app.engine.visit import Visit
from urnest.app.state.effects import Effect, Print, Show
from urnest.app.state.messages import Open, Unfold


class Fold(NamedTuple):
    summary: str
    regions: tuple[str, ...]

    @property
    def id(self) -> str:
        return f"fold-{self.regions[0]}"


SHARE = Fold("Share", ("share",))
EXPORT = Fold("Export", ("export",))
ANSWER = Fold("Answer", ("answer",))
WHY = Fold("Why", ("why-now", "why"))
SIMULATION = Fold("Check by simulation", ("simulate", "simulation"))
NUMBERS = Fold("Change the numbers", ("numbers",))
PYTHON = Fold("In Python", ("python",))
FOLDS = (SHARE, EXPORT, ANSWER, WHY, SIMULATION, NUMBERS, PYTHON)


def behind(visit: Visit, request: Request, effects: list[Effect], shown: Mapping[str, str]) -> list[str]:
    """The regions that this reply can leave as they are. `shown` is what the regions hold so far."""
    if request.unfolded is None or _wants_everything(visit, request, effects):
        return []
    unfolded = {*request.unfolded, *(effect.id for effect in effects if isinstance(effect, Show))}
    if EXPORT.id in unfolded:  # it lists every table and chart, and prints them
        return []
    closed = [fold for fold in FOLDS if fold.id not in unfolded and not _is_empty(fold, shown)]
    on_paper_only = ["captions"] if visit.embedded else ["captions", "question-sheet"]
    return [region for fold in closed for region in fold.regions] + on_paper_only


def _wants_everything(visit: Visit, request: Request, effects: Iterable[Effect]) -> bool:
    prints = any(isinstance(effect, Print) for effect in effects)
    is_whole = isinstance(request.message, Open) or request.message == Unfold(everything=True)
    return prints or is_whole or visit.page.withholds(visit.screen.model)


def _is_empty(fold: Fold, shown: Mapping[str, str]) -> bool:
    """An empty fold is not on show, so only rendering it can tell when it should appear."""
    return all(shown.get(region) == "" for region in fold.regions)
