"""Exact odds for anything drawn from a bag."""

from importlib import import_module
from typing import TYPE_CHECKING

from urnest.errors import InputError, LimitError

# A name is imported on first use, so that a page loads only its own solvers.
# A new one goes in `_HOMES` and in the imports for type checkers. A test checks that the two agree.
_HOMES = {
    "Bonus": "urnest.exact.stopping.rules",
    "Card": "urnest.exact.stopping.cards",
    "Distribution": "urnest.exact.core.distribution",
    "End": "urnest.rules",
    "Modifier": "urnest.exact.stopping.cards",
    "PutBack": "urnest.rules",
    "Save": "urnest.exact.stopping.cards",
    "Step": "urnest.exact.hands.step_plan",
    "alike": "urnest.exact.hands.goals",
    "at_least": "urnest.exact.hands.goals",
    "at_most": "urnest.exact.hands.goals",
    "best_mulligan": "urnest.exact.hands.mulligans",
    "best_play": "urnest.games",
    "best_strategy": "urnest.exact.strategy",
    "chance": "urnest.exact.hands.chance",
    "chance_in_steps": "urnest.exact.hands.steps",
    "different": "urnest.exact.hands.goals",
    "estimate_population": "urnest.exact.estimates.population",
    "estimate_size": "urnest.exact.estimates.urn",
    "find_bags": "urnest.exact.marbles",
    "need": "urnest.exact.hands.goals",
    "poker_hands": "urnest.exact.poker",
    "read_bag": "urnest.reading.deck_lists",
    "solve": "urnest.scripts.solving",
    "tally": "urnest.exact.hands.tally",
    "wait": "urnest.exact.hands.odds",
    "which_bag": "urnest.exact.estimates.which_bag",
}
__all__ = ["InputError", "LimitError", *_HOMES]

if TYPE_CHECKING:
    from urnest.exact.core.distribution import Distribution as Distribution
    from urnest.exact.estimates.population import estimate_population as estimate_population
    from urnest.exact.estimates.urn import estimate_size as estimate_size
    from urnest.exact.estimates.which_bag import which_bag as which_bag
    from urnest.exact.hands.chance import chance as chance
    from urnest.exact.hands.goals import alike as alike
    from urnest.exact.hands.goals import at_least as at_least
    from urnest.exact.hands.goals import at_most as at_most
    from urnest.exact.hands.goals import different as different
    from urnest.exact.hands.goals import need as need
    from urnest.exact.hands.mulligans import best_mulligan as best_mulligan
    from urnest.exact.hands.odds import wait as wait
    from urnest.exact.hands.step_plan import Step as Step
    from urnest.exact.hands.steps import chance_in_steps as chance_in_steps
    from urnest.exact.hands.tally import tally as tally
    from urnest.exact.marbles import find_bags as find_bags
    from urnest.exact.poker import poker_hands as poker_hands
    from urnest.exact.stopping.cards import Card as Card
    from urnest.exact.stopping.cards import Modifier as Modifier
    from urnest.exact.stopping.cards import Save as Save
    from urnest.exact.stopping.rules import Bonus as Bonus
    from urnest.exact.strategy import best_strategy as best_strategy
    from urnest.games import best_play as best_play
    from urnest.reading.deck_lists import read_bag as read_bag
    from urnest.rules import End as End
    from urnest.rules import PutBack as PutBack
    from urnest.scripts.solving import solve as solve
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
