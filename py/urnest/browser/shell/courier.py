"""Carries messages to the engine in order, and its replies to the page."""

import asyncio
import json

from pyscript import document, window

from . import dom, storage
from .line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = tuple[str, str, str]  # action, name, value

OPENING = ("open", "go", "cancelled")
# After these, the box with the focus shows the engine's text. After any other, the visitor may still be typing.
OVERWRITING = OPENING + ("apply", "preset", "restore", "draw", "new_game")
CANCELLED = "Cancelled. The page shows the last numbers that were solved, and what you typed is still in its box."


class Courier:
    def __init__(self) -> None:
        self.line = Line(document.querySelector("script[worker]"), self.revive)
        self.queue: list[Message] = []  # the first is the one being answered
        self.background: list[Message] = []
        self.good: dict[str, Any] = {}  # the last reply
        self.carrying = self.revived = False

    def send(self, action: str, name: str = "", value: str = "") -> None:
        if action == "edit" and len(self.queue) > 1 and self.queue[-1][:2] == (action, name):
            self.queue.pop()
        self.queue.append((action, name, value))
        self._wake()

    def cancel(self) -> None:
        if self.queue:
            dom.say("Cancelled.")
            edits = [message for message in self.queue if message[0] in ("edit", "restore")]
            # With no good link to go back to, or if it is the one being solved, it must not be started again.
            if self.queue[0][0] == "open" and self.queue[0][2] == self.good.get("link", self.queue[0][2]):
                self._restart([("cancelled", "", self.queue[0][2])] + self._restoring(edits, ""))
            else:
                self._restart(
                    [("open", "", self.good.get("link", window.location.href))] + self._restoring(edits, CANCELLED)
                )

    def revive(self) -> None:
        """The worker has died. Try once with a new one, and with the same messages."""
        if self.revived or not self.good:
            self.line.close()
            dom.show_state("failed")
        else:
            self.retry()

    def retry(self) -> None:
        self.revived = True
        reopen = [("open", "", self.good["link"])] + self._restoring([], "") if self.good else []
        self._restart(reopen + self.queue)

    def _restoring(self, edits: "list[Message]", notice: str) -> "list[Message]":
        if not self.good or (edits and edits[0][0] == "restore"):
            return edits[:1]
        saved = {"typed": self.good["typed"], "fresh": self.good["fresh"], "edits": [edit[1:] for edit in edits]}
        return [("restore", notice, json.dumps(saved))]

    def _restart(self, queue: "list[Message]") -> None:
        self.line = self.line.another()
        self.queue, self.background, self.carrying = queue, [], False
        dom.show_state("loading")
        self._wake()

    def _wake(self) -> None:
        if self.line.started and not self.line.closed:
            dom.show_state("busy")
        if not self.carrying:
            self.carrying = True
            asyncio.create_task(self._carry(self.line))

    async def _carry(self, line: Line) -> None:
        try:
            if not line.started:
                await line.start()
            while self.queue or self.background:
                urgent = bool(self.queue)
                dom.show_state("busy" if urgent else "ready")
                message = self.queue[0] if urgent else self.background.pop(0)
                reply = json.loads(await line.ask(await _request(message)))
                if line.closed:
                    return
                if urgent:
                    self.queue.pop(0)
                    self.revived = self.revived and bool(self.queue)
                await self._deliver(message, reply)
        except Exception as error:
            if not line.closed:
                window.console.warn(repr(error))
                self.revive()
            return
        self.carrying = False
        dom.show_state("ready" if self.good else "failed")

    async def _deliver(self, message: "Message", reply: "dict[str, Any]") -> None:
        if "fault" in reply:
            dom.say("Something went wrong, and that step was not taken. Your game is as it was.")
            return
        for id, html in reply.pop("regions"):
            dom.morph(id, html, message[0] not in OVERWRITING)
            if id == "notice" and html and message[0] != "restore":
                window.scrollTo(0, 0)
        for action, name, value in self.queue:
            if action == "edit":
                dom.retype(name, value)
        for effect in reply["effects"]:
            await self._perform(effect, reply["link"])
        await self._show_address(reply)
        if message[0] == "go" or reply["page"] != self.good.get("page", reply["page"]):
            dom.turn_page()
        dom.by_id("controls").disabled = False
        document.body.classList.remove("linked")
        self.good = reply

    async def _perform(self, effect: "dict[str, str]", link: str) -> None:
        if effect["effect"] == "Store":
            await storage.write(effect["key"], effect["text"])
        elif effect["effect"] == "SaveFile":
            dom.save_file(effect["name"], effect["mime"], effect["text"])
        elif effect["effect"] == "Navigate":
            await _set_address("pushState", link)
            dom.show_table()
        elif (effect["action"], effect["name"], "") not in self.background:
            self.background.append((effect["action"], effect["name"], ""))

    async def _show_address(self, reply: "dict[str, Any]") -> None:
        document.title = reply["title"]
        overtaken = any(message[0] == "open" for message in self.queue)  # by Back, or by an edit of the address
        if not (reply["misread"] or overtaken):
            await _set_address("replaceState", reply["link"])


async def _set_address(method: str, link: str) -> None:
    if not window.location.href.endswith(link):
        try:
            await dom.attempt(window.history, method, None, "", link)
        except Exception:  # Safari allows only so many a minute; the next reply catches up
            pass


async def _request(message: "Message") -> str:
    action, name, value = message
    entropy = int(window.Math.random() * 1e9)
    site = window.URL.new(".", window.location.href).href
    return json.dumps(
        {
            "action": action,
            "name": name,
            "value": value,
            "entropy": entropy,
            "stored": await storage.read(),
            "site": site,
        }
    )
