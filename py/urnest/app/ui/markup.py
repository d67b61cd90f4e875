"""Quicker ways to make htpy's elements and to turn them into text. Its own would take half of a click's time.

They use an element's private parts, so a test compares them with htpy.
"""

from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup, escape


def rendered(node: h.Node) -> Markup:
    """Just what `Markup(h.fragment[node])` gives.

    >>> rendered([h.p(".sum")["1 < ", 2], None, h.br])
    Markup('<p class="sum">1 &lt; 2</p><br>')
    """
    pieces: list[str] = []
    _add(node, pieces)
    return Markup("".join(pieces))


def _add(node: Any, pieces: list[str]) -> None:
    kind = type(node)
    if kind is h.Element:
        pieces.append(f"<{node._name}{node._attrs}>")
        _add(node._children, pieces)
        pieces.append(f"</{node._name}>")
    elif kind is tuple or kind is list:
        for child in node:
            _add(child, pieces)
    elif kind is Markup:
        pieces.append(node)
    elif kind is str:
        pieces.append(escape(node))
    elif hasattr(kind, "__html__"):
        pieces.append(node.__html__())
    elif node is not None and kind is not bool:
        pieces.append(str(h.fragment[node]))


_new_tag = h.BaseElement.__call__
_kept_tag = lru_cache(maxsize=500, typed=True)(_new_tag)


def _with_attributes(element: h.Element, /, *shorthand: Any, **attributes: Any) -> Any:
    """Most tags are the same at every click."""
    try:
        return _kept_tag(element, *shorthand, **attributes)
    except TypeError:  # a list or a dict of classes cannot be a key
        return _new_tag(element, *shorthand, **attributes)


def _with_children(element: h.Element, children: h.Node) -> h.Element:
    """htpy would check every child here, and rendering does that anyway."""
    return type(element)(element._name, element._attrs, children)


h.Element.__call__ = _with_attributes  # type: ignore[method-assign, assignment]
h.Element.__getitem__ = _with_children  # type: ignore[method-assign, assignment]
