"""A goal as the editor holds it, which reads as a sentence, a `Goal` or Python.

The page calls a clause a "part", and the clauses that must all hold a "combo". Any one combo meets the goal.
"""

from collections.abc import Callable, Container, Iterable
from enum import StrEnum
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from urnest.app.state.rows import Bag
from urnest.app.ui import number_text
from urnest.errors import quoted
from urnest.exact.hands.goals import Goal, alike, at_least, at_most, different, need

ANY_OTHER = ""  # the one pile for all the cards that a goal cannot tell apart
MOST_NAMES_SAID, NAMES_BEFORE_OTHERS = 8, 6


class Verb(StrEnum):
    NEED = "need"
    WHICH = "which"  # so many of the cards that fill the need above
    LEAST = "least"
    MOST = "most"
    EXACTLY = "exactly"
    BETWEEN = "between"
    ALIKE = "alike"
    DIFFERENT = "different"


class Clause(NamedTuple):
    verb: Verb
    cards: int
    names: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()  # the names as the player chose them, once groups have given way to their cards
    other_sizes: tuple[int, ...] = ()  # the 2 of a full house, or the 4 of “between 2 and 4”

    @property
    def sizes(self) -> tuple[int, ...]:
        return (self.cards, *self.other_sizes)

    @property
    def names_said(self) -> str:
        return _any_of(self.chosen or self.names)

    def expanded(self, cards_of: Callable[[Iterable[str]], tuple[str, ...]]) -> "Clause":
        cards = cards_of(self.names)
        return self if cards == self.names else self._replace(names=cards, chosen=self.names)

    @property
    def sort(self) -> "Sort":
        return SORTS[self.verb]

    @property
    def goal(self) -> Goal:
        return FUNCTIONS[self.verb](*self.sizes, *self.names)

    @property
    def python(self) -> str:
        arguments = ", ".join(map(repr, [*self.sizes, *self.names]))
        return f"{FUNCTIONS[self.verb].__name__}({arguments})"

    @property
    def words(self) -> str:
        return self.sort.words(self)


class Sort(NamedTuple):
    """All that the page knows about one verb."""

    label: str  # in the editor's menu
    words: Callable[[Clause], str]
    names_cards: bool = True  # if not, it is a set: it tells every card apart, and stands alone in its combo
    hint: str = ""
    joiner: str = ""  # what stands between its numbers, if it takes several


def _at_least_words(clause: Clause) -> str:
    return f"at least {clause.cards:,} {clause.names_said}"


def _at_most_words(clause: Clause) -> str:
    if clause.cards:
        return f"at most {clause.cards:,} {clause.names_said}"
    return f"none {clause.names_said}" if len(clause.chosen or clause.names) > 1 else f"no {clause.names_said}"


def _between_words(clause: Clause) -> str:
    return f"{clause.cards:,} to {clause.sizes[-1]:,} {clause.names_said}"


def _alike_words(clause: Clause) -> str:
    return number_text.listed([f"{clause.cards:,} alike", *(f"{size:,} of another" for size in clause.other_sizes)])


SORTS = {
    Verb.NEED: Sort("At least", _at_least_words),
    Verb.WHICH: Sort("Of which", _at_least_words),
    Verb.LEAST: Sort(
        "In all, at least",
        lambda clause: f"{_at_least_words(clause)} in all",
        hint="Cards that fill other parts count here too. A wild counts only if you name it.",
    ),
    Verb.MOST: Sort("At most", _at_most_words),
    Verb.EXACTLY: Sort("Exactly", lambda clause: f"exactly {clause.cards:,} {clause.names_said}"),
    Verb.BETWEEN: Sort("Between", _between_words, joiner="-"),
    Verb.ALIKE: Sort(
        "Alike",
        _alike_words,
        names_cards=False,
        hint="For several sets, type 3+2 (a full house) or 2+2 (two pairs).",
        joiner="+",
    ),
    Verb.DIFFERENT: Sort("Different", lambda clause: f"{clause.cards:,} different", names_cards=False),
}
# The library's function for each verb that `plain` leaves.
FUNCTIONS: dict[Verb, Callable[..., Goal]] = {
    Verb.NEED: need,
    Verb.LEAST: at_least,
    Verb.MOST: at_most,
    Verb.ALIKE: alike,
    Verb.DIFFERENT: different,
}

Rename = Callable[[str], str]  # a card's or a group's new name, or "" to drop it
AllOf = tuple[Clause, ...]
Combos = tuple[AllOf, ...]


def _any_of(names: tuple[str, ...]) -> str:
    """Names can hold commas, so brackets and "or" are what part them. Quotes part a name's digits from a count."""
    if len(names) == 1:
        return f"“{names[0]}”" if names[0].lstrip("+-−")[:1].isdigit() else names[0]
    if len(names) > MOST_NAMES_SAID:
        names = (*names[:NAMES_BEFORE_OTHERS], f"{len(names) - NAMES_BEFORE_OTHERS} others")
    return f"of ({' or '.join(names)})"


