"""The sentences, drawn with their menus and boxes."""

from fractions import Fraction
from typing import Any

import htpy as h
from markupsafe import Markup

from urnest.app.pages.bag.fields import BAGS, BLANKS, MENUS
from urnest.app.pages.bag.model import Exercise
from urnest.app.pages.bag.moves import AddBag, AddPart, AddStep, AskFor, RemoveSentence
from urnest.app.pages.bag.pictures import picture
from urnest.app.pages.bag.sentences.blanks import Blank, Menu, Sentence
from urnest.app.pages.bag.sentences.question import Clause, clauses
from urnest.app.pages.bag.sentences.story import bag_sentence, step_sentence, weights_sentence
from urnest.app.pages.bag.starting import could_hold_n
from urnest.app.shared.story.checks import MOST_PARTS
from urnest.app.shared.story.model import LETTERS, PACKS, Ask, Join
from urnest.app.shared.story.nouns import bag_name
from urnest.app.shared.story.story_checks import MOST_STEPS
from urnest.app.state.fields import Draft
from urnest.app.state.messages import Move
from urnest.app.state.page import PageRules, Problem, Screen
from urnest.app.ui import controls
from urnest.app.ui.panels import reused
from urnest.app.ui.widgets import button, choice_button

LETTERS_IN_A_LINE = 26  # of a bag's box, on a phone
MOST_LINES = 6
ASKS = {Ask.CHANCE: "A chance", Ask.HOW_MANY: "How many?", Ask.FIND_N: "Find n"}
CLINGING = (".", ",", "?", ")")
ADD_THE_SIZE = "If you know the total, add it like “20 in all”. If it is what you must find, press Find n."
OTHER_PACKS = "For aces and kings, end with “by rank”. For red and black, end with “by color”."
PLACEHOLDER = "4 red, 3 green and 2 yellow"


def editor(screen: Screen[Exercise], chance: Fraction) -> Markup:
    """`chance` is the one that Find n would start from."""
    bare = Exercise(story=screen.model.story, question=screen.model.question)
    return _editor(screen.page, bare, tuple(screen.typed.items()), tuple(screen.problems.items()), chance)


@reused
def _editor(
    page: PageRules[Any],
    exercise: Exercise,
    typed: tuple[tuple[str, Draft], ...],
    troubles: tuple[tuple[str, Problem], ...],
    chance: Fraction,
) -> h.Element:
    """It is given only what it shows, so that it outlasts a draw."""
    screen = Screen(page, exercise, dict(typed), dict(troubles))
    story = screen.model.story
    adders = [
        len(story.bags) < len(LETTERS) and _adder("bag, die or coin", "Add a bag, die or coin", AddBag()),
        len(story.steps) < MOST_STEPS and _adder("step", "Add a step", AddStep()),
    ]
    told = h.div("#bag-story")[
        [_bag(screen, index) for index in range(len(story.bags))],
        [_step(screen, index) for index in range(len(story.steps))],
        h.p(".sentence")[_words(screen, weights_sentence(story))],
        h.div(".adders")[adders],
    ]
    problems = [controls.problem(screen, field) for field in (BLANKS, MENUS)]
    return h.section("#bag-editor.sheet-card", aria_label="The story and the question")[
        told, _question(screen, chance), problems
    ]


