"""All that the engine can ask of the browser. The shell performs each effect, and knows no page."""

from typing import NamedTuple


class Store(NamedTuple):
    """Write this, unless another tab has changed the key since the engine was sent it. Then send `Redo`."""

    key: str
    text: str


class AskToPersist(NamedTuple):
    """Ask the browser not to clear its storage when it runs short of room."""


class Remember(NamedTuple):
    """Keep this for as long as the tab is open, and send it back with every message that opens a page."""

    key: str
    text: str


class SaveFile(NamedTuple):
    name: str
    mime: str
    text: str


class Print(NamedTuple):
    handout: str  # such as "questions" or "key"; none for the page itself


class Remark(NamedTuple):
    """Say this in passing."""

    text: str


class Continue(NamedTuple):
    """Send this message, given as JSON, when no message of the visitor's is waiting."""

    message: str


class Navigate(NamedTuple):
    """Give the new link its own place in the history."""


class TurnPage(NamedTuple):
    """Another page has opened: fold everything, and start reading at its title."""

    returning: bool = False  # as by Back: scroll to where the page was left instead


class Show(NamedTuple):
    """Unfold this element, and scroll to it."""

    id: str


class Focus(NamedTuple):
    """Move the keyboard to this element."""

    id: str


class ScrollToTop(NamedTuple):
    """Close any menu and scroll to the top. If the fold with this id is open, scroll to that instead."""

    unless_open: str = ""


class Overwrite(NamedTuple):
    """The box with the focus shows the engine's text too. Without this effect, it keeps what was typed."""


class OfferReload(NamedTuple):
    """A file of this version of the site has gone, so there is a new version."""


Effect = (
    Store
    | AskToPersist
    | Remember
    | SaveFile
    | Print
    | Remark
    | Continue
    | Navigate
    | TurnPage
    | Show
    | Focus
    | ScrollToTop
    | Overwrite
    | OfferReload
)
