"""How long a refusal takes. Each should come within 3 s: from the library in CPython, and on a page in the browser."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import and_, or_
from random import Random

from playwright.sync_api import sync_playwright

from bench import any_rules
from bench.cases import NEAR_THE_LIMIT, TOO_LARGE
from bench.host import hosted
from bench.playing import PROBE
from bench.scripts import CANDIES, RUIN, SCRIPTS, TWO_URNS
from bench.timing import Row, cpu_seconds, duration, verdict
from tests.browsers import chromium
from urnest import Card, LimitError, alike, at_most, best_play, best_strategy, chance, different, need, solve, wait
from urnest.exact.hands.goals import Goal

MOST_SECONDS = 3
KINDS = [f"k{number}" for number in range(60)]


def tangle(combos: int, parts: int, part: Callable[[Random], Goal]) -> Goal:
    random = Random(1)
    return reduce(or_, (reduce(and_, (part(random) for _ in range(parts))) for _ in range(combos)))


def needs(cards: int, kinds: int, among: int = 60) -> Callable[[Random], Goal]:
    return lambda random: need(cards, *random.sample(KINDS[:among], kinds))


def asked(goal: Goal, copies: int, draws: int, wilds: int = 0) -> Callable[[], object]:
    bag = {**dict.fromkeys(KINDS, copies), "wild": wilds}
    return lambda: chance(bag, goal, draws=draws, wild=["wild"] if wilds else [])


UNEVEN = {kind: 200 + number for number, kind in enumerate(KINDS)}
CASES: dict[str, Callable[[], object]] = {
    "60 tangled combos": asked(tangle(60, 3, needs(1, 1)), 1, 30),
    "200 tangled combos, a small hand": asked(tangle(200, 4, needs(1, 1)), 2, 9),
    "tangled combos with wilds": asked(tangle(30, 5, needs(1, 1)), 2, 30, wilds=2),
    "tangled caps": asked(tangle(20, 3, lambda random: at_most(2, *random.sample(KINDS, 6))), 4, 40),
    "12 overlapping needs": asked(tangle(1, 12, needs(1, 12)), 2, 30),
    "combos of 6 overlapping needs": asked(tangle(8, 6, needs(2, 8, 24)), 3, 30, wilds=2),
    "10 large overlapping needs": asked(tangle(1, 10, needs(5, 8, 30)), 6, 100, wilds=3),
    "30 overlapping needs": asked(tangle(1, 30, needs(1, 6)), 2, 50),
    "two large needs": asked(tangle(1, 2, needs(400, 4, 6)), 300, 900),
    "many draws": asked(tangle(1, 8, needs(100, 1)), 1000, 6000),
    "sets of uneven kinds": lambda: chance(UNEVEN, alike(30) | different(55), draws=900),
    "several sets": lambda: chance(UNEVEN, alike(9, 8, 7, 6, 5, 4), draws=150),
    "a long wait": lambda: wait({"a": 3000, "b": 3000, "c": 9000}, need(20, "a") & need(20, "b")),
    "cards -20..20": lambda: best_play(range(-20, 21), jokers=1),
    "500 red and 500 black": lambda: best_play([1, -1] * 500, jokers=0),
    "40 hazards": lambda: best_play(
        [Card(points, str(points)) for points in range(1, 41)] * 3, limits={str(n): 1 for n in range(1, 41)}
    ),
    "one weight limit": lambda: best_play([Card(n, "load", n) for n in range(1, 100)], limits={"load": 900}),
    **{f"any rules: {name}": partial(best_strategy, *puzzle) for name, puzzle in any_rules.TOO_LARGE.items()},
    "a script: paint 40 balls": partial(solve, SCRIPTS["paint"], balls=40),
    "a script: Pólya's urn, 1,000 draws": partial(solve, SCRIPTS["polya"], draws=1000),
    "a script: 14 secretaries": partial(solve, SCRIPTS["secretary"], people=14),
    "a script: solitaire, 30 cards": partial(solve, SCRIPTS["solitaire"], cards=30),
    "a script: every face of 2,000": partial(solve, SCRIPTS["every_face"], sides=2000),
    "a script: 200 sheep": partial(solve, SCRIPTS["sheep"], each=100),
    "a script: 1,000 red and 1,000 black": partial(solve, SCRIPTS["red_and_black"], each=1000),
    "a script: 600 candies": partial(solve, CANDIES, red=100, blue=200, green=300),
    "a script: double 20,000 chips": partial(solve, RUIN, stake=20_000),
    "a script: 20,000 balls between two urns": partial(solve, TWO_URNS, balls=20_000),
}
LINKS = TOO_LARGE | {"17 combos, to its last refusal": NEAR_THE_LIMIT["17 combos, to its first answer"]}
# The Answer fold is open, as it is for a visitor who waits for its figures.
LAST_REFUSAL = """async link => {
  document.getElementById('fold-answer').open = true;
  const start = performance.now(), count = () => document.body.textContent.split(/too large|too many/).length;
  let seen = count(), last = Infinity;
  const look = () => { if (count() > seen) { seen = count(); last = performance.now(); } };
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, {childList: true, subtree: true, characterData: true});
  await fill(link);
  while (document.body.textContent.includes('Still working this out')) await new Promise(requestAnimationFrame);
  watcher.disconnect();
  return (last - start) / 1000;
}"""


def refused(name: str) -> None:
    try:
        CASES[name]()
    except LimitError:
        return
    raise AssertionError(f"{name}: not refused")


def judged(name: str, time: float) -> Row:
    return name, duration(time), verdict(time < MOST_SECONDS)


def in_the_library() -> Iterator[Row]:
    yield "Refusal", "CPython", "Under 3 s"
    for name in CASES:
        yield judged(name, cpu_seconds(partial(refused, name)))


def on_pages(address: str) -> Iterator[Row]:
    yield "Refusal on a page", "Chromium", "Under 3 s"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.add_init_script(PROBE)
        page.goto(f"{address}deck.html")
        page.wait_for_selector("[data-state=ready]")
        for name, link in LINKS.items():
            page.evaluate("link => fill(link)", link.partition("#")[0])
            yield judged(name, page.evaluate(LAST_REFUSAL, link))


def rows() -> Iterator[Row]:
    yield from in_the_library()
    with hosted() as host:
        yield from on_pages(f"{host.address}site/")
