"""Where the chances and their mean come from."""

import htpy as h

from urnest.app.pages.deck.ground.chances.words import dealing
from urnest.app.pages.deck.questions.count.question import CountQuestion, Measure
from urnest.app.pages.deck.questions.count.solution import LEAST_IN_FLOATS, CountSolution
from urnest.app.ui import number_text
from urnest.app.ui.mathml import Part, added, brief, choose, equals, formula, over, power
from urnest.app.ui.panels import Block, Panel, per_solution

HOW_COUNTED = (
    "Urnest counts the hands without listing them. It sorts the deck into piles of cards that count the same. "
    "Then it tries each number of cards from each pile, and keeps track of the total so far."
)
DRAW_BY_DRAW = (
    "That is too many to count exactly, so Urnest works in floating point, a draw at a time. Each draw either finds a "
    "new card or does not, and the chance of that depends only on how many have been found."
)
BY_OPENING = " Urnest lists every sort of opening hand, and counts the ways that the later draws can add to each."
GIVEN = "Hands that do not fit your “given that” are left out. Each chance is a share of the hands that remain."


@per_solution
def why(solution: CountSolution) -> Panel:
    question = solution.question
    if question.opening:
        given = h.p[GIVEN] if question.given else None
        return Panel(h.p[dealing(question.opening), BY_OPENING], given, h.h3["The mean"], *_weighted_mean(solution))
    blocks = _all_hands(question)
    if question.measure is Measure.CARDS and not question.given:
        blocks += _hands_with_k(question)
    else:
        blocks.append(h.p[DRAW_BY_DRAW if solution.in_floats else HOW_COUNTED])
    if question.given:
        blocks.append(h.p[GIVEN])
    blocks += [h.h3["The mean"], *_weighted_mean(solution)]
    if question.total and not question.given and not question.once:
        blocks += _shortcut(solution)
    return Panel(*blocks)


def _all_hands(question: CountQuestion) -> list[Block]:
    total, draws = question.total, question.draws
    if question.replace:
        words = (
            f"Each card goes back, so every draw is from all {total:,}. "
            "A hand is the cards in the order that they came. All hands are equally likely, and their number is"
        )
        return [h.p[words], formula(power(total, draws))]
    words = (
        f"Every hand of {draws:,} from the deck of {total:,} is equally likely. "
        "C(n, k) counts the ways to choose k things out of n. So the number of hands is"
    )
    return [h.p[words], formula(choose(total, draws))]


def _hands_with_k(question: CountQuestion) -> list[Block]:
    counted = _points_in_deck(question)
    others = question.total - counted
    words: list[h.Node] = [
        f"The deck has {number_text.count(counted, 'card')} that you count, and {others:,} that you don’t. ",
        "Say a hand holds exactly ",
        h.i["k"],
        " of yours. ",
    ]
    steps: list[Part]
    if question.replace:
        words.append("Choose which draws they are, and then a card for every draw:")
        other_draws = h.mrow[h.mn[number_text.whole(question.draws)], h.mo["−"], h.mi["k"]]
        steps = [choose(question.draws, "k"), ["×", power(counted, "k")], ["×", power(others, other_draws)]]
    else:
        words.append("Choose those, and then the rest of the hand:")
        steps = [choose(counted, "k"), ["×", choose(others, [question.draws, "−", "k"])]]
    return [h.p[words], formula(*steps), h.p["Divide by the number of all hands to get the chance."]]


def _weighted_mean(solution: CountSolution) -> list[Block]:
    chances = solution.chances
    counts = [count for count in chances if not solution.in_floats or chances[count] >= LEAST_IN_FLOATS]
    terms: list[Part] = [[_bracketed(count), "×", brief(solution.shown(chances[count]))] for count in counts]
    ways = [chances.ways[count] for count in counts]
    steps = [*added(terms, largest=ways.index(max(ways))), *equals(solution.shown(chances.mean))]
    return [h.p["Multiply each count by its chance, and add them up:"], formula(*steps)]


def _bracketed(count: int) -> Part:
    return ["(", count, ")"] if count < 0 else count


def _shortcut(solution: CountSolution) -> list[Block]:
    question = solution.question
    in_deck = _points_in_deck(question)
    if question.measure is Measure.CARDS:
        words = f"There is a shortcut. On average, each draw adds your share of the deck: {in_deck:,} out of "
        words += f"{question.total:,}."
    else:
        words = f"There is a shortcut. The whole deck holds {number_text.count(in_deck, 'point')}. "
        words += "On average, each draw adds one card’s share of that."
    average = over(in_deck, question.total)
    return [h.p[words], formula([question.draws, "×", average], *equals(solution.chances.mean))]


def _points_in_deck(question: CountQuestion) -> int:
    copies = dict(question.bag)
    return sum(copies[name] * points for name, points in question.points)
