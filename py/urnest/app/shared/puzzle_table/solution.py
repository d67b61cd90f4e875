"""A script's answer, and what it makes of the game on the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

from urnest.app.shared.puzzle_table.answering import Answer as Answer
from urnest.app.shared.puzzle_table.answering import answering as answering
from urnest.app.shared.puzzle_table.dress import PLAIN, Dress, WinOrLose
from urnest.app.shared.puzzle_table.game import Question, Sitting
from urnest.app.shared.puzzle_table.model import TableModel
from urnest.app.state.solver import Refusal, Solver, Underway
from urnest.scripts.faults import OutOfReachError, ScriptError
from urnest.scripts.playing import Advice, Draw, Moment
from urnest.scripts.reading import Game
from urnest.scripts.solving import Solved

MOST_OPTIONS_COMPARED = 3

T = TypeVar("T")


class Outlook(NamedTuple):
    """The next draw, and the worth of each outcome: one list for each option, or just one if there is no choice."""

    draw: Draw
    worths: list[tuple[Fraction | None, ...]]


class Decision(NamedTuple):
    taken: str
    best: str
    best_value: Fraction
    value: Fraction  # of the option that was taken

    @property
    def cost(self) -> Fraction:
        return self.best_value - self.value


@dataclass(frozen=True)
class TableSolution:
    question: Question
    dress: Dress
    game: Game | None = None
    sitting: Sitting | None = None
    fault: ScriptError | None = None
    answer: Answer | None = None
    share: float | None = None  # while work goes on

    @cached_property
    def advice(self) -> Advice | None:
        """Worked out only if it is on show, since a draw can have thousands of outcomes."""
        return self._reckoned(lambda moment, solved: moment.advice(solved), once_over=False)

    @cached_property
    def outlook(self) -> Outlook | None:
        advice = self.advice
        return self._reckoned(partial(_outlook, advice), once_over=False) if advice else None

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return self._reckoned(_decisions, once_over=True) or ()

    def _reckoned(self, reckon: Callable[[Moment, Solved], T], *, once_over: bool) -> T | None:
        if self.answer and self.sitting and self.sitting.moment and self.sitting.over == once_over:
            with suppress(ScriptError):  # far from best play, advice can be out of reach
                return reckon(self.sitting.moment, self.answer.solved)
        return None

    @property
    def can_play(self) -> bool:
        return self.sitting is not None

    @property
    def out_of_reach(self) -> bool:
        return isinstance(self.fault, OutOfReachError)

    @property
    def has_choices(self) -> bool:
        return self.game is not None and bool(self.game.script.chooses)

    @property
    def is_chance(self) -> bool:
        return isinstance(self.dress.payoff, WinOrLose) or (self.answer is not None and self.answer.is_chance)


def solve(model: TableModel, solver: Solver, dress: Dress = PLAIN) -> TableSolution:
    question = model.question
    try:
        solution = TableSolution(question, dress, question.game, model.sitting)
    except ScriptError as fault:
        return TableSolution(question, dress, fault=fault)
    match found := solver.piece_by_piece(answering, question):
        case Underway():
            solution = replace(solution, answer=found.so_far, share=found.share)
        case Refusal():
            solution = replace(solution, fault=ScriptError(found.reason))
        case ScriptError():
            solution = replace(solution, fault=found)
        case Answer():
            solution = replace(solution, answer=found)
    return solution


def _outlook(advice: Advice, moment: Moment, solved: Solved) -> Outlook | None:
    """A choice has one if every option leads straight to the same draw, in plain sight."""
    if isinstance(moment.event, Draw):
        return Outlook(moment.event, [advice.worths])
    if solved.game.script.hides or len(advice.worths) > MOST_OPTIONS_COMPARED:
        return None
    after = [Moment(solved.game, (*moment.trail, option)) for option in range(len(advice.worths))]
    draws = [each.event for each in after if isinstance(each.event, Draw)]
    if len(draws) < len(after) or len({(draw.labels, draw.ways) for draw in draws}) > 1:
        return None
    return Outlook(draws[0], [each.advice(solved).worths for each in after])


def _decisions(moment: Moment, solved: Solved) -> tuple[Decision, ...]:
    """An option that ties with the best is the best."""
    decisions = []
    for place, advice in moment.hindsight(solved).items():
        choice, taken = moment.past[place]
        value = advice.worths[taken]
        if value is not None and advice.worth is not None and advice.best is not None:
            best = taken if value == advice.worth else advice.best
            decisions.append(Decision(choice.labels[taken], choice.labels[best], advice.worth, value))
    return tuple(decisions)
