"""The teacher's page: the questions, and beside them versions, sharing and saving."""

import htpy as h

from urnest.app.pages.worksheet import editor, example, paper, pupil
from urnest.app.pages.worksheet.model import (
    QUESTIONS,
    SAVING,
    TITLE,
    VERSION,
    VERSION_LETTERS,
    VERSION_SEED,
    VERSIONS,
    ClearSheet,
    ShareSheet,
    WorkOnSheet,
    Worksheet,
    for_pupils,
)
from urnest.app.pages.worksheet.setting import Set
from urnest.app.state import in_progress, links
from urnest.app.state.in_progress import InProgress
from urnest.app.state.messages import Preset
from urnest.app.state.page import Screen
from urnest.app.state.sheets import MOST_PARTS, MOST_QUESTIONS
from urnest.app.ui import controls, number_text, saving
from urnest.app.ui.panels import Panel
from urnest.app.ui.widgets import button, buttons, undo_button


def heading(sheet: Worksheet) -> str:
    return (sheet.title or paper.UNTITLED) if sheet.pupil else ""


def links_called(sheet: Worksheet) -> tuple[str, str]:
    if sheet.pupil:
        return "This sheet, with your answers", "This sheet, with none"
    return "For teachers only: it has the key", "For pupils: no answer until one is tried"


def intro(sheet: Worksheet) -> h.Node:
    if not sheet.pupil:
        return h.p["Collect questions, put them in your own words, and print them with a key."]
    version = paper.version_name(sheet, sheet.version)
    return h.p[
        version and f"{version}. ", "Try each question, then check it. Type a fraction, a decimal or a percentage."
    ]


def play(screen: Screen[Worksheet], questions: list[Set]) -> Panel:
    sheet = screen.model
    papers = bool(questions) and paper.papers(sheet, questions)
    if sheet.pupil:
        return Panel(pupil.play(screen, questions), papers)
    kept = InProgress(screen.stored)
    is_in_progress = kept.is_sheet_of({"seed": str(sheet.seed)})
    main = _questions(screen, questions, is_in_progress) if questions else _how_to_start(screen)
    side = [bool(questions) and [_versions(screen), _for_pupils(screen)], saving.card(SAVING, screen)]
    whose = not is_in_progress and _another_sheet(sheet, kept)
    return Panel(h.div("#worksheet.side")[whose, main], h.div("#side.side")[side], papers)


def _go(label: str, link: str, id: str | None = None) -> h.Element:
    return h.a(id=id, href=link, data_go=True)[label]


def _how_to_start(screen: Screen[Worksheet]) -> h.Element:
    return h.section("#how-to-start.sheet-card", data_from_storage=True, data_focus_home=True)[
        h.h2["No questions yet"],
        h.ol[
            h.li[
                "Pose a question in ", _go("Your bag", "bag.html"), ", or pick ", _go("a puzzle", "puzzles.html"), "."
            ],
            h.li["Press ", h.b["Add to worksheet"], " there. Ask more about the same bag to get parts (a) and (b)."],
            h.li["Come back here to print the sheet and its key."],
        ],
        buttons(button("Open an example", Preset(example.LINK), style="primary", id="example"), undo_button(screen)),
    ]


def _another_sheet(sheet: Worksheet, kept: InProgress) -> h.Node:
    """A sheet from a link, a saved one and the example are all shown without touching the sheet in progress."""
    if not (sheet.entries or kept.entries):
        return None
    own = f"Your sheet in progress: {number_text.count(len(kept.entries), 'question')}"
    return h.div("#another-sheet.refusal")[
        bool(sheet.entries) and "To add questions to this sheet, or change its numbers, make it the one you work on.",
        buttons(
            bool(sheet.entries) and button("Work on this sheet", WorkOnSheet()),
            bool(kept.entries) and _go(own, f"{in_progress.PAGE}.html", "to-own-sheet"),
        ),
    ]


def _questions(screen: Screen[Worksheet], questions: list[Set], is_in_progress: bool) -> h.Node:
    cards = editor.cards(screen, questions, is_in_progress=is_in_progress)
    return [
        h.section("#sheet-top.sheet-card", aria_label="Title and printing", data_focus_home=True)[
            controls.form(screen, TITLE.form, controls.box(screen, TITLE, placeholder=paper.UNTITLED)),
            _printing(screen),
            _before_printing(questions),
        ],
        h.form("#form-wording.side", data_form=QUESTIONS.form, novalidate=True)[cards],
        is_in_progress and _more(),
    ]


def _printing(screen: Screen[Worksheet]) -> h.Element:
    """Nothing is printed while a box holds text that the sheet does not follow."""
    off = "true" if screen.pending - {SAVING.name.form} else None
    return buttons(
        h.button("#print-sheet.primary", type="button", data_print="sheet", aria_disabled=off)["Print the worksheet"],
        h.button("#print-key", type="button", data_print="sheet-key", aria_disabled=off)["Print the key"],
        undo_button(screen),
    )


def _before_printing(questions: list[Set]) -> h.Element:
    """Its line is always there, so that a flag does not move the box that is being typed in."""
    flagged = [str(number) for number, question in enumerate(questions, 1) if question.flags]
    if flagged:
        return h.p("#sheet-state.aside")[h.b[f"See the note on question {number_text.listed(flagged, most=3)}."]]
    return h.p("#sheet-state.aside")[f"{number_text.count(len(questions), 'question')}, ready to print."]


def _more() -> h.Element:
    return h.section("#more-questions.sheet-card", aria_label="More questions")[
        h.p["Add more from ", _go("Your bag", "bag.html"), " or ", _go("the puzzles", "puzzles.html"), "."],
        h.p(".aside")[f"A sheet holds up to {MOST_QUESTIONS} questions, each with up to {MOST_PARTS} parts."],
        buttons(button("Clear the sheet", ClearSheet())),
    ]


def _versions(screen: Screen[Worksheet]) -> h.Element:
    sheet = screen.model
    counts = {str(count): str(count) for count in range(1, len(VERSION_LETTERS) + 1)}
    letters = {letter: letter for letter in VERSION_LETTERS[: sheet.versions]}
    several = [
        h.div(".choosing")[h.span["On show"], controls.switch(VERSION, VERSION.show(sheet.version), letters)],
        controls.form(screen, VERSION_SEED.form, controls.boxes(screen, VERSION_SEED)),
        h.p(".aside")["A has your numbers. Another seed gives the rest other numbers. Printing gives every version."],
    ]
    return h.section("#versions.sheet-card")[
        h.h2["Versions with other numbers"],
        h.div(".choosing")[h.span["How many"], controls.switch(VERSIONS, str(sheet.versions), counts)],
        controls.problem(screen, VERSIONS),
        controls.problem(screen, VERSION),
        sheet.versions > 1 and several,
    ]


def _for_pupils(screen: Screen[Worksheet]) -> h.Element:
    sheet = screen.model
    link = f"{in_progress.PAGE}.html#{links.write(screen.page, for_pupils(sheet))}"
    what = f"version {VERSION_LETTERS[sheet.version]}" if sheet.versions > 1 else "the sheet"
    return h.section("#for-pupils.sheet-card")[
        h.h2["On a pupil's screen"],
        h.p[f"A pupil's link opens {what}, and shows no answer until one is tried."],
        buttons(button("Share with pupils", ShareSheet()), _go("See it as a pupil", link, "as-a-pupil")),
    ]
