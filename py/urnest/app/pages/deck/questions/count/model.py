"""What a link says about the count, and the question that this makes of a list."""

from collections import Counter
from dataclasses import dataclass, field, replace

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.clauses import Clause, Rename, Verb
from urnest.app.pages.deck.goals.rows import IN_THE_EDITOR, distinct_names, goal_field, names_field, rows_field
from urnest.app.pages.deck.ground.build import Build
from urnest.app.pages.deck.ground.chances.question import opening_of
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.setting import About, Given, Habit
from urnest.app.pages.deck.ground.setting_fields import word_field
from urnest.app.pages.deck.ground.starting import with_room_for_a_given
from urnest.app.pages.deck.ground.wants import Wants
from urnest.app.pages.deck.questions.count.question import CountQuestion, Measure, Points
from urnest.app.state.fields import Grid, T, optional_number, word
from urnest.app.state.forms import Form
from urnest.app.state.messages import Move
from urnest.app.state.rows import Rows, each_row, name_in, rows_as_link
from urnest.errors import LimitError, whole
from urnest.exact.core.bag import MOST_ITEMS
from urnest.reading.numbered import number_on
from urnest.reading.numbers import read_whole

MOST_ROWS, MOST_POINTS = 100, 10**6
WITHOUT_NAMES = {Measure.CARDS: "Choose a card or group to count.", Measure.POINTS: "Give a card or group some points."}
NO_NUMBERS = "No card in the list has a number. Type a line like “1..20” or “d20”."

_BRIDGE_HONORS = (("Ace", "4"), ("King", "3"), ("Queen", "2"), ("Jack", "1"))
_COLORS = ("Red", "Orange", "Yellow", "Green", "Blue", "Indigo", "Violet")
EXAMPLES = {
    "Points in a bridge hand": "cards=Ace:4,King:4,Queen:4,Jack:4,Low%20card:36&draws=13&ask=count"
    f"&count_by=points&count_points={rows_as_link(_BRIDGE_HONORS)}",
    "Colors in a handful": f"cards={','.join(f'{color}:10' for color in _COLORS)}&draws=20&ask=count"
    "&count_by=different",
    "100 twenty-sided dice": "cards=:1:1-20&goal=need:1:20&draws=100&replace=1&ask=count"
    "&count_by=numbers&count_at=1100",
    "1,000 coin tosses": "cards=Heads:1,Tails:1&goal=need:500:Heads&draws=1000&replace=1&ask=count"
    "&count_of=Heads&count_at=500",
}


@dataclass(frozen=True)
class Counting:
    """Each measure keeps its own cards, so that trying another loses nothing."""

    by: Measure = Measure.CARDS
    of: tuple[str, ...] = ()
    points: Points = ()  # by card or group; a row whose name is not yet chosen has ""
    among: tuple[str, ...] = ()  # none means the whole deck
    given: Given = field(default_factory=Given)
    at: int | None = None  # a count whose own chances are wanted

    @property
    def names(self) -> tuple[str, ...]:
        """The cards and groups that the chosen measure names."""
        match self.by:
            case Measure.CARDS:
                return self.of
            case Measure.POINTS:
                return tuple(name for name, _ in self.points if name)
            case Measure.DIFFERENT:
                return self.among
            case Measure.NUMBERS:
                return ()

    def wants(self, deck: Deck) -> Wants:
        lacks = "" if self.names else WITHOUT_NAMES.get(self.by, "")
        if self.by is Measure.NUMBERS and not _numbers_on(deck.build):
            lacks = NO_NUMBERS
        names, draws = self.names + deck.setting.names, 0 if deck.replace else deck.draws
        return Wants(self.given.combos, names, lacks or deck.setting.lacks, draws, wilds=False)

    def renamed(self, rename: Rename) -> "Counting":
        return Counting(
            self.by,
            of=distinct_names(tuple(map(rename, self.of))),
            points=tuple((rename(name), score) for name, score in self.points if rename(name)),
            among=distinct_names(tuple(map(rename, self.among))),
            given=self.given.renamed(rename),
            at=self.at,
        )


