"""The mean and the chance of each count, and the same answer in Python."""

from fractions import Fraction

import htpy as h

from urnest.app.charts.chart import Chart
from urnest.app.charts.marks import Bars, Dots, Mark, Tone, upright
from urnest.app.charts.scales import bin_width, binned, round_step
from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.ground import spelling
from urnest.app.pages.deck.ground.chances import python
from urnest.app.pages.deck.questions.count.question import CountQuestion, Measure
from urnest.app.pages.deck.questions.count.solution import CountSolution, shares_of
from urnest.app.state.solver import Refusal
from urnest.app.ui import number_text
from urnest.app.ui.cells import Cell, Chance
from urnest.app.ui.panels import Panel, per_solution
from urnest.app.ui.snippets import opening_lines
from urnest.app.ui.tables import MOST_ROWS_SHOWN, Table
from urnest.app.ui.widgets import figure, figure_row
from urnest.exact.core.distribution import Distribution
from urnest.exact.hands.album import Album

PUT_BACK, NOT_PUT_BACK = "With replacement", "Without replacement"
THREE_CHANCES = ("At least", "Exactly", "At most")
MOST_ROWS_UNFOLDED = 40
MOST_ROUND_COUNTS = 20
FAINTEST = 1e-4  # of the likeliest count's chance. A long chart leaves off the ends that are fainter.
MEAN_LINE_HEIGHT = 1.15  # of the tallest bar, which would otherwise hide it


@per_solution
def answer(solution: CountSolution) -> Panel:
    heading, other = solution.question.measure.heading, solution.not_put_back
    mean = Panel(figure_row(*figures(solution, "answer")), _round_counts(solution))
    if other is None:
        return Panel(mean, _table("counts", "The chance of each count", solution, solution.chances))
    put_back = _table("counts", "With each card put back", solution, solution.chances)
    if isinstance(other, Refusal):
        return Panel(mean, put_back, h.p(".refusal")[f"There is no answer without putting back. {other.reason}"])
    return Panel(
        mean,
        _side_by_side(heading, solution.chances, other),
        put_back,
        _table("counts-not-put-back", "With no card put back", solution, other),
    )


def figures(solution: CountSolution, id: str) -> list[h.Element]:
    chances, other = solution.chances, solution.not_put_back
    if isinstance(other, Distribution):
        return [
            figure("Mean, put back", chances.mean, id=id, lit=True),
            figure("Mean, not put back", other.mean, id=f"{id}-not-put-back"),
        ]
    mean = figure("Mean", solution.shown(chances.mean), id=id, lit=True)
    return [mean, figure("Most likely", _likeliest(chances), id=f"{id}-mode")]


def chances_at(solution: CountSolution, count: int) -> h.Element:
    at_least, exactly, at_most = map(solution.chance_shown, _three_chances(solution.chances, count))
    shown = number_text.whole(count)
    return figure_row(
        figure(f"{shown} or more", at_least, chance=True, id="least"),
        figure(f"Exactly {shown}", exactly, chance=True, id="exactly"),
        figure(f"{shown} or fewer", at_most, chance=True, id="most"),
    )


def _three_chances(chances: Distribution, count: int) -> tuple[Fraction, Fraction, Fraction]:
    """At least, exactly and at most this many."""
    ways = chances.ways
    every, more = sum(ways.values()), sum([each for outcome, each in ways.items() if outcome > count])
    exactly = ways.get(count, 0)
    return Fraction(more + exactly, every), Fraction(exactly, every), Fraction(every - more, every)


def _likely(shares: dict[int, float]) -> dict[int, float]:
    """A long run of counts, without the ends that would not show."""
    if len(shares) <= MOST_ROWS_SHOWN:
        return shares
    faintest = FAINTEST * max(shares.values())
    seen = [count for count, share in shares.items() if share >= faintest]
    return {count: share for count, share in shares.items() if seen[0] <= count <= seen[-1]}


