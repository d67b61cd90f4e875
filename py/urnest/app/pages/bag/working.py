"""The question as a book would print it, with its working. While the answer is hidden, the pupil fills in the tree."""

from fractions import Fraction
from functools import lru_cache

import htpy as h

from urnest.app.charts.chart import Chart
from urnest.app.charts.marks import Bars, Dots, Line, Tone, level
from urnest.app.charts.tree import Gap, Tree
from urnest.app.pages.bag.fields import BRANCHES
from urnest.app.pages.bag.model import Exercise
from urnest.app.pages.bag.solution import Case, Worked
from urnest.app.shared.story.finding import Found
from urnest.app.shared.story.marking import is_right
from urnest.app.shared.story.model import Ask, Unknown
from urnest.app.shared.story.question_words import question_words
from urnest.app.shared.story.solution import Answer
from urnest.app.shared.story.story_words import story_words
from urnest.app.shared.story.working import working
from urnest.app.shared.story.written import Working
from urnest.app.state.page import Screen
from urnest.app.ui import controls, number_text
from urnest.app.ui.cells import Chance
from urnest.app.ui.panels import Panel
from urnest.app.ui.tables import Table


def in_words(exercise: Exercise) -> str:
    return f"{story_words(exercise.story, exercise.question)} {question_words(exercise.story, exercise.question)}"


@lru_cache(maxsize=2)  # drawing by hand leaves it as it is
def working_for(case: Case, answer: Fraction) -> Working:
    return working(*case, answer)


def card(screen: Screen[Exercise], worked: Worked) -> Panel:
    exercise = screen.model
    if worked.fault or worked.share is not None:
        return Panel()
    if exercise.shows_answer:
        title, body = "The working", _shown(exercise, worked)
    else:
        title, body = "Your working", Panel(None if worked.found else _to_fill_in(screen, worked))
    return Panel(h.h2[title], h.p(".as-printed")[in_words(exercise)], body, wrap=h.section("#bag-working.sheet-card"))


def _shown(exercise: Exercise, worked: Worked) -> Panel:
    parts = []
    if worked.found:
        parts.append(_finding(worked.found, exercise.question.unknown))
    if worked.answer and exercise.question.ask is Ask.HOW_MANY:
        parts.append(_how_many(worked.answer))
    if worked.case and worked.answer:
        title = worked.found and h.h3[f"Check it with n = {worked.found.fits[0]}"]
        parts.append(Panel(title, _worked_through(worked.case, worked.answer.value)))
    return Panel(*parts)


@lru_cache(maxsize=1)
def _worked_through(case: Case, answer: Fraction) -> Panel:
    shown = working_for(case, answer)
    return Panel(shown.diagram, _lines(shown.lines))


def _lines(lines: tuple[str, ...]) -> h.Element:
    return h.ul(".working-lines")[[h.li[line] for line in lines]]


def _how_many(answer: Answer) -> Panel:
    outcomes = sorted(answer.outcomes.items())
    bars = Bars([(value, float(chance)) for value, chance in outcomes])
    return Panel(
        Table("values", "The chance of each value", ["Value", "Chance"], [(value, Chance(p)) for value, p in outcomes]),
        Chart("values", "The same chances, as a chart", "Value", "Chance", [bars], height=90),
    )


def _finding(found: Found, unknown: Unknown) -> Panel:
    if not found.chances:
        return Panel(_lines(found.lines))
    title, tried = "The chance for each n", sorted(found.chances.items())
    marks = [
        Line([(n, float(chance)) for n, chance in tried]),
        level(float(unknown.chance), tried[0][0], tried[-1][0], f"Wanted: {number_text.fraction(unknown.chance)}"),
        Dots([(n, float(unknown.chance)) for n in found.fits], "Fits", Tone.ACCENT, rings=True),
    ]
    return Panel(
        _lines(found.lines),
        Chart("each-n", title, "n", "Chance", marks, height=110),
        Table("each-n", title, ["n", "Chance"], [(n, Chance(chance)) for n, chance in tried], folded=True),
    )


def _to_fill_in(screen: Screen[Exercise], worked: Worked) -> h.Node:
    tree = working_for(worked.case, worked.answer.value).diagram if worked.case and worked.answer else None
    if not isinstance(tree, Tree):
        return None
    typed, checked = ({row[0]: row[-1] for row in rows} for rows in (screen.draft(BRANCHES), screen.model.branches))
    marks = {
        gap.key: is_right(checked[gap.key], gap.share.value)
        for gap in tree.gaps
        if gap.key in checked and checked[gap.key] == " ".join(typed.get(gap.key, "").split())
    }

    def box(gap: Gap) -> h.Node:
        return h.input(
            controls.PLAIN_TEXT,
            id=f"field-{BRANCHES.key}.{gap.key}",
            name=f"{BRANCHES.key}.{gap.key}",
            value=typed.get(gap.key, ""),
            class_={"right": marks.get(gap.key, False)},
            aria_label=gap.label,
            aria_invalid="true" if marks.get(gap.key) is False else None,
        )

    said = h.p("#tree-verdict", role="status")[_score(list(marks.values()), len(tree.gaps))]
    check = controls.submit_button(BRANCHES.form, "Check my tree")
    return controls.form(screen, BRANCHES.form, tree.with_boxes(box), controls.problem(screen, BRANCHES), said, check)


def _score(marks: list[bool], branches: int) -> str:
    if not marks:
        return "Write the chance on each branch."
    if sum(marks) == branches:
        return "Every branch is right. Now multiply along the paths that you want, and add."
    wrong = marks.count(False)
    score = f"You have {sum(marks)} of {branches} branches right."
    if not wrong:
        return score
    return f"{score} Look again at the dashed {'box' if wrong == 1 else 'boxes'}."
