"""What leaves the page, on paper or as a file, and so must say what it is about."""

import re
from collections.abc import Iterable
from dataclasses import replace

import htpy as h
from markupsafe import Markup

from urnest.app.charts.chart import Drawing
from urnest.app.engine.visit import Updated, Visit
from urnest.app.state.effects import Print, Remark, SaveFile
from urnest.app.state.fields import Role
from urnest.app.state.messages import Export, PrintKey
from urnest.app.ui.panels import Exhibit, Panel, reused
from urnest.app.ui.widgets import button, buttons

LINES_TO_WRITE_ON = 13
LONGEST_NAME = 40


def print_buttons(visit: Visit) -> h.Node:
    """A page with nothing to simulate, such as the shelf, asks no question."""
    if not visit.page.trial:
        return None
    label, flag = "Print it with the answer key", visit.page.shows_answers
    if flag and not visit.page.fields[flag].get(visit.screen.model):
        with_key = button(label, PrintKey(), id="print-key")
    else:
        with_key = h.button("#print-key", type="button", data_print="key")[label]
    return buttons(
        h.button("#print-questions", type="button", data_print="questions")["Print a question sheet"], with_key
    )


def printed(visit: Visit, handout: str) -> Updated:
    """A question sheet needs no figures. Anything else waits for them."""
    if visit.solving and handout != "questions":
        return replace(visit, to_print=Print(handout)), [Remark("It will print once the figures are worked out.")]
    return visit, [Print(handout)]


def printed_if_due(visit: Visit) -> Updated:
    if visit.to_print and not visit.solving:
        return replace(visit, to_print=None), [visit.to_print]
    return visit, []


def sheet(visit: Visit) -> Panel:
    """What follows the story on a question sheet. It is not given the solution, so it can give nothing away."""
    return Panel(visit.page.questions(visit.screen.model), _room_to_answer(_title(visit)))


def _title(visit: Visit) -> str:
    return visit.page.paper_title(visit.screen.model) or visit.page.title


@reused
def _room_to_answer(title: str) -> h.Node:
    return [
        h.p(".blanks")[h.span["Your name"], h.span["Your answer"]],
        h.p["Show how you worked it out."],
        h.div(".room")[[h.div] * LINES_TO_WRITE_ON],
        h.h2(".key")[f"Answer key: {title}"],
    ]


def about(visit: Visit, chart: str) -> str:
    """The puzzle and the numbers that a chart is for. Unless the page words them, they read as in its form."""
    page, model = visit.page, visit.screen.model
    if page.about:
        return f"{_as_sentence(_title(visit))} {page.about(model, chart)}".strip()
    boxes = [field for field in page.own_fields if field.role in (Role.RULES, Role.QUESTION) and field.form]
    numbers = [f"{field.label}: {field.show(field.get(model))}." for field in boxes if field.on_show(model)]
    return " ".join([_as_sentence(_title(visit)), *numbers])


def _as_sentence(title: str) -> str:
    return title if title.endswith(("?", "!")) else f"{title}."


def captions(visit: Visit, exhibits: Iterable[Exhibit]) -> Panel:
    """Each chart's numbers, for print. They are set in CSS, so that a chart need not be redrawn when they change."""
    rules = [
        f'#chart-{exhibit.id} {{ --about: "{_css_text(about(visit, exhibit.id))}" }}'
        for exhibit in exhibits
        if isinstance(exhibit, Drawing)
    ]
    return Panel(h.style(media="print")[Markup("".join(rules))])


def _css_text(text: str) -> str:
    return re.sub(r"[^\w .,:]", lambda found: f"\\{ord(found[0]):x} ", text)


def files(visit: Visit, exhibits: Iterable[Exhibit], wanted: Export) -> list[SaveFile]:
    puzzle = _slug(visit.page.named(visit.screen.model)) or _slug(visit.page.title)
    return [
        SaveFile(f"urnest-{puzzle}-{exhibit.id}.{exhibit.ending}", exhibit.mime, _content(visit, exhibit))
        for exhibit in exhibits
        if (exhibit.id, exhibit.ending) == (wanted.exhibit, wanted.ending)
    ]


def _content(visit: Visit, exhibit: Exhibit) -> str:
    if isinstance(exhibit, Drawing):
        return exhibit.as_file(about(visit, exhibit.id))
    return exhibit.as_file()


def _slug(name: str) -> str:
    """
    >>> _slug("Zoë's Red/Green!")
    'zoës-red-green'
    """
    words = re.findall(r"\w+", re.sub("['’]", "", name.lower()))
    return "-".join(words)[:LONGEST_NAME].rstrip("-")
