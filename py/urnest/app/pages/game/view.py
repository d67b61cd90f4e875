"""The lives left, whose card is tapped, the next round and the cards that are out. The table itself is shared."""

from collections import Counter

import htpy as h

from urnest.app.pages.game import evening
from urnest.app.pages.game.editor import examples
from urnest.app.pages.game.fields import THEIRS
from urnest.app.pages.game.model import GameModel
from urnest.app.pages.game.presets import WHOLE_FLIP_SEVEN, After
from urnest.app.pages.game.scoreboard import goal_in_hand, running_total, scoreboard
from urnest.app.shared.card_table.advice import DRAW, last_turned, risk
from urnest.app.shared.card_table.solution import CardTableSolution
from urnest.app.shared.card_table.view import Extras, card_table, tray
from urnest.app.state.messages import Move, NewGame
from urnest.app.state.page import Screen
from urnest.app.ui import cards, controls, number_text
from urnest.app.ui.panels import Block, Panel
from urnest.app.ui.widgets import advice, button, buttons, figure
from urnest.exact.stopping.cards import Card

MOST_HAZARDS_SHOWN = 6
AFTER_A_ROUND = {
    After.DISCARD: "Next round discards everyone’s cards. When the deck runs out, they are shuffled in for you.",
    After.RETURN: "Next round shuffles every card back in.",
    After.REMOVE: "Next round shuffles the cards back in. One that bust you stays out for good.",
}


def play(screen: Screen[GameModel], solution: CardTableSolution) -> Panel:
    game = screen.model
    rest = h.section("#rest.sheet-card")[
        _still_in_the_deck(game), _cards_out(game), h.h3["Other games"], examples("other")
    ]
    extras = Extras(
        total=running_total(game),
        status=_lives(game),
        must_draw=_must_draw(game),
        stopped="You were frozen" if game.round.frozen else "You stopped",
        keypad=_keypad(game) if game.real else (),
        next_round=_next_round(game),
        new_game=evening.StartOver() if game.scores else NewGame(),
        option=[
            _whole_deck_switch(game),
            _last_one_in(game),
            _rivals_save(game),
            _reshuffle_note(game),
            goal_in_hand(game),
        ],
    )
    return card_table(screen, solution, h.fragment[scoreboard(game), rest], extras)


def _must_draw(game: GameModel) -> h.Element | None:
    if not game.must_draw:
        return None
    sentence = [last_turned(game), DRAW, f" You must take {number_text.count(game.must_draw, 'more card')}."]
    if not game.advice:
        return advice(sentence)
    return advice(sentence, figure("You hold", game.position.score, id="stop"), risk(game.position))


def _keypad(game: GameModel) -> list[Block]:
    """Once the player's round is over, every card is someone else's."""
    theirs = game.round.theirs or game.over
    whose = controls.switch(THEIRS, str(int(theirs)), {"0": "Mine", "1": "Theirs"}, off=game.over)
    return [
        h.div(class_=["whose", {"theirs": theirs}])[whose, _played_on_you(game)],
        tray(game, evening.TakeOut if game.over else evening.TapCard),
    ]


def _played_on_you(game: GameModel) -> h.Node:
    if not game.has_all_94_cards:
        return h.small["Whose card is it?"]
    return [
        button("I’m frozen", evening.Freeze(), off=game.over or game.must_draw > 0),
        button("I must flip 3", evening.FlipThree(), off=game.over or game.position.owed > 0),
    ]


def _whole_deck_switch(game: GameModel) -> h.Element | None:
    if not game.is_flip_seven:
        return None
    whole, only_numbers = game.has_all_94_cards, all(isinstance(card, Card) for card in game.drawn + game.out)
    move = evening.UseWholeDeck(not whole) if only_numbers else evening.DropSpecialCards(False)
    return _toggle("whole-deck", f"All {sum(copies for copies, _ in WHOLE_FLIP_SEVEN.cards)} cards", move, on=whole)


def _last_one_in(game: GameModel) -> h.Element | None:
    """It is offered only where it makes a difference."""
    alone = game.round.alone is not None
    if not (alone or game.printed_deck.has_actions or game.rules.reshuffle_after):
        return None
    return _toggle("last-one-in", "Last one in", evening.LastOneIn(not alone), on=alone, off=game.over and not alone)


def _toggle(id: str, label: str, move: Move, *, on: bool, off: bool = False) -> h.Element:
    return h.button(
        ".toggle",
        id=id,
        type="button",
        role="switch",
        aria_checked="true" if on else "false",
        aria_disabled="true" if off else None,
        data_message=move.as_json(),
        data_guarded=move.guarded,
    )[label]


