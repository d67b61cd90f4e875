"""Turns a script into a page of the shelf."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote

import htpy as h

from urnest.app.pages.puzzles.catalogue import PUZZLES
from urnest.app.shared.page import Page
from urnest.app.shared.puzzle_table import answer, experiment, model, pieces, review, scene, snippet, view, why
from urnest.app.shared.puzzle_table.dress import PLAIN, Dress
from urnest.app.shared.puzzle_table.game import Question
from urnest.app.shared.puzzle_table.solution import TableSolution, solve
from urnest.app.state import fields
from urnest.app.state.fields import Box, FieldError
from urnest.app.state.page import Screen
from urnest.app.state.places import Place
from urnest.app.state.sheets import Posed
from urnest.app.ui import controls, widgets
from urnest.app.ui.panels import Panel


class Number(NamedTuple):
    """The box for one of a script's arguments."""

    label: str
    least: int
    most: int


@dataclass(frozen=True)
class Setting:
    name: str
    value: int


@dataclass(frozen=True, kw_only=True)
class PuzzleModel(model.TableModel):
    script: str
    settings: tuple[Setting, ...]

    @property
    def numbers(self) -> dict[str, int]:
        return {setting.name: setting.value for setting in self.settings}

    @property
    def question(self) -> Question:
        return Question(self.script, None, tuple(self.numbers.items()))


def puzzle_page(
    module: str,
    script: str,
    dress: Dress = PLAIN,
    *,
    story: str = "",
    asks: str = "",
    credit: str = "",
    numbers: Mapping[str, Number] | None = None,
    examples: Mapping[str, tuple[int, ...]] | None = None,
) -> Page[PuzzleModel, Question, TableSolution]:
    """`module` is the caller's name, by which the catalogue gives the title. The numbers go in `story`'s braces.

    If the story does not ask for a number, `asks` does so on a worksheet.
    """
    read = Question(script).game.script
    defaults = {name: int(value) for name, value in read.arguments.items()}
    ranges = {name: Number(name.capitalize(), 1, 2 * value) for name, value in defaults.items()} | dict(numbers or {})
    boxes = [_box(index, name, number) for index, (name, number) in enumerate(ranges.items())]
    usual = tuple(defaults.values())
    others = examples or {"Smaller": tuple((n + 1) // 2 for n in usual), "Larger": tuple(2 * n for n in usual)}
    presets = {"The puzzle": usual, **others}
    default = PuzzleModel(script=script, settings=tuple(Setting(*pair) for pair in defaults.items()))

    def told(puzzle: PuzzleModel) -> str:
        here = (f"{ranges[name].label}: {value}." for name, value in puzzle.numbers.items())
        return story.format(**puzzle.numbers) or " ".join([*read.story.split(), *here])

    def posed(puzzle: PuzzleModel) -> Posed:
        return Posed(f"{told(puzzle)} {asks}".strip(), key=partial(answer.key, puzzle.question, dress), source=credit)

    return Page(
        title=next(puzzle.title for puzzle in PUZZLES if module.endswith(f".{puzzle.module}")),
        description=told(default),
        default=default,
        own_fields=(*boxes, *model.FIELDS),
        forms=model.FORMS,
        move=model.move,
        tidy=_respelled,
        check=_check,
        solve=lambda puzzle, solver: solve(puzzle, solver, dress),
        intro=lambda puzzle: [h.p[told(puzzle)], credit and widgets.credit(credit)],
        play=_play,
        answer=lambda screen, solution: answer.answer(solution),
        why_now=lambda screen, solution: why.why_now(solution),
        why=lambda screen, solution: why.why(solution),
        numbers=lambda screen: _numbers(screen, boxes, ranges, presets),
        snippet=lambda puzzle, solution: snippet.snippet(solution),
        poses=posed,
        shows_answers=model.ADVICE.key,
        trial=f"Each run plays one game{', choosing as best play would' if read.chooses else ''}.",
        to_simulate=lambda puzzle: puzzle.question,
        experiment=lambda question, solver: experiment.experiment(question, solver, dress.payoff),
        simulates_with_numpy=False,
    )


def _box(index: int, name: str, number: Number) -> Box[int]:
    def put(puzzle: PuzzleModel, setting: Setting) -> PuzzleModel:
        return replace(puzzle, settings=(*puzzle.settings[:index], setting, *puzzle.settings[index + 1 :]))

    return fields.number(name, *number, attribute="value").inside(Place(lambda puzzle: puzzle.settings[index], put))


def _respelled(puzzle: PuzzleModel) -> PuzzleModel:
    """Moves that do not fit are left for `_check` to name."""
    return puzzle if puzzle.sitting and puzzle.sitting.misfit else model.fitted(puzzle)


def _check(puzzle: PuzzleModel) -> None:
    if puzzle.sitting and puzzle.sitting.misfit:
        raise FieldError(model.MOVES.key, puzzle.sitting.misfit)


def _play(screen: Screen[PuzzleModel], solution: TableSolution) -> Panel:
    beside = review.review(solution) if solution.has_choices else _still_in(solution)
    return widgets.table_and_side([view.felt(screen, solution)], [beside, _as_a_script(screen.model)])


def _still_in(solution: TableSolution) -> h.Element | None:
    look, sitting = solution.dress.look, solution.sitting
    counts = scene.left_in_bag(sitting) if sitting else None
    if look is None or counts is None:
        return None
    return h.section("#rest.sheet-card")[h.h2[f"Still in the {look.holder}"], pieces.heap(look, counts, "heap")]


def _as_a_script(puzzle: PuzzleModel) -> h.Element:
    """The present numbers become the defaults."""
    script = puzzle.script.strip() + "\n"
    for name, value in puzzle.numbers.items():
        script = re.sub(rf"(?m)^(def .*\b{name}=)\d+", rf"\g<1>{value}", script)
    link = h.a("#as-a-script", href=f"write.html#v=1&script={quote(script, safe='')}", data_go=True)["Open as a script"]
    return h.p(".aside.prompt.as-a-script")[link, " to change the rules. It shows the answer."]


def _numbers(
    screen: Screen[Any], boxes: list[Box[int]], ranges: Mapping[str, Number], presets: Mapping[str, tuple[int, ...]]
) -> Panel:
    if not boxes:
        return Panel()
    links = {
        title: "&".join(f"{name}={value}" for name, value in zip(ranges, values, strict=True))
        for title, values in presets.items()
    }
    limits = h.p(".aside")[" ".join(f"{number.label}: {number.least} to {number.most}." for number in ranges.values())]
    form = controls.form(screen, "numbers", controls.boxes(screen, *boxes), limits, submit="Use these numbers")
    return Panel(widgets.presets(links), form)
