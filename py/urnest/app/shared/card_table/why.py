"""Why best play is best, worked out for the deck on the table."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

import htpy as h

from urnest.app.charts.chart import Chart
from urnest.app.charts.marks import Cells, Dots, Line, Tone
from urnest.app.charts.scales import bin_width
from urnest.app.shared.card_table.best import BestPlay, CardByCard, ExtraLives, Reach, StopAt
from urnest.app.shared.card_table.draw_by_draw import draw_by_draw
from urnest.app.shared.card_table.model import T
from urnest.app.shared.card_table.solution import FROM_HERE, CardTableSolution
from urnest.app.shared.card_table.waiting import IN_FLOATS, WHOLE_GAME, when_ready
from urnest.app.shared.card_table.why_now import the_reshuffle
from urnest.app.state.page import Screen
from urnest.app.ui import number_text
from urnest.app.ui.mathml import Part, equals, formula, over
from urnest.app.ui.panels import Block, Panel, or_refusal, per_solution
from urnest.app.ui.tables import FLOATING, Table
from urnest.exact.stopping.cards import BLANK, SAVE, Modifier
from urnest.exact.stopping.rules import Rules

MOST_TILES_ACROSS, MOST_TILES_UP = 100, 120


class Shade(NamedTuple):
    """How the map shows the tiles where best play makes just these choices."""

    name: str
    draws: set[bool]
    tone: Tone
    opacity: float


SHADES = (
    Shade("Draw", {True}, Tone.MAIN, 0.3),
    Shade("Depends on your cards", {True, False}, Tone.OTHER, 0.6),
    Shade("Stop", {False}, Tone.ACCENT, 1),
)


def why(screen: Screen[T], solution: CardTableSolution) -> Panel:
    if solution.best == FROM_HERE:
        return Panel()
    return when_ready(_why, solution.best, WHOLE_GAME)


@per_solution
def _why(best: BestPlay) -> Panel:
    match plan := best.plan:
        case CardByCard():
            return Panel(*_working_backward(best), *_strategy_map(plan, best.in_floats), *draw_by_draw(best))
        case Reach():
            return Panel(*_working_backward(best), *draw_by_draw(best))
        case ExtraLives():
            return Panel(*_spare_lives(plan.threshold), *draw_by_draw(best))
        case StopAt():
            return Panel(
                *_stopping_rule(best.rules, plan.threshold),
                *draw_by_draw(best),
                h.h3["Price your own rule"],
                or_refusal(lambda averages: _rules_of_thumb(averages, plan.threshold), plan.averages),
            )


def _spare_lives(threshold: int) -> list[Block]:
    return [
        h.h3["Where the stopping rule comes from"],
        h.p[
            "While you have a life to spare, no card can bust you, so draw. On your last life, one more card "
            f"may add points or bust you. {_until(threshold)}"
        ],
    ]


def _until(threshold: int) -> str:
    return (
        "A safe card never lowers your score. So once a draw is not worth it, no later draw will be. "
        f"Draw while you have less than {number_text.whole(threshold)}, then stop."
    )


def _stopping_rule(rules: Rules, threshold: int) -> list[Block]:
    jokers, total = rules.jokers, rules.total
    if not jokers:
        return [h.p[f"Nothing busts and no card loses points, so draw until you hold all {number_text.whole(total)}."]]
    busting = "The card that busts" if jokers == 1 else f"Each of the {jokers:,} cards that bust"
    loss, lost = "s", "s"
    if rules.bust_keeps:
        loss, lost = f"L, which is s less the {number_text.fraction(rules.bust_keeps)} of it that you keep", "L"
    all_lost: list[Part] = [lost] if jokers == 1 else [jokers, lost]
    bound = formula(["s", "<", threshold])
    if not rules.bust_keeps:
        bound = formula(["s", "<", over(total, jokers + 1)], equals(Fraction(total, jokers + 1))[-1])
    return [
        h.h3["Where the stopping rule comes from"],
        h.p[
            f"The safe cards add up to {number_text.whole(total)}. Say you hold s points, with n cards left. "
            f"The safe cards still in the deck are worth {number_text.whole(total)} − s in all. "
            f"{busting} would cost you {loss}. "
            "Every card is equally likely to come next, so on average one more card gains"
        ],
        formula(over(["(", total, "−", "s", ")", "−", *all_lost], "n")),
        h.p["That gain is above 0 only while"],
        bound,
        h.p[_until(threshold)],
    ]


def _working_backward(best: BestPlay) -> list[Block]:
    return [
        h.h3["Working backward"],
        h.p[
            "We work back from the end of the game. ",
            _endings(best.rules),
            "Anywhere else, compare stopping with the average worth after one more card, and take the larger. "
            "Back at the start, that gives",
        ],
        formula("best play", *equals(best.value)),
        _special_cards(best.rules),
        the_reshuffle(best.rules),
        best.in_floats and h.p(".aside")[IN_FLOATS],
    ]


def _endings(rules: Rules) -> str:
    bust = "A bust scores 0. "
    if rules.bust_keeps:
        bust = f"A bust keeps {number_text.fraction(rules.bust_keeps)} of your score, rounded down. "
    if rules.bust_counts:
        bust += "The card that busts counts toward it. "
    if rules.target is None:
        return f"{bust}A finished game is worth its score. "
    return f"{bust}A finished game is worth 1 if it scores {number_text.whole(rules.target)} or more, and 0 if not. "


def _special_cards(rules: Rules) -> h.Element | None:
    modifiers = [card for card in rules.copies if isinstance(card, Modifier)]
    notes = {
        "Your points are multiplied first, before anything is added. ": any(card.times != 1 for card in modifiers),
        "A modifier that adds points gives you more to lose. ": any(card.plus > 0 for card in modifiers),
        "While you hold a save, the next card cannot bust you. ": SAVE in rules.copies,
        "A blank leaves you with the same choice as before. ": BLANK in rules.copies,
    }
    said = [note for note, applies in notes.items() if applies]
    return h.p[said] if said else None


def _strategy_map(plan: CardByCard, in_floats: bool) -> list[Block]:
    across = bin_width({cards: 1 for cards, _ in plan.choices}, MOST_TILES_ACROSS)
    up = bin_width({score: 1 for _, score in plan.choices}, MOST_TILES_UP)
    tiles: defaultdict[tuple[int, int], set[bool]] = defaultdict(set)
    for (cards, score), draws in plan.choices.items():
        tiles[cards // across * across, score // up * up] |= draws
    marks, rows = [], []
    for shade in SHADES:
        shaded = [tile for tile, draws in tiles.items() if draws == shade.draws]
        marks.append(Cells(shaded, shade.name, shade.tone, shade.opacity, (across, up)))
        rows += [(cards, score, shade.name) for cards, score in shaded]
    title = "Draw or stop, at each position that best play can reach"
    if in_floats:
        title += FLOATING
    return [
        Chart("choices", title, "Cards turned", "Score", marks, percent=False, from_zero=False, height=200),
        Table("choices", title, ["Cards turned", "Score", "Best play"], sorted(rows), folded=True),
    ]


def _rules_of_thumb(averages: dict[int, Fraction], threshold: int) -> Panel:
    most = averages[threshold]
    marks = [
        Line([(target, float(average)) for target, average in averages.items()]),
        Dots([(threshold, float(most))], f"Best: stop at {number_text.whole(threshold)}", Tone.ACCENT, rings=True),
    ]
    rows = [(target, average, most - average) for target, average in averages.items()]
    title = "The average score of “stop at t or more”"
    return Panel(
        Chart("thumb", title, "Stop at t", "Average score", marks, percent=False),
        Table("thumb", title, ["Stop at", "Average", "Gives up"], rows, folded=True),
    )
