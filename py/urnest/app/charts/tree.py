"""A tree diagram as schools draw it: multiply along each path, and add up the paths that succeed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import NamedTuple, Self

import htpy as h
from markupsafe import Markup

from urnest.app.charts.chart import Drawing, text_at
from urnest.app.charts.marks import Tone
from urnest.app.charts.paths import Ending, Form, Path, Share, equation, total
from urnest.app.charts.short_names import short_names
from urnest.app.charts.ticks import WIDTH
from urnest.app.charts.tree_layout import BOX_WIDTH, TOP, Layout, Limb, limbs
from urnest.app.ui import number_text

__all__ = ["Form", "Gap", "Tree"]

ROW, BOX_ROW, LINE = 34, 42, 17  # the height of a path, of one with boxes to type in, and of a line of working
LETTER, PRODUCT_LETTER = 7.2, 8.2  # the width of a name's letter, and of a bold digit
SHORTEST_BRANCH = 44
LONGEST_LINE = 52
TICK = "✓"
BLANK_PRODUCT = 56  # the width left to write one in


class Gap(NamedTuple):
    """A branch whose fraction a pupil can fill in."""

    key: str
    label: str
    share: Share
    is_hint: bool  # whether a half-filled tree gives it


@dataclass(frozen=True)
class Tree(Drawing):
    """Every path has a branch for each heading, and paths that start alike lie side by side."""

    id: str
    title: str
    headings: Sequence[str]
    paths: Sequence[Path]
    form: Form = Form.FULL
    has_working: bool = True  # written under the tree

    def in_form(self, form: Form) -> Self:
        return replace(self, form=form)

    @property
    def spoken(self) -> str:
        names = {name: name for name in self._names}
        if self.form is not Form.FULL:
            return f"{self.title}, to fill in."
        lines = self.working(names) if self.has_working else [f"{_product(path, names)}." for path in self.paths]
        return f"{self.title}. {' '.join(lines)}"

    @property
    def _names(self) -> list[str]:
        return list(dict.fromkeys(branch.name for path in self.paths for branch in path.branches))

    def working(self, labels: dict[str, str]) -> list[str]:
        """The product along each path that succeeds, and then their sum."""
        successes = [path for path in self.paths if path.ending is Ending.SUCCESS]
        if not successes:
            return ["No path succeeds, so the chance is 0."]
        lines = [_product(path, labels) for path in successes]
        good = total(successes)
        possible = total([path for path in self.paths if path.ending is not Ending.RULED_OUT])
        terms = " + ".join(str(path.share) for path in successes)
        if possible.value == 1:
            return [*lines, f"In all: {equation(terms, str(good), number_text.fraction(good.value))}"]
        return [
            *lines,
            f"Together: {equation(terms, str(good))}",
            f"The paths that are not ruled out add up to {possible}.",
            f"In all: {good} ÷ {possible} = {number_text.fraction(good.value / possible.value)}",
        ]

    def drawing(self) -> tuple[str, int]:
        is_full = self.form is Form.FULL
        products = PRODUCT_LETTER * max(len(_end_label(path)) for path in self.paths) + 6
        layout = self._layout(products if is_full else BLANK_PRODUCT, ROW)
        parts = [text_at(WIDTH, 11, "Chance", "end")]
        for limb in limbs(self.paths):
            if is_full:
                parts.append(layout.written(limb, *_stroke(limb.endings)))
            elif self.form is Form.HALF and self._is_hint(limb):
                parts.append(layout.written(limb, Tone.INK, 'stroke-width="1"'))
            else:
                parts.append(layout.left_blank(limb))
        for row, path in enumerate(self.paths):
            middle = layout.height(row + 0.5)
            parts.append(_end(path, middle) if is_full else _line_to_write_on(middle))
        return self._framed(layout, parts, self.working(layout.labels) if is_full and self.has_working else [])

    def _is_hint(self, limb: Limb) -> bool:
        """A half-filled tree gives the top path, and the first fork unless that is all there is."""
        return not any(limb.route) or len(limb.route) == 1 < len(self.headings)

    @property
    def gaps(self) -> list[Gap]:
        return [self._gap(limb) for limb in limbs(self.paths)]

    def _gap(self, limb: Limb) -> Gap:
        *before, branch = limb.branches
        label = f"{self.headings[len(before)]}: {branch.name}"
        if before:
            label += f", after {', '.join(earlier.name for earlier in before)}"
        return Gap("-".join(map(str, limb.route)), label, branch.share, self._is_hint(limb))

    def with_boxes(self, box: Callable[[Gap], h.Node]) -> h.Element:
        """The tree with a control on each branch, in place of its fraction."""
        layout = self._layout(0, BOX_ROW)
        parts = [layout.boxed(limb, str(h.fragment[box(self._gap(limb))])) for limb in limbs(self.paths)]
        drawing, height = self._framed(layout, parts, [])
        svg = h.svg(viewBox=f"0 0 {WIDTH} {height}", role="group", aria_label=self.title)[Markup(drawing)]
        return h.figure(".chart.tree-boxes", id=f"boxes-{self.id}")[svg]

    def _layout(self, product_width: float, row: int) -> Layout:
        column = (WIDTH - product_width) / len(self.headings)
        shortest = SHORTEST_BRANCH if product_width else BOX_WIDTH + 12
        labels = _labels(self._names, int((column - shortest) / LETTER))
        return Layout(column, row, LETTER * max(map(len, labels.values())) + 10, labels)

    def _framed(self, layout: Layout, parts: list[str], working: list[str]) -> tuple[str, int]:
        """With headings above, and any key and working below."""
        headings = [text_at((level + 0.5) * layout.column, 11, text) for level, text in enumerate(self.headings)]
        floor = TOP + layout.row * len(self.paths)
        key = [f"{label} is {name}." for name, label in layout.labels.items() if label != name]
        notes = [line for note in (" ".join(key), *working) for line in wrap(note, LONGEST_LINE)]
        below = [text_at(0, floor + LINE * number, line, "start", Tone.INK) for number, line in enumerate(notes, 1)]
        rule = f'<path d="M0 {floor}H{WIDTH}" {Tone.RULE.stroke}/>' if notes else ""
        return f'<g font-size="12">{"".join([*headings, *parts, rule, *below])}</g>', floor + LINE * len(notes) + 6


def _stroke(endings: set[Ending]) -> tuple[Tone, str]:
    if Ending.SUCCESS in endings:
        return Tone.MAIN, 'stroke-width="2.2"'
    return Tone.MUTED, 'stroke-width="1"' if Ending.FAILURE in endings else 'stroke-dasharray="2 3"'


def _labels(names: list[str], room: int) -> dict[str, str]:
    return {name: name for name in names} if max(map(len, names)) <= room else short_names(names)


def _end_label(path: Path) -> str:
    if path.ending is Ending.RULED_OUT:
        return "ruled out"
    return f"{TICK} {path.share}" if path.ending is Ending.SUCCESS else str(path.share)


def _end(path: Path, middle: float) -> str:
    if path.ending is Ending.SUCCESS:
        return f'<g class="end" font-weight="bold">{text_at(WIDTH, middle + 4, _end_label(path), "end", Tone.MAIN)}</g>'
    return f'<g class="end">{text_at(WIDTH, middle + 4, _end_label(path), "end")}</g>'


def _line_to_write_on(middle: float) -> str:
    return f'<path d="M{WIDTH} {middle + 9:.1f}h{8 - BLANK_PRODUCT}" stroke-dasharray="1 2" {Tone.MUTED.stroke}/>'


def _product(path: Path, labels: dict[str, str]) -> str:
    names = ", ".join(labels[branch.name] for branch in path.branches)
    factors = " × ".join(str(branch.share) for branch in path.branches)
    tick = f"{TICK} " if path.ending is Ending.SUCCESS else ""
    return f"{tick}{names}: {equation(factors, str(path.share))}"
