"""A card game away from the screen: what a question sheet asks, and what a chart is about."""

import htpy as h

from urnest.app.shared.card_table.model import CardTableModel
from urnest.app.ui import number_text
from urnest.exact.stopping.cards import AnyCard


def questions(model: CardTableModel) -> h.Node:
    if model.drawn and not model.over:
        asked = f"You have turned {_cards(model, model.drawn, len(model.drawn))}. Should you draw again, or stop?"
    elif model.target is None:
        asked = "What is your average score, if you play as well as you can?"
    else:
        asked = "What is your chance, if you play as well as you can?"
    return h.p[" ".join([*conditions(model, len(model.out)), asked])]


def conditions(model: CardTableModel, most: int = 12) -> list[str]:
    """What sets this round apart from one with the whole deck, played for points."""
    said = []
    if model.out:
        said.append(f"Out of the deck: {_cards(model, model.out, most)}.")
    if model.rules.discards:
        after = model.rules.reshuffle_after
        when = f"After {number_text.count(after, 'card')}" if after else "If the deck runs out"
        said.append(f"{when}, play on with the discards: {_cards(model, model.rules.discards, most)}.")
    if model.rules.has_actions:
        said.append("You are the last one in, so you must take your own action cards.")
    if model.target is not None:
        said.append(f"You need at least {number_text.whole(model.target)} this round.")
    return said


def _cards(model: CardTableModel, cards: tuple[AnyCard, ...], most: int) -> str:
    return number_text.listed([model.face(card).spoken for card in cards], most=most)
