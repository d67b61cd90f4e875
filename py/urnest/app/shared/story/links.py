"""A story and a question as rows of cells, which a link spells with colons and commas."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import TypeVar

from urnest.app.shared.story.model import (
    AT_RANDOM,
    LAST,
    LETTERS,
    SAME_BAG,
    WITH_AMOUNT,
    WITH_BAG,
    WITH_NUMBER,
    WITH_STEP,
    WITH_WHAT,
    About,
    Ask,
    Bag,
    Check,
    Contents,
    Event,
    Hidden,
    Is,
    Join,
    Kind,
    Part,
    Question,
    Step,
    Story,
    Then,
    Unknown,
    numbered,
)
from urnest.app.shared.story.story_checks import MOST_KINDS
from urnest.app.state.rows import Rows, rows_as_link, rows_in
from urnest.errors import InputError, LimitError, quoted
from urnest.reading.numbers import read_chance, read_whole

W = TypeVar("W", bound=StrEnum)
Row = tuple[str, ...]

MOST_ROWS = 40
BAGS = {**dict(enumerate(LETTERS)), AT_RANDOM: "random", SAME_BAG: "same"}


class _Cells:
    """A row, read from the left."""

    def __init__(self, row: Row) -> None:
        self._row, self.left = quoted(":".join(row)), list(row)

    def text(self) -> str:
        if not self.left:
            raise InputError(f"{self._row} is cut short.")
        return self.left.pop(0)

    def number(self) -> int:
        return read_whole(self.text())

    def has(self, word: str) -> bool:
        """Takes the word, if it comes next."""
        return bool(self.left) and self.left[0].lower() == word and bool(self.text())

    def word(self, words: type[W]) -> W:
        text = self.text()
        if text.lower() not in list(words):
            raise InputError(f"{quoted(text)} in {self._row} must be one of: {', '.join(words)}.")
        return words(text.lower())

    def bag(self) -> int:
        text = self.text()
        for bag, spelling in BAGS.items():
            if text.lower() == spelling.lower():
                return bag
        raise InputError(f"{quoted(text)} in {self._row} is not a bag: use A, B or C.")

    def end(self) -> None:
        if self.left:
            raise InputError(f"{self._row} has too many parts.")


def _each(rows: Rows) -> Iterator[_Cells]:
    if len(rows) > MOST_ROWS:
        raise LimitError(f"A story or a question can have at most {MOST_ROWS} rows in a link.")
    for row in rows:
        cells = _Cells(row)
        yield cells
        cells.end()


def _row(*cells: object) -> Row:
    return tuple(map(str, cells))


def story_rows(story: Story) -> Rows:
    rows = [row for bag in story.bags for row in _bag_rows(bag)]
    for step in story.steps:
        details = {Then.MORE: _row(step.extra), Then.MOVE: _row(BAGS[step.to])}
        rows.append(_row("take", step.take, BAGS[step.bag], step.then, *details.get(step.then, ())))
    if story.noun != Story.noun:
        rows.append(("noun", story.noun))
    return tuple(rows)


def _bag_rows(bag: Bag) -> Iterator[Row]:
    if bag.is_a_run:
        yield _row(bag.kind, bag.names[0], "to", bag.names[-1])
    else:
        yield _row(bag.kind, *(cell for pair in bag.contents for cell in pair))
    if bag.ratio:
        yield _row("ratio", bag.size)
    if bag.weight != 1:
        yield _row("weight", bag.weight)


def story_of(rows: Rows) -> Story:
    bags: list[Bag] = []
    steps, noun = [], Story.noun
    for cells in _each(rows):
        if cells.has("take"):
            steps.append(_step(cells))
        elif cells.has("noun"):
            noun = cells.text()
        elif bags and cells.has("ratio"):
            bags[-1] = replace(bags[-1], ratio=True, size=cells.number())
        elif bags and cells.has("weight"):
            bags[-1] = replace(bags[-1], weight=cells.number())
        else:
            kind = cells.word(Kind)
            bags.append(Bag(_contents(cells), kind))
    return Story(tuple(bags), tuple(steps), noun)


def _contents(cells: _Cells) -> Contents:
    if cells.left[1:2] == ["to"]:
        low, _, high = cells.number(), cells.text(), cells.number()
        if high - low >= MOST_KINDS:
            raise LimitError(f"A bag can have at most {MOST_KINDS} different things.")
        return numbered(low, high)
    contents = []
    while cells.left:
        contents.append((cells.text(), cells.number()))
    return tuple(contents)


def _step(cells: _Cells) -> Step:
    step = Step(cells.number(), cells.bag(), cells.word(Then))
    if step.then is Then.MORE:
        return replace(step, extra=cells.number())
    return replace(step, to=cells.bag()) if step.then is Then.MOVE else step


def question_rows(question: Question) -> Rows:
    if question.ask is Ask.HOW_MANY:
        rows = [_row(Ask.HOW_MANY, *_part_cells(question.counted, with_amount=False))]
    else:
        rows = _event_rows(question.event)
    if question.ask is Ask.FIND_N:
        n = question.unknown
        rows.insert(0, _row(Ask.FIND_N, n.hidden, BAGS[n.bag], n.name, n.rest, n.chance, n.low, n.high))
    if question.given:
        rows += [("given",), *_event_rows(question.given)]
    return tuple(rows)


def _event_rows(event: Event) -> list[Row]:
    rows = []
    for part in event:
        join = [Join.OR] if part.join is Join.OR else []
        rows.append(_row(*join, *["not"] * part.negated, *_part_cells(part)))
    return rows


def _part_cells(part: Part, *, with_amount: bool = True) -> Iterator[object]:
    yield part.about
    if part.about is About.DRAW:
        yield "last" if part.draw == LAST else part.draw
    if part.about in WITH_BAG:
        yield BAGS[part.bag]
    if part.about in WITH_WHAT:
        yield from _check_cells(part.what)
    if part.about in WITH_AMOUNT and with_amount:
        yield from _check_cells(part.amount)
    if part.about in WITH_STEP and part.step:
        yield from ("step", part.step)


def _check_cells(check: Check) -> list[object]:
    if check.how is Is.NAMED:
        return [check.how, check.name]
    return [check.how, check.number] if check.how in WITH_NUMBER else [check.how]


def question_of(rows: Rows) -> Question:
    question = Question()
    events: list[list[Part]] = [[]]
    for cells in _each(rows):
        if len(events) == 1 and cells.has("given"):
            events.append([])
        elif cells.has(Ask.HOW_MANY):
            question = replace(question, ask=Ask.HOW_MANY, counted=_part(cells, with_amount=False))
        elif cells.has(Ask.FIND_N):
            question = replace(question, ask=Ask.FIND_N, unknown=_unknown(cells))
        else:
            join = Join.OR if cells.has(Join.OR) else Join.AND
            negated = cells.has("not")
            events[-1].append(replace(_part(cells), join=join, negated=negated))
    if question.ask is not Ask.HOW_MANY:
        question = replace(question, event=tuple(events[0]))
    return replace(question, given=tuple(part for given in events[1:] for part in given))


def _unknown(cells: _Cells) -> Unknown:
    hidden, bag, name, rest = cells.word(Hidden), cells.bag(), cells.text(), cells.text()
    return Unknown(hidden, bag, name, rest, read_chance(cells.text()), cells.number(), cells.number())


def _part(cells: _Cells, *, with_amount: bool = True) -> Part:
    part = Part(cells.word(About))
    if part.about is About.DRAW:
        part = replace(part, draw=LAST if cells.has("last") else cells.number())
    if part.about in WITH_BAG:
        part = replace(part, bag=cells.bag())
    if part.about in WITH_WHAT:
        part = replace(part, what=_check(cells))
    if part.about in WITH_AMOUNT and with_amount:
        part = replace(part, amount=_check(cells))
    return replace(part, step=cells.number()) if part.about in WITH_STEP and cells.has("step") else part


def _check(cells: _Cells) -> Check:
    how = cells.word(Is)
    if how is Is.NAMED:
        return Check(name=cells.text())
    return Check(how, cells.number()) if how in WITH_NUMBER else Check(how)


def story_link(story: Story) -> str:
    return rows_as_link(story_rows(story))


def story_in(link: str) -> Story:
    return story_of(rows_in(link))


def question_link(question: Question) -> str:
    return rows_as_link(question_rows(question))


def question_in(link: str) -> Question:
    return question_of(rows_in(link))
