"""The felt: cards, score, advice and buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from urnest.app.shared.card_table import advice, looking_back
from urnest.app.shared.card_table.model import ADVICE, TARGET, CardTableModel, Stop, T, TakeBack, TurnOver
from urnest.app.shared.card_table.solution import CardTableSolution
from urnest.app.state.messages import Draw, Move, NewGame
from urnest.app.state.page import Screen
from urnest.app.ui import cards, controls, number_text
from urnest.app.ui.panels import Block, Panel
from urnest.app.ui.widgets import button, table_and_side, undo_button
from urnest.exact.stopping.cards import SAVE
from urnest.exact.stopping.position import Position


class Extras(NamedTuple):
    """What a page adds to the felt, or puts in place of the usual."""

    total: h.Node = None  # under the score
    status: Block = None  # under the hand
    must_draw: h.Element | None = None  # in place of the advice, while the player may not stop
    stopped: str = "You stopped"
    keypad: Sequence[Block] = ()  # for real cards
    next_round: h.Element | None = None
    new_game: NewGame = NewGame()
    option: h.Node = None


def card_table(screen: Screen[T], solution: CardTableSolution, rest: Block, extras: Extras | None = None) -> Panel:
    """`rest` is the page's own view of the cards that are left."""
    model, extras = screen.model, extras or Extras()
    felt: list[Block | Panel] = [
        _spread(model, extras.total),
        extras.status,
        _advice(model, solution, extras),
        *_keypad(model, extras),
        _moves(screen, extras),
        h.div(".options")[controls.dealer(screen), controls.tick(screen, ADVICE)],
        h.div(".options.aims")[_target(screen), extras.option],
    ]
    return table_and_side(
        felt, [looking_back.review(screen, solution), rest, looking_back.your_record(screen, solution)]
    )


def _advice(model: CardTableModel, solution: CardTableSolution, extras: Extras) -> h.Element:
    if model.over:
        return advice.result(model, solution, extras.stopped)
    return extras.must_draw or advice.next_move(model, solution)


def _keypad(model: CardTableModel, extras: Extras) -> Sequence[Block]:
    if not model.real:
        return []
    return extras.keypad or [tray(model, TurnOver, off=model.over)]


def _moves(screen: Screen[T], extras: Extras) -> h.Element:
    """The next round takes the place of Draw and Stop, so that the other buttons stay where they are."""
    model = screen.model
    choices = [
        not model.real and button("Draw", Draw(), style="primary", off=model.over, key="D"),
        button("Stop", Stop(), style="strong", off=model.over or bool(extras.must_draw), key="S"),
    ]
    style = "primary" if model.over and not extras.next_round else ""
    return h.div(".buttons.table-moves")[
        extras.next_round or choices,
        undo_button(screen),
        button("New game", extras.new_game, style=style, key="N", id="do-new_game"),
    ]


def _target(screen: Screen[T]) -> h.Element:
    box = controls.cell(TARGET.key, screen.draft(TARGET), f"{TARGET.label} this many points", keypad=True)
    sentence = h.label(".target")[TARGET.label, box, "this round"]
    return controls.form(screen, TARGET.form, sentence, controls.problem(screen, TARGET))


def tray(model: CardTableModel, tap: Callable[[int], Move] | None = None, *, off: bool = False) -> h.Element:
    """The cards left. `tap` makes a move from a card's place in `model.kinds`."""
    chips = [
        cards.Chip(model.face(card), model.left[card], tap(kind) if tap else None)
        for kind, card in enumerate(model.kinds)
    ]
    return cards.tray(chips, off=off)


def _spread(model: CardTableModel, total: h.Node) -> h.Element:
    position = model.position
    turned = [_turned_card(model, place) for place in range(len(model.drawn))]
    score = h.p("#score.score")[h.span["Score "], h.b[number_text.whole(position.score)], total]
    empty = "Tap each card as you turn it" if model.real else "Your cards"
    return cards.spread_out(turned, position.cards_left, empty, score)


def _turned_card(model: CardTableModel, place: int) -> Markup:
    face, fate = model.face(model.drawn[place]), _fate(model.position, place)
    remove = TakeBack(place, len(model.drawn)) if model.real else None
    return cards.card(face, f"card-{model.seed}-{place}", fate, remove)


def _fate(position: Position, place: int) -> str:
    if place in position.cancelled:
        return "cancelled"
    if position.turned[place] == SAVE:
        if place not in position.saves:
            return "spare"
        return "used" if position.saves.index(place) < len(position.cancelled) else ""
    return "bust" if position.busted and place == len(position.turned) - 1 else ""