def _rivals_save(game: GameModel) -> h.Element | None:
    """The page does not know which rival holds which card, so it has to be told."""
    card = game.round.rivals_repeat
    if not (card and game.has_all_94_cards):
        return None
    return button(f"Their Second Chance cancelled that {game.face(card).spoken}", evening.RivalSaved(), id="do-saved")


def _reshuffle_note(game: GameModel) -> h.Element | None:
    if game.rules.reshuffle_after and not game.over:
        return h.p("#reshuffle")["The advice looks ahead to the reshuffle, with one rival drawing between your cards."]
    if game.rules.discards and not game.over:
        return h.p("#reshuffle")["The deck may run out. The advice looks ahead to the reshuffle."]
    if any(mark.reshuffles for mark in game.round.marks):
        return h.p("#reshuffle")["The discards were shuffled back in. Cards in front of players stayed out."]
    return None


def _next_round(game: GameModel) -> h.Element | None:
    if not (game.over and (game.drawn or game.round.frozen or game.scores or game.real)):
        return None
    spoken = "Discard these, next round" if game.keeps_discards else ""
    return button("Next round", evening.NextRound(), style="primary", key="R", spoken=spoken)


def _still_in_the_deck(game: GameModel) -> h.Node:
    if not game.real:
        return [
            h.h2["Still in the deck"],
            h.p(".aside")["Has a card been dealt to someone else? Tap it to take it out."],
            tray(game, evening.TakeOut),
        ]
    tip = "Choose Theirs, and tap other players’ cards as they appear. Tap one of your own cards to remove it."
    return [h.h2["At the table"], h.p(".aside")[tip], game.has_all_94_cards and _action_cards(game)]


def _action_cards(game: GameModel) -> h.Node:
    tips = [
        "Is a Freeze or Flip Three played on you? Tap that card for whoever drew it. "
        "Then press “I’m frozen” or “I must flip 3”.",
        "Press “I’m frozen” too when someone else’s seven numbers end the round.",
        "Does a rival use a Second Chance? Tap their repeat, then press “Their Second Chance cancelled that…”.",
    ]
    if game.printed_deck.has_actions:
        tips.append("Is everyone else out? Turn on “Last one in”: then you must take your own Freeze or Flip Three.")
    gift = button("I was handed a Second Chance", evening.Gift(), off=not game.can_be_given_a_save)
    return [[h.p(".aside")[tip] for tip in tips], buttons(gift)]


def _cards_out(game: GameModel) -> h.Node:
    """Every kind has its place, even with none out, so that nothing moves under a finger."""
    out = Counter(game.out)
    chips = [cards.Chip(game.face(card), out[card], evening.PutBack(kind)) for kind, card in enumerate(game.kinds)]
    return [
        h.h3["Out of the deck"],
        cards.tray(chips, counted="out"),
        h.p("#piles.aside")[
            f"Other players hold {number_text.count(game.round.others, 'card')}. "
            f"The discard pile has {number_text.whole(len(game.round.discards))}. Tap a card to put it back. "
            f"{AFTER_A_ROUND[game.after or After.DISCARD]}"
        ],
        buttons(
            game.keeps_discards and button("Reshuffle now", evening.Reshuffle(), off=not game.can_reshuffle),
            button("Put all back", evening.PutAllBack(), id="do-put_back", off=not game.out),
        ),
    ]


def _lives(game: GameModel) -> h.Element | None:
    """For each hazard that can be survived. The known games need none: the hand shows it at a glance."""
    survivable = [hazard for hazard, limit in game.limits if limit]
    if game.preset or not 0 < len(survivable) <= MOST_HAZARDS_SHOWN:
        return None
    if len(game.hazards) == 1:
        return h.p("#lives.lives")[h.b[_room_left(game, survivable[0])]]
    return h.p("#lives.lives")[[h.span[f"{hazard}: ", h.b[_room_left(game, hazard)], " "] for hazard in survivable]]


def _room_left(game: GameModel, hazard: str) -> str:
    """Cards of one weight each cost a life, and losing the last is a bust. Mixed weights have only a total."""
    limit, load = game.rules.limit[hazard], game.position.load[hazard]
    weight, *others = {card.weight for _, card in game.cards if card.hazard == hazard}
    if others or not weight:
        return f"total {number_text.whole(load)}, limit {number_text.whole(limit)}"
    return f"{number_text.count((limit - load) // weight + 1, 'life', 'lives')} left"
