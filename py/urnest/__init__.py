"""Exact odds for anything drawn from a bag without putting it back."""

from urnest.errors import InputError, LimitError
from urnest.exact.distribution import Distribution
from urnest.exact.goals import alike, at_most, different, need
from urnest.exact.marbles import find_bags
from urnest.exact.odds import chance, wait
from urnest.exact.play import best_play
from urnest.exact.population import estimate_population
from urnest.exact.rules import Bonus, Card
from urnest.exact.urn import estimate_size
from urnest.reading import read_bag

__all__ = [
    "Bonus",
    "Card",
    "Distribution",
    "InputError",
    "LimitError",
    "alike",
    "at_most",
    "best_play",
    "chance",
    "different",
    "estimate_population",
    "estimate_size",
    "find_bags",
    "need",
    "read_bag",
    "wait",
]
