"""What a tab remembers of each page across a reload, or a restart of the engine. It ends with the tab.

None of it is a promise to later releases: whatever cannot be read, or found no room, is forgotten.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress

from urnest.app.engine.history import MOST_STEPS, History, Step
from urnest.app.engine.snapshots import UNREADABLE, Snapshot
from urnest.app.engine.visit import Left, Visit
from urnest.app.shared.page import AnyPage
from urnest.app.simulation.experiments import Estimate
from urnest.app.simulation.runs import Run
from urnest.app.state.effects import Remember
from urnest.app.state.solver import Solver
from urnest.app.state.storage import Change

LONGEST_HISTORY = 300_000  # characters of one page's steps. Every page that opens is sent them all.


def remembering(before: Visit | None, visit: Visit) -> list[Remember]:
    """The screen comes first, so that it gets what room there is."""
    name = visit.kept_as
    # Frames share their tab's storage, so the steps of one would mix with another's.
    steps = [] if visit.embedded else list(_steps_changed(name, visit.history, visit.remembered_history))
    if visit.misread and not steps:
        return []
    # Nothing was remembered of a misread link, so what is kept may be of other numbers.
    earlier = before if before and before.kept_as == name and not before.misread else None
    effects = []
    if earlier is None or _as_remembered(earlier) != _as_remembered(visit):
        effects.append(Remember(f"urnest.screen.{name}", _screen_text(visit)))
    if earlier is None or _finished(earlier.run) is not _finished(visit.run):
        effects.append(Remember(f"urnest.run.{name}", _run_text(_finished(visit.run))))
    return effects + steps


def _steps_taken(visit: Visit) -> int:
    return visit.history.forgotten + len(visit.history.steps)


def _as_remembered(visit: Visit) -> tuple[object, ...]:
    """What its text is made from, which is quicker to compare."""
    is_fresh = visit.page.common(visit.screen.model).fresh  # which models leave out when they are compared
    return _steps_taken(visit), is_fresh, Snapshot.of(visit.screen).source


def _screen_text(visit: Visit) -> str:
    return json.dumps([_steps_taken(visit), Snapshot.of(visit.screen).text])


def _step_key(name: str, number: int) -> str:
    """Each step has a key of its own, so that a move writes just one. The oldest step's key is used again."""
    return f"urnest.step.{name}.{number % MOST_STEPS}"


def _latest_that_fit(history: History) -> dict[int, Step]:
    fitting, room = {}, LONGEST_HISTORY
    for number, step in reversed(list(enumerate(history.steps, history.forgotten))):
        room -= len(step.before.text) + len(str(step.changes))
        if room < 0:
            break
        fitting[number] = step
    return fitting


def _steps_changed(name: str, history: History, remembered: History) -> Iterator[Remember]:
    if history is remembered:
        return
    old, new = _latest_that_fit(remembered), _latest_that_fit(history)
    for number in old.keys() - new.keys():
        yield Remember(_step_key(name, number), "")
    for number, step in new.items():
        if step is not old.get(number):
            saved = [number, step.before.text, step.changes, step.drafted, step.offer]
            yield Remember(_step_key(name, number), json.dumps(saved))


def _finished(run: Run | None) -> Run | None:
    return run if run and run.done and not run.going and not run.failure else None


def _run_text(run: Run | None) -> str:
    if run is None:
        return ""
    tallies = [list(tally.items()) for tally in run.tallies]
    return json.dumps({"runs": run.runs, "seed": run.seed, "done": run.done, "tallies": tallies, "trace": run.trace})


def recalled(name: str, page: AnyPage, remembered: Mapping[str, str]) -> Left | None:
    """The page as it was left, less its simulation."""
    with suppress(*UNREADABLE):
        steps_taken, text = json.loads(remembered[f"urnest.screen.{name}"])
        return Left(Snapshot(page, text).screen, _recalled_history(name, page, steps_taken, remembered))
    return None


def _recalled_history(name: str, page: AnyPage, steps_taken: int, remembered: Mapping[str, str]) -> History:
    """The latest steps, back to the first that is missing."""
    steps: list[Step] = []
    with suppress(*UNREADABLE):
        for wanted in reversed(range(steps_taken)):
            number, text, changes, drafted, offer = json.loads(remembered[_step_key(name, wanted)])
            if number != wanted:
                break
            changes = tuple(Change(*change) for change in changes)
            steps.insert(0, Step(Snapshot(page, text), changes, drafted=drafted, offer=offer))
    return History(tuple(steps), steps_taken - len(steps))


def with_recalled_run(name: str, page: AnyPage, left: Left, remembered: Mapping[str, str], solver: Solver) -> Left:
    """The runs are not played again, so this needs no NumPy."""
    with suppress(*UNREADABLE):
        saved = json.loads(remembered[f"urnest.run.{name}"])
        question = page.to_simulate(left.screen.model)
        experiment = page.experiment(question, solver)
        tallies = tuple(dict(tally) for tally, _ in zip(saved["tallies"], experiment.series, strict=True))
        trace = tuple((runs, Estimate(*found)) for runs, found in saved["trace"])
        run = Run(question, saved["runs"], saved["seed"], experiment, saved["done"], tallies, trace, halted=True)
        return left._replace(run=run)
    return left
