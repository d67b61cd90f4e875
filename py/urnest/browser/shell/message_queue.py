"""Carries messages to the engine in order, and its replies to the page."""

from pyscript import document, window

from . import address, code_box, dom, effects, folds, long_json, storage, tasks
from .engine_worker import EngineWorker
from .first_moves import FirstMoves
from .pause import Pause
from .status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = list[Any]  # its kind, then its payload

TYPING_GAP = 300  # milliseconds
ARRIVING = ("Overwrite", "TurnPage")  # effects that would disturb a page that is in use before the engine's first reply


class MessageQueue:
    def __init__(self) -> None:
        self.worker = EngineWorker(document.querySelector("script[worker]"), self.revive)
        self.waiting: list[Message] = []  # the first is the one being answered
        self.background: list[Message] = []  # sent only while nothing else waits
        self.last_reply: dict[str, Any] = {}
        self.carrying = self.revived = False
        self.solving = False  # whether the worker is giving a long solve its turns
        self.first_moves = FirstMoves(lambda: self.first_moves.answer(self.waiting))
        self.pause = Pause(self.send)
        self.status = Status()
        self.folds = folds.Folds(self.unfold_everything)
        self.spared = ""  # the box that had the focus when the last reply was drawn
        self.typed_at = 0.0

    def send(self, message: "Message", button: "Any" = None) -> None:
        self.pause.end()  # what was typed before this comes before it
        if message[0] == "Edit" and len(self.waiting) > 1 and self.waiting[-1][:2] == message[:2]:
            self.waiting.pop()  # a later keystroke in the same box replaces it
        if message[0] == "Edit" and dom.box_in_use() == message[1] and message != self.pause.unanswered:
            self.typed_at = window.performance.now()
        self.waiting.append(message)
        self.first_moves.answer(self.waiting)
        if self.waiting and message[0] != "Open" and not (self.worker.running and self.last_reply):
            dom.hold(button)
        self._wake()

    def refresh(self) -> None:
        """An engine that has yet to take over will read storage when it does."""
        if self.first_moves.over:
            self.send(["Refresh"])

    def unfold(self) -> None:
        """A fold may have opened since the engine last heard which were open."""
        if folds.one_is_open_and_behind() and not self.waiting:  # any other message will tell it
            self.waiting.append(["Unfold"])
            self._wake()

    def unfold_everything(self) -> None:
        if self.folds.behind and self.worker.running and not self.carrying:
            self.background.append(["Unfold", True])
            self._wake()

    def is_unfit_to_print(self) -> bool:
        return bool(self.folds.behind or self.last_reply.get("solving"))

    def print(self, handout: str) -> None:
        if self.is_unfit_to_print():
            self.send(["PrintPage", handout])
        else:
            dom.print_handout(handout)

    def cancel(self) -> None:
        if not self.waiting:
            return
        dom.say("Cancelled.")
        current = self.waiting[0]
        # With no good link to go back to, or if it is the one being solved, it must not be started again.
        if current[0] == "Open" and current[1] == self.last_reply.get("link", current[1]):
            opening = ["Cancelled", current[1]]
        else:
            opening = ["Open", self.last_reply.get("link", window.location.href)]
        self._restart([opening] + self._restoring(self.unanswered_edits(), True))

    def revive(self) -> None:
        """The worker has died. Try once with a new one, and with the same messages."""
        if self.revived or not self.last_reply:
            self.worker.close()
            self.status.show("failed")
        else:
            self.retry()

    def retry(self) -> None:
        self.revived = True
        reopening = [["Open", self.last_reply["link"]]] if self.last_reply else []
        self._restart(reopening + self._restoring([], False) + self.waiting)

    def is_typing(self) -> bool:
        """A turn of a long solve cannot be interrupted, so none starts while another keystroke is likely."""
        return bool(window.performance.now() - self.typed_at < TYPING_GAP)

    def unanswered_edits(self) -> "list[Any]":
        """The control and the text of each keystroke that the engine has not seen."""
        return [message[1:] for message in self.waiting + self.pause.held if message[0] == "Edit"]

    def _restoring(self, edits: "list[Any]", cancelled: bool) -> "list[Message]":
        under_way = [message for message in self.waiting if message[0] == "Restore"]
        if under_way or not self.last_reply:
            return under_way[:1]
        return [["Restore", edits, cancelled]]

    def _restart(self, waiting: "list[Message]") -> None:
        self.worker = self.worker.another()
        self.waiting, self.background = waiting, []
        self.carrying = self.solving = False
        self.status.show("loading")
        self._wake()

    def _wake(self) -> None:
        if self.waiting and self.worker.running and self.first_moves.over:
            self.status.show("busy")
        if self.waiting and self.solving:
            self.worker.interrupt()
        if not self.carrying:
            self.carrying = True
            tasks.start(self._carry(self.worker))

    async def _carry(self, worker: EngineWorker) -> None:
        try:
            await self.first_moves.prepare()
            if not worker.started:
                await worker.start()
            if not self.last_reply:
                await self._catch_up(worker)
            while self.waiting or self.background:
                self.status.show("busy" if self.waiting else "ready")
                if not self.waiting and self.is_typing():
                    window.setTimeout(self._wake, TYPING_GAP / 3)
                    break
                await self._carry_next(worker)
                if worker.closed:
                    return
        except Exception as error:
            if not worker.closed:
                window.console.warn(repr(error))
                self.revive()
            return
        self.carrying = False
        dom.release()
        self.status.show("ready" if self.last_reply else "failed")

    async def _carry_next(self, worker: EngineWorker) -> None:
        urgent = bool(self.waiting)
        message = self.waiting[0] if urgent else self.background.pop(0)
        drawn, unfolded = bool(self.last_reply), folds.unfolded()
        self.solving = message[0] == "KeepSolving"
        reply = await _reply_to(message, worker, drawn=drawn, spared=self.spared, unfolded=unfolded)
        if worker.closed:
            return
        self.solving = False
        if urgent:
            self.waiting.pop(0)
            self.revived = self.revived and bool(self.waiting)
        if "interrupted" in reply:
            self.background.append(message)
        else:
            await self._deliver(reply)

    async def _catch_up(self, worker: EngineWorker) -> None:
        """The engine makes the recorded moves unseen, even those made meanwhile. Its next reply draws the outcome."""
        opened = False
        for message, entropy in self.first_moves.log:  # which may grow
            if message[0] == "Open" or opened:  # the moves of a page that would not open are for no other
                reply = await _reply_to(message, worker, unseen=True, entropy=entropy)
                opened = not reply.get("fault") and not reply["misread"]
                await effects.remember(reply.get("effects", []))
        self.first_moves.over = True
        if self.first_moves.game and self.waiting[:1] != [["Refresh"]]:
            self.waiting.insert(0, ["Refresh"])

    async def _deliver(self, reply: "dict[str, Any]") -> None:
        if "fault" in reply:
            dom.say("Something went wrong, and that step was not taken. Your game is as it was.")
            return
        if not self.last_reply:
            reply["effects"] = [effect for effect in reply["effects"] if effect["effect"] not in ARRIVING]
        overwrite = {"effect": "Overwrite"} in reply["effects"]
        known_errors = dom.errors()
        self.spared = "" if overwrite else dom.box_in_use()
        for region, parts in reply.pop("regions"):
            for id, html in parts:
                dom.morph(id, html, overwrite)
            dom.mark_if_dated(region)
        self.folds.mark(reply["behind"])
        if dom.errors() - known_errors:
            dom.close_menus()
        for control, text in self.unanswered_edits():
            dom.retype(control, text)
        code_box.number_lines()
        dom.show_embedded(reply["embedded"])
        dom.unlock()
        for effect in reply["effects"]:
            message = await effects.perform(effect, reply["link"])
            if message and message not in self.background:
                self.background.append(message)
        if reply["title"] != self.last_reply.get("title"):
            document.title = reply["title"]
        overtaken = any(message[0] == "Open" for message in self.waiting)  # by Back, or by an edit of the address
        if not (reply["misread"] or overtaken):
            await address.bar.show(reply["link"])
        self.last_reply = reply
        await self.first_moves.forget()
        await self.pause.after_reply(self.waiting)
        self.unfold()


