"""Pick a door, see the host open others, and stick or switch."""

import htpy as h

from urnest.app.pages.puzzles.on_the_table import Number, puzzle_page
from urnest.app.shared.puzzle_table.dress import Dress, WinOrLose
from urnest.app.shared.puzzle_table.game import Sitting
from urnest.app.shared.puzzle_table.pieces import on_stage, stage
from urnest.scripts.playing import Choice

SCRIPT = '''
def monty_hall(doors=3):
    """A car is behind one door. You pick a door, and the host opens all the others but one, showing only goats."""
    names = [f"door {number}" for number in range(1, doors + 1)]
    car = Bag(names).pick()
    first = choose(*names, seeing="shut doors")
    if first == car:
        other = Bag([door for door in names if door != first]).pick()
    else:
        other = car
    if choose("stick", "switch", seeing=other) == "stick":
        return first == car
    return other == car
'''
FRAME = '<rect x="3" y="1" width="42" height="62" rx="3" fill="#e3b74f"/>'
OPEN = f'{FRAME}<path fill="#fdf3d8" d="M6 4h36v59H6z"/>'
SHUT = (
    f'{FRAME}<path fill="#9c2b2b" d="M6 4h36v59H6z"/>'
    '<path fill="none" stroke="#0004" d="M11 9h26v24H11zM11 42h26v16H11z"/>'
    '<circle cx="38" cy="37.5" r="2" fill="#f3c969"/>'
)
CAR = (
    f'{OPEN}<path fill="#d6453a" d="M8 52v-7l5-2 5-8h12l5 8 5 2v7z"/><path fill="#cfe6ff" d="M16 43l3-6h10l3 6z"/>'
    '<g fill="#1e2a36"><circle cx="16" cy="53" r="4"/><circle cx="32" cy="53" r="4"/></g>'
)
GOAT = (
    f'{OPEN}<path fill="none" stroke="#5b3420" stroke-width="2.5" stroke-linecap="round" '
    'd="M20 29q-1-9-7-10M28 29q1-9 7-10"/>'
    '<path fill="#a39a8c" d="M18 28h12l10 5-9 2-3 14-2 2-2 7-2-7-2-2-3-14-9-2z"/>'
    '<path stroke="#1e2a36" stroke-width="2.4" stroke-linecap="round" d="M20.5 36v.1M27.5 36v.1M23 47h2"/>'
)


def _shut(sitting: Sitting) -> list[str]:
    """The door that was picked, and the one that the host leaves. Asking `sitting.known` would try every secret."""
    if not sitting.turns:
        return []
    offer = sitting.turns[-1].choice if sitting.over else sitting.event
    assert isinstance(offer, Choice)
    return [sitting.turns[0].option, str(offer.seen)]


def _says(sitting: Sitting) -> str:
    if not sitting.turns:
        return "Pick a door."
    first, other = _shut(sitting)
    return f"You picked {first}. The host leaves {other} shut."


def _doors(sitting: Sitting) -> h.Element:
    shut, doors = _shut(sitting), []
    has_switched = sitting.over and sitting.turns[-1].option == "switch"
    yours = shut[has_switched] if shut else None
    for number in range(1, int(sitting.game.numbers["doors"]) + 1):
        name = f"door {number}"
        if sitting.over and name == sitting.known["car"]:
            drawing, behind = CAR, "the car"
        elif sitting.over or (shut and name not in shut):
            drawing, behind = GOAT, "a goat"
        else:
            drawing, behind = f'{SHUT}<text x="24" y="28">{number}</text>', "shut"
        doors.append(on_stage(drawing, f"Door {number}: {behind}", "yours" if name == yours else "", lit=name == yours))
    return stage(doors)


DRESS = Dress(
    payoff=WinOrLose("you win the car", "you get a goat"),
    says=_says,
    scene=_doors,
    idea="The host can always show you goats, so that tells you nothing about your own door. It keeps the chance "
    "that it had at the start. But he must steer around the car, so if your first pick was wrong, the door "
    "that he leaves shut is right. Switching wins whenever your first pick missed.",
)
PAGE = puzzle_page(
    __name__,
    SCRIPT,
    DRESS,
    story="A car hides behind one of {doors} doors, and goats behind the rest. You pick one. The host knows where the "
    "car is, and opens all the others but one, showing only goats. Stick or switch?",
    asks="What is your chance of the car, if you choose well?",
    credit="Steve Selvin",
    numbers={"doors": Number("Doors", 3, 8)},
    examples={"Four doors": (4,), "Eight doors": (8,)},
)