def _bag(screen: Screen[Exercise], index: int) -> h.Element:
    story, field = screen.model.story, BAGS[index]
    text, problem = screen.draft(field), controls.problem(screen, field)
    has_unknown = screen.model.unknown_in(index) is not None
    box = h.textarea(
        controls.PLAIN_TEXT,
        id=f"field-{field.key}",
        name=field.key,
        rows=min(1 + len(text) // LETTERS_IN_A_LINE + text.count("\n"), MOST_LINES),
        placeholder=PLACEHOLDER,
        aria_label=field.label,
        aria_invalid="true" if problem else None,
        aria_describedby=f"problem-{field.key}" if problem else None,
    )["\n" + text]  # HTML drops a newline that opens a textarea
    return h.div(".bag-row", id=f"bag-{index}")[
        picture(story.bags[index], tuple(story.names), has_unknown=has_unknown),
        h.p(".sentence")[
            _words(screen, bag_sentence(story, index)),
            len(story.bags) > 1 and _remover("bags", index, len(story.bags), bag_name(story, index)),
        ],
        box,
        problem or (story.bags[index].lacks_size and not has_unknown and h.small[ADD_THE_SIZE]),
        story.bags[index].contents == PACKS["suit"] and h.small[OTHER_PACKS],
    ]


def _step(screen: Screen[Exercise], index: int) -> h.Element:
    story = screen.model.story
    several = len(story.steps) > 1
    return h.p(".sentence", id=f"step-{index}")[
        several and h.span(".step-number")[index + 1],
        _words(screen, step_sentence(story, index)),
        several and _remover("steps", index, len(story.steps), f"step {index + 1}"),
    ]


def _question(screen: Screen[Exercise], chance: Fraction) -> h.Element:
    question = screen.model.question
    asks = [
        choice_button(label, AskFor(ask, str(chance)), id=f"ask-{ask}", chosen=ask is question.ask)
        for ask, label in ASKS.items()
        if ask is not Ask.FIND_N or ask is question.ask or could_hold_n(screen.model.story)
    ]
    adders: list[h.Node] = []
    if question.ask is not Ask.HOW_MANY and len(question.event) < MOST_PARTS:
        adders += [_adder(join, f"Add “{join}”", AddPart("event", join)) for join in Join]
    if len(question.given) < MOST_PARTS:
        label = "more that is given" if question.given else "given that"
        adders.append(_adder(label, f"Add “{label}”", AddPart("given", Join.AND)))
    return h.div("#bag-question")[
        h.div(".asks", role="group", aria_label="What to ask")[asks],
        [_clause(screen, clause) for clause in clauses(screen.model.story, question)],
        h.div(".adders")[adders],
    ]


def _clause(screen: Screen[Exercise], clause: Clause) -> h.Element:
    count = len(getattr(screen.model.question, clause.among)) if clause.among else 0
    can_go = clause.among == "given" or count > 1
    spoken = f"{'given' if clause.among == 'given' else 'part'} {clause.part + 1}"
    return h.p(".sentence")[_words(screen, clause.words), can_go and _remover(clause.among, clause.part, count, spoken)]


def _adder(label: str, spoken: str, move: Move) -> h.Element:
    return button(f"+ {label}", move, spoken=spoken)


def _remover(among: str, index: int, count: int, spoken: str) -> h.Element:
    return button("×", RemoveSentence(among, index, count), style="icon", spoken=f"Remove {spoken}")


def _words(screen: Screen[Exercise], sentence: Sentence) -> h.Node:
    """A full stop or a question mark never starts a line."""
    pieces: list[list[h.Node]] = []
    for word in filter(None, sentence):
        if isinstance(word, str) and word.startswith(CLINGING):
            pieces[-1] += [word[0]]
            word = word[1:].strip()
        if word:
            pieces.append([_word(screen, word)])
    return [[h.span(".clings")[piece] if len(piece) > 1 else piece, " "] for piece in pieces]


def _word(screen: Screen[Exercise], word: str | Menu | Blank) -> h.Node:
    if isinstance(word, Menu):
        # A select is as wide as its longest choice. So it lies unseen over the words that are chosen.
        choices = {words: words for words in word.choices}
        select = controls.select(f"{MENUS.key}.{word.name}", word.chosen, choices, word.spoken)
        return h.span(".word-menu")[h.span(aria_hidden="true")[word.chosen], select]
    if isinstance(word, Blank):
        text = next((row[1] for row in screen.draft(BLANKS) if row[0] == word.name), "")
        box = controls.cell(f"{BLANKS.key}.{word.name}", text, word.spoken)
        return h.span(class_=["word-blank", {"long": word.name == "chance"}])[box]
    return word
