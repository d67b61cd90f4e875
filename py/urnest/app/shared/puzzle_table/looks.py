"""What a puzzle draws, and what from. Pictures are SVG on a 48 x 48 grid, which the stylesheet colors by kind."""

from collections.abc import Collection
from typing import NamedTuple


class Look(NamedTuple):
    """Without a picture, the things are playing cards. Without a holder, they are never used up."""

    holder: str
    picture: str = ""
    holder_picture: str = ""
    top: int = 0  # where the picture begins. It stands on the bottom of the grid, with its initial at (24, 38).
    verb: str = "Draw"
    counted: str = "left"  # follows the number on the holder
    is_round: bool = False  # then it is all badge, and its initial is large


CARDS = Look("deck")
RABBITS = Look(
    "hat",
    '<path class="body" d="M19 15C14 9 14 1 18 1s5 7 5 12h2c0-5 1-12 5-12s4 8-1 14c5 3 6 9 2 13c5 3 7 9 5 14'
    'c4 1 4 5 0 5H12c-4 0-4-4 0-5c-2-5 0-11 5-14c-4-4-3-10 2-13z"/>'
    '<path fill="#ffd9de" d="M18.3 4c2 1 2.7 5 2.5 9c-2.6-3-3.6-7-2.5-9zM29.7 4c-2 1-2.7 5-2.5 9'
    'c2.6-3 3.6-7 2.5-9zM22.2 23.5h3.6L24 26z"/>'
    '<path stroke="#20160c" stroke-width="2.6" stroke-linecap="round" d="M20 20.5v.1M28 20.5v.1"/>'
    '<ellipse class="badge" cx="24" cy="37.5" rx="7" ry="7.5"/>',
    '<path fill="#1b1b22" stroke="#8b8b99" stroke-width=".6" d="M9 12l2 31c0 5 26 5 26 0l2-31z"/>'
    '<path fill="#b3261e" d="M9.3 16l.5 7c6 3 22.4 3 28.4 0l.5-7z"/>'
    '<ellipse cx="24" cy="12" rx="23" ry="7" fill="#2c2c37" stroke="#8b8b99" stroke-width=".6"/>'
    '<ellipse cx="24" cy="11.5" rx="14" ry="3.6" fill="#08080b"/>',
)
CHOCOLATES = Look(
    "bag",
    '<path class="body" d="M8 32C7 18 14 12 24 12s17 6 16 20z"/>'
    '<path fill="none" stroke="#fff9" stroke-width="1.4" stroke-linecap="round" '
    'd="M14 23l5-6 1 7 6-8 1 8 5-6 2 6"/>'
    '<path fill="#e3b74f" d="M4 29l4 2 4-2 4 2 4-2 4 2 4-2 4 2 4-2 4 2 4-2-6 18H10z"/>'
    '<path stroke="#a87d1d" d="M9 32l4 14M14 32l2 14M39 32l-4 14M34 32l-2 14"/>'
    '<circle class="badge" cx="24" cy="38.5" r="7"/>',
    '<path fill="#7d5a2e" d="M9 4l5 3 5-3 5 3 5-3 5 3 5-3 4 40c0 2-1 3-3 3H8c-2 0-3-1-3-3z"/>'
    '<path fill="#c9a36b" d="M9 4l5 3 5-3 5 3 5-3 5 3 5-3 1.3 13H7.7z"/>'
    '<path stroke="#b3261e" stroke-width="2.5" d="M7.7 17h32.6"/>',
    top=10,
)
CANDIES = Look(
    "jar",
    '<path class="body" d="M13 37L1 28l2 5-2 4 2 4-2 5zM35 37l12-9-2 5 2 4-2 4 2 5z"/>'
    '<ellipse class="body" cx="24" cy="37" rx="13.5" ry="10.3"/>'
    '<path fill="none" stroke="#fffa" stroke-width="1.4" stroke-linecap="round" d="M13.5 35c.5-2 2-4 4-5"/>'
    '<circle class="badge" cx="24" cy="37.5" r="7"/>',
    '<path fill="#ffffff1f" stroke="#d9eef0" d="M14 8v3c-5 1-7 4-7 8v23c0 3 2 5 5 5h24c3 0 5-2 5-5V19c0-4-2-7-7-8V8z"/>'
    '<rect x="12" y="2" width="24" height="6.5" rx="2" fill="#e3b74f"/>'
    '<path stroke="#fff7" stroke-width="1.5" stroke-linecap="round" d="M10.5 20v12"/>',
    top=25,
)
BALLS = Look(
    "urn",
    '<circle class="body" cx="24" cy="28" r="19"/><ellipse fill="#fff6" cx="16" cy="17" rx="5" ry="3.5"/>',
    '<path fill="#a2602b" stroke="#e3b74f" stroke-width=".6" '
    'd="M12 2h24v4h-3c0 6 11 9 11 21 0 8-5 14-11 17v3H15v-3C9 41 4 35 4 27 4 15 15 12 15 6h-3z"/>'
    '<path fill="none" stroke="#e3b74f" d="M8 17h32"/>',
    top=8,
    counted="inside",
    is_round=True,
)
COINS = Look(
    "",
    '<circle class="body" cx="24" cy="28" r="19"/><circle fill="none" stroke="#0004" cx="24" cy="28" r="15.5"/>',
    top=8,
    verb="Flip",
    is_round=True,
)
DICE = Look("", '<rect class="body" x="5" y="9" width="38" height="38" rx="8"/>', top=8, verb="Roll", is_round=True)

SIDES = {"h", "t", "heads", "tails"}
COLORS = {"red", "white", "blue", "green", "yellow", "purple", "orange", "pink", "brown", "black", "gray"}
MOST_FACES = 20


def look_of(labels: Collection[str], put_back: bool) -> Look:
    """What these seem to be, for a script that does not say."""
    if len(labels) > max(len(COLORS), MOST_FACES):  # there may be thousands of hands to look through
        return CARDS
    names = {label.lower() for label in labels}
    if names <= SIDES and put_back:
        return COINS
    if names <= COLORS and not names <= {"red", "black"}:
        return BALLS
    if put_back and 4 <= len(names) <= MOST_FACES and names == {str(face + 1) for face in range(len(names))}:
        return DICE
    return CARDS
