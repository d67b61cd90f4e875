"""The page's parts, in a phone's order. A wide screen has the answer and its working to the right of the sentences."""

from fractions import Fraction
from urllib.parse import quote

import htpy as h

from urnest.app.pages.bag import by_hand, larger, working
from urnest.app.pages.bag.editor import editor
from urnest.app.pages.bag.examples import EXAMPLES
from urnest.app.pages.bag.headline import headline
from urnest.app.pages.bag.model import Exercise
from urnest.app.pages.bag.solution import Case, Worked
from urnest.app.shared.story.checks import check
from urnest.app.shared.story.model import Ask
from urnest.app.shared.story.posing import posed
from urnest.app.shared.story.script import script
from urnest.app.shared.story.solution import TOO_LARGE
from urnest.app.state.page import Screen
from urnest.app.state.sheets import Posed
from urnest.app.ui import collecting, widgets
from urnest.app.ui.panels import Panel, reused
from urnest.app.ui.snippets import opening_lines, quoted_script
from urnest.errors import InputError

WAYS_TO_TYPE = (
    "A bag has 4 red, 3 green and 2 yellow counters",
    "12 marbles, 5 of them red",
    "3 20p coins and 2 £1 coins",
    "red and blue in the ratio 2:3",
    "cards 1 to 10",
    "a pack of cards by rank",
    "the letters of BANANA",
    "n red and 3 blue",
)


def intro(exercise: Exercise) -> h.Node:
    return h.p(".prompt")["Tap the green words to ask your own question."]


def play(screen: Screen[Exercise], worked: Worked) -> Panel:
    story = screen.model.story
    return Panel(
        Panel(headline(screen, worked), wrap=h.div("#felt.felt", data_focus_home=True)),
        Panel(
            editor(screen, _chance_to_state(screen.model, worked)),
            larger.way_on(story) if larger.is_at_its_limit(story) or worked.fault == TOO_LARGE else None,
            _collecting(screen, worked),
            wrap=h.div("#bag-posing.side"),
        ),
        Panel(working.card(screen, worked), wrap=h.div("#bag-results.side")),
        Panel(by_hand.card(screen, worked), _examples(), wrap=h.div("#side.side")),
    )


def _collecting(screen: Screen[Exercise], worked: Worked) -> h.Element | None:
    """A pupil who is working on the answer has no use for it."""
    if not screen.model.shows_answer:
        return None
    return collecting.control(screen, poses(screen.model), off=worked.answer is None or screen.out_of_date("play"))


def _chance_to_state(exercise: Exercise, worked: Worked) -> Fraction:
    is_on_show = exercise.shows_answer and exercise.question.ask is Ask.CHANCE
    return worked.answer.value if worked.answer and is_on_show else Fraction(1, 2)


@reused
def _examples() -> h.Element:
    return h.section("#bag-examples.sheet-card")[
        h.h2["Start from an example"],
        widgets.presets(EXAMPLES),
        h.details("#bag-typing.more")[h.summary["Ways to type a bag"], h.ul[[h.li[way] for way in WAYS_TO_TYPE]]],
    ]


def further(screen: Screen[Exercise], worked: Worked) -> Panel:
    return Panel(_as_a_script(worked.case) if worked.case and screen.model.shows_answer else None)


@reused
def _as_a_script(case: Case) -> h.Element:
    link = f"write.html#v=1&script={quote(script(*case), safe='')}"
    return h.p("#bag-script")[h.a(href=link, data_go=True)["Open as a script"], " to change any rule."]


def snippet(exercise: Exercise, worked: Worked) -> str:
    if not (worked.case and worked.answer and exercise.shows_answer):
        return ""
    asked = "the mean" if exercise.question.ask is Ask.HOW_MANY else "the chance"
    note = f"{asked}, with n = {worked.found.fits[0]}" if worked.found else asked
    lines = [f"script = {quoted_script(script(*worked.case))}", f"print(solve(script).value)  # {note}"]
    return "\n".join([*opening_lines(["solve"], []), *lines])


def _makes_sense(exercise: Exercise) -> bool:
    try:
        check(exercise.story, exercise.question)
    except InputError:
        return False
    return True


def poses(exercise: Exercise) -> Posed | None:
    return posed(exercise.story, exercise.question) if _makes_sense(exercise) else None


def in_words(exercise: Exercise) -> str:
    return working.in_words(exercise) if _makes_sense(exercise) else ""


def questions(exercise: Exercise) -> h.Node:
    return h.p(".as-printed")[in_words(exercise)]
