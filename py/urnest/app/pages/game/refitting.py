"""A game in progress, cut to fit new rules. The scores always stay, and so does every card that the rules allow."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from urnest.app.pages.game.model import GameModel, check, tidy
from urnest.app.pages.game.round import Round, Way
from urnest.app.shared.card_table.model import Cards, is_under_way
from urnest.errors import InputError
from urnest.exact.stopping.cards import BLANK, AnyCard, is_action
from urnest.exact.stopping.position import Position


def refit(game: GameModel) -> GameModel | None:
    """After the editor. If nobody would miss the game, the new rules get a new one."""
    fitted = cut_to_fit(game)
    return fitted if fitted and (game.scores or game.out or is_under_way(fitted)) else None


def cut_to_fit(game: GameModel) -> GameModel | None:
    """None if the rules themselves make no sense, or nothing has been played."""
    if game.round == Round() and not game.scores:
        return None
    game = replace(game, fresh=False)
    if fits(game):
        return game
    with suppress(InputError):
        cut = _without_misfits(tidy(game))
        for now in cut, cut.with_marks(()), Round():
            if fits(replace(game, round=now)):
                return replace(game, round=now)
    return None


def fits(game: GameModel) -> bool:
    try:
        check(tidy(game))
    except InputError:
        return False
    return True


def _without_misfits(game: GameModel) -> Round:
    """The player's own cards come first, then the other players', and then the discards."""
    now, spare = game.round, game.printed_deck.copies.copy()
    for place in reversed(_misfit_places(game)):
        now = now.without(place)
    spare.subtract(now.drawn)
    held_by_others, discards = _taken(now.held_by_others, spare), _taken(now.discards, spare)
    now = replace(now, out=discards + held_by_others, others=len(held_by_others))
    cut = set(Counter(game.out + game.drawn) - Counter(now.out + now.drawn))
    marks = (mark for mark in now.marks if mark.card in spare and mark.card not in cut)
    return now.with_marks(mark for mark in marks if mark.way is not Way.RECYCLED)


def _misfit_places(game: GameModel) -> list[int]:
    """The cards drawn that the deck lacks, or that would have ended a round which went on."""
    kept: list[AnyCard] = []
    misfits, spare = [], game.printed_deck.copies.copy()
    for place, card in enumerate(game.drawn):
        is_last, as_turned = place + 1 == game.round.decisions_made, BLANK if is_action(card) else card
        if spare[card] and (is_last or not Position(game.whole_deck, [*kept, as_turned]).over):
            spare[card] -= 1
            kept.append(as_turned)
        else:
            misfits.append(place)
    return misfits


def _taken(cards: Cards, spare: Counter[AnyCard]) -> Cards:
    """Those of the cards that are spare, which they then no longer are."""
    taken = []
    for card in cards:
        if spare[card] > 0:
            spare[card] -= 1
            taken.append(card)
    return tuple(taken)
