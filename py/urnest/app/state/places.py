"""Addressing one part of a frozen model, however deeply it is nested."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple


class Place(NamedTuple):
    """How to read a part of a model, and how to make a model with another value there."""

    get: Callable[[Any], Any]
    put: Callable[[Any, Any], Any]

    def within(self, outer: "Place") -> "Place":
        if self is WHOLE:
            return outer
        if outer is WHOLE:
            return self
        get_inner, get_outer = self.get, outer.get
        return Place(
            get=lambda model: get_inner(get_outer(model)),
            put=lambda model, value: outer.put(model, self.put(outer.get(model), value)),
        )


WHOLE = Place(get=lambda model: model, put=lambda model, value: value)


@cache
def at(path: str) -> Place:
    """A dataclass's attribute. A dotted path, such as `pinned.cards`, reaches into nested ones."""
    name, _, rest = path.partition(".")
    place = Place(attrgetter(name), lambda model, value: replace(model, **{name: value}))
    return at(rest).within(place) if rest else place
