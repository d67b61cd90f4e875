"""The two ways in which Urnest says no, and the checks that most arguments share."""

from typing import SupportsIndex


class InputError(ValueError):
    """The question makes no sense as asked. The message names the cause."""


class LimitError(InputError):
    """The question makes sense, but is past a stated limit. The message says what to cut."""


def quoted(text: object) -> str:
    """Somebody's input, short enough to repeat in a message."""
    shown = str(text)
    return f"“{shown}”" if len(shown) <= 40 else f"“{shown[:40]}…”"


def whole(value: object, what: str, least: int, most: int) -> int:
    """`value`, if it is a whole number in range. `what` starts the message otherwise."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise InputError(f"{what} must be a whole number, not a {type(value).__name__}.")
    number = int(value)
    if number < least:
        refusal = LimitError if least < 0 else InputError
        raise refusal(f"{what} must be at least {least:,}.")
    if number > most:
        raise LimitError(f"{what} can be at most {most:,}.")
    return number
