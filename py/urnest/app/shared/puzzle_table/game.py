"""A script played one turn at a time. A turn is one tap: a choice, a draw, or a choice and the draw that follows it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from urnest.app.state.rows import Rows
from urnest.app.state.shuffling import pick
from urnest.errors import quoted
from urnest.scripts.faults import ScriptError
from urnest.scripts.playing import Choice, Draw, Event, Moment
from urnest.scripts.reading import Game, read

MOST_MOVES = 1_000
LONGEST_KEY = 24
DRAW = "draw"  # the move that draws without a choice


class Question(NamedTuple):
    """A script with its numbers chosen."""

    script: str
    function: str | None = None
    numbers: tuple[tuple[str, int | Fraction], ...] = ()

    @property
    def game(self) -> Game:
        """Raises ScriptError if the script cannot be read."""
        return _game(self)


@lru_cache(maxsize=4)
def _game(question: Question) -> Game:
    return Game(read(question.script, question.function), dict(question.numbers))


def keys_of(event: Draw | Choice) -> list[str]:
    """How a link spells each outcome or option. One that is blank or long goes by its number."""
    return [
        label if label.strip() and len(label) <= LONGEST_KEY and label[0] != "#" else f"#{number}"
        for number, label in enumerate(event.labels, 1)
    ]


def index_of(typed: str, event: Draw | Choice) -> int | None:
    """Letter case and spaces count only where they tell two apart."""
    keys = keys_of(event)
    if typed in keys:
        return keys.index(typed)
    loose = "".join(typed.casefold().split())
    return next((index for index, key in enumerate(keys) if "".join(key.casefold().split()) == loose), None)


class Turn(NamedTuple):
    row: tuple[str, ...]  # as a link has it
    choice: Choice | None = None
    option: str = ""
    draw: Draw | None = None
    card: str = ""
    place: int = 0  # of the draw, in the moment's past


@dataclass(frozen=True)
class Sitting:
    """One game so far. It has a `moment`, or else the script has run into a `fault`."""

    game: Game
    seed: int
    turns: tuple[Turn, ...]
    moment: Moment | None
    fault: ScriptError | None
    misfit: str  # why the moves after these turns could not be made

    @property
    def rows(self) -> Rows:
        return tuple(turn.row for turn in self.turns)

    @property
    def event(self) -> Event | None:
        return self.moment.event if self.moment else None

    @property
    def over(self) -> bool:
        return not isinstance(self.event, Draw | Choice)

    @property
    def moves(self) -> list[str]:
        """Those that can be made now."""
        if len(self.turns) == MOST_MOVES:
            return []
        if isinstance(self.event, Choice):
            return keys_of(self.event)
        return [DRAW] if isinstance(self.event, Draw) else []

    @cached_property
    def known(self) -> dict[str, str]:
        """The variables that the player can see, as text."""
        variables = self.moment.variables if self.moment else ()
        return {each.name: each.text for each in variables if each.text is not None}

    @property
    def secrets(self) -> list[tuple[Draw, str]]:
        """The hidden draws and what came of each, once the game is over."""
        past = self.moment.past if self.moment and self.over else ()
        return [(event, event.labels[index]) for event, index in past if isinstance(event, Draw) and event.hidden]


class _Player:
    """Makes a link's moves. Then it makes `move`, or with `plays_on` every draw up to the next choice."""

    def __init__(self, game: Game, seed: int, rows: Rows, move: str | None, plays_on: bool) -> None:
        self.names, self.seed, self.plays_on = game.script.parameters, seed, plays_on
        self.secret_luck = Random(f"{seed} hidden")
        self.waiting: deque[tuple[str, Sequence[str] | None]] = deque((row[0], row[1:]) for row in rows)
        if move is not None:
            self.waiting.append((move, None))
        self.turns: list[Turn] = []
        self.misfit = ""
        self._met = 0
        self._has_just_chosen = False
        self._card: Sequence[str] | None = None  # that the turn in hand names. None if it is still to be dealt.

    def __call__(self, event: Draw | Choice) -> int | None:
        self._met += 1
        if isinstance(event, Draw) and event.hidden:
            return self._dealt(event, self.secret_luck)
        if isinstance(event, Draw) and self._has_just_chosen:
            return self._drawn(event)
        self.end_turn()
        if self.plays_on and not self.waiting and isinstance(event, Draw):
            self.waiting.append((DRAW, None))
        if self.misfit or not self.waiting or len(self.turns) == MOST_MOVES:
            return None
        move, self._card = self.waiting.popleft()
        if isinstance(event, Choice):
            return self._chosen(event, move)
        if move.strip().lower() != DRAW:
            return self._refused(move)
        self.turns.append(Turn((DRAW,)))
        return self._drawn(event)

    def end_turn(self) -> None:
        if self._has_just_chosen and self._card:
            self.misfit = f"Nothing is drawn after {quoted(self.turns.pop().option)} at that point."
        self._has_just_chosen = False

    def _refused(self, move: str) -> int | None:
        self.misfit = f"{quoted(move)} is not one of the choices at that point."
        return None

    def _chosen(self, choice: Choice, move: str) -> int | None:
        index = index_of(move, choice)
        if index is None:
            return self._refused(move)
        self.turns.append(Turn((keys_of(choice)[index],), choice, choice.labels[index]))
        self._has_just_chosen = True
        return index

    def _drawn(self, draw: Draw) -> int | None:
        """Each turn has its own luck, so a card that is put back is mixed in again. The choice plays no part in it."""
        turn, self._has_just_chosen = self.turns.pop(), False
        if self._card is None:
            index: int | None = self._dealt(draw, Random(self.seed * MOST_MOVES + len(self.turns)))
        else:
            index = index_of(":".join(self._card), draw)
        if index is None:
            self.misfit = f"{quoted(':'.join([*turn.row, *(self._card or ())]))} needs a card that is left to draw."
            return None
        row = (*turn.row, keys_of(draw)[index])
        self.turns.append(turn._replace(row=row, draw=draw, card=draw.labels[index], place=self._met - 1))
        return index

    def _dealt(self, draw: Draw, luck: Random) -> int:
        return pick({index: draw.ways[index] for index in in_listed_order(draw.labels, self.names)}, luck)


