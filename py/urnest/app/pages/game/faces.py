"""What is printed on the cards of a game."""

from collections.abc import Sequence

from urnest.app.pages.game.presets import FLIP_THREE, FREEZE, Copies, KnownGame
from urnest.app.ui import faces, number_text
from urnest.app.ui.faces import Face
from urnest.exact.stopping.cards import BLANK, AnyCard, Card, Modifier, Save

SAFE_INK, SAVE_INK, MODIFIER_INK, BLANK_INK = 2, 1, 4, 0
DASH = "M5 10h14a2 2 0 0 1 0 4H5a2 2 0 0 1 0-4z"
SNOWFLAKE = (
    "M10.8 1h2.4v8.9l7.7-4.4 1.2 2-7.7 4.5 7.7 4.5-1.2 2-7.7-4.4V23h-2.4v-8.9l-7.7 4.4-1.2-2L9.6 12 1.9 7.5l1.2-2"
    " 7.7 4.4z"
)
THREE_CARDS = "M1 5h6v14H1zM9 5h6v14H9zM17 5h6v14h-6z"
ACTIONS: dict[AnyCard, Face] = {FREEZE: Face(SNOWFLAKE, 2, "Freeze"), FLIP_THREE: Face(THREE_CARDS, 3, "Flip 3")}


def face(card: AnyCard, deck: Copies, hazards: Sequence[str], known: KnownGame | None) -> Face:
    """A known game has its own names for some cards."""
    name = dict(known.names).get(card) if known else None
    if isinstance(card, Save):
        return Face(faces.HEART, SAVE_INK, name or "save")
    if card in ACTIONS:
        return ACTIONS[card]
    if card == BLANK:
        return Face(DASH, BLANK_INK, name or "blank")
    if isinstance(card, Modifier):
        return Face(faces.STAR, MODIFIER_INK, value=modifier_text(card))
    if card.hazard is None:
        return Face(faces.DIAMOND, SAFE_INK, name or "", number_text.whole(card.points))
    return _hazard_face(card, card.hazard, deck, ink=(hazards.index(card.hazard) + 1) % faces.INKS)


def modifier_text(card: Modifier) -> str:
    """
    >>> modifier_text(Modifier(plus=4)), modifier_text(Modifier(times=2))
    ('+4', '×2')
    """
    if not card.plus:
        return f"×{number_text.whole(card.times)}"
    if card.plus < 0:
        return f"+({number_text.whole(card.plus)})"  # or it would pass for a card with points below 0
    return f"+{number_text.whole(card.plus)}"


def _hazard_face(card: Card, hazard: str, deck: Copies, ink: int) -> Face:
    value = number_text.whole(card.points)
    name = hazard if card.weight in (1, card.points) else f"{hazard} ×{card.weight}"
    if not card.points and hazard != "0":
        return Face(faces.WARNING, ink, name)
    hazards_in_deck = {other.hazard for _, other in deck if isinstance(other, Card)}
    goes_without_saying = name == str(card.points) or hazards_in_deck == {name}
    if goes_without_saying:
        return Face(faces.SPADE, ink, value=value)
    return Face(faces.WARNING, ink, name, value)
