"""All of a position but its hand: the modifiers turned since the start, and what has become of the saves.

A card that would bust now would bust at any later time too. So it does not matter which cards the saves have
cancelled, but only how many.
"""

from collections.abc import Iterator
from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from urnest.exact.stopping.cards import SAVE
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.size import modifiers_left
from urnest.numeric.arrays import Counts, Flags, Floats, Places


class Saves(NamedTuple):
    drawn: int
    spent: int
    held: bool


class Move(NamedTuple):
    """One kind of card changes the extras. No two of those `before` lead to the same one `after`."""

    before: Places
    after: Places
    cards: Floats | None  # how many could be drawn, or None for all the cards that a save would cancel


class Level(NamedTuple):
    """The extras that took the same number of cards to reach. Every move leads to the next level."""

    extras: Places
    moves: list[Move]


class Extras:
    """Every state of the saves with every set of modifiers, numbered state by state. Number 0 is the start."""

    def __init__(self, start: Position) -> None:
        self.modifiers = modifiers_left(start)
        self._saves_at_start = start.left[SAVE]
        self._sets = prod(copies + 1 for copies in self.modifiers.values())
        states = np.array(_save_states(start), np.int32)
        self._state_numbers = np.zeros(states.max(axis=0) + 2, np.intp)
        self._state_numbers[tuple(states.T)] = np.arange(len(states))
        self.count = len(states) * self._sets

        self._drawn, self.spent, held = np.repeat(states.T, self._sets, axis=1)
        self.has_save: Flags = held > 0
        self._turned = np.empty((len(self.modifiers), self.count), np.int32)  # by modifier and extras
        self.times = np.full(self.count, start.times, np.int64)
        self.plus = np.full(self.count, start.plus, np.int64)
        digits = np.arange(self.count, dtype=np.int32)
        for index, (modifier, copies) in enumerate(self.modifiers.items()):
            digits, self._turned[index] = np.divmod(digits, copies + 1)
            self.times *= modifier.times ** self._turned[index].astype(np.int64)
            self.plus += modifier.plus * self._turned[index].astype(np.int64)

        drawn = self._drawn + self._turned.sum(axis=0, dtype=np.int32)
        self.cards_left = (self._saves_at_start + sum(self.modifiers.values()) - drawn).astype(np.float64)
        level = drawn + self.spent
        members = [np.flatnonzero(level == cards) for cards in range(level.max() + 1)]
        self.levels = [Level(each, [move for move in self._moves(each) if len(move.before)]) for each in members]

    @cached_property
    def moves(self) -> list[Move]:
        """Those of every level together."""
        return [move for move in self._moves(np.arange(self.count)) if len(move.before)]

    def numbers(self, turned: Counts, saves_drawn: Counts, saves_spent: Counts, has_save: Flags) -> Places:
        """`turned` counts the modifiers, by kind and position."""
        numbers: Places = self._state_numbers[saves_drawn, saves_spent, has_save.astype(np.intp)]
        for copies, digit in reversed(list(zip(self.modifiers.values(), turned, strict=True))):
            numbers = numbers * (copies + 1) + digit
        return numbers

    def _moves(self, extras: Places) -> Iterator[Move]:
        stride = 1
        for copies, turned in zip(self.modifiers.values(), self._turned, strict=True):
            before = extras[turned[extras] < copies]
            yield Move(before, before + stride, _column(copies - turned[before]))
            stride *= copies + 1
        holding = self.has_save[extras]
        # A save is kept or, if one is held, discarded. Both can end in the same extras, so each is a move of its own.
        for some in extras[~holding], extras[holding]:
            before = some[self._drawn[some] < self._saves_at_start]
            after = self._with_saves(before, self._drawn[before] + 1, self.spent[before], held=True)
            yield Move(before, after, _column(self._saves_at_start - self._drawn[before]))
        before = extras[holding]
        yield Move(before, self._with_saves(before, self._drawn[before], self.spent[before] + 1, held=False), None)

    def _with_saves(self, extras: Places, drawn: Counts, spent: Counts, held: bool) -> Places:
        states: Places = self._state_numbers[drawn, spent, int(held)]
        return states * self._sets + extras % self._sets


def _save_states(start: Position) -> list[Saves]:
    states = [] if start.has_save else [Saves(0, 0, False)]
    for drawn in range(start.left[SAVE] + 1):
        for spent in range(drawn + start.has_save):
            states += [Saves(drawn, spent, True), Saves(drawn, spent + 1, False)]
    return states


def _column(cards: Counts) -> Floats:
    return cards.astype(np.float64)[:, None]