def in_listed_order(labels: Sequence[str], arguments: Sequence[str]) -> list[int]:
    """Their indexes. Cards that are named after the script's arguments come first, in the arguments' order."""
    ranks = {name: rank for rank, name in enumerate(arguments)}
    return sorted(range(len(labels)), key=lambda index: ranks.get(labels[index], len(ranks)))


def played(game: Game, seed: int, rows: Rows, move: str | None = None, plays_on: bool = False) -> Sitting:
    """A reply asks for the same game several times, and first of all by the move that leads to it."""
    latest = _latest(game, seed)
    if move is None and not plays_on and rows in latest:
        return latest[rows]
    sitting = _replayed(game, seed, rows, move, plays_on)
    if not (sitting.misfit or sitting.fault):
        latest.clear()
        latest[sitting.rows] = sitting
    return sitting


@lru_cache(maxsize=2)
def _latest(game: Game, seed: int) -> dict[Rows, Sitting]:
    return {}


@lru_cache(maxsize=4)
def _replayed(game: Game, seed: int, rows: Rows, move: str | None, plays_on: bool) -> Sitting:
    player, moment, fault = _Player(game, seed, rows, move, plays_on), None, None
    try:
        moment = Moment(game, player=player)
    except ScriptError as error:
        fault = error
    player.end_turn()
    left_over = "It has moves after the end of the game." if player.waiting else ""
    return Sitting(game, seed, tuple(player.turns), moment, fault, player.misfit or left_over)