def _round_counts(solution: CountSolution) -> Table | None:
    """The first rows of a long table are all in its tail, so this one shows its middle."""
    if len(solution.chances) <= MOST_ROWS_SHOWN:
        return None
    likely = list(_likely(solution.shares))
    step = max(int(round_step((likely[-1] - likely[0] + 1) / MOST_ROUND_COUNTS)), 1)
    counts = range(likely[0] // step * step, likely[-1] + step, step)
    rows = [_row(solution, count, *_three_chances(solution.chances, count)) for count in counts]
    head = [solution.question.measure.heading, *THREE_CHANCES]
    return Table("round-counts", "The likely counts", head, rows, in_floats=solution.in_floats)


def _row(solution: CountSolution, count: int, *chances: Fraction) -> list[Cell]:
    return [count, *(each if isinstance(each, str) else Chance(each) for each in map(solution.chance_shown, chances))]


def _likeliest(chances: Distribution) -> str:
    best = max(chances.ways.values())
    tied = [number_text.whole(count) for count, ways in chances.ways.items() if ways == best]
    return " or ".join(tied) if len(tied) <= 2 else f"{len(tied):,}-way tie"


def chart(solution: CountSolution) -> Chart:
    shares, other = _likely(solution.shares), solution.not_put_back
    other_shares = _likely(shares_of(other)) if isinstance(other, Distribution) else {}
    width = bin_width(shares | other_shares)
    bars, mean = binned(shares, width), solution.chances.mean
    above_bars = MEAN_LINE_HEIGHT * max(share for _, share in bars)
    marks: list[Mark] = [
        Bars(bars, PUT_BACK if other_shares else "", width=width),
        Dots(binned(other_shares, width), NOT_PUT_BACK, Tone.INK, rings=True),
        upright(float(mean), above_bars, f"Mean {number_text.decimal(mean)}"),
    ]
    heading = solution.question.measure.heading
    across = heading if width == 1 else f"{heading}, in steps of {width:,}"
    return Chart("counts", "The chance of each count", across, "Chance", marks, height=120)


def _table(id: str, title: str, solution: CountSolution, chances: Distribution) -> Table:
    rows: list[list[Cell]] = []
    below = Fraction(0)
    for count, chance in chances.items():
        rows.append(_row(solution, count, 1 - below, chance, below + chance))
        below += chance
    head = [solution.question.measure.heading, *THREE_CHANCES]
    return Table(id, title, head, rows, folded=len(rows) > MOST_ROWS_UNFOLDED, in_floats=solution.in_floats)


def _side_by_side(heading: str, put_back: Distribution, not_put_back: Distribution) -> Table:
    never = Fraction(0)
    rows = [
        (count, Chance(put_back.get(count, never)), Chance(not_put_back.get(count, never)))
        for count in sorted({*put_back, *not_put_back})
    ]
    title = "The chance of exactly this many, both ways"
    return Table("both-ways", title, [heading, PUT_BACK, NOT_PUT_BACK], rows, folded=len(rows) > MOST_ROWS_UNFOLDED)


@per_solution
def snippet(solution: CountSolution) -> str:
    question = solution.question
    if question.opening:
        return _snippet_from_the_start(solution)
    if solution.in_floats and (album := question.large_album):
        return _snippet_for_an_album(album, question.draws)
    lines = opening_lines(["tally", *clauses.functions_in(question.given)], solution.chances.values())
    lines += [f"deck = {spelling.as_python(dict(question.bag))}", f"points = {_points_as_python(question)}"]
    options = [f"draws={question.draws}"]
    if question.once:
        options.append("once=True")
    if question.given:
        lines.append(f"given = {clauses.as_python(question.given)}")
        options.append("given=given")
    if question.replace:
        options.append("replace=True")
    lines += [
        f"counts = tally(deck, points, {', '.join(options)})",
        "print(counts.mean)",
        "for count, chance in counts.items():",
        "    print(count, chance)",
    ]
    return "\n".join(lines)


def _snippet_for_an_album(album: Album, draws: int) -> str:
    return "\n".join(
        [
            "# Each kind turns up unless every draw misses it. The exact chance of each count is too long to work out.",
            f"missed = (1 - {album.size} / {album.cards}) ** {draws}",
            f"print({album.new} * (1 - missed))",
        ]
    )


def _points_as_python(question: CountQuestion) -> str:
    if question.measure is Measure.NUMBERS and len(question.points) == len(question.bag):
        return "{name: int(name.split()[-1]) for name in deck}"
    return spelling.as_python(dict(question.points))


def _snippet_from_the_start(solution: CountSolution) -> str:
    asked, cards = solution.question.as_draws, ", ".join(map(repr, dict(solution.question.points)))
    lines = [
        *opening_lines({"at_most", *python.imports(asked)}, solution.chances.values()),
        *python.definitions(asked),
        "counts = {}",
        f"for count in {list(solution.chances)!r}:",
        f"    exactly = at_least(count, {cards}) & at_most(count, {cards})",
        f"    counts[count] = {python.chance_call(asked, 'exactly')}",
        "print(sum(count * share for count, share in counts.items()))",
        "for count, share in counts.items():",
        "    print(count, share)",
    ]
    return "\n".join(lines)
