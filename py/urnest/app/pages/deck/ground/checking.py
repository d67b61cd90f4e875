"""Groups that may lack some of their cards. No odds that depend on one show until the player has looked."""

from itertools import repeat

from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.grouping import Group
from urnest.app.ui import number_text
from urnest.errors import quoted
from urnest.reading.deck_lists import kinds

ADVICE = {
    kinds.key_of(kinds.LANDS): "Urnest guesses from the names, so check the ticks.",
    kinds.key_of(kinds.BASIC_POKEMON): "Untick the ones that evolve from another.",
    kinds.key_of(kinds.WEAKNESSES): "Check that your investigator's own is ticked.",
}


def unchecked(deck: Deck) -> Group | None:
    """The first such group in the question on show."""
    in_use = deck.build.grouped.keys() & deck.sorting.named
    return next((group for group in deck.build.groups if group.unchecked and group.name in in_use), None)


def size(deck: Deck, group: Group) -> int:
    return sum(map(deck.bag.get, group.names, repeat(0)))


def question(deck: Deck, group: Group) -> str:
    advice = "Others may belong too, so check the ticks."
    if not group.heading:
        advice = ADVICE.get(kinds.key_of(group.name), advice)
    return f"{quoted(group.name)} has {number_text.count(size(deck, group), 'card')}. Is that right? {advice}"
