"""The controls that build a goal, for any field that holds combos."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Protocol

import htpy as h
from markupsafe import Markup

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.clauses import SORTS, Clause, Combos, Verb
from urnest.app.pages.deck.goals.rows import OR, as_rows, read_rows, refitted
from urnest.app.pages.deck.goals.sharing import shared_needs
from urnest.app.state.fields import Grid
from urnest.app.state.messages import Insert, Remove, Rewrite
from urnest.app.state.page import Screen
from urnest.app.state.rows import Rows
from urnest.app.ui import controls
from urnest.app.ui.markup import rendered
from urnest.app.ui.panels import reused
from urnest.app.ui.widgets import button
from urnest.errors import InputError, quoted

SETS = [verb for verb, sort in SORTS.items() if not sort.names_cards]
SEVERAL_NUMBERS = [verb for verb, sort in SORTS.items() if sort.joiner]
NEW_SHARE = (Verb.WHICH.value, "1")
NEW_CLAUSE = (Verb.NEED.value, "1")
HOW_PARTS_JOIN = "Any one combo will do. “And also” asks for more cards. “Of which” picks among the same ones."
FIRST_NAME_CELL = 2  # after a clause's verb and number


class Names(Hashable, Protocol):
    """The cards and groups that a goal can name."""

    @property
    def bag(self) -> Mapping[str, int]: ...

    @property
    def grouped(self) -> Mapping[str, tuple[str, ...]]: ...

    def cards_of(self, names: Iterable[str]) -> tuple[str, ...]: ...


@reused
def _option(name: str) -> h.Element:
    return h.option(value=name)[name]


def goal_editor(
    screen: Screen[Any], field: Grid[Combos], deck: Names, *, hint: str = HOW_PARTS_JOIN, first: h.Node = None
) -> h.Element:
    """The hint waits until there are parts to join. `first` goes above the combos."""
    rows = screen.draft(field)
    spans = combo_spans(rows, range(len(rows)))
    combos = [combo_box(field.key, number, rows, span, deck) for number, span in enumerate(spans, 1)]
    add = button("Or another combo", Insert(field.key, len(rows), ((OR,), NEW_CLAUSE)), id=_id(field.key, "add-combo"))
    last = h.div(".adders")[add, hint and len(rows) > 1 and h.small[hint]]
    return controls.fieldset(screen, field, "", [first, combos], id=field.key, last=last)


def tidy_drafts(before: Screen[Any], after: Screen[Any]) -> Screen[Any]:
    """Choosing another verb, in any goal on the page, leaves a part that works."""
    goals = {
        key: refitted(before.draft(after.page.fields[key]), rows)
        for key, rows in after.typed.items()
        if isinstance(rows, tuple)
    }
    return replace(after, typed={**after.typed, **goals})


def _id(key: str, name: str) -> str:
    """Ids that stay apart when a page has several goals."""
    return name if key == "goal" else f"{key}-{name}"


def combo_spans(rows: Rows, goal: range) -> list[range]:
    """The rows that each combo takes up, of those that hold a goal."""
    spans, start = [], goal.start
    for index in goal:
        if rows[index] == (OR,):
            spans.append(range(start, index))
            start = index + 1
    return [*spans, range(start, goal.stop)]


@lru_cache(maxsize=16)  # a move changes no goal
def combo_box(key: str, number: int, rows: Rows, span: range, deck: Names) -> Markup:
    above = rows[: span.start]
    parts_above = sum(row[0] in SORTS for row in above if row)
    inside: list[h.Node] = [h.b(".or")["or"]] if above[-1:] == ((OR,),) else []
    verbs: list[str] = []
    for part, index in enumerate(span, parts_above + 1):
        inside.append(_clause(key, index, f"part {part}", rows, deck, verbs))
        verbs += rows[index][:1]
    inside.append(_sharing_note(key, number, rows, span, deck))
    if set(verbs).isdisjoint(SETS):
        inside.append(_adders(key, number, span.stop, tuple(verbs)))
    box = h.div(".combo", id=_id(key, f"combo-{number}"), role="group", aria_label=f"Combo {number}")
    return rendered(box[inside])


@reused
def _adders(key: str, number: int, end: int, verbs: tuple[str, ...]) -> h.Element:
    def adder(label: str, row: tuple[str, ...], id: str) -> h.Element:
        spoken = f"{label} add a part to combo {number}"
        return button(label, Insert(key, end, (row,)), id=_id(key, f"{id}-{number}"), spoken=spoken)

    follows_a_need = bool(verbs) and verbs[-1] in (Verb.NEED, Verb.WHICH)
    return h.div(".adders")[
        adder("And also…" if verbs else "At least…", NEW_CLAUSE, "and"),
        adder("Of which…", NEW_SHARE, "which") if follows_a_need else None,
    ]


def _sharing_note(key: str, number: int, rows: Rows, span: range, deck: Names) -> h.Element | None:
    try:
        combo = tuple(clauses.parts_of(read_rows(rows[span.start : span.stop])))
    except InputError:  # the form shows that problem
        return None
    shared = shared_needs(combo, deck.cards_of)
    if shared is None:
        return None
    cards = shared.first.cards + shared.second.cards
    words = (
        f"{_named(shared.first)} and {_named(shared.second)} share cards. "
        f"A card fills only one of them, so this takes {cards:,} cards."
    )
    fix = None
    if shared.mended:
        mend = Rewrite(key, span.start, as_rows((shared.mended,)) + rows[span.stop :])
        fix = button("Let a card count for both", mend, id=_id(key, f"mend-{number}"))
    return h.div(".sharing", id=_id(key, f"sharing-{number}"))[h.p(role="status")[words], fix]


def _named(need: Clause) -> str:
    return quoted(" or ".join(need.names))


def _verb_labels(chosen: str, above: list[str]) -> dict[str, str]:
    labels = {verb.value: sort.label for verb, sort in SORTS.items()}
    if Verb.NEED in above:
        labels[Verb.NEED] = "And also"
    elif chosen != Verb.WHICH:
        del labels[Verb.WHICH]
    return labels


def _clause(key: str, index: int, part: str, rows: Rows, deck: Names, above: list[str]) -> h.Element:
    """`above` has the verbs of the combo's earlier parts."""
    row = rows[index]
    verb, cards, *_ = (*row, "", "")  # a row from a link may be short
    inside = [
        controls.select(f"{key}.{index}.0", verb, _verb_labels(verb, above), f"Kind of {part}"),
        controls.cell(f"{key}.{index}.1", cards, f"Number of cards, {part}", keypad=verb not in SEVERAL_NUMBERS),
        button("×", Remove(key, index, of=len(rows)), style="icon", spoken=f"Remove {part}"),
    ]
    if verb not in SETS:
        names = row[FIRST_NAME_CELL:]
        inside.append(picker(key, index, FIRST_NAME_CELL, names, deck, f"Add a card to {part}"))
    if verb in SORTS and (hint := SORTS[Verb(verb)].hint):
        inside.append(h.small[hint])
    return h.div(class_={"clause": True, "share": verb == Verb.WHICH}, id=_id(key, f"clause-{index}"))[inside]


