"""The controls for the list of steps."""

from itertools import count

import htpy as h

from urnest.app.pages.deck.goals.editor import NEW_CLAUSE, combo_box, combo_spans
from urnest.app.pages.deck.goals.rows import OR
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.posing import replacement_switch
from urnest.app.pages.deck.questions.steps.model import (
    ALONE,
    APART,
    DRAW,
    GIVEN,
    MOST_STEPS,
    STEPS,
    AskAboutPrizes,
    RemoveStep,
    StepRows,
    Steps,
    step_rows,
)
from urnest.app.state.messages import Insert
from urnest.app.state.page import Screen
from urnest.app.state.rows import Rows
from urnest.app.ui import controls
from urnest.app.ui.widgets import button, buttons

WAYS = {DRAW: "Draw", APART: "Deal apart"}
CHECKS = {"": "Check all cards so far", ALONE: "Check only this step's cards"}
NEW_STEP = (DRAW, "1")


def editor(screen: Screen[Deck], own: Steps) -> h.Node:
    steps = _StepBoxes(screen)
    hint = "Drawn cards join your hand. Cards dealt apart do not: think of prize cards, or another player."
    body = [steps.step(number, place) for number, place in enumerate(steps.places, 1)]
    insert = Insert(STEPS.key, len(steps.rows), (NEW_STEP,))
    add = button("Add a step", insert, id="add-step", off=len(steps.places) >= MOST_STEPS)
    prizes = None
    if screen.model.setting.rules.prizes:
        prizes = button("Ask about my prizes", AskAboutPrizes(), off=screen.waits(AskAboutPrizes()))
    fieldset = controls.fieldset(screen, STEPS, hint, body, id="steps-editor", last=buttons(add, prizes))
    return [fieldset, replacement_switch(screen)]


class _StepBoxes:
    """Draws the steps in order. Their combos are numbered straight through, so that no two share a name."""

    def __init__(self, screen: Screen[Deck]) -> None:
        self.screen, self.build = screen, screen.model.build
        self.rows = screen.draft(STEPS)
        self.places = step_rows(self.rows)
        self.combo_numbers = count(1)

    def step(self, number: int, place: StepRows) -> h.Element:
        way, draws, checks, *_ = (*self.rows[place.head], "", "")  # a row from a link may be short
        inside: list[h.Node] = [self._head(number, place, way, draws)]
        judged = "this step's cards"
        if way == DRAW and any(self.rows[earlier.head][0] == DRAW for earlier in self.places[: number - 1]):
            inside.append(controls.select(f"{STEPS.key}.{place.head}.2", checks, CHECKS, f"What step {number} checks"))
            judged = "only this step's cards" if checks == ALONE else "all cards so far, taken together"
        adders = []
        if place.goal:
            inside += [h.p[f"Goal for {judged}"], self._combos(place.goal)]
            adders.append(_adder("Or…", "or", number, place.goal.stop, ((OR,), NEW_CLAUSE)))
        else:
            adders.append(_adder("Add a goal", "goal", number, place.goal.stop, (NEW_CLAUSE,)))
        if place.given:
            another = _adder("Or given…", "or-given", number, place.stop, ((OR,), NEW_CLAUSE))
            inside += [buttons(adders), h.p[f"Given for {judged}"], self._combos(place.given), buttons(another)]
        else:
            given = (NEW_CLAUSE,) if place.given is not None else ((GIVEN,), NEW_CLAUSE)
            inside.append(buttons(adders, _adder("Given that…", "given", number, place.stop, given)))
        return h.div(".step", id=f"step-{number}", role="group", aria_label=f"Step {number}")[inside]

    def _head(self, number: int, place: StepRows, way: str, draws: str) -> h.Element:
        name, remove = f"{STEPS.key}.{place.head}", RemoveStep(number - 1, of=len(self.places))
        return h.div(".step-head")[
            h.b[number],
            controls.select(f"{name}.0", way, WAYS, f"Where the cards go, step {number}"),
            controls.cell(f"{name}.1", draws, f"Cards in step {number}", keypad=True),
            button("×", remove, style="icon", off=self.screen.waits(remove), spoken=f"Remove step {number}"),
        ]

    def _combos(self, within: range) -> list[h.Node]:
        spans = combo_spans(self.rows, within)
        return [combo_box(STEPS.key, next(self.combo_numbers), self.rows, span, self.build) for span in spans]


def _adder(label: str, id: str, number: int, row: int, rows: Rows) -> h.Element:
    return button(label, Insert(STEPS.key, row, rows), id=f"step-{number}-{id}", spoken=f"{label} in step {number}")
