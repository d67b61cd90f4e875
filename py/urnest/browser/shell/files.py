"""A file that is chosen in, or dropped on, an element with `data-file`: that message is sent with the file added."""

import json

from pyscript import window

from . import dom, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_MEGABYTES = 5
MOST_TO_DECODE = 0.6  # three bytes for each character of the longest list


def drop_place(event: "Any") -> "Any":
    """The element that takes what is being dragged, if any. Dragged text is left to the browser."""
    return event.target.closest("[data-file]") if event.dataTransfer.types.includes("Files") else None


async def message_with(file: "Any", place: "Any") -> "list[Any] | None":
    message = list(json.loads(place.getAttribute("data-file")))
    as_bytes = message[0] == "DecodeFile"
    most = MOST_TO_DECODE if as_bytes else MOST_MEGABYTES
    if file.size > most * 1_000_000:
        dom.say(f"That file is too big. Choose one of {most:g} MB or less.")
        return None
    try:
        return message + [await (_in_base_64(file) if as_bytes else file.text())]
    except Exception:  # a folder, or a file that has gone
        dom.say("That could not be read as a file.")
        return None


async def _in_base_64(file: "Any") -> str:
    reader, ended = window.FileReader.new(), tasks.Signal()
    reader.onloadend = ended.give
    reader.readAsDataURL(file)
    await ended.given
    if reader.error:
        raise OSError
    return str(reader.result.partition("base64,")[2])
