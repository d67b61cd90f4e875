"""Delegated DOM events, turned into messages."""

import asyncio

from pyscript import document, window

from . import dom
from .courier import Courier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

courier = Courier()


def modified(event: "Any") -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def on_click(event: "Any") -> None:
    for menu in document.querySelectorAll(".menu[open]"):
        menu.open = menu.contains(event.target)
    target = event.target.closest("button, a[data-go]")
    if not target or target.getAttribute("aria-disabled") == "true":
        return
    if target.hasAttribute("data-action"):
        press(target, event.detail)
    elif target.hasAttribute("data-go"):
        follow(target, event)
    elif target.hasAttribute("data-copy"):
        dom.copy(target.getAttribute("data-copy"))
    elif target.hasAttribute("data-print"):
        window.print()
    elif target.id == "cancel":
        courier.cancel()
    elif target.id == "retry":
        courier.retry()


def press(button: "Any", clicks: int) -> None:
    action, name, value = [button.getAttribute("data-" + part) or "" for part in ("action", "name", "value")]
    if clicks > 1 and action in ("remove", "forget"):
        return  # the second half of a double click would hit whatever moved into the gap
    if button.hasAttribute("data-unfold"):
        dom.unfold(button.getAttribute("data-unfold"))
    courier.send(action, name, value)


def follow(link: "Any", event: "Any") -> None:
    """Change pages without restarting Python, if it is running and no new tab is wanted."""
    if courier.line.started and not (courier.line.closed or modified(event) or event.shiftKey):
        event.preventDefault()
        courier.send("go", "", link.getAttribute("href"))


def on_input(event: "Any") -> None:
    control = event.target
    if control.name:
        courier.send("edit", control.name, str(int(control.checked)) if control.type == "checkbox" else control.value)


def on_submit(event: "Any") -> None:
    event.preventDefault()
    courier.send("apply", event.target.getAttribute("data-form"))


def on_key(event: "Any") -> None:
    key = getattr(event, "key", "")  # autofill sends key events without one
    if key == "Escape":
        for menu in document.querySelectorAll(".menu[open]"):
            menu.open = False
            menu.querySelector("summary").focus()
    elif (
        key in ("ArrowUp", "ArrowDown") and event.target.matches(".tags select") and hasattr(event.target, "showPicker")
    ):
        event.preventDefault()  # an arrow would otherwise add the first card at once
        asyncio.create_task(dom.attempt(event.target, "showPicker"))
    elif (
        len(key) == 1
        and key.isalpha()
        and not (modified(event) or event.repeat or event.target.matches(dom.TEXT_BOX + ", select"))
    ):
        button = document.querySelector("[aria-keyshortcuts='" + key.upper() + "']")
        if button:
            button.click()


def open_address(_: object = None) -> None:
    courier.send("open", "", window.location.href)


def start() -> None:
    # The page as built shows its standard numbers, which must not pass for a link's.
    document.body.classList.toggle("linked", len(window.location.hash) > 1)
    for name, listener in (("click", on_click), ("input", on_input), ("submit", on_submit), ("keydown", on_key)):
        document.addEventListener(name, listener)
    # MicroPython calls `addEventListener` on the window with the wrong `this`.
    window.onpopstate = open_address
    window.onstorage = lambda _: courier.send("refresh")
    window.onbeforeprint = dom.unfold_for_print
    window.onafterprint = dom.refold_after_print
    open_address()
