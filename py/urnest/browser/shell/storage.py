"""The browser's storage, read afresh for each message so that two tabs never overwrite each other."""

from pyscript import window

PREFIX = "urnest."
unsaved: "dict[str, str]" = {}  # stands in where storage is blocked or full


def read() -> "dict[str, str]":
    try:
        storage = window.localStorage
        stored = {key: storage.getItem(key) for key in window.Object.keys(storage) if key.startswith(PREFIX)}
    except Exception:
        stored = {"blocked": "1"}
    stored.update(unsaved)
    return stored


def write(key: str, text: str) -> None:
    try:
        window.localStorage.setItem(key, text)
        unsaved.pop(key, None)
    except Exception:
        unsaved.update({key: text, "blocked": "1"})
