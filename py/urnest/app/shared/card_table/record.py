"""The player's average on each deck, kept in the browser."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from urnest.app.shared.card_table.best import BestPlay
from urnest.app.shared.card_table.model import CardTableModel, ResetRecord, T
from urnest.app.shared.card_table.solution import CardTableSolution
from urnest.app.state.page import Played
from urnest.app.state.storage import RECORD, Change, Shelf, entry_after_undo
from urnest.exact.stopping.cards import AnyCard, Card, card_name
from urnest.exact.stopping.rules import Rules

KEY = RECORD
MOST_SHUFFLES = 50  # remembered for each deck


class Shuffle(NamedTuple):
    """A shuffle that was counted, and the score that it first ended on."""

    seed: int
    score: int


class Entry(NamedTuple):
    name: str
    games: int
    total: int
    best: float | None  # the optimum, kept so that other decks need no solving; None until it has been solved
    shuffles: tuple[Shuffle, ...] = ()  # the latest ones

    @property
    def average(self) -> Fraction:
        return Fraction(self.total, self.games)

    def followed_by(self, later: "Entry | None") -> "Entry":
        if later is None:
            return self
        shuffles = (self.shuffles + later.shuffles)[-MOST_SHUFFLES:]
        best = self.best if later.best is None else later.best
        return Entry(later.name, self.games + later.games, self.total + later.total, best, shuffles)


@lru_cache(maxsize=1)  # every click asks
def deck_key(rules: Rules) -> str:
    """The same for the same game, however its cards were listed."""
    cards = sorted(f"{copies}x{_card_key(card)}" for card, copies in rules.copies.items())
    limits = sorted(f"{hazard}:{limit}" for hazard, limit in rules.limits if limit)
    bonus = f"{rules.bonus.cards}:{rules.bonus.points}" if rules.bonus else ""
    keeps = [str(rules.bust_keeps)] if rules.bust_keeps else []
    counts = ["counts"] if rules.bust_counts else []
    return ";".join([",".join(cards), ",".join(limits), bonus, *keeps, *counts])


def _card_key(card: AnyCard) -> str:
    return f"{card.points}:{card.hazard or ''}:{card.weight}" if isinstance(card, Card) else card_name(card)


def entries(stored: Mapping[str, str]) -> dict[str, Entry]:
    return {key: _entry(value) for key, value in Shelf(KEY, stored).whole.items()}


def _entry(value: Mapping[str, Any]) -> Entry:
    return Entry(value["name"], value["games"], value["total"], value["best"], _shuffles(value.get("shuffles")))


def _shuffles(listed: Any) -> tuple[Shuffle, ...]:
    shuffles = []
    for pair in listed if isinstance(listed, list | tuple) else []:
        match pair:
            case [int(seed), int(score)]:
                shuffles.append(Shuffle(seed, score))
    return tuple(shuffles)


def first_score(model: CardTableModel, stored: Mapping[str, str]) -> int | None:
    """The score that this shuffle was counted with, if it has been counted."""
    entry = entries(stored).get(deck_key(model.whole_deck))
    return dict(entry.shuffles).get(model.seed) if entry else None


def stores(played: Played[T, CardTableSolution]) -> list[Change]:
    """A shuffle counts once, as it first ended. So Undo takes back a reset, but never a game."""
    game, kept = played.after, entries(played.stored)
    if isinstance(played.move, ResetRecord) and played.move.deck in kept:
        entry = kept[played.move.deck]
        offer = f"Your record for {entry.name} is reset."
        return [Change(KEY, played.move.deck, None, undoable=True, replaced=entry._asdict(), offer=offer)]
    if game.over and not played.before.over and _is_fair(game) and first_score(game, played.stored) is None:
        key, score = deck_key(game.whole_deck), game.position.score
        entry = Entry(game.deck_name, 1, score, best_average(game, played.solution), (Shuffle(game.seed, score),))
        if key in kept:
            entry = kept[key].followed_by(entry)
        return [Change(KEY, key, entry._asdict())]
    return []


def best_average(model: CardTableModel, solution: CardTableSolution) -> float | None:
    """Of the whole deck, if that is what is solved. A large game can end before it is."""
    best = solution.best_for_points
    return float(best.average) if isinstance(best, BestPlay) and best.rules == model.whole_deck else None


def takes_back(change: Change, now: Any) -> Any:
    """A record that was reset comes back, with the games that have been played since."""
    if change.key == KEY and change.replaced:
        return _entry(change.replaced).followed_by(now and _entry(now))._asdict()
    return entry_after_undo(change, now)


def _is_fair(model: CardTableModel) -> bool:
    """Only a new shuffle of the whole deck, dealt here and played straight through, is a fair test."""
    return model.fresh and not model.out
