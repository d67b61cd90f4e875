"""One question on the teacher's screen: as it will be printed, with the controls that change it.

The browser keeps what is unfolded and focused by id. So ids go by what is asked, and not by its place on the sheet.
"""

from collections import Counter

import htpy as h

from urnest.app.charts.tree import Tree
from urnest.app.pages.worksheet import paper
from urnest.app.pages.worksheet.model import (
    QUESTIONS,
    WHOLE_QUESTION,
    Drop,
    GiveSpace,
    Shift,
    Split,
    UseStandardWords,
    Worksheet,
)
from urnest.app.pages.worksheet.setting import Set, Version
from urnest.app.shared.story.posing import bag_link
from urnest.app.state.in_progress import Revisit
from urnest.app.state.page import Screen
from urnest.app.state.sheets import LONGEST_WORDING, PART_LETTERS, Entries, Entry, Space, Spot, checksum
from urnest.app.ui.widgets import button, buttons, choice_button

SPACES = {Space.BLANK: "Blank {}", Space.HALF: "Half-filled {}", Space.LINES: "Room to write"}


def cards(screen: Screen[Worksheet], questions: list[Set], *, is_in_progress: bool) -> list[h.Element]:
    ids = _question_ids(screen.model.entries)
    return [_card(screen, index, ids[index], question, is_in_progress) for index, question in enumerate(questions)]


def _question_ids(entries: Entries) -> list[str]:
    """Parts count only where a story is told twice, so that removing one does not fold its question's Edit."""
    tellings = Counter((entry.text, entry.story) for entry in entries)
    marks = []
    for entry in entries:
        asks = sorted(part.asks for part in entry.parts) if tellings[entry.text, entry.story] > 1 else []
        marks.append(checksum(entry.text, entry.story, *asks))
    return _distinct(marks)


def _distinct(marks: list[str]) -> list[str]:
    return [f"{mark}-{marks[:place].count(mark)}" for place, mark in enumerate(marks)]


def _card(screen: Screen[Worksheet], index: int, id: str, question: Set, is_in_progress: bool) -> h.Element:
    number = index + 1
    if question.versions:
        shown = _as_printed(screen, index, id, question.versions[screen.model.version], question.entry.space)
    else:
        shown = h.p(".told")[h.b[f"{number}."], " ", question.entry.text]
    return h.section(".sheet-card.set", id=f"question-{id}", aria_label=f"Question {number}")[
        shown,
        h.div(".set-tools")[
            _editing(screen, index, id, question, is_in_progress),
            _arranging(screen, Spot(index, WHOLE_QUESTION), id, len(screen.model.entries), f"question {number}"),
        ],
        h.div(id=f"flags-{id}", role="status")[[h.p(".refusal")[flag] for flag in question.flags]],
    ]


def _as_printed(screen: Screen[Worksheet], index: int, id: str, version: Version, space: Space) -> h.Node:
    parts = [paper.asked(version, part) for part in range(len(version.parts))]
    words = h.div(id=f"words-{id}")[paper.story(index + 1, version), parts, _spaces(screen, index, id, version)]
    return h.div(".beside")[words, paper.tree_to_fill(f"shown-{id}", version, space)]


def _spaces(screen: Screen[Worksheet], index: int, id: str, version: Version) -> h.Element:
    diagram = paper.diagram_of(version)
    if diagram is None:
        return h.p(".aside")["It has no tree, so it gets room to write."]
    noun = "tree" if isinstance(diagram, Tree) else "table"
    choices = [
        choice_button(
            label.format(noun),
            move,
            id=f"space-{id}-{space}",
            chosen=space is screen.model.entries[index].space,
            off=screen.waits(move),
        )
        for space, label in SPACES.items()
        for move in [GiveSpace(index, space)]
    ]
    return h.div(".spaces", role="group", aria_label=f"What question {index + 1} has to work in")[choices]


def _arranging(screen: Screen[Worksheet], spot: Spot, id: str, among: int, name: str) -> h.Element:
    question, part = spot
    place = question if part == WHOLE_QUESTION else part
    up, down, drop = Shift(question, part, -1), Shift(question, part, 1), Drop(question, part)
    waits = screen.waits(drop)
    return h.div(".arranging")[
        button("↑", up, id=f"up-{id}", style="icon", off=waits or place == 0, spoken=f"Move {name} up"),
        button("↓", down, id=f"down-{id}", style="icon", off=waits or place == among - 1, spoken=f"Move {name} down"),
        button("×", drop, id=f"drop-{id}", style="icon", off=waits, spoken=f"Remove {name}"),
    ]


def _editing(screen: Screen[Worksheet], index: int, id: str, question: Set, is_in_progress: bool) -> h.Element:
    entry, number, split = question.entry, index + 1, Split(index)
    story = _box(screen, index, 0, question, f"Question {number}" if entry.key else f"The story of question {number}")
    has_wording = any(screen.draft(QUESTIONS)[index])
    part_ids = _distinct([f"{id}-{checksum(part.asks)}" for part in entry.parts])
    return h.details(id=f"edit-{id}")[
        h.summary["Edit", h.span(".unseen")[f" question {number}"]],
        screen.model.versions > 1 and h.p(".aside")["Write for version A. The others follow its numbers."],
        story,
        [_part(screen, Spot(index, part), own, question, is_in_progress) for part, own in enumerate(part_ids)],
        buttons(
            has_wording and button("Use the standard words", UseStandardWords(index), id=f"standard-{id}"),
            len(entry.parts) > 1 and button("Split into questions", split, id=f"split-{id}", off=screen.waits(split)),
        ),
    ]


def _part(screen: Screen[Worksheet], spot: Spot, id: str, question: Set, is_in_progress: bool) -> h.Node:
    entry, name = question.entry, spot.name(screen.model.entries)
    has_parts = len(entry.parts) > 1
    label = f"Part ({PART_LETTERS[spot.part]}) of question" if has_parts else "What is asked in question"
    return [
        entry.key is None and _box(screen, spot.question, 1 + spot.part, question, f"{label} {spot.question + 1}"),
        h.div(".part-tools")[
            _way_back(entry, spot, id, name) if is_in_progress else h.span,
            has_parts and _arranging(screen, spot, id, len(entry.parts), f"part {name}"),
        ],
    ]


def _way_back(entry: Entry, spot: Spot, id: str, name: str) -> h.Element:
    link = entry.link if entry.key else bag_link(entry.story, entry.parts[spot.part].asks)
    return button(
        "Change the numbers",
        Revisit(link, entry.mark(spot.part)),
        id=f"revisit-{id}",
        spoken=f"Change the numbers of {name}",
    )


def _box(screen: Screen[Worksheet], index: int, cell: int, question: Set, label: str) -> h.Node:
    """An empty box stands for the standard words, and shows them again once it is left."""
    if not question.standard:
        return None
    name, standard = f"{QUESTIONS.key}.{index}.{cell}", question.standard[cell]
    text, problem = screen.draft(QUESTIONS)[index][cell], screen.problems.get(QUESTIONS.form)
    trouble = problem.text if problem and len(" ".join(text.split())) > LONGEST_WORDING else ""
    box = h.textarea(
        id=f"field-{name}",
        name=name,
        rows=3,
        dir="auto",
        placeholder=standard,
        aria_invalid="true" if trouble else None,
    )
    return [
        h.div(".field")[h.label(for_=f"field-{name}")[label], box["\n" + (text or standard)]],
        trouble and h.p(".problem", role="alert")[trouble],
    ]