def families(combo: AllOf) -> list[AllOf]:
    """Each part, followed by the “of which” parts that belong to it."""
    found: list[AllOf] = []
    for clause in combo:
        if clause.verb is Verb.WHICH and found:
            found[-1] += (clause,)
        else:
            found.append((clause,))
    return found


def plain(combo: AllOf) -> AllOf:
    """The combo in the library's terms: 3 lands, 2 of them black, are 2 black lands and 1 more land.

    Needs say this rightly even with wilds, and beside other needs. Groups must have given way to their cards.
    """
    parts = []
    for head, *shares in families(combo):
        rest = max(head.cards - sum(share.cards for share in shares), 0)
        parts.append(head._replace(verb=Verb.NEED, cards=rest) if shares or head.verb is Verb.WHICH else head)
        parts += [Clause(Verb.NEED, share.cards, _among(share, head)) for share in shares]
    return tuple(bound for part in parts for bound in _as_bounds(part))


def _as_bounds(part: Clause) -> AllOf:
    """Between 2 and 4 is at least 2 and at most 4."""
    if part.verb not in (Verb.EXACTLY, Verb.BETWEEN):
        return (part,)
    return Clause(Verb.LEAST, part.cards, part.names), Clause(Verb.MOST, part.sizes[-1], part.names)


def _among(share: Clause, head: Clause) -> tuple[str, ...]:
    return tuple(name for name in share.names if name in head.names)


def misfit(combos: Combos) -> str:
    """Why an “of which” cannot be a share of its need, if one cannot."""
    for head, *shares in (family for combo in combos for family in families(combo)):
        if (asked := sum(share.cards for share in shares)) > head.cards:
            return f"“Of which” asks for {asked:,} out of only {head.cards:,} {head.names_said}."
        for share in shares:
            if not _among(share, head):
                return f"No card is both {_quoted(head)} and {_quoted(share)}. Use “And also”."
    return ""


def _quoted(clause: Clause) -> str:
    return quoted(clause.names_said.strip("“”"))


def as_goal(combos: Combos) -> Goal:
    return reduce(or_, (reduce(and_, (clause.goal for clause in plain(combo))) for combo in combos))


def goal_if_any(combos: Combos) -> Goal | None:
    return as_goal(combos) if combos else None


def functions_in(combos: Combos) -> set[str]:
    """The library's names that `as_python` uses."""
    return {FUNCTIONS[clause.verb].__name__ for combo in combos for clause in plain(combo)}


def as_python(combos: Combos) -> str:
    return " | ".join(" & ".join(clause.python for clause in plain(combo)) for combo in combos)


def parts_of(combos: Combos) -> list[Clause]:
    return [clause for combo in combos for clause in combo]


def names_in(combos: Combos) -> list[str]:
    return [name for clause in parts_of(combos) for name in clause.names]


def has_sets(combos: Combos) -> bool:
    return not all(clause.sort.names_cards for clause in parts_of(combos))


def is_blank(combos: Combos) -> bool:
    """Whether a part still has no card."""
    return any(clause.sort.names_cards and not clause.names for clause in parts_of(combos))


def unnamed(cards: Iterable[str], combos: Combos, wild: Iterable[str]) -> tuple[str, ...]:
    """The cards that make no difference to the goal."""
    if has_sets(combos):
        return ()
    named = {*wild, *names_in(combos)}
    return tuple(name for name in cards if name not in named)


def pooled(bag: Bag, cards: Container[str]) -> dict[str, int]:
    """The bag with these cards as one pile."""
    piles: dict[str, int] = {}
    for name, count in bag:
        pile = ANY_OTHER if name in cards else name
        piles[pile] = piles.get(pile, 0) + count
    return piles


def expanded(combos: Combos, cards_of: Callable[[Iterable[str]], tuple[str, ...]]) -> Combos:
    """The combos with each group's cards in its place."""
    return tuple(tuple(clause.expanded(cards_of) for clause in combo) for combo in combos)


def renamed(combos: Combos, new_name: Rename) -> Combos:
    """A name that becomes "" is dropped."""

    def updated(clause: Clause) -> Clause:
        return clause._replace(names=tuple(name for name in dict.fromkeys(map(new_name, clause.names)) if name))

    return tuple(tuple(map(updated, combo)) for combo in combos)


def combo_words(combo: AllOf) -> str:
    """A need that shares a card with an earlier one says so, since one card fills one need."""
    needed: set[str] = set()
    words = []
    for clause, *shares in families(combo):
        said = clause.words
        if clause.verb is Verb.NEED:
            if needed.intersection(clause.names):
                said = f"at least {clause.cards:,} more {clause.names_said}"
            needed.update(clause.names)
        words.append(said + _shares_words(shares))
    has_shares = len(words) < len(combo)
    return (", and also " if has_shares else " and ").join(words)


def _shares_words(shares: list[Clause]) -> str:
    if not shares:
        return ""
    first, *others = shares
    more = "".join(f" and {share.cards:,} more of them {share.names_said}" for share in others)
    return f", {first.cards:,} of them {first.names_said}{more}"


def sentence(combos: Combos) -> str:
    return "; or ".join(map(combo_words, combos))
