"""A game's rules, in words."""

import htpy as h

from urnest.app.pages.game.faces import ACTIONS, modifier_text
from urnest.app.pages.game.model import GameModel
from urnest.app.shared.card_table import handout
from urnest.app.state.fields import chance_text
from urnest.app.ui import number_text
from urnest.exact.stopping.cards import BLANK, SAVE, AnyCard, Card, Modifier, Save

LONGEST_UNFOLDED = 190  # characters: any more would push a phone's buttons off its screen
QUESTION = "Draw or stop?"


def intro(game: GameModel) -> h.Node:
    if game.preset:
        return [h.p[f"{game.preset.story} {QUESTION}"], h.p(".credit")[game.preset.omits]]
    cards = [_cards(copies, card) for card, copies in game.printed_deck.copies.items()]
    busts = _ways_to_bust(game)
    you_bust = "You bust with" if game.keeps else "You bust to 0 with"
    bust_rule = f"{you_bust} {number_text.listed(busts, 'or', len(busts))}." if busts else ""
    further = list(filter(None, [_keeps_rule(game) if busts else "", *_special_rules(game), _bonus_rule(game)]))
    deck = f"The deck has {number_text.listed(cards, most=len(cards))}."
    story = _sentences(deck, "Score the points you turn.", bust_rule, *further, QUESTION)
    if len(story) <= LONGEST_UNFOLDED:
        return h.p[story]
    size = number_text.count(len(game.whole_deck.cards), "card")
    gist = _sentences(f"Turn up to {size} and score their points.", "Hazards can bust you." if busts else "", QUESTION)
    in_full = [_list("The deck has:", cards), _list(f"{you_bust}:", busts), [h.p[rule] for rule in further]]
    return [h.p[gist], h.details("#rules")[h.summary["The rules in full"], in_full]]


def about(game: GameModel, chart: str) -> str:
    if game.preset:
        return _sentences(f"{game.preset.name}.", *handout.conditions(game))
    cards = [_cards(copies, card) for card, copies in game.printed_deck.copies.items()]
    rules = [f"The deck has {number_text.listed(cards)}."]
    if busts := _ways_to_bust(game):
        rules += [f"You bust with {number_text.listed(busts, 'or', 4)}.", _keeps_rule(game)]
    return _sentences(*rules, _bonus_rule(game), *handout.conditions(game))


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _list(title: str, items: list[str]) -> h.Node:
    return [h.p[title], h.ul[[h.li[item] for item in items]]] if items else None


def _cards(copies: int, card: AnyCard) -> str:
    if isinstance(card, Save):
        return number_text.count(copies, "save")
    if card in ACTIONS:
        return number_text.count(copies, f"“{ACTIONS[card].name}” card")
    if isinstance(card, Modifier):
        return number_text.count(copies, "blank" if card == BLANK else f"“{modifier_text(card)}” card")
    worth = f"worth {number_text.whole(card.points)}"
    if card.hazard is None:
        return f"{number_text.count(copies, 'card')} {worth}"
    named = number_text.count(copies, f"“{card.hazard}” card")
    weight = "" if card.weight == 1 else f"(weight {number_text.whole(card.weight)})"
    return _sentences(named, worth if card.points else "", weight)


def _ways_to_bust(game: GameModel) -> list[str]:
    kinds = game.printed_deck.copies
    in_the_deck = {card.hazard for card in kinds}
    weighted = {card.hazard for card in kinds if card.weight != 1}
    return [_too_much(hazard, limit, hazard in weighted) for hazard, limit in game.limits if hazard in in_the_deck]


def _too_much(hazard: str, limit: int, weighted: bool) -> str:
    if weighted:
        return f"“{hazard}” cards that weigh more than {number_text.whole(limit)} in all"
    if limit:
        return f"more than {number_text.count(limit, f'“{hazard}” card')}"
    return f"any “{hazard}” card"


def _keeps_rule(game: GameModel) -> str:
    if not game.keeps:
        return ""
    score = "your score with that card" if game.whole_deck.bust_counts else "the score you had"
    if game.keeps == 1:
        return f"A bust keeps {score}."
    return f"A bust keeps {chance_text(game.keeps)} of {score}, rounded down."


def _special_rules(game: GameModel) -> list[str]:
    kinds = game.printed_deck.copies
    modifiers = [card for card in kinds if isinstance(card, Modifier)]
    multiplies, adds = any(card.times != 1 for card in modifiers), any(card.plus for card in modifiers)
    rules = []
    if multiplies:
        rules.append("A “×” card multiplies your points.")
    if adds:
        rules.append("A “+” card is added after that." if multiplies else "A “+” card adds to your score.")
    if kinds[SAVE]:
        rules.append("A save cancels the next card that would bust.")
    if kinds[SAVE] > 1:
        rules.append("You can hold only one save at a time.")
    if kinds[BLANK]:
        rules.append("A blank does nothing.")
    if game.printed_deck.has_actions:
        rules.append("You give Freeze and Flip 3 away, unless you are the last one in.")
    return rules


def _bonus_rule(game: GameModel) -> str:
    if not game.bonusat:
        return ""
    deck = game.whole_deck.cards
    counted = sum(isinstance(card, Card) for card in deck)
    noun = "card" if counted == len(deck) else "ordinary card"
    if game.bonusat > counted:
        return f"The bonus needs more {noun}s than there are."
    return f"Reaching {number_text.count(game.bonusat, noun)} adds {number_text.whole(game.bonus)} and ends the game."
