"""Doing what a reply asks for. `urnest.app.state.effects` says what each effect means."""

import json

from . import address, dom, storage, tasks, trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


async def remember(effects: "list[dict[str, Any]]") -> None:
    """All that is done for a reply that is never shown."""
    for effect in effects:
        if effect["effect"] == "Remember":
            await storage.remember(effect["key"], effect["text"])


async def perform(effect: "dict[str, Any]", link: str) -> "list[Any] | None":
    """Returns any message that the engine should get next. What is to be stored already has been."""
    kind = effect["effect"]
    if kind == "Continue":
        return list(json.loads(effect["message"]))
    if kind == "Remember":
        await storage.remember(effect["key"], effect["text"])
    elif kind == "AskToPersist":
        storage.ask_to_persist()
    elif kind == "SaveFile":
        dom.save_file(effect["name"], effect["mime"], effect["text"])
    elif kind == "Print":
        dom.print_handout(effect["handout"])
    elif kind == "Remark":
        dom.say(effect["text"])
    elif kind == "Navigate":
        await address.bar.show(link, True)
    elif kind == "TurnPage":
        dom.turn_page(effect["returning"])
    elif kind == "Show":
        dom.show(effect["id"])
    elif kind == "Focus" and dom.by_id(effect["id"]):
        dom.focus(dom.by_id(effect["id"]))
    elif kind == "ScrollToTop":
        dom.scroll_to_top(effect["unless_open"])
    elif kind == "OfferReload":
        tasks.start(trouble.explain_gone_file())
    return None
