"""One tab's state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from urnest.app.engine import embedding
from urnest.app.engine.history import History
from urnest.app.shared.page import AnyPage
from urnest.app.simulation.runs import Run
from urnest.app.state import links
from urnest.app.state.effects import Effect, Print
from urnest.app.state.messages import ShowDigits
from urnest.app.state.page import Screen
from urnest.app.state.solver import Refusal, Solver


class Left(NamedTuple):
    """A page as the visitor left it."""

    screen: Screen[Any]
    history: History
    run: Run | None = None


@dataclass(frozen=True)
class Visit:
    name: str
    page: AnyPage
    screen: Screen[Any]
    solution: Any  # always of the screen's model
    solving: bool = False  # whether part of the solution is still underway
    needs_numpy: bool = False  # to finish it
    notice: str = ""
    run: Run | None = None
    qr: str = ""  # which of the shared links has its QR code on show
    misread: bool = False  # the address holds a link that did not open, and is left there to be mended
    left: Mapping[str, Left] = field(default_factory=dict)  # the other pages, by `kept_as`
    history: History = field(default_factory=History)
    remembered_history: History = field(default_factory=History)  # as the tab's storage has it
    spelled: ShowDigits | None = None  # the figure that is shown to more digits
    offer: str = ""  # what the last step did, if it may have cost work
    to_print: Print | None = None  # once the solution is finished
    embedded: bool = False

    @property
    def kept_as(self) -> str:
        return embedding.kept_as(self.name, self.embedded)

    @property
    def heading(self) -> str:
        return self.page.heading(self.screen.model) or self.page.title

    @property
    def fragment(self) -> str:
        return links.write(self.page, self.screen.model)

    @property
    def link(self) -> str:
        """This position on the full page. The shelf has no position, so its link is plain."""
        if not self.page.own_fields:
            return f"{self.name}.html"
        return f"{self.name}.html#{self.fragment}"

    @property
    def address(self) -> str:
        """What the tab or the frame reloads."""
        return embedding.link(self.name, self.fragment) if self.embedded else self.link

    def showing(
        self, screen: Screen[Any], solver: Solver, *, turn: bool = False, blocked: Refusal | None = None
    ) -> "Visit":
        """The visit with another screen, solved. A refusal is raised, so no model is shown without its solution."""
        solution, solving = solver.for_page(partial(self.page.solve, screen.model), turn=turn, blocked=blocked)
        return replace(self, screen=screen, solution=solution, solving=solving, needs_numpy=solver.waits_for_numpy)


Updated = tuple[Visit, list[Effect]]
