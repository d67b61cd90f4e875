"""One tab's state, and the update that every page shares."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from urnest.app import editing, links, runs
from urnest.app.fields import FieldError, Role
from urnest.app.messages import Action, Continue, Download, Effect, Message, Navigate
from urnest.app.page import Model, Screen
from urnest.app.pages import PAGES, page_named
from urnest.app.runs import Run
from urnest.errors import InputError, quoted


@dataclass(frozen=True)
class Visit:
    name: str
    screen: Screen[Any]
    notice: str = ""
    run: Run | None = None
    qr: str = ""  # which of the shared links has its QR code on show
    misread: bool = False  # the address holds a link that did not open, and is left there to be mended
    left: Mapping[str, Screen[Any]] = field(default_factory=dict)  # the other pages, as they were left

    @property
    def link(self) -> str:
        return f"{self.name}.html#{links.write(self.screen.page, self.screen.model)}"


def update(visit: Visit | None, message: Message) -> tuple[Visit, list[Effect]]:
    if visit is None or message.action in (Action.OPEN, Action.GO, Action.CANCELLED):
        return _opened(visit, message), [Navigate()] if message.action is Action.GO else []
    before = visit.screen
    visit = replace(visit, screen=replace(before, stored=message.stored))
    try:
        visit, effects = _handled(visit, message)
    except InputError as error:
        return replace(visit, notice=str(error)), []
    page, model = before.page, visit.screen.model
    if model != before.model:
        same_question = visit.run and visit.run.question == page.question(model)
        visit = replace(visit, notice="", misread=False, qr="", run=visit.run if same_question else None)
    stores = page.stores(before.model, model, message)
    stored = {**message.stored, **dict(stores)}
    return replace(visit, screen=replace(visit.screen, stored=stored)), [*effects, *stores]


def _handled(visit: Visit, message: Message) -> tuple[Visit, list[Effect]]:
    screen, page = visit.screen, visit.screen.page
    match message.action:
        case Action.EDIT | Action.INSERT | Action.REMOVE:
            screen = editing.edit(screen, message)
        case Action.APPLY:
            screen = editing.apply(screen, message.name, message.entropy)
            if message.name == "simulate" and "simulate" not in screen.problems:
                run = Run(page.question(screen.model), screen.model.runs, screen.model.simseed)
                return replace(visit, screen=screen, run=run), [Continue(Action.STEP)]
            if message.name == "numbers" and screen.model != visit.screen.model:
                return replace(visit, screen=screen), [Navigate()]
        case Action.PRESET:
            screen = Screen(page, _preset(screen, message), stored=screen.stored)
            return replace(visit, screen=screen), [Navigate()]
        case Action.RESTORE:
            return _restored(visit, message), []
        case Action.STEP if visit.run and visit.run.going:
            run = runs.step(visit.run, page.experiment, message.download)
            return replace(visit, run=run), [Continue(Action.STEP)] if run.going else []
        case Action.HALT if visit.run:
            return replace(visit, run=replace(visit.run, halted=True)), []
        case Action.QR if message.download is Download.FAILED:
            raise InputError("The QR code's library could not be downloaded. Check your connection and try again.")
        case Action.QR if message.download is Download.LOADING:
            return visit, [Continue(Action.QR, message.name)]
        case Action.QR:
            return replace(visit, qr="" if visit.qr == message.name else message.name), []
        case _:
            moved = page.move(screen.model, message)
            screen = screen if moved is screen.model else editing.following(screen, page.check(moved))
    return replace(visit, screen=screen), []


def _preset(screen: Screen[Any], message: Message) -> Model:
    page = screen.page
    model = links.read(page, links.parts(message.value), message.entropy)
    # A preset with no rules in it is another question about the same game.
    has_rules = any(field.role is Role.RULES for field in page.fields.values())
    kept = [key for key, field in page.fields.items() if field.role in (Role.TASTE, not has_rules and Role.PLAY)]
    checked: Model = page.check(replace(model, **{key: getattr(screen.model, key) for key in kept}))
    return checked


def _restored(visit: Visit, message: Message) -> Visit:
    """Put back what was typed before the engine restarted, without applying it: that may be what was cancelled."""
    saved = json.loads(message.value)
    typed = {
        key: draft if isinstance(draft, str) else tuple(map(tuple, draft)) for key, draft in saved["typed"].items()
    }
    screen = replace(visit.screen, typed={**visit.screen.typed, **typed})
    for name, value in saved["edits"]:
        screen = editing.drafted(screen, Message(Action.EDIT, name, value))
    screen = replace(screen, model=replace(screen.model, fresh=saved["fresh"]))
    return replace(visit, screen=screen, notice=visit.notice or message.name)


def _opened(visit: Visit | None, message: Message) -> Visit:
    """Open the link in `message.value`. One that cannot be opened costs nothing that was already on the page."""
    path, _, fragment = message.value.partition("#")
    name = path.rpartition("/")[2].partition("?")[0].removesuffix(".html")
    name = name if name in PAGES else "index"
    page, left = page_named(name), {**visit.left, visit.name: visit.screen} if visit else {}
    known = replace(left[name], stored=message.stored) if name in left else None
    if known and message.action is Action.GO and not fragment:
        return Visit(name, known, left=left)
    parts: dict[str, str] = {}
    try:
        parts = links.parts(fragment)
        if message.action is Action.CANCELLED:
            raise InputError("You cancelled its solve.")
        model = page.check(links.read(page, parts, message.entropy))
    except InputError as error:
        screen, instead = (known, "what you had before") if known else _fallback(name, parts, error, message)
        where = f" (at {quoted(error.key)})" if isinstance(error, FieldError) else ""
        screen = replace(screen, typed={**screen.typed, **links.drafts(page, parts)})
        notice = f"This link was not opened{where}. {error} The page shows {instead}."
        return Visit(name, screen, notice, misread=True, left=left)
    unknown = [key for key in parts if key not in page.fields]
    notice = f"The link's {quoted(unknown[0])} means nothing on this page, and was ignored." if unknown else ""
    screen = known if known and known.model == model else Screen(page, model, stored=message.stored)
    return Visit(name, screen, notice, left=left)


def _fallback(name: str, parts: dict[str, str], error: InputError, message: Message) -> tuple[Screen[Any], str]:
    page = page_named(name)
    if isinstance(error, FieldError) and page.fields[error.key].role in (Role.PLAY, Role.TASTE):
        rules = {
            key: parts[key]
            for key, at in page.fields.items()
            if key in parts and at.role in (Role.RULES, Role.QUESTION)
        }
        with suppress(InputError):
            model = page.check(links.read(page, rules, message.entropy))
            return Screen(page, model, stored=message.stored), "a new game with the link's numbers"
    model = page.check(links.read(page, {}, message.entropy))
    return Screen(page, model, stored=message.stored), "its standard numbers instead"
