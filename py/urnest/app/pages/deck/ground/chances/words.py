"""Saying the question back: when the goal is judged, and every switch that is on."""

from urnest.app.pages.deck.goals import clauses
from urnest.app.pages.deck.goals.clauses import ANY_OTHER
from urnest.app.pages.deck.ground.chances.question import DrawQuestion, Opening
from urnest.app.pages.deck.ground.chances.swapping import Pile, Trade
from urnest.app.pages.deck.ground.games import Rule
from urnest.app.state.fields import chance_text
from urnest.app.ui import number_text

HOW_TO_MULLIGAN = {
    Rule.LONDON: "Shuffle your hand back and draw a full new one. "
    "When you keep, put one card on the bottom for each mulligan.",
    Rule.SWAP: "Once only: set any cards aside and draw that many. Then the old ones are shuffled back in.",
    Rule.REDRAW: "Shuffle your hand back and draw a full new one. It costs you no cards.",
    Rule.NONE: "You keep the first hand.",
}


def when(question: DrawQuestion) -> str:
    """As in “by turn 4 on the play”, or “in 9 draws”."""
    if question.turns and question.turns.posed:
        return question.turns.when(question.cards_drawn(question.draws))
    return f"in {number_text.count(question.draws, question.draw_noun)}{question.turn_note(question.draws)}"


def in_brief(question: DrawQuestion) -> str:
    """As in “by turn 4, with mulligans”."""
    switches = {"with mulligans": question.has_mulligans, "with your given": question.given}
    return ", ".join([when(question), *(switch for switch, is_on in switches.items() if is_on)])


def given_cards(question: DrawQuestion) -> str:
    """The cards that what is given is about, and their verb."""
    if question.of_opening and question.has_mulligans:
        london = question.opening and question.opening.rule is Rule.LONDON
        return (
            f"the {question.first_cards} cards of the hand that you keep have"
            if london
            else "the hand that you keep has"
        )
    if question.of_opening:
        return f"the opening hand of {question.first_cards:,} has"
    if question.has_mulligans:
        return "all the cards that you hold by then have"
    cards = len(question.held) + question.draws
    return "the one card drawn has" if cards == 1 else f"all {cards:,} cards drawn have"


def conditions(question: DrawQuestion) -> str:
    """The sentences that follow the goal's, each with a space before it."""
    said = _opening(question.opening) if question.opening else []
    if question.given:
        said.append(f"Given: {given_cards(question)} {clauses.sentence(question.given)}.")
    if question.replace:
        said.append("Each card is put back.")
    return "".join(f" {sentence}" for sentence in said)


def _opening(opening: Opening) -> list[str]:
    said = []
    if opening.keep:
        said.append(f"You mulligan unless you are dealt {clauses.sentence(opening.keep)}.")
    elif opening.times:
        said.append("You take the best mulligans for that.")
    if opening.basics:
        said.append("A hand with no Basic Pokémon is redrawn.")
    if opening.weaknesses:
        said.append("No weakness is in the opening hand.")
    return said


def dealing(opening: Opening) -> str:
    """The rules in full, for a reader who cannot see the page."""
    said = [f"You are dealt {number_text.count(opening.hand, 'card')}."]
    if opening.basics:
        said.append(f"The Basic Pokémon are {_in_full(opening.basics)}.")
    if opening.weaknesses:
        said.append(f"The weaknesses, {_in_full(opening.weaknesses)}, are replaced and then shuffled back in.")
    if opening.times:
        said += [f"You may take up to {number_text.count(opening.times, 'mulligan')}.", HOW_TO_MULLIGAN[opening.rule]]
    if opening.free:
        said.append("The first is free." if opening.free == 1 else f"The first {opening.free} are free.")
    if opening.times and opening.keep and opening.rule is not Rule.REDRAW:
        said.append("You give up the cards that the goal needs least.")
    return " ".join(said)


def _in_full(cards: tuple[str, ...]) -> str:
    return number_text.listed(list(cards), most=len(cards))


def unnamed(question: DrawQuestion) -> str:
    """What follows “any card”, for the cards that make no difference."""
    return f"that the {'goal' if question.all_combos == question.combos else 'question'} does not name"


def copies(count: int, card: Pile) -> str:
    if card.is_group:
        return f"{number_text.count(count, 'card')} in “{card.name}”"
    return f"{number_text.count(count, 'copy', 'copies')} of “{card.name}”"


def filler(trade: Trade, *, every: bool = False) -> str:
    pile = trade.filler
    if not pile.is_group:
        return f"every “{pile.members[0]}”" if every else f"“{pile.members[0]}”"
    which = "every" if every else "any"
    card = f"{which} card" if pile.whole else f"{which} other card"
    return f"{card} {unnamed(trade.question)}" if pile.name == ANY_OTHER else f"{card} in “{pile.name}”"


def fewest(trade: Trade, count: int | None) -> str:
    aim = f"{chance_text(trade.target)} {when(trade.question)}"
    if count is None:
        most = copies(trade.slots, trade.card)
        return f"Swapping out {filler(trade, every=True)} gives you {most}. No count up to that reaches {aim}."
    return f"Reaching {aim} takes {copies(count, trade.card)}."


def what_is_swapped(trade: Trade) -> str:
    card = trade.card
    added = f"card that you add to “{card.name}”" if card.is_group else f"“{card.name}” that you add"
    said = f"Each {added} replaces {filler(trade)}. The deck stays at {trade.question.total:,} cards."
    if trade.filler.name == ANY_OTHER and trade.question.wild:
        said += " Wilds are not swapped out."
    return said
