"""Best play among positions that can lead back to one another.

Fix a choice at each position, and their totals are the solution of linear equations. Then change every choice that
another now beats, and solve again, until none changes. Only ways to play that surely end are ever tried.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from urnest.exact.core.groups import groups
from urnest.exact.core.linear import solve_linear
from urnest.exact.core.nodes import EndlessError, Group, Links, Node, known_part, pay_for_digits
from urnest.exact.core.turns import Turns
from urnest.exact.core.work import Work

OPTION_STEPS = 10


class Option(NamedTuple):
    """A choice, seen from inside its loop."""

    number: int
    ways: int
    inside: Mapping[Node, int]  # the ways that stay in the loop
    known: Fraction  # what the gains and the other ways add up to
    leaves: bool


Options = Mapping[Node, list[Option]]
Policy = dict[Node, Option]


def ways_inside(links: Links, group: Group) -> Counter[Node]:
    inside = Counter[Node]()
    for ways, _, target in links:
        if target in group:
            inside[target] += ways
    return inside


class Loop:
    """A group that has a way out, and whose ways out are all solved."""

    def __init__(self, group: Group, work: Work, named: Callable[[Hashable], str]) -> None:
        self.group, self.work, self.named = group, work, named
        self.options = {
            node: [self._option(number, links) for number, links in enumerate(choices)]
            for node, choices in group.items()
        }

    def _option(self, number: int, links: Links) -> Option:
        top, bottom, ways_out = known_part(links, self.group, self.work)
        inside = ways_inside(links, self.group)
        return Option(number, ways_out + inside.total(), inside, Fraction(top, bottom), ways_out > 0)

    def solve(self) -> Turns[None]:
        policy = _ways_out(self.options)
        while True:
            equations = {node: (option.ways, option.inside, option.known) for node, option in policy.items()}
            totals = yield from solve_linear(equations, self.work)
            best = yield from self._best_options(totals)
            changes = {node: best[node][0] for node in policy if policy[node] not in best[node]}
            if not changes:
                break
            policy |= changes
            # Better choices can close a loop only if going round it gains.
            ending = _ways_out({node: [option] for node, option in policy.items()})
            for node in policy:
                if node not in ending:
                    raise self._unbounded(node)
        self._refuse_waiting_for_luck(best, totals)
        yield from self._prefer_first(policy, best)
        for node, option in policy.items():
            total = totals[node]
            node.settle(total.numerator, total.denominator, option.number, self.group[node][option.number])

    def _best_options(self, totals: Mapping[Node, Fraction]) -> Turns[Options]:
        """At each position, the options that tie for the most."""
        best = dict(self.options)
        for node, options in self.options.items():
            if len(options) > 1:
                worths = [self._worth(option, totals) for option in options]
                most = max(worths)
                best[node] = [option for option, worth in zip(options, worths, strict=True) if worth == most]
                yield
        return best

    def _worth(self, option: Option, totals: Mapping[Node, Fraction]) -> Fraction:
        parts = [(1, option.known), *((ways, totals[target]) for target, ways in option.inside.items())]
        common = lcm(*[part.denominator for _, part in parts])
        top = sum([ways * part.numerator * (common // part.denominator) for ways, part in parts])
        self.work.spend(OPTION_STEPS + len(parts))
        pay_for_digits(self.work, max(common, abs(top)), len(parts))
        return Fraction(top, common * option.ways)

    def _prefer_first(self, policy: Policy, best: Options) -> Turns[None]:
        """Moves each tie to its first option that still lets play end. One move can allow another."""
        moved = True
        while moved:
            moved = False
            for node, options in best.items():
                before = policy[node]
                for option in options:
                    policy[node] = option
                    if option is before or self._can_leave(node, policy):
                        break
                moved |= policy[node] is not before
                yield

    def _can_leave(self, start: Node, policy: Policy) -> bool:
        seen, ahead = {start}, [start]
        while ahead:
            option = policy[ahead.pop()]
            if option.leaves:
                return True
            self.work.spend(len(option.inside))
            new = [target for target in option.inside if target not in seen]
            seen.update(new)
            ahead += new
        return False

    def _refuse_waiting_for_luck(self, best: Options, totals: Mapping[Node, Fraction]) -> None:
        """Who may repeat a fair bet at will can wait until they are ahead by any amount."""
        if all(gain >= 0 for choices in self.group.values() for links in choices for _, gain, _ in links):
            return
        for node, option in self._repeatable(best):
            if any(gain + totals[target] != totals[node] for _, gain, target in self.group[node][option.number]):
                raise self._unbounded(node)

    def _repeatable(self, options: Options) -> Iterator[tuple[Node, Option]]:
        """The options that a player can be sure of coming back to, using only these."""
        staying = {node: [option for option in each if not option.leaves] for node, each in options.items()}

        def following(node: Node) -> list[Node]:
            targets = [target for option in staying[node] for target in option.inside]
            self.work.spend(OPTION_STEPS + len(targets))
            return targets

        while True:
            homes = {node: home for home in map(set, groups(staying, following)) for node in home}
            kept = {node: [each for each in staying[node] if each.inside.keys() <= homes[node]] for node in staying}
            if kept == staying:
                return ((node, option) for node in kept for option in kept[node])
            staying = kept

    def _unbounded(self, node: Node) -> EndlessError:
        return EndlessError(
            f"There is no best play: from {self.named(node.position)}, a player can go round for ever, "
            "and get as much as they like. Limit the number of turns.",
            node.position,
        )


def _ways_out(options: Options) -> Policy:
    """For each position that can leave the loop, an option that may take it a step nearer to leaving."""
    policy: Policy = {}
    leading_to = defaultdict[Node, list[tuple[Node, Option]]](list)
    for node, each in options.items():
        for option in each:
            if option.leaves:
                policy.setdefault(node, option)
            for target in option.inside:
                leading_to[target].append((node, option))
    reached = list(policy)
    for target in reached:  # the list grows as we go
        for node, option in leading_to[target]:
            if node not in policy:
                policy[node] = option
                reached.append(node)
    return policy
