"""What drawing is worth in one position. A large game is solved from there on, so advice never waits for all of it."""

from fractions import Fraction
from typing import NamedTuple

from urnest.app.shared.card_table.best import Later, TableGame, Value, rounded, tries_fractions
from urnest.app.shared.card_table.in_turns import exact_drawing
from urnest.app.shared.card_table.model import Moment
from urnest.app.state.solver import Gradual, Piecemeal, Refusal, Solver, Underway
from urnest.errors import LimitError
from urnest.exact.stopping.cards import AnyCard, Modifier
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.size import size

TOO_FAR = Refusal("This position is far from best play, and too large to solve. Undo to get advice again.", True)


class Outlook(NamedTuple):
    """A position with a choice to make. `drawing` is an average score or, with a target, a chance."""

    position: Position
    drawing: Value

    @property
    def draws(self) -> bool:
        return self.drawing > self.position.payoff


def free_draw(position: Position) -> bool:
    """Whether the next card may gain and cannot lose. Then drawing is best, for any aim."""
    after = [position.score_after(card) for card, copies in position.left.items() if copies]
    is_safe = not position.busting_cards and not position.can_be_forced
    return is_safe and min(after) >= position.score and max(after) > position.score


def plainly_draws(position: Position) -> bool:
    """Whether drawing is best, as can be seen without solving: even one card, and then stopping, beats stopping now."""
    if position.can_be_forced:
        return _at_worst(position) > position.payoff
    return free_draw(position) or position.one_more > position.payoff


def _at_worst(position: Position) -> Fraction:
    """No more than one card is worth, where it might force others: count each card that does as a score of 0."""
    rules = position.rules
    pluses = [card.plus if isinstance(card, Modifier) else card.points for card in rules.cards + rules.discards]
    if min(*pluses, rules.bonus.points if rules.bonus else 0) < 0:  # then 0 is not the worst
        return Fraction(position.payoff)
    total = 0
    for card, copies in position.left.items():
        forces = isinstance(card, Modifier) and card.draws
        total += copies * rules.payoff(0 if forces else position.score_after(card))
    return Fraction(total, position.cards_left)


def outlook(game: TableGame, drawn: tuple[AnyCard, ...], solver: Solver) -> Later[Outlook]:
    moment = Moment(game.rules, drawn)
    if tries_fractions(game, solver):
        found = solver.in_line(_in_fractions, (moment, solver))
        if found is not None:
            return found
    drawing = solver.gradually(drawing_in_floats, moment)
    return drawing if isinstance(drawing, Refusal | Underway) else Outlook(Position(*moment), drawing)


def _in_fractions(asked: tuple[Moment, Solver]) -> Piecemeal[Outlook | None]:
    """None if the position needs floats."""
    moment, solver = asked
    position = Position(*moment)
    try:
        return Outlook(position, (yield from exact_drawing(position, solver)))
    except LimitError:
        try:
            size(position)
        except LimitError:
            raise TOO_FAR.as_error() from None
        return None


def drawing_in_floats(moment: Moment) -> Gradual[float]:
    from urnest.numeric import solving

    solved = yield from solving(*moment)
    return rounded(solved.draw_value)
