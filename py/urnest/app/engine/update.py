"""The update that every page shares. A message makes a new model, and `Visit.showing` solves it."""

from dataclasses import replace
from typing import Any

from urnest.app.engine import collecting, embedding, frame, handouts, memory, simulating, steps
from urnest.app.engine.opening import opened, restored
from urnest.app.engine.request import NEW_VERSION, Download, Request
from urnest.app.engine.visit import Updated, Visit
from urnest.app.state import backup, editing
from urnest.app.state.backup import DismissDamage, RestoreBackup, SaveBackup
from urnest.app.state.effects import (
    Continue,
    Effect,
    Focus,
    Navigate,
    OfferReload,
    Overwrite,
    ScrollToTop,
    TurnPage,
)
from urnest.app.state.fields import Role
from urnest.app.state.in_progress import AddToWorksheet, Revisit, UpdateWorksheet
from urnest.app.state.messages import (
    Apply,
    ChooseQuestion,
    Edit,
    Export,
    Go,
    HideDigits,
    Insert,
    KeepSolving,
    Message,
    Move,
    NewGame,
    NotStored,
    Open,
    Preset,
    PrintKey,
    PrintPage,
    Refresh,
    Remove,
    Restore,
    Revert,
    ShowDigits,
    StepSimulation,
    StopSimulation,
    ToggleQr,
    Undo,
    Unfold,
)
from urnest.app.state.page import Screen
from urnest.app.state.solver import Refusal, Solver
from urnest.app.state.storage import Shelf
from urnest.app.ui import backup as backup_view
from urnest.app.ui import digits
from urnest.errors import InputError

STORAGE_FULL = (
    "That was not saved, because this browser's storage is full. "
    "Delete a saved deck, script or worksheet, or copy this page's link instead."
)
NO_PAGE = "That page could not be downloaded. Check your connection and try again."
NO_NUMPY = Refusal(
    "This game needs NumPy, which could not be downloaded. Check your connection. Your next move tries again."
)
BLOCKED = {Download.FAILED: NO_NUMPY, Download.GONE: Refusal(NEW_VERSION)}


def update(before: Visit | None, request: Request, solver: Solver) -> Updated:
    if isinstance(request.message, Open) and request.download is Download.READY:
        visit, effects = _opened(before, request.message, request, solver)
    elif before is None:
        raise RuntimeError("The first message must open a page whose code is here.")
    else:
        current = collecting.caught_up(before, request, solver)
        visit, effects = _on_the_page(current, request, solver)
        visit, stores = collecting.kept(current, visit, request.message)
        visit, prints = handouts.printed_if_due(visit)
        effects += stores + prints
    visit = replace(visit, screen=replace(visit.screen, can_undo=bool(visit.history.steps)))
    if visit.solving:
        effects.append(Continue(KeepSolving(visit.needs_numpy).as_json()))
    if request.download is Download.GONE:
        effects.append(OfferReload())
    if visit.embedded:
        effects = embedding.as_a_guest(effects)
    effects += memory.remembering(before, visit)
    return replace(visit, remembered_history=visit.history), effects


def _opened(before: Visit | None, message: Open, request: Request, solver: Solver) -> Updated:
    visit = opened(before, message, request, solver)
    revising = message.mark if isinstance(message, Revisit) else ""
    visit = replace(visit, screen=replace(visit.screen, revising=revising), to_print=None)
    effects: list[Effect] = [Overwrite()]
    if isinstance(message, Go):
        effects += [Navigate(), TurnPage()]
    elif before and before.name != visit.name:
        effects.append(TurnPage(returning=True))
    elif visit.notice:
        effects.append(ScrollToTop())
    return visit, effects + simulating.resumed(visit)


def _on_the_page(visit: Visit, request: Request, solver: Solver) -> Updated:
    before = visit.screen
    visit = replace(visit, screen=replace(before, stored=request.stored))
    if not isinstance(request.message, KeepSolving | StepSimulation | Refresh | Unfold):  # those are not steps
        visit = replace(visit, offer="", to_print=None, notice=visit.notice if visit.misread else "")
    try:
        visit, effects = _handled(visit, request, solver)
    except InputError as error:
        return replace(visit, notice=str(error)), [ScrollToTop()]
    if visit.screen.model != before.model:
        visit = replace(visit, notice="", misread=False, qr="", spelled=None, run=simulating.still_wanted(visit))
    if not before.touched and _is_work(request.message, before, visit.screen):
        visit = replace(visit, screen=replace(visit.screen, touched=True))
    if visit.screen.pending != before.pending:  # the figure may now be out of date
        visit = replace(visit, spelled=None)
    if editing.overwrites(request.message, before, visit.screen):
        effects = [*effects, Overwrite()]
    return visit, effects


