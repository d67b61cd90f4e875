"""The work of backward induction: list the positions card by card, then value them from the last back to the first.

Values are kept as integers: each is multiplied by the number of ways to deal the rest of the longest game.
"""

from collections.abc import Iterable
from itertools import accumulate, islice
from operator import mul

from urnest.exact.core.work import Work
from urnest.exact.stopping.cards import AnyCard
from urnest.exact.stopping.families import Family, NextCards, SafeDraw, families
from urnest.exact.stopping.position import Position
from urnest.exact.stopping.rules import Rules, too_large
from urnest.exact.stopping.specials import Effect, Effects, Specials
from urnest.exact.stopping.stages import Stages

POSITIONS_IN_A_STAGE = 200

# Prices, in steps of the work budget. Long integers cost time and memory, so each block of bits adds to them.
POSITION_PRICE = 8
POSITION_PRICE_PER_BLOCK = 2
BITS_PER_BLOCK = 1000
FULL_RULES_PRICE = 4  # more for each position met, outside a basic game

# The points of the cards held in each position, by its key.
Points = dict[int, int]
# For each position that might draw on: its key, the worth of stopping, the worth of all its busts together, and its
# safe draws. Plain tuples, since a solve makes so many.
Layer = list[tuple[int, int, int, tuple[SafeDraw, ...]]]


