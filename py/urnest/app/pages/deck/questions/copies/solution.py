"""A row for each count, found one after another, and then the fewest that reach the target."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from urnest.app.pages.deck.ground.chances.odds import odds_for, odds_from_the_start
from urnest.app.pages.deck.ground.chances.swapping import Trade, swap_for
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.questions.copies.model import Counts, Survey, survey
from urnest.app.state.solver import Piecemeal, Refusal, Solution, Solver, Underway
from urnest.errors import InputError, LimitError
from urnest.exact.hands.goals import at_least, at_most

MOST_TRIED = 200  # in the search for the fewest, where each count is a whole game to work out


class Row(NamedTuple):
    goal: Fraction
    kept: Fraction  # the first hand
    too_few: Fraction
    too_many: Fraction


Rows = dict[int, Row | None]  # by count. There is none where no game can start, or meet what is given.


@dataclass(frozen=True, eq=False)
class Tuned(Solution):
    survey: Survey
    rows: Rows
    fewest: int | Refusal | Underway | None

    @property
    def is_done(self) -> bool:
        return not isinstance(self.fewest, Underway)

    @property
    def counts(self) -> list[int]:
        """The present count and the fewest have rows, even outside the range."""
        return sorted({*self.survey.counts, self.survey.trade.yours, *self.rows})

    @property
    def yours(self) -> Row | None:
        return self.rows[self.survey.trade.yours]

    @property
    def has_keeps(self) -> bool:
        opening = self.survey.trade.question.opening
        return bool(opening and (opening.times or opening.basics))


def solve(deck: Deck, own: Counts, solver: Solver) -> Tuned:
    asked = survey(deck, own)
    found = solver.piece_by_piece(tuned, asked, first_turn=0.01)
    if isinstance(found, Refusal):
        raise found.as_error()
    return Tuned(asked, found.so_far, found) if isinstance(found, Underway) else found


def tuned(asked: Survey) -> Piecemeal[Tuned]:
    rows: Rows = {}
    counts = dict.fromkeys([asked.trade.yours, *asked.counts])
    for count in counts:
        rows[count] = row(asked, count)
        yield Underway(len(rows) / (len(counts) + 1), dict(rows))
    fewest: int | Refusal | None
    try:
        fewest = yield from _fewest(asked.trade, rows, Underway(len(rows) / (len(rows) + 1), dict(rows)))
    except LimitError as error:
        fewest = Refusal(str(error))
    if isinstance(fewest, int) and fewest not in rows:
        rows[fewest] = row(asked, fewest)
    return Tuned(asked, rows, fewest)


def row(asked: Survey, count: int) -> Row | None:
    cards = asked.trade.card.members
    try:
        odds = odds_from_the_start(asked.trade.with_copies(count))
        few, many = odds.chance(at_most(asked.few, *cards)), odds.chance(at_least(asked.many, *cards))
        return Row(odds.chance(), odds.first_kept, few, many)
    except LimitError:
        raise
    except InputError:
        return None


def _fewest(trade: Trade, rows: Rows, searching: Underway) -> Piecemeal[int | None]:
    """With an opening hand, more copies can do harm, so each count is tried in turn."""
    if not trade.question.opening:
        return swap_for(trade, odds_for(trade.question)).copies_needed(trade.target, trade.question.wild)
    for count in range(trade.slots + 1):
        if count > MOST_TRIED:
            raise LimitError(f"No count up to {MOST_TRIED} reaches the target, and no more are tried.")
        if _reaches(trade, count, rows):
            return count
        yield searching
    return None


def _reaches(trade: Trade, count: int, rows: Rows) -> bool:
    if known := rows.get(count):
        return known.goal >= trade.target
    try:
        return odds_from_the_start(trade.with_copies(count)).chance() >= trade.target
    except LimitError:
        raise
    except InputError:
        return False
