"""Plays a script move by move. A move is the label of an outcome or of an option."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from random import Random

from urnest.errors import quoted
from urnest.scripts.faults import ScriptError
from urnest.scripts.reading import Game
from urnest.scripts.showing import Variable, known_variables, values_in, variables_in
from urnest.scripts.solver.plans import Cursor
from urnest.scripts.solver.replaying import Drawn, Ended, Offered, Replay
from urnest.scripts.solver.trees import Tree, edges
from urnest.scripts.solving import Solved, explained
from urnest.scripts.values.bag import Bag
from urnest.scripts.values.hands import Dealt, Hand
from urnest.scripts.values.run import EVERYTHING, MOST_TICKS, Value, spend
from urnest.scripts.values.text import SHOWN_DEPTH, shown
from urnest.scripts.values.undecided import Cell


@dataclass(frozen=True)
class Draw:
    line: int
    source: str | None  # the variable that it draws from, if there is one
    labels: tuple[str, ...]
    ways: tuple[int, ...]  # unreduced: 3 of 8
    put_back: bool
    hidden: bool  # from the player. Deal it, and show nothing of it until the end.


@dataclass(frozen=True)
class Choice:
    line: int
    labels: tuple[str, ...]
    seeing: str | None  # the source of `seeing=`, or None if the player sees everything
    seen: str | None


@dataclass(frozen=True)
class End:
    line: int
    result: Value


@dataclass(frozen=True)
class FailedGiven:
    line: int


Event = Draw | Choice | End | FailedGiven
Player = Callable[[Draw | Choice], int | None]  # gives the index to take, or None to stop there


def weighted(rng: Random, ways: Sequence[int]) -> int:
    ends = list(accumulate(ways))
    return bisect(ends, rng.randrange(ends[-1]))


def labels_of(outcomes: Sequence[Value]) -> tuple[str, ...]:
    if isinstance(outcomes, Dealt):
        cards = tuple(shown(card, SHOWN_DEPTH - 1) for card in outcomes.cards)
        return _labels_of_hands(cards, tuple(outcomes.hands))
    return _numbered(outcomes)


@lru_cache(maxsize=8)  # there are thousands, and each move plays the game again from its start
def _labels_of_hands(cards: tuple[str, ...], hands: tuple[Hand, ...]) -> tuple[str, ...]:
    return _numbered(Dealt(cards, list(hands)))


def _numbered(outcomes: Sequence[Value]) -> tuple[str, ...]:
    """Those that read alike are numbered."""
    met: Counter[str] = Counter()
    labels = []
    for text in map(shown, outcomes):
        met[text] += 1
        labels.append(text if met[text] == 1 else f"{text} #{met[text]}")
    return tuple(labels)


class _Moves(Replay):
    def __init__(self, moves: Sequence[str | int], player: Player | None, hides: bool) -> None:
        super().__init__()
        self.hides = hides
        self.moves, self.player, self.used = moves, player, 0
        self.events: list[Draw | Choice] = []
        self.returned: set[int] = set()

    def note_a_return(self) -> None:
        """Whether the script has put its last card back by hand, so that the bag is just as it was."""
        last = self.passed[-1][0] if self.passed else None
        if isinstance(last, Drawn) and type(last.source) is Bag and not last.put_back:
            bag = last.source
            if (bag.cards, bag.counts) == (last.outcomes, last.ways):
                self.returned.add(len(self.passed) - 1)

    def pick(self, event: Drawn | Offered) -> int | None:
        spend(100 + 5 * len(event.outcomes))
        self.note_a_return()
        told = self._told(event)
        self.events.append(told)
        if self.used == len(self.moves):
            return self.player(told) if self.player else None
        move = self.moves[self.used]
        self.used += 1
        if move in told.labels:
            return told.labels.index(move)
        if isinstance(move, int) and 0 <= move < len(told.labels):
            return move
        raise ScriptError(f"The move {quoted(move)} cannot be made here.")

    def _told(self, event: Drawn | Offered) -> Draw | Choice:
        labels = labels_of(event.outcomes)
        if isinstance(event, Offered):
            return Choice(
                event.line.line, labels, event.line.seeing, None if event.seen is EVERYTHING else shown(event.seen)
            )
        holders = (name for name, value in values_in(self).items() if _holds(value, event.source))
        return Draw(
            self.stack[-1].step.line, next(holders, None), labels, tuple(event.ways), event.put_back, self.hides
        )


def _holds(value: Value, source: Value) -> bool:
    return value is source or (type(source) is Cell and type(value) is list and id(source) in map(id, value))


class Moment:
    """Where the moves lead, and then the player's. A move may also be an index."""

    def __init__(self, game: Game, moves: Sequence[str | int] = (), player: Player | None = None) -> None:
        self.game = game
        run = self._run = _Moves(moves, player, game.script.hides)
        game.begin(run)
        try:
            run.go()
        except ScriptError as error:
            error.draws = run.told()
            raise
        if run.used < len(moves):
            raise ScriptError("There are more moves than the game has.")
        self.trail = tuple(index for _, index in run.passed)
        self.past = tuple(zip(run.events, self.trail, strict=False))  # each event so far, and the index taken
        self.moves = tuple(event.labels[index] for event, index in self.past)
        self.event = self._event()
        self.ticks = MOST_TICKS - run.left
        run.note_a_return()
        self.returned = frozenset(run.returned)  # the places in `past` of the cards that went back

    def _event(self) -> Event:
        run, line = self._run, self._run.stack[-1].step.line
        if isinstance(run.event, Ended):
            return End(line, run.event.result)
        return FailedGiven(line) if run.event is None else run.events[-1]

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        if isinstance(self.event, Draw) and self.event.hidden:
            return ()
        if isinstance(self.event, Choice) and self.event.seeing is not None:
            return known_variables(self.game, self._run)
        return variables_in(self._run)

    def advice(self, solved: Solved) -> "Advice":
        cursor = Cursor(solved.plan)
        for index in self.trail:
            cursor.follow(index)
        with explained(solved.plan.explorer):
            return _advice(cursor, self.event)

    def hindsight(self, solved: Solved) -> dict[int, "Advice"]:
        """The advice at each choice so far that had several options, by its place in `past`."""
        cursor, found = Cursor(solved.plan), {}
        with explained(solved.plan.explorer):
            for place, (event, index) in enumerate(self.past):
                if isinstance(event, Choice) and len(event.labels) > 1:
                    found[place] = _advice(cursor, event)
                cursor.follow(index)
        return found


