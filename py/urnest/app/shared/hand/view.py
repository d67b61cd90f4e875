"""The hand on the table, the cards still in the deck, and the buttons that go with them."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from urnest.app.shared.hand.model import H, HandModel, Place, ReturnCard, SeeCard, TakeCard
from urnest.app.state.messages import NewGame
from urnest.app.state.page import Screen
from urnest.app.ui import cards, controls, number_text
from urnest.app.ui.faces import Face, group_face, named_face
from urnest.app.ui.widgets import button, buttons, undo_button


def held_faces(model: HandModel, wild: Collection[str], groups: Mapping[int, str]) -> dict[int, Face]:
    """By their keys in `model.hand`. `groups` names the cards that are known only by their group."""
    order = {name: index for index, name in enumerate(model.bag)}
    return {
        key: group_face(groups[key]) if key in groups else named_face(name, order[name], wild=name in wild)
        for key, name in model.hand.items()
    }


def chip_faces(model: HandModel, wild: Collection[str]) -> Mapping[str, Face]:
    return _chip_faces(tuple(model.bag), tuple(wild))


@lru_cache(maxsize=1)  # the names outlast a move, and an album has a thousand
def _chip_faces(names: tuple[str, ...], wild: tuple[str, ...]) -> Mapping[str, Face]:
    return {name: named_face(name, index, wild=name in wild, small=True) for index, name in enumerate(names)}


def held_card(model: HandModel, index: int, face: Face, mark: str = "") -> Markup:
    remove = ReturnCard(index, len(model.drawn)) if model.real else None
    return cards.card(face, f"card-{model.seed}-{index}", mark, remove)


def spread(
    model: HandModel,
    wild: Collection[str],
    lit: Collection[int] = (),
    *,
    named: bool = False,
    groups: Mapping[int, str] | None = None,
) -> h.Element:
    """`lit` holds the keys in `model.hand` of the cards that make a set, and `groups` of those known only by group."""
    faces, order = held_faces(model, wild, groups or {}), list(model.hand)
    if len(order) > cards.MOST_SHOWN:  # only the last cards are shown, so the set goes last
        order.sort(key=lambda index: index in lit)
    held = [held_card(model, index, faces[index], "in the set" if index in lit else "") for index in order]
    empty = "Tap each card that you hold" if model.real else "Your hand"
    return cards.spread_out(held, sum(model.left.values()), empty, named=named)


def tray(
    model: HandModel, wild: Collection[str], tap: type[TakeCard] | type[SeeCard] | None = None, *, off: bool = False
) -> h.Element:
    faces = chip_faces(model, wild)
    chips = [cards.Chip(faces[name], left, tap(name) if tap else None) for name, left in model.left.items()]
    return cards.tray(chips, off=off)


def options(screen: Screen[H]) -> h.Element:
    undo = undo_button(screen)
    return h.div(".options")[buttons(undo, button("New game", NewGame(), key="N")), controls.dealer(screen)]


def rest_of_deck(
    model: HandModel,
    wild: Collection[str],
    trays: h.Node = None,
    groups: Mapping[int, str] | None = None,
    traded_to: str = "Discards",
) -> h.Element:
    """`trays` take the place of the plain one, and `groups` name the moves whose card is known only by its group."""
    names = [(groups or {}).get(index, move.card) for index, move in enumerate(model.drawn)]
    seen = [name for name, move in zip(names, model.drawn, strict=True) if move.place is Place.SEEN]
    return h.section("#rest.sheet-card")[
        h.h2["Still in the deck"],
        model.real and h.p(".aside")["Seen a card somewhere else? Tap it to take it out."],
        trays or tray(model, wild, SeeCard if model.real else None),
        _gone("Seen elsewhere", seen),
        _gone(traded_to, [names[index] for index in model.trades]),
    ]


def _gone(title: str, names: list[str]) -> h.Element | None:
    if not names:
        return None
    counted = [f"{count} {name}" for name, count in Counter(names).items()]
    return h.p(".aside")[f"{title}: {number_text.listed(counted, most=30)}."]
