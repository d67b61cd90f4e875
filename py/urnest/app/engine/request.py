"""A message, with all that the engine needs to know of the world outside. So `update` reads nothing for itself."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from urnest.app.state.files import DecodeFile
from urnest.app.state.messages import KeepSolving, Message, StepSimulation, ToggleQr, read_message

# The package that must have been downloaded before a message can be handled.
PACKAGES: dict[type[Message], str] = {
    KeepSolving: "numpy",
    StepSimulation: "numpy",
    ToggleQr: "segno",
    DecodeFile: "chardet",
}
NEW_VERSION = "That needs the new version of Urnest. Reload the page, and your game is kept."
NO_DECODER = (
    "The library that reads files could not be downloaded. Check your connection and try again, or paste the text."
)
NOT_TEXT = "That file is not text. Export your deck list as text, and open that."


class Download(Enum):
    """How far along the download is that a message needs: a package, or the code of the page that it opens."""

    READY = auto()
    LOADING = auto()
    FAILED = auto()
    GONE = auto()  # the host no longer has it, because the site was published again


@dataclass(frozen=True)
class Request:
    message: Message
    entropy: int = 0
    stored: Mapping[str, str] = field(default_factory=dict)
    site: str = ""  # the address of the folder that the pages are in
    download: Download = Download.READY
    remembered: Mapping[str, str] = field(default_factory=dict)  # sent only with a message that opens a page
    drawn: bool = True  # whether the last reply is on the page, so that the next can be a change to it
    unseen: bool = False  # a move that a recording has answered, so its reply needs no regions
    spared: str = ""  # the box that the last reply left alone, because it had the focus
    unfolded: Sequence[str] | None = None  # the ids of the open folds; None asks for every region

    @property
    def package(self) -> str | None:
        if self.message in (KeepSolving(with_numpy=False), StepSimulation(with_numpy=False)):
            return None
        return PACKAGES.get(type(self.message))

    def after(self, download: Download) -> "Request":
        """The request once its download has been tried. A file has then become text, so no page deals in bytes."""
        message = self.message
        if isinstance(message, DecodeFile):
            message = read_message([message.then, *_text_and_trouble(message, download)])
        return replace(self, message=message, download=download)


def _text_and_trouble(file: DecodeFile, download: Download) -> tuple[str, str]:
    if download is not Download.READY:
        return "", NEW_VERSION if download is Download.GONE else NO_DECODER
    text = file.text()
    return ("", NOT_TEXT) if text is None else (text, "")


def read_request(text: str) -> Request:
    request = json.loads(text)
    message = read_message(request["message"])
    return Request(**request | {"message": message})
