"""Both builds' chances and curves, and the cards in which they differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from urnest.app.pages.deck.questions.draw.compare.model import Builds
from urnest.app.pages.deck.questions.draw.solution import answered, by_draw, curve_question, impossible_given
from urnest.app.state.solver import Refusal, Solution, Solver
from urnest.app.ui import number_text
from urnest.errors import InputError


class Change(NamedTuple):
    card: str
    pinned: int
    present: int


class Curves(NamedTuple):
    pinned: Mapping[int, Fraction | float]
    present: Mapping[int, Fraction | float]


@dataclass(frozen=True, eq=False)
class Comparison(Solution):
    builds: Builds
    pinned: Fraction
    present: Fraction
    curves: Curves | Refusal
    changes: tuple[Change, ...]

    @property
    def gain(self) -> Fraction:
        return self.present - self.pinned


def compared(builds: Builds, solver: Solver) -> Comparison:
    present, pinned = builds.present, builds.pinned
    if pinned.draws > pinned.most_draws:
        cards = number_text.count(pinned.total, "card")
        raise InputError(f"The pinned build has only {cards}, too few to draw {pinned.draws:,}.")
    if impossible_given(pinned, solver):
        raise InputError("No hand from the pinned build meets your “given that”, so there is nothing to compare.")
    return Comparison(
        builds,
        pinned=solver.solve(answered, pinned).chance,
        present=solver.solve(answered, present).chance,
        curves=_curves(builds, solver),
        changes=_changes(dict(pinned.bag), dict(present.bag)),
    )


def _curves(builds: Builds, solver: Solver) -> Curves | Refusal:
    """They end together, so that they have the same points."""
    asked = [curve_question(builds.pinned), curve_question(builds.present)]
    last = min(each.last for each in asked)
    curves = []
    for each in asked:
        found = by_draw.in_full(each._replace(last=last), solver)
        if isinstance(found, Refusal):
            return found
        curves.append(found.curve)
    return Curves(*curves)


def _changes(pinned: dict[str, int], present: dict[str, int]) -> tuple[Change, ...]:
    """The cards that came in, and then those that went out."""
    cards = (Change(name, pinned.get(name, 0), present.get(name, 0)) for name in present | pinned)
    changes = (card for card in cards if card.pinned != card.present)
    return tuple(sorted(changes, key=lambda change: change.present < change.pinned))
