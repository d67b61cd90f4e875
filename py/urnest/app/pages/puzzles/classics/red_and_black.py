"""Red and black: what is the right to stop worth, in a fair game?"""

from urnest import best_play
from urnest.app.shared.card_table import experiment as card_table
from urnest.app.shared.card_table.best import TableGame
from urnest.app.shared.classic import pictures
from urnest.app.shared.classic.common import DECK_SIZE, curve
from urnest.app.shared.classic.guesses import AMOUNT
from urnest.app.shared.classic.page import classic_page
from urnest.app.shared.classic.parts import Classic, Lesson, Tool
from urnest.app.simulation.experiments import Experiment
from urnest.app.state.solver import Solver
from urnest.exact.stopping.rules import Rules

EACH = DECK_SIZE // 2


def lesson() -> Lesson:
    game = best_play([1] * EACH + [-1] * EACH)
    # A smaller deck is what this one leaves, once some pairs of red and black have gone.
    values = {2 * each: game.advice([1, -1] * (EACH - each)).draw_value for each in (1, *range(2, EACH + 1, 2))}
    value = values[DECK_SIZE]
    title = "What the game is worth, with half the cards red"
    return Lesson(
        value,
        f"Best play wins ${float(value):.2f} on average.",
        f"You need never lose, since turning every card brings you back to $0. Try it with one card of each color: "
        f"stop if the first is red, and go on if it is black. That wins ${float(values[2]):.2f} on average. For a "
        f"larger deck, work back from the last card. At each point, compare the money in hand with the average if you "
        f"go on, and take the better.",
        [curve(title, "Cards in the deck", "Dollars", values, DECK_SIZE, percent=False)],
    )


def experiment(solver: Solver) -> Experiment:
    rules = Rules.checked([1] * EACH + [-1] * EACH, jokers=0, limits=None, bonus=None)
    return card_table.experiment(TableGame(rules, large=False), solver)


PAGE = classic_page(
    Classic(
        title="Red and black",
        story=f"Turn over a shuffled deck of {DECK_SIZE} cards, one by one. Each red card wins you $1, and each black "
        f"card costs you $1. You may stop whenever you like.",
        picture=pictures.playing_cards("9♥ 4♠ Q♦ 6♥ ? ?", "Three red cards and a black one, with more to come"),
        question="With best play, how many dollars do you win on average?",
        measure=AMOUNT,
        lesson=lesson,
        tool=Tool("Play it, or try another deck", f"game.html#v=1&cards={EACH}:1,{EACH}:-1&limits=&bonusat=0"),
        snippet=f"from urnest import best_play\n\nprint(best_play([1] * {EACH} + [-1] * {EACH}).value)",
        trial=card_table.TRIAL,
        experiment=experiment,
    )
)
