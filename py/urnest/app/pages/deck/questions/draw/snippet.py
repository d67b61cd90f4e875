"""The same answer in Python."""

from urnest.app.pages.deck.ground.chances import python
from urnest.app.pages.deck.ground.chances.question import DrawQuestion
from urnest.app.pages.deck.questions.draw.solution import Answered, DrawSolution
from urnest.app.pages.deck.questions.draw.waiting import Waits
from urnest.app.ui.snippets import opening_lines


def snippet(solution: DrawSolution) -> str:
    question = solution.now.question
    answers = [each for each in (solution.exactly_now(), solution.beside_now) if isinstance(each, Answered)]
    used = python.imports(question)
    lines = [*python.definitions(question), *(_chance_line(each.question) for each in answers)]
    if _has_short_wait(solution):
        used.add("wait")
        call = ", ".join(["deck, goal", *python.hand_options(question)])
        lines.append(f"waits = wait({call})  # waits[n] is the chance that draw n is the first to meet the goal")
    imports = opening_lines(used, [each.chance for each in answers])
    return "\n".join([*imports, *lines])


def _has_short_wait(solution: DrawSolution) -> bool:
    if solution.now.question.replace or not solution.waits:
        return False
    waits = solution.waits()
    return isinstance(waits, Waits) and waits.is_complete


def _chance_line(question: DrawQuestion) -> str:
    turn = f"  # {question.turns.words(question.cards_drawn(question.draws))}" if question.turns else ""
    return f"print({python.chance_call(question)}){turn}"
