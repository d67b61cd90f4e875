"""The browser's storage, read afresh for each message so that two tabs never overwrite each other."""

from pyscript import window

from .dom import attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PREFIX = "urnest."
unsaved: "dict[str, str]" = {}  # stands in where storage is blocked or full


async def _local_storage() -> "Any":
    """Where storage is blocked, even looking it up throws."""
    return await attempt(window.Reflect, "get", window.self, "localStorage", window.self)


async def read() -> "dict[str, str]":
    try:
        storage = await _local_storage()
        stored = {key: storage.getItem(key) for key in window.Object.keys(storage) if key.startswith(PREFIX)}
    except Exception:
        stored = {"blocked": "1"}
    stored.update(unsaved)
    return stored


async def write(key: str, text: str) -> None:
    try:
        await attempt(await _local_storage(), "setItem", key, text)
        unsaved.pop(key, None)
    except Exception:
        unsaved.update({key: text, "blocked": "1"})
