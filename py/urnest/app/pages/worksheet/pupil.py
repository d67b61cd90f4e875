"""The sheet for a pupil. A part's answer is not on the page until the pupil has tried it."""

from dataclasses import replace

import htpy as h

from urnest.app.charts.tree import Gap, Tree
from urnest.app.pages.worksheet import paper
from urnest.app.pages.worksheet.model import TRIES, Worksheet
from urnest.app.pages.worksheet.setting import Set, Version
from urnest.app.pages.worksheet.telling import Answered
from urnest.app.shared.story.marking import Mark, is_right, mark, mark_fits
from urnest.app.state.page import Screen
from urnest.app.state.sheets import Space, Spot
from urnest.app.ui import controls
from urnest.app.ui.panels import Panel
from urnest.app.ui.widgets import buttons, undo_button
from urnest.errors import InputError


def play(screen: Screen[Worksheet], questions: list[Set]) -> Panel:
    cards = [_card(screen, number, question) for number, question in paper.printable(questions)]
    to_print = h.button("#print-sheet", type="button", data_print="sheet")["Print the worksheet"]
    sheet = h.div("#worksheet.side.for-pupil")[cards, controls.problem(screen, TRIES)]
    return Panel(h.div(".side")[sheet, buttons(undo_button(screen), to_print)], h.div(".side"))


def _card(screen: Screen[Worksheet], number: int, question: Set) -> h.Element:
    version = question.versions[screen.model.version]
    return h.section(".sheet-card.set", id=f"question-{number}", aria_label=f"Question {number}")[
        paper.story(number, version),
        _tree(screen, number, version, question.entry.space),
        [_part(screen, Spot(number - 1, part), version) for part in range(len(version.parts))],
    ]


def _typed_and_tried(screen: Screen[Worksheet], place: str) -> tuple[str, str]:
    typed, tried = ({row[0]: row[-1] for row in rows} for rows in (screen.draft(TRIES), screen.model.tries))
    return typed.get(place, ""), tried.get(place, "")


def _tree(screen: Screen[Worksheet], number: int, version: Version, space: Space) -> h.Node:
    tree = paper.diagram_of(version)
    if not isinstance(tree, Tree) or space is Space.LINES:
        return paper.tree_to_fill(f"shown-{number}", version, space)
    tries = {gap.key: _typed_and_tried(screen, f"tree{number}-{gap.key}") for gap in tree.gaps}
    marks = {gap.key: is_right(tries[gap.key][1], gap.share.value) for gap in tree.gaps if tries[gap.key][1]}

    def box(gap: Gap) -> h.Node:
        if gap.is_hint and space is Space.HALF:
            return h.input(value=str(gap.share), aria_label=gap.label, readonly=True)
        name, (typed, tried) = f"{TRIES.key}.tree{number}-{gap.key}", tries[gap.key]
        state = {}
        if typed == tried and gap.key in marks:
            state = {"class": "right"} if marks[gap.key] else {"aria-invalid": "true"}
        return h.input(controls.PLAIN_TEXT, state, id=f"field-{name}", name=name, value=typed, aria_label=gap.label)

    score = f"{sum(marks.values())} of {len(marks)} right." if marks else ""
    check = h.button(id=f"check-tree-{number}", aria_label=f"Check the tree of {number}")["Check the tree"]
    return h.form(id=f"form-tree-{number}", data_form=TRIES.form, novalidate=True)[
        replace(tree, id=f"shown-{number}").with_boxes(box), buttons(check, h.span(role="status")[score])
    ]


def _part(screen: Screen[Worksheet], spot: Spot, version: Version) -> h.Node:
    place, name = f"{spot.question + 1}-{spot.part + 1}", spot.name(screen.model.entries)
    typed, tried = _typed_and_tried(screen, place)
    wanted = "The mean" if version.parts[spot.part].is_a_mean else "Your answer"
    box = controls.cell(f"{TRIES.key}.{place}", typed, f"Your answer to {name}", placeholder=wanted)
    check = h.button(".primary", id=f"check-{place}", aria_label=f"Check {name}")["Check"]
    return [
        paper.asked(version, spot.part),
        h.form(".trying", id=f"form-try-{place}", data_form=TRIES.form, novalidate=True)[box, check],
        h.div(id=f"verdict-{place}", aria_live="polite")[tried and _verdict(place, tried, version, spot.part)],
    ]


def _verdict(place: str, tried: str, version: Version, part: int) -> h.Node:
    try:
        marked = _marked(tried, version.parts[part])
    except InputError as error:
        return h.p(".problem", role="alert")[str(error)]
    said = marked.words if marked else "Compare yours with the answer."
    return [
        h.p(class_={"marked": True, "right": marked is not None and marked.is_right})[h.b[tried], ": ", said],
        h.details(id=f"working-{place}")[
            h.summary["The answer and the working"], paper.worked(f"worked-{place}", version, part)
        ],
    ]


def _marked(tried: str, part: Answered) -> Mark | None:
    """None if the answer is not one number."""
    if part.fits is not None:
        return mark_fits(tried, part.fits)
    return None if part.value is None else mark(tried, part.value)
