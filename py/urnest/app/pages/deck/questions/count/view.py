"""The table, which says the question back and charts its answer."""

import htpy as h

from urnest.app.pages.deck.ground.chances import words
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.setting import Habit
from urnest.app.pages.deck.ground.table import given_left_out, on_paper, table_without_hand
from urnest.app.pages.deck.questions.count import answer
from urnest.app.pages.deck.questions.count.model import MOST_ROWS, Counting, question
from urnest.app.pages.deck.questions.count.question import Measure
from urnest.app.pages.deck.questions.count.solution import CountSolution
from urnest.app.state.page import Screen
from urnest.app.ui import number_text
from urnest.app.ui.panels import Panel, per_solution
from urnest.app.ui.widgets import advice


def table(screen: Screen[Deck], own: Counting, solution: CountSolution) -> Panel:
    said = advice(_sentence(screen.model, own), *answer.figures(solution, "mean"))
    if own.at is not None:
        said = h.div("#count-figures")[said, answer.chances_at(solution, own.at)]
    return table_without_hand(screen, said, given_left_out(screen.model), _chart(solution))


@per_solution
def _chart(solution: CountSolution) -> Panel:
    return on_paper(answer.chart(solution), id="count-chart")


def _sentence(deck: Deck, own: Counting) -> h.Node:
    asked, *notes = in_words(deck, own)
    return [h.b[asked], h.span(".notes")[[f" {note}" for note in notes]]]


def _when(deck: Deck) -> str:
    turns = deck.setting.turns
    return turns.when(deck.draws) if turns and turns.posed else f"in {number_text.count(deck.draws, 'draw')}"


def dealt(deck: Deck, own: Counting) -> list[str]:
    """What a reader who cannot see the page must know of the game."""
    opening = question(deck, own).opening
    rules = [words.dealing(opening)] if opening else []
    return [*rules, f"You draw {deck.draws:,} in all."] if deck.setting.has_game else rules


def in_words(deck: Deck, own: Counting) -> list[str]:
    """The question, and any sentences that follow it."""
    named = number_text.listed(list(own.names), "or")
    deal, hand = question(deck, own).as_draws, _when(deck)
    if deck.replace:
        hand += ", each put back"
    notes = []
    match own.by:
        case Measure.CARDS:
            asked = f"How many cards are {named}, {hand}?"
        case Measure.DIFFERENT:
            asked = f"How many different cards are {named}, {hand}?" if named else f"How many different cards {hand}?"
        case Measure.NUMBERS:
            asked = f"What do the numbers add up to {hand}?"
        case Measure.POINTS:
            asked = f"How many points {hand}?"
            scores = [f"{number_text.whole(score)} for {name}" for name, score in own.points if name]
            notes.append(f"Score {number_text.listed(scores, most=MOST_ROWS)}.")
    if said := words.conditions(deal._replace(replace=False)):
        notes.append(said.strip())
    if deck.habit is not Habit.OFF:
        notes.append("Here you take no mulligans.")
    if deck.build.wilds:
        notes.append("Here a wild counts only as itself.")
    return [asked, *notes]


def verdict(solution: CountSolution) -> h.Node:
    asked = solution.question
    switches = {", with no mulligans": asked.skips_mulligans, ", with your given": asked.given}
    said = "".join(switch for switch, is_on in switches.items() if is_on)
    draws = number_text.count(asked.draws, "draw")
    return [f"The mean in {draws} is ", h.b[number_text.decimal(solution.chances.mean)], f"{said}."]
