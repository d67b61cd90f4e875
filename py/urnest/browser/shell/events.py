"""Delegated DOM events, turned into messages."""

import json

from pyscript import document, window

from . import address, code_box, dom, files, storage, tasks, trouble
from .message_queue import MessageQueue
from .picker import Picker
from .taps import Taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LATEST_LOAD = "urnest.load"

queue = MessageQueue()
picker = Picker(queue.send)
taps = Taps()
code_keys = code_box.CodeKeys(queue.pause.hold)


def modified(event: "Any") -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def on_click(event: "Any") -> None:
    meant = taps.meant(event)
    if not (meant and meant.isSameNode(event.target)):
        event.preventDefault()
    if not meant:
        return
    dom.close_menus_away_from(meant)
    dom.forget_handout()
    target = meant.closest("button, a[data-go]")
    if not target:
        return
    if is_off(target):
        event.preventDefault()
    elif target.hasAttribute("data-message"):
        queue.send(json.loads(target.getAttribute("data-message")), target)
    elif target.hasAttribute("data-go"):
        follow(target, event)
    elif target.hasAttribute("data-indent"):
        code_keys.on_button(target)
    elif target.hasAttribute("data-copy"):
        dom.copy(target.getAttribute("data-copy"))
    elif target.hasAttribute("data-print"):
        queue.print(target.getAttribute("data-print"))
    elif target.id == "cancel":
        queue.cancel()
    elif target.id == "retry":
        queue.retry()
    elif target.hasAttribute("data-reload"):
        window.location.reload()
    elif target.id == "not-now":
        dom.by_id("gone").hidden = True


def is_off(button: "Any") -> bool:
    """Enter can outrun the reply to the keystroke that turns a form's button on. Then the engine decides."""
    if button.type == "submit" and queue.unanswered_edits():
        return False
    return bool(button.getAttribute("aria-disabled") == "true")


def follow(link: "Any", event: "Any") -> None:
    """Change pages without restarting Python, if it is running and no new tab is wanted."""
    in_this_tab = not (modified(event) or event.shiftKey)
    if in_this_tab and queue.worker.running:
        event.preventDefault()
        tasks.start(address.mark_place())
        queue.send(["Go", link.getAttribute("href")])
    elif in_this_tab and link.pathname == window.location.pathname and not link.hash:
        event.preventDefault()  # loading the page on show again would drop its game
    elif window.location.search:
        link.search = window.location.search


def on_input(event: "Any") -> None:
    control = event.target
    if control.hasAttribute("data-picker"):
        picker.on_choice(control)
    elif code_box.is_code(control):
        code_keys.on_input(control)
    elif control.name and control.type != "file":
        text = str(int(control.checked)) if control.type == "checkbox" else control.value
        queue.send(["Edit", control.name, text])


def on_submit(event: "Any") -> None:
    event.preventDefault()
    queue.send(["Apply", event.target.getAttribute("data-form")], event.submitter)


def on_change(event: "Any") -> None:
    chooser = event.target
    if chooser.matches("input[data-file]") and chooser.files.length:
        tasks.start(send_file(chooser.files.item(0), chooser))
        chooser.value = ""  # or the same file could not be chosen again


def on_drag_over(event: "Any") -> None:
    if files.drop_place(event):
        event.preventDefault()


def on_drop(event: "Any") -> None:
    place = files.drop_place(event)
    if place:
        event.preventDefault()
        tasks.start(send_file(event.dataTransfer.files.item(0), place))


async def send_file(file: "Any", place: "Any") -> None:
    message = await files.message_with(file, place)
    if message:
        queue.send(message)


def on_focus(event: "Any") -> None:
    if not event.target.querySelector(".menu"):  # Safari gives a pressed button's focus to what surrounds it
        dom.close_menus_away_from(event.target)


def on_blur(_: object) -> None:
    picker.settle()
    queue.pause.end()


def is_shortcut(event: "Any") -> bool:
    return not (modified(event) or event.repeat or event.target.matches(dom.TEXT_BOX + ", select"))


def on_key(event: "Any") -> None:
    key = getattr(event, "key", "")  # autofill sends key events without one
    dom.forget_handout()
    if not modified(event):
        code_keys.on_key(event, key)
    if key == "p" and (event.ctrlKey or event.metaKey) and queue.is_unfit_to_print():
        event.preventDefault()
        queue.print("")
    elif event.target.hasAttribute("data-picker"):
        picker.on_key(event, key)
    elif key == "Escape":
        dom.close_menus()
        press_shortcut(key)
    elif len(key) == 1 and key.isalpha() and is_shortcut(event):
        press_shortcut(key.upper())


def press_shortcut(key: str) -> None:
    button = document.querySelector("[aria-keyshortcuts='" + key + "']")
    if button:
        button.click()


def open_address(_: object = None) -> None:
    address.bar.give_up()
    if not queue.last_reply:
        dom.show_linked(len(window.location.hash) > 1)
    queue.send(["Open", window.location.href])
    queue.pause.after_travel()


async def catch_up_with_the_tab() -> None:
    """Back can wake a page just as it was. It would write over whatever a later page of the tab has remembered."""
    if await storage.is_overwritten(LATEST_LOAD):
        window.location.reload()


def start() -> None:
    tasks.start(storage.remember(LATEST_LOAD, str(window.Math.random())))
    document.body.toggleAttribute("data-started", True)
    tasks.start(trouble.check_styles())
    if "embed=1" in window.location.href.lower().replace("?", "&").replace("#", "&").split("&"):
        dom.show_embedded(True)
    listeners = {
        "pointerdown": taps.on_pointer_down,
        "mousedown": code_keys.on_mouse_down,
        "click": on_click,
        "keydown": on_key,
        "beforeinput": code_keys.before_input,
        "input": on_input,
        "change": on_change,
        "submit": on_submit,
        "dragover": on_drag_over,
        "drop": on_drop,
        "focusin": on_focus,
        "focusout": on_blur,
    }
    for name, listener in listeners.items():
        document.addEventListener(name, listener)
    # These two do not bubble.
    document.addEventListener("scroll", code_box.align_numbers, True)
    document.addEventListener("toggle", lambda _: queue.unfold(), True)
    # The visitor may be on the way to the browser's own Print, which cannot wait for the folds.
    document.documentElement.onmouseleave = window.onblur = lambda _: queue.unfold_everything()
    # MicroPython calls `addEventListener` on the window with the wrong `this`.
    window.onpopstate = open_address
    window.onpageshow = lambda event: event.persisted and tasks.start(catch_up_with_the_tab())
    window.onstorage = lambda _: queue.refresh()
    window.onbeforeprint = dom.unfold_for_print
    window.onafterprint = dom.refold_after_print
    open_address()
    tasks.start(queue.pause.resume())
