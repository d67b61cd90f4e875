"""All that follows from a script and its numbers alone, worked out in turns."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

from urnest.app.shared.puzzle_table.game import Question
from urnest.app.shared.puzzle_table.rules import Rule, rules_for
from urnest.app.state.solver import Piecemeal, Solution, Underway
from urnest.exact.core.turns import pausing_as, relayed
from urnest.scripts.explaining import Place, best_play, paths, positions
from urnest.scripts.faults import ScriptError
from urnest.scripts.playing import Moment
from urnest.scripts.solving import Chances, Solved, solving

PAUSES_SKIPPED = 4  # so that a small script is never seen unfinished, however busy the machine is
FEWEST_FIRST, MOST_FIRST = 8, 60  # outcomes shown of a counter that has no largest value
MOST_STEPS_FOR_RULES, STEPS_PER_PAUSE = 8_000, 50
MOST_POSITIONS_FOR_PATHS = 200


@dataclass(frozen=True, eq=False)
class Answer(Solution):
    solved: Solved
    outcomes: Chances | None = None
    has_all_outcomes: bool = False
    rules: list[Rule] | None = None  # None if best play is too long to list
    paths: list[Moment] | None = None
    places: list[Place] | None = None
    is_finished: bool = False

    @property
    def value(self) -> Fraction | None:
        return self.solved.value

    @property
    def accepted(self) -> Fraction:
        return self.solved.accepted

    @property
    def is_chance(self) -> bool:
        """Whether the results are True and False. Among them, 0 and 1 mean the same."""
        results = self.outcomes or {}
        return self.has_all_outcomes and results.keys() <= {False, True} and bool in map(type, results)


def answering(question: Question) -> Piecemeal[Answer | ScriptError]:
    """A fault is returned, so that its line is kept with it."""
    steps, pauses = _answering(question), count()
    try:
        while True:
            underway = next(steps)
            if next(pauses) >= PAUSES_SKIPPED:
                yield underway
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
    except ScriptError as fault:
        return fault.with_traceback(None)


def _answering(question: Question) -> Piecemeal[Answer]:
    solved = yield from relayed(solving(question.game), Underway)
    answer = Answer(solved)
    # A value from 0 to 1 waits for the outcomes, which tell whether it is a chance.
    early = answer if solved.value is not None and not 0 <= solved.value <= 1 else None
    with suppress(ScriptError):
        answer = yield from pausing_as(_with_outcomes(answer), Underway(1, early))
    with suppress(ScriptError):
        answer = yield from pausing_as(_with_rules(answer), Underway(1, answer))
    with suppress(ScriptError):
        few = paths(solved) if solved.positions <= MOST_POSITIONS_FOR_PATHS else None
        answer = replace(answer, paths=few, places=None if few else positions(solved))
    return replace(answer, is_finished=True)


def _with_outcomes(answer: Answer) -> Generator[None, None, Answer]:
    outcomes = yield from answer.solved.finding_outcomes()
    if outcomes is not None:
        return replace(answer, outcomes=outcomes, has_all_outcomes=True)
    wanted = min(max(3 * abs(int(answer.value or 0)), FEWEST_FIRST), MOST_FIRST)
    return replace(answer, outcomes=(yield from answer.solved.finding_first_outcomes(wanted)))


def _with_rules(answer: Answer) -> Generator[None, None, Answer]:
    if not answer.solved.game.script.chooses:
        return answer
    rows = []
    for step, row in enumerate(best_play(answer.solved), 1):
        if step > MOST_STEPS_FOR_RULES:
            return answer
        if row:
            rows.append(row)
        if step % STEPS_PER_PAUSE == 0:
            yield
    return replace(answer, rules=rules_for(rows))
