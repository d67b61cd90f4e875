"""The frame that all pages share, and the view of a visit as the frame's regions."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, lru_cache

import htpy as h
from markupsafe import Markup

from urnest.app.engine import embedding, folds, handouts, menus
from urnest.app.engine.catalogue import SHELF, TABS, UNDER
from urnest.app.engine.visit import Visit
from urnest.app.pages.puzzles.catalogue import TOOLS, after
from urnest.app.simulation import panel as simulation
from urnest.app.state.messages import Undo
from urnest.app.ui import backup, collecting, digits
from urnest.app.ui.panels import Exhibit, Panel
from urnest.app.ui.widgets import button

NEED_THE_SITE = ("share",)  # the regions that depend on the site's address, which a build cannot know


def title(visit: Visit) -> str:
    return f"{visit.heading} · Urnest"


def view(visit: Visit, site: str, behind: Collection[str] = ()) -> dict[str, Panel]:
    """Each region's content, by the id of the element that holds it. Those that are left `behind` cost nothing."""
    regions = {id: make() for id, make in _views(visit, site).items() if id not in behind}
    if "captions" not in behind:
        regions["captions"] = handouts.captions(visit, exhibits(regions))
    if "export" not in behind:
        waiting = _any_out_of_date(visit, regions)
        exports = menus.export(up_to_date(visit, regions), waiting=waiting, solving=visit.solving)
        regions["export"] = Panel(handouts.print_buttons(visit), exports, backup.controls(visit.screen.stored, "menu"))
    return {id: _marked(panel) if visit.screen.out_of_date(id) else panel for id, panel in regions.items()}


def _views(visit: Visit, site: str) -> dict[str, Callable[[], Panel]]:
    screen, page, solution = visit.screen, visit.page, visit.solution
    return {
        "pages": lambda: _pages(visit.name),
        "notice": lambda: Panel(visit.notice and h.p(".problem", role="alert")[visit.notice]),
        "intro": lambda: Panel(h.h1(tabindex=-1)[visit.heading], page.intro(screen.model)),
        "play": lambda: page.play(screen, solution),
        "adding": lambda: _adding(visit),
        "answer": lambda: page.answer(screen, solution) if page.answer else Panel(),
        "why": lambda: page.why(screen, solution) if page.why else Panel(),
        "why-now": lambda: page.why_now(screen, solution) if page.why_now else Panel(),
        "simulate": lambda: simulation.form(screen, page.trial, visit.run) if page.trial else Panel(),
        "simulation": lambda: simulation.results(visit.run, page.simulates_with_numpy),
        "numbers": lambda: page.numbers(screen) if page.numbers else Panel(),
        "further": lambda: page.further(screen, solution) if page.further else Panel(),
        "python": lambda: _python(page.snippet(screen.model, solution)),
        "onward": lambda: _onward(visit.name),
        "share": lambda: Panel(menus.share(visit, site, title(visit))),
        "digits": lambda: digits.sheet(visit.spelled),
        "offer": lambda: _offer(visit.offer),
        "question-sheet": lambda: handouts.sheet(visit),
        "way-out": lambda: _way_out(visit),
    }


def _marked(panel: Panel) -> Panel:
    """The note comes last and floats, so that it moves no control."""
    if not panel.html:
        return panel
    return Panel(panel, h.p(".out-of-date")[h.b["Out of date:"], " figures from before your change"])


def _adding(visit: Visit) -> Panel:
    screen, page = visit.screen, visit.page
    posed = None if page.places_adding else page.poses(screen.model)
    return Panel(posed and collecting.control(screen, posed, off=screen.out_of_date("answer")))


def _way_out(visit: Visit) -> Panel:
    """An embedded page has no Back, so a reader who came from the shelf gets a link to it."""
    if not visit.embedded:
        return Panel()
    from_shelf = visit.name != SHELF and embedding.kept_as(SHELF, visit.embedded) in visit.left
    return Panel(
        from_shelf and h.a(href=f"{SHELF}.html", data_go=True)["All puzzles"],
        h.a("#full-page", href=visit.link, target="_blank", rel="noopener")["Open the full page on Urnest"],
    )


