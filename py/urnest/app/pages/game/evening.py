"""The moves of a whole game: other players' cards, forced draws and stops, rounds and reshuffles."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from urnest.app.pages.game.model import GameModel
from urnest.app.pages.game.presets import FLIP_SEVEN, WHOLE_FLIP_SEVEN, After
from urnest.app.pages.game.refitting import cut_to_fit, fits
from urnest.app.pages.game.round import Round
from urnest.app.shared.card_table import model as table
from urnest.app.state.messages import Move, NewGame
from urnest.errors import InputError
from urnest.exact.stopping.cards import SAVE, AnyCard


@dataclass(frozen=True)
class TakeOut(Move):
    """Someone else got this card. `kind` is its place in the game's `kinds`."""

    kind: int


@dataclass(frozen=True)
class TapCard(table.TurnOver):
    """The switch decides whose card this is, since a quick tap can come before the keypad is redrawn."""


@dataclass(frozen=True)
class PutBack(Move):
    """Return a card that is out to the deck."""

    kind: int


@dataclass(frozen=True)
class PutAllBack(Move):
    """Return every card that is out."""

    offer = "Every card that was out is back in the deck."


@dataclass(frozen=True)
class Reshuffle(Move):
    """Shuffle the discards into the deck. Cards in front of players stay where they are."""

    offer = "The discards are back in the deck."


@dataclass(frozen=True)
class NextRound(Move):
    """Bank the score, clear everyone's cards away, and play again."""

    guarded = True


@dataclass(frozen=True)
class StartOver(NewGame):
    """A new game, in place of one that has scores."""

    offer = "That cleared your rounds."


@dataclass(frozen=True)
class Freeze(Move):
    """Another player ended this player's round."""


@dataclass(frozen=True)
class FlipThree(Move):
    """Another player made this one take three cards. So the next taps are this player's own."""

    guarded = True


@dataclass(frozen=True)
class Gift(Move):
    """Another player drew a save that they could not hold, and handed it over."""

    guarded = True


@dataclass(frozen=True)
class RivalSaved(Move):
    """Another player's save cancelled the card that they just got."""

    guarded = True


@dataclass(frozen=True)
class UseWholeDeck(Move):
    """Play Flip 7 with all its cards, or with only the numbers."""

    guarded = True
    whole: bool


@dataclass(frozen=True)
class DropSpecialCards(UseWholeDeck):
    """Play with only the numbers, though some of the other cards have been dealt."""

    offer = "Only the numbers stayed in play."


@dataclass(frozen=True)
class LastOneIn(Move):
    """Whether every other player is out of the round, so that action cards cannot be given away."""

    guarded = True
    alone: bool


def move(game: GameModel, made: Move, entropy: int) -> GameModel:
    match made:
        case NewGame():
            return _new_game(game, entropy)
        case UseWholeDeck(whole) if game.is_flip_seven and whole != game.has_all_94_cards:
            return _with_deck(game, whole, entropy)
        case Reshuffle():
            return _reshuffled(game, entropy)
        case NextRound() if game.over and not game.keeps_discards:
            return _gathered(game, entropy)
    after = _played(game, made)
    if isinstance(made, table.TakeBack) and not fits(after):
        raise InputError("That card cannot be removed, because later cards depend on it. Remove those first, or Undo.")
    if isinstance(made, PutBack | PutAllBack | RivalSaved) and _was_dealt_past(game, after):
        return replace(after, seed=entropy)
    if after is not game and not after.cards_left and after.round.discards:
        return _reshuffled(after, entropy)
    return after


def _played(game: GameModel, made: Move) -> GameModel:
    now = game.round
    match made:
        case TapCard(kind) if now.theirs:
            return _played(game, TakeOut(kind))
        case TakeOut(kind) if card := game.card_among(game.in_the_deck, kind):
            return _with_round(game, now.dealt_to_another(card))
        case PutBack(kind) if card := game.card_among(now.out, kind):
            return _put_back(game, [card])
        case PutAllBack() if now.out:
            return _put_back(game, reversed(now.out))
        case Freeze() if not game.over and not game.must_draw:
            return _with_round(game, replace(now, stopped=True, frozen=True))
        case LastOneIn(True) if not game.over and now.alone is None:
            return replace(game, round=replace(now, alone=len(now.drawn), theirs=False), fresh=False)
        case LastOneIn(False):
            return replace(game, round=replace(now, alone=None))
        case FlipThree() if not game.over and not game.position.owed:
            return _with_round(game, replace(now, flips=(*now.flips, len(now.drawn)), theirs=False))
        case Gift() if game.can_be_given_a_save:
            return _with_round(game, replace(now.with_card(SAVE), gifts=(*now.gifts, len(now.drawn))))
        case RivalSaved() if card := now.rivals_repeat:
            return _with_round(game, now.saved_another(card))
        case NextRound() if game.over:
            return replace(game, round=now.next_round(), scores=game.finished_scores, target=None, fresh=False)
        case table.Stop() if game.must_draw:
            return game
    return table.played(game, made)


def _with_round(game: GameModel, after: Round) -> GameModel:
    """Once play has begun, anything but a draw or a stop spoils the shuffle as a fair test."""
    begun = after.decisions_made or after.flips or after.marks
    return replace(game, round=after, fresh=game.fresh and not begun)


def _new_game(game: GameModel, entropy: int) -> GameModel:
    """Someone who took cards out just to study the rest can deal that deck again."""
    out = () if game.real or game.scores else game.out
    return replace(game, round=Round(out=out), scores=(), seed=entropy, fresh=True)


def _with_deck(game: GameModel, whole: bool, entropy: int) -> GameModel:
    changed = replace(game, cards=(WHOLE_FLIP_SEVEN if whole else FLIP_SEVEN).cards)
    return cut_to_fit(changed) or replace(changed, round=Round(), seed=entropy, fresh=True)


def _gathered(game: GameModel, entropy: int) -> GameModel:
    """The next round, with the cards shuffled back in."""
    removed: table.Cards = ()
    if game.after is After.REMOVE:
        removed = (*game.round.discards, game.drawn[-1]) if game.position.busted else game.round.discards
    return replace(game, round=Round(out=removed), scores=game.finished_scores, target=None, seed=entropy, fresh=True)


def _put_back(game: GameModel, cards: Iterable[AnyCard]) -> GameModel:
    """A round that ran out of cards stays over when some come back."""
    after = replace(game.round, stopped=game.over)
    for card in cards:
        after = after.put_back(card)
    return _with_round(game, after)


def _was_dealt_past(game: GameModel, after: GameModel) -> bool:
    """Whether a card has come back that was out at the last deal. The old shuffle would give the same cards again."""
    if game.real or not (game.drawn or game.scores):
        return False
    out_then = game.round.out_at(len(game.drawn) - 1) if game.drawn else game.round.discards
    return bool(Counter(out_then) - Counter(after.out))


def _reshuffled(game: GameModel, entropy: int) -> GameModel:
    if not game.can_reshuffle:
        return game
    return replace(game, round=game.round.reshuffled(game.own_discards), seed=entropy, fresh=False)
