"""What the shell does to the page."""

from pyscript import document, window
from pyscript.ffi import to_js
from pyscript.js_modules import idiomorph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TEXT_BOX = "textarea, input:not([type])"
ERRORS_ON_SHOW = "main [role=alert]:not(details:not([open]) *)"


def by_id(id: str) -> "Any":
    return document.getElementById(id)


async def attempt(owner: "Any", method: str, *arguments: object) -> "Any":
    """Call a method that may throw. MicroPython cannot catch a JavaScript exception, but can a rejected promise."""
    call = window.Reflect.get(owner, method)
    return await window.Promise.resolve().then(call.bind(owner, *arguments))


def show_embedded(embedded: bool) -> None:
    document.body.classList.toggle("embedded", embedded)


def show_typing(typing: bool) -> None:
    """While code is ahead of the engine, the figures on show are those of an older text."""
    document.body.classList.toggle("typing", typing)


def show_linked(linked: bool) -> None:
    """The page as built shows its standard numbers, which must not pass for a link's, nor be played with."""
    by_id("controls").disabled = linked
    document.body.classList.toggle("linked", linked)


def is_as_built() -> bool:
    return not document.body.matches(".linked, .embedded")


def veil_stored() -> None:
    document.body.classList.add("stored-unread")


def unlock() -> None:
    """The engine has answered, so the page's figures are the link's and the visitor's own."""
    show_linked(False)
    document.body.classList.remove("stored-unread")


def hold(button: "Any") -> None:
    """Show that something is waiting for Python, and which button it was, if any."""
    document.body.classList.add("held")
    if button:
        button.setAttribute("aria-busy", "true")


def release() -> None:
    document.body.classList.remove("held")
    for button in document.querySelectorAll("button[aria-busy]"):
        button.removeAttribute("aria-busy")


def box_in_use() -> str:
    """Its name, if there is one."""
    focused = document.activeElement
    return str(focused.name) if focused.matches(TEXT_BOX) else ""


def morph(id: str, html: str, overwrite: bool) -> None:
    """Update a region, a part or an item, keeping what only the page knows: what is unfolded, focused and typed."""
    if " " in id:
        holder, place = id.split()
        idiomorph.Idiomorph.morph(by_id(holder).getElementsByTagName("li").item(int(place)), html)
        return
    region, focused = by_id(id), document.activeElement
    fresh = region.cloneNode(False)
    fresh.innerHTML = html
    for details in fresh.querySelectorAll("details"):
        shown = by_id(details.id)
        details.open = bool(shown and shown.open)
    if fresh.isEqualNode(region) and not region.querySelector("[name]"):  # a box's text is not part of that
        return
    home = (
        focused.parentElement.closest("main fieldset[id], section[id], [data-focus-home]")
        if region.contains(focused)
        else None
    )
    options = {"morphStyle": "innerHTML", "ignoreActiveValue": not overwrite and focused.matches(TEXT_BOX)}
    idiomorph.Idiomorph.morph(region, fresh.childNodes, to_js(options))
    if home and not focused.isConnected and not region.contains(document.activeElement):
        focus(home if home.isConnected else region)


def mark_if_dated(id: str) -> None:
    """CSS could find the note with `:has()`, but Chromium would then restyle the whole page at every move."""
    region = by_id(id)
    region.classList.toggle("dated", bool(region.querySelector(":scope > .out-of-date")))


def focus(element: "Any") -> None:
    if element.tabIndex < 0:
        element.tabIndex = -1  # which makes it focusable
    element.focus(to_js({"preventScroll": True}))


def retype(name: str, value: str) -> None:
    """Put back an edit that the engine has not seen yet."""
    box = by_id("field-" + name)
    if box and box.matches(TEXT_BOX) and box.value != value:
        box.value = value


def fold(selector: str) -> None:
    for details in document.querySelectorAll(selector):
        details.open = False


def close_menus() -> None:
    for menu in document.querySelectorAll(".menu[open]"):
        menu.open = False
        menu.querySelector("summary").focus(to_js({"preventScroll": True}))


def close_menus_away_from(element: "Any") -> None:
    for menu in document.querySelectorAll(".menu[open]"):
        menu.open = menu.contains(element)


def errors() -> "set[str]":
    """Those on the page itself, which an open menu could cover."""
    return {error.textContent for error in document.querySelectorAll(ERRORS_ON_SHOW)}


def show(id: str) -> None:
    """Scroll to an element, and unfold it and all that holds it."""
    element = by_id(id)
    if not element:
        return
    details = element.closest("details")
    while details:
        details.open = True
        details = details.parentElement.closest("details")
    element.scrollIntoView()


def turn_page(returning: bool) -> None:
    fold("details[open]")
    place = window.history.state or 0
    window.scrollTo(0, place if returning else 0)
    focus(document.querySelector("h1"))


def scroll_to_top(unless_open: str) -> None:
    close_menus()
    if unless_open and by_id(unless_open).open:
        by_id(unless_open).scrollIntoView()
    else:
        window.scrollTo(0, 0)


def save_file(name: str, mime: str, text: str) -> None:
    link = document.createElement("a")
    # Excel needs a CSV's byte order mark, which MicroPython drops from the start of any text that it hands over.
    pieces = [window.Uint8Array.of(0xEF, 0xBB, 0xBF), text[1:]] if text.startswith("\ufeff") else [text]
    address = link.href = window.URL.createObjectURL(window.Blob.new(to_js(pieces), to_js({"type": mime})))
    link.download = name
    link.click()
    window.setTimeout(lambda: window.URL.revokeObjectURL(address), 60_000)


def say(text: str) -> None:
    """A passing remark. Each is a new element, so that it is announced, and fades, afresh."""
    remark = document.createElement("p")
    remark.textContent = text
    by_id("remark").replaceChildren(remark)


def copy(id: str) -> None:
    """Runs inside the click, as clipboards demand. Without one, the text is left selected."""
    source = by_id(id)
    is_box = source.matches("input")

    def select(*_: object) -> None:
        if is_box:
            source.focus()
            source.select()
        else:
            window.getSelection().selectAllChildren(source)
        say("It is selected: copy it with your keyboard or a long press.")

    clipboard = getattr(window.navigator, "clipboard", None)
    if clipboard:
        clipboard.writeText(source.value if is_box else source.textContent).then(lambda *_: say("Copied."), select)
    else:
        select()


def print_handout(kind: str) -> None:
    """With no kind, the page itself is printed."""
    if kind:
        document.body.dataset.handout = kind
    window.print()


def forget_handout() -> None:
    """This waits for the next tap or key, since a phone may lay out its pages after `afterprint`."""
    document.body.removeAttribute("data-handout")


def unfold_for_print(_: object) -> None:
    for details in document.querySelectorAll(
        "#intro details:not([open]), .panel:not([open]), .more:not([open], .long)"
    ):
        details.open = True
        details.classList.add("printing")


def refold_after_print(_: object) -> None:
    for details in document.querySelectorAll(".printing"):
        details.open = False
        details.classList.remove("printing")