class SearchRules:
    """The rules, in the form that a search needs."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.size = rules, len(rules.cards)
        self.families = families(rules)
        self._spots = {
            card: (family, family.key([card]) if len(family.hazards) == 1 else None)
            for family in self.families
            for cards in family.hazards
            for card in cards
        }
        self.specials = Specials(rules, self.families[-1].end if self.families else 0)
        most_held = sum(family.most_cards for family in self.families)
        self.bonus_at: int | None = None
        self.bonus = 0
        if rules.bonus and rules.bonus.cards <= most_held:
            self.bonus_at = most_held = rules.bonus.cards
            self.bonus = rules.bonus.points
        self.best_bonus = max(self.bonus, 0)
        self.longest = min(most_held + self.specials.most_not_held, self.size)
        # A bust that pays is valued too, and may come one card after the longest game without one.
        dealt = self.longest if rules.is_basic else min(self.longest + 1, self.size)
        # By the number of cards turned, the ways to deal the rest.
        self.scale = list(accumulate(range(self.size - dealt + 1, self.size + 1), mul, initial=1))[::-1]

    def key(self, position: Position) -> int:
        return self.key_of_hand(position.held) + self.specials.key(position)

    def key_of_hand(self, held: Iterable[AnyCard]) -> int:
        """A simulation asks for thousands. A card whose hazard has no twin always adds the same."""
        key = 0
        with_twins: dict[Family, list[AnyCard]] = {}
        for card in held:
            family, step = self._spots[card]
            if step is None:
                with_twins.setdefault(family, []).append(card)
            else:
                key += step
        return sum(map(Family.key, with_twins, with_twins.values()), key)


class Search:
    """One valuing of positions, with its own work budget. It may read an earlier search, but never changes it."""

    price_to_meet = FULL_RULES_PRICE

    def __init__(self, game: SearchRules, earlier: "Search | None" = None) -> None:
        self.game, self.work = game, Work(too_large(game.rules))
        self.worth: dict[int, int] = {}
        self.known: dict[int, int] = earlier.worth if earlier else {}
        self.effects: Effects = Effects(game.specials, self.work, earlier.effects if earlier else {})
        # Playing for the average, hope counts the bonus on every card. See `_surely_stops`.
        bonus_each = game.best_bonus if game.rules.target is None else 0
        # Meet in the middle: each half of a key takes far fewer values than the whole, so its outlooks are reused.
        self.halves: list[NextCards] = []
        for side in (0, 1):
            known = earlier.halves[side] if earlier else {}
            self.halves.append(NextCards(game.families[side::2], bonus_each, self.work, known))

    def score(self, key: int, points: int, turned: int) -> int:
        """The final score of stopping here."""
        game = self.game
        effect = self.effects[key >> game.specials.start]
        score = points * effect.times + effect.plus
        return score + game.bonus if turned - effect.not_held == game.bonus_at else score

    def next_card(self, key: int) -> tuple[int, tuple[SafeDraw, ...]]:
        """How many cards would bust, and what the others would do."""
        (left, right), specials = self.halves, self.game.specials
        one, other, effect = left[key & left.mask], right[key & right.mask], self.effects[key >> specials.start]
        busting, draws = one.busting + other.busting - effect.cancelled, one.draws + other.draws + effect.draws
        if busting and effect.has_save:
            return 0, (*draws, (specials.cancel_step, busting, 0))
        return busting, draws

    def solving(self, positions: Points, turned: int) -> Stages["Search"]:
        """Value these positions and all that follow from them."""
        stages = 2 * self.game.longest + 1
        layers: list[tuple[int, Layer]] = []  # each in pieces, by the cards turned
        for count in range(turned, self.game.longest + 1):
            self.work.spend(self.price_to_meet * len(positions))
            waiting, after = iter(positions.items()), Points()
            for _ in range(0, len(positions), POSITIONS_IN_A_STAGE):
                layers.append((count, self._explore(islice(waiting, POSITIONS_IN_A_STAGE), count, after)))
                yield count, stages
            positions = after
        while layers:
            count, layer = layers.pop()
            self._value(layer)
            yield stages - count, stages
        return self

    def _value(self, layer: Layer) -> None:
        worth = self.worth
        for key, stopping, drawing, draws in layer:
            for step, cards, _ in draws:
                drawing += cards * worth[key + step]
            worth[key] = drawing if drawing > stopping else stopping  # quicker than `max`

    def _prices(self, turned: int) -> tuple[int, int]:
        """The price of a position with this many cards turned, and of each draw from it."""
        blocks = (self.game.scale[turned].bit_length() + self.game.specials.start) // BITS_PER_BLOCK
        return POSITION_PRICE + POSITION_PRICE_PER_BLOCK * blocks, 1 + blocks

    def _explore(self, positions: Iterable[tuple[int, int]], turned: int, after: Points) -> Layer:
        """Settle the positions that surely stop. Return the others, and add the positions one card on to `after`."""
        game, rules, worth = self.game, self.game.rules, self.worth
        position_price, draw_price = self._prices(turned)
        layer = []
        for key, points in positions:
            if key in self.known:
                worth[key] = self.known[key]
                continue
            effect, score = self.effects[key >> game.specials.start], self.score(key, points, turned)
            stopping = rules.payoff(score) * game.scale[turned]
            over = turned == game.size or turned - effect.not_held == game.bonus_at
            if over or self._surely_stops(key, points, score, effect):
                worth[key] = stopping
                continue
            busting, draws = self.next_card(key)
            self.work.spend(position_price + len(draws) * draw_price)
            layer.append((key, stopping, busting * rules.payoff(rules.kept(score)) * game.scale[turned + 1], draws))
            for step, _, more in draws:
                after[key + step] = points + more
        return layer

    def _surely_stops(self, key: int, points: int, score: int, effect: Effect) -> bool:
        """Whether drawing gains nothing, even on the most hopeful view of the cards left."""
        (left, right), rules = self.halves, self.game.rules
        one, other = left[key & left.mask], right[key & right.mask]
        hope = one.hope + other.hope
        if rules.target is not None:
            most = max(points + hope, 0) * effect.most_times + effect.plus + effect.plus_hope + self.game.best_bonus
            # A bust moves a score toward 0, which is a step up from below it.
            return score >= rules.target or max(most, 0) < rules.target
        if effect.may_be_saved or points < 0 or score < 0:
            return False
        # Count losses as 0, pay the bonus on every safe card, and multiply as much as can be. If a draw gains nothing
        # even then, no later one can: hope only falls, while the score and, with no save to come, the danger only rise.
        gains = hope * effect.most_times + effect.plus_hope + (points + hope) * effect.times_hope
        return gains <= (one.busting + other.busting - effect.cancelled) * (score - rules.kept(score))


class BasicSearch(Search):
    """The same search, quicker, for a game where the score is the points, a bust pays 0 and there is no target."""

    price_to_meet = 0

    def score(self, key: int, points: int, turned: int) -> int:
        return points + self.game.bonus if turned == self.game.bonus_at else points

    def next_card(self, key: int) -> tuple[int, tuple[SafeDraw, ...]]:
        left, right = self.halves
        one, other = left[key & left.mask], right[key & right.mask]
        return one.busting + other.busting, one.draws + other.draws

    def _explore(self, positions: Iterable[tuple[int, int]], turned: int, after: Points) -> Layer:
        game, worth, known = self.game, self.worth, self.known
        scale = game.scale[turned]
        if turned in (game.size, game.bonus_at):
            bonus = game.bonus if turned == game.bonus_at else 0
            worth.update((key, (score + bonus) * scale) for key, score in positions)
            return []
        position_price, draw_price = self._prices(turned)
        left, right = self.halves
        layer = []
        for key, score in positions:
            if key in known:
                worth[key] = known[key]
                continue
            busting, hope, draws = left[key & left.mask]
            more_busting, more_hope, more_draws = right[key & right.mask]
            if score >= 0 and hope + more_hope <= score * (busting + more_busting):
                worth[key] = score * scale
                continue
            draws += more_draws
            self.work.spend(position_price + len(draws) * draw_price)
            layer.append((key, score * scale, 0, draws))
            for step, _, points in draws:
                after[key + step] = score + points
        return layer
