"""Where the chance comes from, if the opening hand has rules or a given of its own."""

import htpy as h

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.ground.chances import words
from urnest.app.pages.deck.ground.chances.question import Opening
from urnest.app.pages.deck.ground.games import Rule
from urnest.app.pages.deck.questions.draw.working import OpeningWorking
from urnest.app.ui import number_text
from urnest.app.ui.cells import Chance
from urnest.app.ui.number_text import percent
from urnest.app.ui.panels import Block, Panel
from urnest.app.ui.tables import Table


def why(working: OpeningWorking) -> Panel:
    question, opening = working.question, working.question.opening
    assert opening
    later = number_text.count(question.later, "more draw")
    return Panel(
        h.p[words.dealing(opening)],
        h.p[
            "Urnest lists every sort of opening hand, and counts how often you start the game with it. "
            f"For each, it counts the ways to meet the goal with {later}. Then it adds them all up."
        ],
        _choices(opening),
        _by_mulligans(working, opening),
        *_given(working),
    )


def _choices(opening: Opening) -> h.Element | None:
    if not opening.times:
        return None
    if opening.keep:
        said = f"You keep a hand with {clauses.sentence(opening.keep)}, or the last one that you are allowed."
    else:
        said = "You keep a hand if no mulligan gives a better chance. Only the goal counts, and not your other cards."
    return h.p[said, " The chart takes these same mulligans at every turn."]


def _by_mulligans(working: OpeningWorking, opening: Opening) -> Table | None:
    last = len(working.by_mulligans) - 1
    if not last:
        return None
    goes_on = bool(opening.basics) or last < opening.times
    rows = [
        (f"{taken} or more" if taken == last and goes_on else taken, Chance(share))
        for taken, share in enumerate(working.by_mulligans)
    ]
    what = "Swaps" if opening.rule is Rule.SWAP else "Mulligans"
    return Table("mulligans", f"{what} in a game", [what, "Share of games"], rows)


def _given(working: OpeningWorking) -> list[Block]:
    question = working.question
    if not question.given:
        return []
    both, given = percent(working.chance * working.of_given), percent(working.of_given)
    return [
        h.p[
            f"In {given} of games, {words.given_cards(question)} {clauses.sentence(question.given)}. "
            f"In {both} of games, the goal is met as well. Only the first lot count, so we divide:"
        ],
        h.p(".verdict")[f"{both} ÷ {given} ≈ {percent(working.chance)}"],
    ]