def _is_work(message: Message, before: Screen[Any], after: Screen[Any]) -> bool:
    """Looking around is not: an example, another question, a new shuffle, or a switch that is a matter of taste."""
    if isinstance(message, Preset | ChooseQuestion | NewGame | Undo):
        return False
    return bool(before.page.reset(before.model, Role.TASTE) != after.page.reset(after.model, Role.TASTE))


def _handled(visit: Visit, request: Request, solver: Solver) -> Updated:
    match message := request.message:
        case Edit() | Insert() | Remove():
            return steps.edited(visit, message, request.entropy, solver), []
        case Apply():
            return steps.sent(visit, message.form, request.entropy, solver)
        case Revert():
            return steps.reverted(visit, message.form), []
        case Preset():
            return steps.with_preset(visit, message.fragment, request.entropy, solver)
        case Undo():
            return steps.undone(visit, solver)
        case Move():
            return steps.moved(visit, message, request.entropy, solver)
        case Restore():
            return restored(visit, message), []
        case Open():
            return _without_its_code(visit, message, request.download), [ScrollToTop()]
        case NotStored():
            raise InputError(STORAGE_FULL)
        case KeepSolving(visit.needs_numpy) if visit.solving:
            can_go_on = request.download is Download.READY
            return visit.showing(visit.screen, solver, turn=can_go_on, blocked=BLOCKED.get(request.download)), []
        case StepSimulation():
            return simulating.stepped(visit, request.download, solver)
        case StopSimulation() if visit.run:
            return replace(visit, run=replace(visit.run, halted=True)), []
        case Export():
            exhibits = frame.up_to_date(visit, frame.view(visit, request.site))
            return visit, [*handouts.files(visit, exhibits, message)]
        case PrintPage():
            return handouts.printed(visit, message.handout)
        case PrintKey() if flag := visit.page.shows_answers:
            return handouts.printed(steps.edited(visit, Edit(flag, "1"), request.entropy, solver), "key")
        case AddToWorksheet() | UpdateWorksheet():
            return collecting.added(visit, message, request.entropy, solver)
        case SaveBackup():
            return visit, [backup.as_file(request.stored)]
        case RestoreBackup():
            return _with_backup_restored(visit, message.text)
        case DismissDamage():
            return _with_damage_dismissed(visit, Shelf(message.key, request.stored))
        case ShowDigits():
            return replace(visit, spelled=message), [] if visit.spelled else [Focus(digits.ID)]
        case HideDigits() if visit.spelled:
            return replace(visit, spelled=None), [Focus(visit.spelled.button)]
        case ToggleQr():
            return _with_qr_toggled(visit, message, request.download)
    return visit, []


def _without_its_code(visit: Visit, message: Open, download: Download) -> Visit:
    """The page on show stays. After Back the address is the other page's, and is kept so that a reload opens it."""
    notice = NEW_VERSION if download is Download.GONE else NO_PAGE
    return replace(visit, notice=notice, misread=visit.misread or not isinstance(message, Go))


def _with_backup_restored(visit: Visit, text: str) -> Updated:
    changes, trouble = backup.restoring(text, visit.screen.stored)
    history = visit.history.adding(visit.screen, visit.screen, tuple(changes))
    visit = replace(visit, history=history, offer=backup_view.restored(changes), notice=trouble)
    visit, effects = steps.storing(visit, changes)
    return visit, [*effects, ScrollToTop()] if trouble else effects


def _with_damage_dismissed(visit: Visit, shelf: Shelf) -> Updated:
    if not shelf.damage:
        return visit, []
    shelf.dismiss_damage()
    store = shelf.store()
    return replace(visit, screen=replace(visit.screen, stored={**visit.screen.stored, store.key: store.text})), [store]


def _with_qr_toggled(visit: Visit, message: ToggleQr, segno: Download) -> Updated:
    if segno is Download.GONE:
        raise InputError(NEW_VERSION)
    if segno is Download.FAILED:
        raise InputError("The QR code's library could not be downloaded. Check your connection and try again.")
    if segno is Download.LOADING:
        return visit, [Continue(message.as_json())]
    return replace(visit, qr="" if visit.qr == message.link else message.link), []
