"""Poker hands: the chance that the best five of up to seven cards make each one.

The ranks are dealt one at a time, from the ace up, keeping only what decides a hand. That is done once with no eye to
suits. It is then done for each suit with five or more cards in it, and those hands are moved up to flushes. Seven cards
cannot hold two flushes, or a flush and a full house.
"""

import re
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from urnest.errors import InputError, quoted, whole

HANDS = (
    *("high card", "pair", "two pair", "three of a kind", "straight"),
    *("flush", "full house", "four of a kind", "straight flush", "royal flush"),
)
IN_A_HAND, MOST_CARDS = 5, 7

_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_RANKS = {name: rank for names in (_RANK_WORDS, "a23456789tjqk") for rank, name in enumerate(names)} | {"10": 9}
_SUIT_WORDS = ("spades", "hearts", "diamonds", "clubs")
_SUITS = {name: suit for names in (_SUIT_WORDS, "shdc", "♠♥♦♣") for suit, name in enumerate(names)}
_BY_SETS = {(3, 3): "full house", (3, 2): "full house", (3, 1): "three of a kind", (2, 2): "two pair", (2, 1): "pair"}


class PlayingCard(NamedTuple):
    rank: int  # from the ace, which is 0
    suit: int


PACK = frozenset(PlayingCard(rank, suit) for rank in range(len(_RANK_WORDS)) for suit in range(len(_SUIT_WORDS)))


def playing_card(name: str) -> PlayingCard | None:
    """
    >>> playing_card("Ten of Hearts") == playing_card("10h") == playing_card("T♥"), playing_card("Joker")
    (True, None)
    """
    found = re.fullmatch(r"(\w+?)(?: of (\w+)|(.))", name.strip().lower())
    if not found or found[1] not in _RANKS or (suit := found[2] or found[3]) not in _SUITS:
        return None
    return PlayingCard(_RANKS[found[1]], _SUITS[suit])


def poker_hands(draws: int = 5, *, held: Iterable[str] = (), seen: Iterable[str] = ()) -> dict[str, Fraction]:
    """The chance that each hand is the best one in the held cards and `draws` more, from the worst hand up.

    Cards that were `seen` elsewhere cannot be drawn. An ace is high or low.

    >>> poker_hands(1, held=["As", "Ks", "Qs", "Js"], seen=["2h"])["royal flush"]
    Fraction(1, 47)
    """
    in_hand, gone = _cards(held), _cards(seen)
    if len({*in_hand, *gone}) < len(in_hand) + len(gone):
        raise InputError("A card is named twice, but the deck has just one of each.")
    left, draws = PACK.difference(in_hand, gone), whole(draws, "The number of draws", 0, MOST_CARDS)
    if not IN_A_HAND <= len(in_hand) + draws <= MOST_CARDS:
        raise InputError(f"A poker hand comes from {IN_A_HAND} to {MOST_CARDS} cards, not {len(in_hand) + draws}.")
    if draws > len(left):
        raise InputError(f"That is {draws} draws, but the deck has only {len(left)} left.")
    counts = _counted(in_hand, left, draws)
    return {hand: Fraction(counts[hand], comb(len(left), draws)) for hand in HANDS}


def _cards(names: Iterable[str]) -> list[PlayingCard]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise InputError("Give the cards as a list, such as ['Ace of Spades', '10h'].")
    cards = []
    for name in names:
        card = playing_card(name) if isinstance(name, str) else None
        if card is None:
            raise InputError(f"{quoted(name)} is not a playing card. Write it like 'Ace of Spades' or '10h'.")
        cards.append(card)
    return cards


class Row(NamedTuple):
    """Ranks in a row. Once there are five, `has_five` stays true."""

    has_ace: bool = False
    length: int = 0  # up to the latest rank, and no more than 4
    has_five: bool = False

    @property
    def ends_ace_high(self) -> bool:
        return self.has_ace and self.length == IN_A_HAND - 1

    @property
    def is_straight(self) -> bool:
        return self.has_five or self.ends_ace_high