@dataclass(frozen=True)
class Advice:
    """Mean final results with best play from here. None where there is none, or the player cannot know it."""

    worth: Fraction | None
    worths: tuple[Fraction | None, ...] = ()  # of each outcome or option
    best: int | None = None


def _advice(cursor: Cursor, event: Event) -> Advice:
    plan = cursor.plan
    if isinstance(event, End):
        return Advice(Fraction(event.result) if isinstance(event.result, (int, Fraction)) else None)
    if isinstance(event, Choice):
        known = cursor.knowledge
        gained = cursor.known_gain
        worths = tuple(None if worth is None else worth + gained for worth in plan.worths(known))
        return Advice(worths[plan.best(known)], worths, plan.best(known))
    if isinstance(event, FailedGiven):
        return Advice(None)
    if event.hidden:
        return Advice(None, (None,) * len(event.labels))
    return Advice(_worth(cursor, cursor.tree), tuple(_worth(cursor, branch) for branch in cursor.tree.branches))


def _worth(cursor: Cursor, tree: Tree) -> Fraction | None:
    graph, ways_on = cursor.plan.graph, edges(tree)
    worth = graph.worth(ways_on) if any(graph.accepted(target) for _, _, target in ways_on) else None
    return None if worth is None else worth + cursor.gained
