import itertools
import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from tests.scripts.twin import by_python, script
from urnest import InputError, LimitError, solve
from urnest.scripts.explaining import best_play, paths, positions
from urnest.scripts.playing import End, Moment
from urnest.scripts.simulating import plays
from urnest.scripts.values.text import shown

FOLDER = Path(__file__).parents[1] / "fixtures/scripts"
CASES = [json.loads(line) for line in (FOLDER / "index.jsonl").read_text().splitlines()]


def shared(name, **numbers):
    return solve((FOLDER / f"{name}.txt").read_text(), **numbers)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_known_values(case):
    assert shared(case["file"].removesuffix(".txt")).value == Fraction(case["value"])


@pytest.mark.parametrize(
    "body",
    [
        "a = b = []\nfor _ in range(3):\n  a.append(random.randint(0, 1))\nreturn tuple(b)",
        "d = [1, 2, 2, 3]\nrandom.shuffle(d)\nh = d[:2]\nreturn sum(h), d[0], 3 in d[1:], d == sorted(d)",
        "d = [1, 2, 3, 4]\nrandom.shuffle(d)\nfor c in d:\n  if c % 2: d.remove(c)\nreturn tuple(d)",
        "d = random.sample(range(4), 4)\nfor i, (a, b) in enumerate(zip(d, d[1:])):\n"
        "  if a > b: break\nelse: i = 9\nreturn i",
        "n = 0\ndef r():\n  nonlocal n\n  n += random.randint(1, 2)\n  return n\n"
        "return n + r() * r() - (r() > 4 and r())",
        "def g(n, by=2): return n and random.randint(1, by) + g(n - 1)\nreturn 3 - 2 * g(3)",
        "return sum(random.randint(1, 3) for _ in range(3)), any(random.randint(0, 1) for _ in 'ab')",
        "c = Counter()\nfor _ in range(3):\n  c[random.choice('aab')] += 1\n"
        "return tuple(c.most_common(1)), f'{c[\"a\"]:>2}'",
        "g = (random.randint(0, 2) for _ in range(3))\nt = next(g)\nfor x in g: t += x\nreturn t",
        "t = 0\nwhile (x := random.randint(0, 2)) and t < 3:\n  t += x\nreturn max([t, 2], key=lambda v: -abs(v - t))",
    ],
)
def test_agrees_with_python(body):
    assert solve(script(body)).outcomes == by_python(script(body))


def test_runs_merge_inside_helpers_and_comprehensions():
    wait = "def wait():\n    n = 1\n    while random.randint(1, 6) < 6:\n        n += 1\n    return n\n"
    assert solve(wait + script("return sum(wait() for _ in range(20)) - wait()")).value == 114


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass\nreturn 1",
        "return 10**10**10",
        "return [0] * 10**9",
        "return 'a' * 10**9",
        "return sum(range(10**12))",
        "return math.factorial(10**7)",
        "return list(itertools.product(range(99), repeat=9))",
        "return f'{1:999999999}'",
        "a = []\na.append(a)\nreturn a == [a]",
        "a = ()\nfor _ in range(99): a = (a, a)\nreturn {a}",
        "return " + "-" * 5000 + "1",
        "return 1 + f()",
        "return ().__class__",
        "return eval('1')",
    ],
    ids=lambda body: body[:30],
)
def test_refusals(body):
    with pytest.raises(InputError):
        solve(script(body))


def test_a_fault_has_its_line_and_draws():
    with pytest.raises(InputError) as caught:
        solve(script("x = random.randint(1, 3)\nreturn 1 / (x - 2)"))
    assert (caught.value.line, caught.value.draws) == (3, ("2",))
    assert not isinstance(caught.value, LimitError)


def test_monty_hides_the_car():
    solved = shared("monty")
    moment = Moment(solved.game, ["0", "1"])
    assert {each.name: each.text for each in moment.variables} == {"car": None, "opened": "1"}
    assert moment.advice(solved).worths == (Fraction(1, 3), Fraction(2, 3))
    assert [(row.seen, row.best) for row in best_play(solved) if row] == [("1", 1), ("2", 1)]
    assert Moment(solved.game, ["0", "1", "0"]).event == End(5, True)


def test_the_secretary_hides_ranks():
    moment = Moment(shared("secretary").game, ["2", "pass", "4"])
    assert [each.name for each in moment.variables if each.text] == ["people"]


def test_advice_counts_what_a_counter_holds():
    solved = shared("red_and_black", each=1)
    assert Moment(solved.game, ["draw"]).advice(solved).worths == (0, 1)
    assert Moment(solved.game, ["draw", "-1"]).advice(solved).worths == (-1, 0)
    guess = solve(
        script("t = 0\nfor _ in 'ab':\n  x = random.randint(0, 1)\n  t += x + choose(0, 1, seeing=x)\nreturn t")
    )
    assert Moment(guess.game, ["1", "0", "0"]).advice(guess).worths == (1, 2)


def test_paths_positions_and_first_outcomes():
    ends = paths(shared("transfer"))
    assert [[event.ways[index] for event, index in end.past] for end in ends] == [[2, 5], [2, 1], [3, 4], [3, 2]]
    solved = shared("first_six")
    assert solved.outcomes is None and solved.first_outcomes(2) == {1: Fraction(1, 6), 2: Fraction(5, 36)}
    assert [place.worth for place in positions(solved)] == [5]


@pytest.mark.parametrize("name", ["secretary", "boxes", "marbles", "rabbits"])
def test_simulation_agrees(name):
    solved = shared(name)
    results = [play.result for play in itertools.islice(plays(solved.game, Random(1), solved), 1000) if play.counts]
    assert abs(sum(results) / len(results) - solved.value) < 0.08


@pytest.mark.parametrize("cards", [[0, 1], [False, True], [(1, "a"), (2, "b")], ["x" * 300, "y" * 300]])
def test_hands_are_labelled_as_any_list_is(cards):
    game = solve(f"def deal():\n    return len(Bag({cards} * 2).draw(2))").game
    hands = itertools.combinations_with_replacement(cards, 2)
    assert set(Moment(game).event.labels) == {shown(list(hand)) for hand in hands}
