"""The chance, how long it takes and how many copies it takes."""

import htpy as h

from urnest.app.pages.deck.ground.chances import words
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.moves import OpenQuestion
from urnest.app.pages.deck.ground.setting_fields import TARGET
from urnest.app.pages.deck.questions.draw import charts
from urnest.app.pages.deck.questions.draw.solution import (
    Answered,
    ByDraw,
    CopiesNeeded,
    DrawsNeeded,
    DrawSolution,
    Glimpsed,
)
from urnest.app.pages.deck.questions.draw.waiting import MeanWait
from urnest.app.state.fields import chance_text
from urnest.app.state.page import Screen
from urnest.app.state.solver import Refusal
from urnest.app.ui import controls, number_text
from urnest.app.ui.panels import Panel, or_refusal, per_solution
from urnest.app.ui.widgets import button, buttons, figure, figure_row


def answer(screen: Screen[Deck], solution: DrawSolution) -> Panel:
    every_count = OpenQuestion("copies")
    return Panel(
        _in_answer(solution.in_answer(), solution.beside_now),
        None if screen.model.has_list else or_refusal(charts.by_draw, solution.by_draw),
        charts.by_draw_table(solution.by_draw) if isinstance(solution.by_draw, ByDraw) else None,
        h.h3["How long it takes"],
        or_refusal(_wait, solution.wait) if solution.wait else None,
        or_refusal(charts.waits, solution.waits()) if solution.waits and isinstance(solution.wait, MeanWait) else None,
        controls.form(screen, TARGET.form, controls.boxes(screen, TARGET)),
        or_refusal(_draws_needed, solution.draws_needed()),
        h.h3["How many copies"],
        or_refusal(_copies_needed, solution.copies_needed()) if solution.copies_needed else None,
        buttons(button("Try every count", every_count, off=screen.waits(every_count))),
    )


def verdict(solution: DrawSolution) -> h.Node:
    question, chance = solution.whole_deck.question, h.b[number_text.percent(solution.whole_deck.chance)]
    said = words.in_brief(question)
    if not question.replace:
        return [chance, f" {said}"]
    if not isinstance(solution.not_put_back, Answered):
        return [chance, f" {said}, with replacement"]
    return [chance, f" {said}, with replacement, and {number_text.percent(solution.not_put_back.chance)} without"]


def _in_answer(now: Answered | Glimpsed, beside: Answered | Refusal | None) -> Panel:
    return _chance(now) if beside is None else _both_ways(now, beside)


def _both_ways(put_back: Answered | Glimpsed, not_put_back: Answered | Refusal) -> Panel:
    return Panel(
        h.p[f"The chance {words.when(put_back.question)}:"],
        figure_row(side_by_side(put_back, not_put_back, "answer")),
        h.p(".aside")[f"Without replacement: {not_put_back.reason}"] if isinstance(not_put_back, Refusal) else None,
    )


def side_by_side(put_back: Answered | Glimpsed, not_put_back: Answered | Refusal, id: str) -> list[h.Element]:
    without = "No answer" if isinstance(not_put_back, Refusal) else not_put_back.chance
    return [
        figure("With replacement", put_back.chance, chance=True, id=id, lit=True),
        figure("Without replacement", without, chance=True, id=f"{id}-without"),
    ]


@per_solution
def _chance(now: Answered | Glimpsed) -> Panel:
    label = f"The chance {words.when(now.question)}"
    return Panel(figure_row(figure(label, now.chance, chance=True, id="answer", lit=True)))


@per_solution
def _wait(wait: MeanWait) -> Panel:
    label = "Expected further cards" if wait.question.held else "Expected cards to meet the goal"
    return Panel(figure_row(figure(label, wait.cards, id="wait")))


@per_solution
def _draws_needed(needed: DrawsNeeded) -> Panel:
    question, aim = needed.asked.question, chance_text(needed.asked.target)
    said: h.Node = f"No number of draws reaches {aim}."
    if needed.draws is not None:
        draws = number_text.count(needed.draws, question.draw_noun)
        said = [f"Reaching {aim} takes ", h.b[draws], question.turn_note(needed.draws), "."]
    elif needed.most_tried is not None:
        said = f"It does not reach {aim} {words.when(question._replace(draws=needed.most_tried))}."
    return Panel(h.p("#draws-needed")[said, words.conditions(question)])


@per_solution
def _copies_needed(needed: CopiesNeeded) -> Panel:
    trade = needed.trade
    return Panel(
        h.p("#copies-needed")[words.fewest(trade, needed.copies), words.conditions(trade.question)],
        h.p("#swapped.aside")["This is about the whole deck. ", words.what_is_swapped(trade)],
    )