async def _reply_to(message: "Message", worker: EngineWorker, **details: object) -> "dict[str, Any]":
    """A reply that cannot be stored is corrected before it is shown, so a failed save never looks like a save."""
    outcome = storage.CHANGED
    while outcome == storage.CHANGED:
        stored = await storage.read()
        reply = await _ask(message, stored, worker, details)
        texts = {effect["key"]: effect["text"] for effect in reply.get("effects", []) if effect["effect"] == "Store"}
        if worker.closed or not texts:
            return reply
        outcome, message = await storage.replace(stored, texts), ["Redo"]
    if outcome == storage.WRITTEN:
        return reply
    correction = await _ask(["NotStored"], stored, worker, dict(details, drawn=False, unfolded=None))  # all whole
    if "fault" not in correction:
        corrected = [id for id, _ in correction["regions"]]
        correction["regions"] += [region for region in reply["regions"] if region[0] not in corrected]
        correction["effects"] = reply["effects"] + correction["effects"]
    return correction


async def _ask(
    message: "Message", stored: "dict[str, str]", worker: EngineWorker, details: "dict[str, object]"
) -> "dict[str, Any]":
    request = {
        "message": message,
        "entropy": int(window.Math.random() * 1e9),
        "site": window.URL.new(".", window.location.href).href,
        "stored": stored,
        "remembered": await storage.recall() if message[0] in ("Open", "Go", "Revisit") else {},
    }
    request.update(details)
    return dict(long_json.loads(await worker.ask(long_json.dumps(request))))