def _offer(text: str) -> Panel:
    if not text:
        return Panel()
    return Panel(h.p[h.span[text], button("Undo that", Undo(), id="offer-undo")])


def _any_out_of_date(visit: Visit, regions: Mapping[str, Panel]) -> bool:
    return any(visit.screen.out_of_date(id) and panel.html for id, panel in regions.items())


def up_to_date(visit: Visit, regions: Mapping[str, Panel]) -> Iterator[Exhibit]:
    """The tables and charts that can be exported."""
    return exhibits({id: panel for id, panel in regions.items() if not visit.screen.out_of_date(id)})


def exhibits(regions: Mapping[str, Panel]) -> Iterator[Exhibit]:
    return (exhibit for panel in regions.values() for exhibit in panel.exhibits())


@cache
def _pages(current: str) -> Panel:
    """The puzzles' tabs, and then the tools'. A narrow screen shows "Your" just once, before them all."""
    has_tab = current in TABS or any(tool.name == current for tool in TOOLS)
    marks = {current: "page"} if has_tab else {UNDER.get(current, SHELF): "true"}

    def tab(name: str, label: h.Node) -> h.Element:
        return h.a(id=f"go-{name}", href=f"{name}.html", data_go=True, aria_current=marks.get(name))[label]

    tools = [tab(tool.name, [h.span["Your "], tool.thing]) for tool in TOOLS]
    return Panel(
        [tab(name, label) for name, label in TABS.items()],
        h.div(".tools")[h.span(aria_hidden="true")["Your"], tools],
    )


@cache
def _onward(current: str) -> Panel:
    puzzle = after(current)
    if puzzle is None:
        return Panel()
    return Panel(
        h.a(href=f"{SHELF}.html", data_go=True)["← All puzzles"],
        h.a(href=f"{puzzle.name}.html", data_go=True)[f"Next: {puzzle.title} →"],
        wrap=h.p(".onward"),
    )


@lru_cache(maxsize=1)
def _python(snippet: str) -> Panel:
    if not snippet:
        return Panel()
    return Panel(
        h.p["These lines give the same answer with the ", h.code["urnest"], " library."],
        h.pre[h.code("#snippet")[snippet]],
        h.button("#copy-snippet", type="button", data_copy="snippet")["Copy code"],
    )


def frame(regions: Mapping[str, Panel]) -> h.Node:
    """The body of a page. Its controls are disabled until the shell is there to hear them."""

    def region(id: str) -> h.Element:
        return h.div(id=id)[Markup(regions[id].html)]

    def fold(which: folds.Fold, style: str = "panel") -> h.Element:
        title = h.summary[h.h2[which.summary] if style == "panel" else which.summary]
        return h.details(class_=style, id=which.id)[title, h.div(".inside")[map(region, which.regions)]]

    brand = h.a(".brand", href="index.html", data_go=True)[h.span(".logo"), "Urnest"]
    return h.fieldset("#controls", disabled=True, role="none")[
        h.header[
            brand,
            h.nav("#pages", aria_label="Pages")[Markup(regions["pages"].html)],
            h.div(".menus")[fold(folds.SHARE, "menu"), fold(folds.EXPORT, "menu")],
        ],
        h.main[
            region("notice"),
            region("intro"),
            region("question-sheet"),
            region("play"),
            region("way-out"),
            region("adding"),
            fold(folds.ANSWER),
            fold(folds.WHY),
            fold(folds.SIMULATION),
            fold(folds.NUMBERS),
            region("further"),
            fold(folds.PYTHON),
            region("onward"),
            region("digits"),
            region("captions"),
            h.div("#offer", role="status"),
        ],
    ]