def _read_points(rows: Rows) -> Points:
    def scored(name: str, points: str) -> tuple[str, int]:
        return name_in(name), whole(read_whole(points), "The points", -MOST_POINTS, MOST_POINTS)

    if len(rows) > MOST_ROWS:
        raise LimitError(f"Points can have at most {MOST_ROWS} rows. Put cards that score the same in a group.")
    return each_row(rows, 2, scored)


def _points_rows(points: Points) -> Rows:
    return tuple((name, str(score)) for name, score in points)


def _only_for(measure: Measure, field: Grid[T]) -> Grid[T]:
    return replace(field, visible=lambda own: own.by is measure)


BY = replace(word("count_by", "What to count", Measure, "cannot be counted", **IN_THE_EDITOR), attribute="by")
OF = _only_for(Measure.CARDS, names_field("count_of", "Cards to count", "of"))
POINTS = _only_for(Measure.POINTS, rows_field("count_points", "Points", _read_points, _points_rows, "points"))
AMONG = _only_for(Measure.DIFFERENT, names_field("count_among", "Among", "among"))
GIVEN = goal_field("count_given", "Given that", "given.combos")
GIVEN_ABOUT = word_field("count_given_of", "The cards that this is about", "given.about", About, "a choice of cards")
AT = replace(
    optional_number("count_at", "Chances at", "The count", -MOST_ITEMS, MOST_ITEMS, **IN_THE_EDITOR),
    attribute="at",
    keypad=False,  # it has no minus
)
FIELDS = (BY, OF, POINTS, AMONG, GIVEN, GIVEN_ABOUT, AT)


@dataclass(frozen=True)
class AddCountGiven(Move):
    """Count only the hands that meet a goal."""


FORMS = {GIVEN.form: Form(holds=(AddCountGiven,))}


def move(deck: Deck, own: Counting, move: Move, entropy: int) -> tuple[Deck, Counting] | None:
    if not isinstance(move, AddCountGiven) or own.given.combos:
        return None
    about = About.OPENING if own.by is Measure.CARDS else About.ALL
    one_of_them = ((Clause(Verb.NEED, 1, own.names[:1]),),)
    return with_room_for_a_given(deck), replace(own, given=Given(one_of_them, about))


def question(deck: Deck, own: Counting) -> CountQuestion:
    build = deck.build
    points, given = _points_by_card(build, own), build.expanded(own.given.combos)
    asked = CountQuestion(build.cards, own.by, points, deck.draws, given, deck.replace, of_opening=own.given.of_opening)
    opening = opening_of(deck, Habit.OFF, build.cards_of)
    return asked._replace(
        opening=asked.as_draws.opened_by(opening).opening, skips_mulligans=deck.habit is not Habit.OFF
    )


def _points_by_card(build: Build, own: Counting) -> Points:
    """A card in two groups is counted once, but scores the points of both."""
    if own.by is Measure.NUMBERS:
        return _numbers_on(build)
    if own.by is not Measure.POINTS:
        return tuple((card, 1) for card in build.cards_of(own.names or build.bag))
    points: Counter[str] = Counter()
    for name, score in own.points:
        points.update(dict.fromkeys(build.members(name), score))
    return tuple(points.items())


def _numbers_on(build: Build) -> Points:
    return tuple((name, number) for name in build.bag if (number := number_on(name)) is not None)


def start(deck: Deck, own: Counting) -> tuple[Deck, Counting]:
    """Count what the goal names first, or else the first group or card. A list of plain numbers is added up."""
    build = deck.build
    first = next(name for name in [*clauses.names_in(deck.goal), *build.grouped, *build.bag] if build.members(name))
    if own == Counting() and {part.verb for part in clauses.parts_of(deck.goal)} == {Verb.DIFFERENT}:
        own = Counting(by=Measure.DIFFERENT)
    if own == Counting() and all(name == str(number_on(name)) for name in build.bag):
        own = Counting(by=Measure.NUMBERS)
    return deck, replace(own, of=own.of or (first,), points=own.points or ((first, 1),))
