"""The same answer in Python."""

from urnest.app.pages.deck.ground.chances import python
from urnest.app.pages.deck.questions.draw.solution import Answered, DrawSolution, Glimpsed
from urnest.app.pages.deck.questions.draw.waiting import Waits
from urnest.app.ui.snippets import opening_lines


def snippet(solution: DrawSolution) -> str:
    question = solution.now.question
    answers = [each for each in (solution.in_answer(), solution.beside_now) if isinstance(each, Answered | Glimpsed)]
    used = python.imports(question)
    lines = [*python.definitions(question), *map(_chance_line, answers)]
    if _has_short_wait(solution):
        used.add("wait")
        call = ", ".join(["deck, goal", *python.hand_options(question)])
        lines.append(f"waits = wait({call})  # waits[n] is the chance that draw n is the first to meet the goal")
    imports = opening_lines(used, [each.chance for each in answers if isinstance(each, Answered)])
    return "\n".join([*imports, *lines])


def _has_short_wait(solution: DrawSolution) -> bool:
    if solution.now.question.replace or not solution.waits:
        return False
    waits = solution.waits()
    return isinstance(waits, Waits) and waits.is_complete


def _chance_line(answer: Answered | Glimpsed) -> str:
    question, call = answer.question, python.chance_call(answer.question)
    turn = f"  # {question.turns.words(question.cards_drawn(question.draws))}" if question.turns else ""
    return f"print({call}){turn}" if isinstance(answer, Answered) else f"print(float({call})){turn}"