def names_picker(screen: Screen[Any], field: Grid[tuple[str, ...]], deck: Names, spoken: str) -> h.Element:
    """For a field that is one row of names."""
    chosen = next(iter(screen.draft(field)), ())
    return picker(field.key, 0, 0, chosen, deck, spoken)


def picker(key: str, row: int, start: int, chosen: Sequence[str], deck: Names, spoken: str) -> h.Element:
    """The names in a grid's row from cell `start` on, each removable, and a menu that adds the next."""
    tags = [
        button(
            [h.span[name], " ×"],
            Remove(key, row, cell, of=start + len(chosen)),
            style="tag" if name in deck.bag or name in deck.grouped else "tag missing",
            spoken=f"Remove {name}",
        )
        for cell, name in enumerate(chosen, start)
        if name
    ]
    prompt = h.option(value="", selected=True)["or…" if tags else "Choose a card…"]
    others = unchosen(deck, chosen)
    next_cell = f"{key}.{row}.{start + len(chosen)}"
    menu = h.select(id=f"pick-{key}.{row}", name=next_cell, aria_label=spoken, data_picker=True)[prompt, others]
    return h.div(".tags")[tags, menu]


def unchosen(deck: Names, chosen: Sequence[str]) -> h.Node:
    """What a menu can still offer: the groups, if there are any, and then the cards."""
    return _unchosen(tuple(deck.grouped), tuple(deck.bag), tuple(chosen))


@reused
def _unchosen(groups: tuple[str, ...], cards: tuple[str, ...], chosen: tuple[str, ...]) -> h.Node:
    def others(names: Iterable[str]) -> Markup:
        return Markup("".join(_option(name) for name in names if name not in chosen))

    if offered := others(groups):
        return [h.optgroup(label="Groups")[offered], h.optgroup(label="Cards")[others(cards)]]
    return others(cards)