@cache
def _grown(row: Row, is_ace: bool, is_held: bool, to_come: int) -> Row:
    """What cannot make five with the cards still to come is forgotten, so that more hands merge."""
    longest = IN_A_HAND - 1
    has_five = row.has_five or (is_held and row.length == longest)
    length = min(row.length + 1, longest) if is_held else 0
    has_ace = (row.has_ace or (is_ace and is_held)) and length + to_come >= longest
    return Row(has_ace, length if has_ace + length + to_come >= IN_A_HAND else 0, has_five)


@cache
def _largest_sets(sets: tuple[int, int], cards: int) -> tuple[int, int]:
    first, second, _ = sorted((*sets, cards), reverse=True)
    return first, second


class SoFar(NamedTuple):
    drawn: int = 0
    off_suit: int = 0
    sets: tuple[int, int] = (1, 1)  # the most cards of one rank, and of another
    row: Row = Row()
    suited_row: Row = Row()

    @property
    def by_ranks(self) -> str:
        if self.sets[0] == len(_SUIT_WORDS):
            return "four of a kind"
        hand = _BY_SETS.get(self.sets, "high card")
        return max(hand, "straight", key=HANDS.index) if self.row.is_straight else hand

    @property
    def as_flush(self) -> str:
        if self.suited_row.ends_ace_high:
            return "royal flush"
        return "straight flush" if self.suited_row.is_straight else "flush"


class Take(NamedTuple):
    """One way for the hand to end up with some cards of a rank."""

    drawn: int
    suited: int
    off_suit: int
    ways: int


def _counted(held: list[PlayingCard], left: frozenset[PlayingCard], draws: int) -> Counter[str]:
    def takes(suit: int | None) -> tuple[tuple[Take, ...], ...]:
        return tuple(_takes(rank, suit, held, left) for rank in range(len(_RANK_WORDS)))

    size, counts = len(held) + draws, Counter[str]()
    for end, ways in _dealt(takes(None), draws, most_off_suit=size).items():
        counts[end.by_ranks] += ways
    suits = [suit for suit in range(len(_SUIT_WORDS)) if sum(card.suit == suit for card in held) + draws >= IN_A_HAND]
    for of_a_suit, alike in Counter(map(takes, suits)).items():
        for end, ways in _dealt(of_a_suit, draws, most_off_suit=size - IN_A_HAND).items():
            counts[end.by_ranks] -= alike * ways
            counts[end.as_flush] += alike * ways
    return counts


def _takes(rank: int, suit: int | None, held: list[PlayingCard], left: frozenset[PlayingCard]) -> tuple[Take, ...]:
    in_hand, in_deck = (Counter(card.suit == suit for card in cards if card.rank == rank) for cards in (held, left))
    return tuple(
        Take(suited + others, in_hand[True] + suited, in_hand[False] + others, comb(in_deck[False], others))
        for suited in range(in_deck[True] + 1)
        for others in range(in_deck[False] + 1)
    )


def _dealt(by_rank: tuple[tuple[Take, ...], ...], draws: int, most_off_suit: int) -> dict[SoFar, int]:
    """The hands so far are plain tuples, which are quicker to make."""
    hands: dict[tuple[int, int, tuple[int, int], Row, Row], int] = {SoFar(): 1}
    later = draws + sum(takes[0].suited + takes[0].off_suit for takes in by_rank)
    for rank, takes in enumerate(by_rank):
        before, hands = hands, {}
        later -= takes[0].suited + takes[0].off_suit  # the first take draws nothing
        for (drawn, off_suit, sets, row, suited_row), ways in before.items():
            for more, suited, unsuited, times in takes:
                if drawn + more <= draws and off_suit + unsuited <= most_off_suit:
                    cards, to_come = suited + unsuited, later - drawn - more
                    after = (
                        drawn + more,
                        off_suit + unsuited,
                        _largest_sets(sets, cards),
                        _grown(row, rank == 0, cards > 0, to_come),
                        _grown(suited_row, rank == 0, suited > 0, to_come),
                    )
                    hands[after] = hands.get(after, 0) + ways * times
    return {SoFar(*end): ways for end, ways in hands.items() if end[0] == draws}
