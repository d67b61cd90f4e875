"""The groups that the player gave each name, kept in the browser and offered for the next list.

An entry is a card's name, with true for each group that it was put in, and false for each that it was taken out of.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice

from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.groups.editing import ConfirmGroup, DeleteGroups, RenameGroup, TickCards
from urnest.app.state import storage
from urnest.app.state.messages import Move
from urnest.app.state.storage import Change, Shelf
from urnest.reading.deck_lists.kinds import key_of

Entry = dict[str, bool]
Decision = tuple[str, str, bool | None]  # a card, a group, and whether the card is in it. None forgets.


def changes(move: Move, before: Deck, after: Deck, stored: Mapping[str, str]) -> list[Change]:
    decisions = list(_decisions(move, before, after))
    if not decisions:
        return []
    known, entries = _known(stored.get(storage.GROUPS, "")), dict[str, Entry]()
    for card, group, is_in in decisions:
        name = card.casefold()
        entries[name] = _decided(entries.get(name, known.get(name, {})), group, is_in)
    written = {name: entry or None for name, entry in entries.items() if entry != known.get(name, {})}
    too_many = len(known.keys() | written.keys()) - storage.MOST_REMEMBERED if written else 0
    written |= dict.fromkeys(islice((name for name in known if name not in entries), max(too_many, 0)))
    return [
        Change(storage.GROUPS, name, entry, undoable=True, replaced=known.get(name)) for name, entry in written.items()
    ]


def _decisions(move: Move, before: Deck, after: Deck) -> Iterator[Decision]:
    was, now = before.build.grouped, after.build.grouped
    match move:
        case TickCards(group, cards, ticked) if was != now:
            yield from ((card, group, ticked) for card in cards if card in after.bag)
        case ConfirmGroup(group):
            yield from ((card, group, True) for card in now.get(group, ()))
        case RenameGroup() | DeleteGroups():
            yield from ((card, group, None) for group in was if group not in now for card in was[group])
            yield from ((card, group, True) for group in now if group not in was for card in now[group])


def _decided(entry: Entry, group: str, is_in: bool | None) -> Entry:
    others = {name: value for name, value in entry.items() if key_of(name) != key_of(group)}
    return others if is_in is None else others | {group: is_in}


@lru_cache(maxsize=1)  # each keystroke draws the offer again
def _known(text: str) -> dict[str, Entry]:
    return Shelf(storage.GROUPS, {storage.GROUPS: text}).whole


def offer(deck: Deck, stored: Mapping[str, str]) -> tuple[tuple[str, str, bool], ...]:
    """Each group, card and tick that this deck lacks. A tick is only taken off a group that is not yet checked."""
    known = _known(stored.get(storage.GROUPS, ""))
    if not known:
        return ()
    groups = {key_of(group.name): group for group in deck.listed.groups}
    cards, spelled = set(map(key_of, deck.bag)), dict[str, str]()
    ticks = []
    for card in deck.bag:
        for name, is_in in known.get(card.casefold(), {}).items():
            if group := groups.get(key_of(name)):
                if is_in != (card in group.names) and (is_in or group.unchecked):
                    ticks.append((group.name, card, is_in))
            elif is_in and key_of(name) not in cards:
                ticks.append((spelled.setdefault(key_of(name), name), card, True))
    return tuple(ticks)
