"""The words that head the parts of a list, and what each does to the cards below it."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from urnest.reading.deck_lists.marks import COMMANDER, Mark


class Part(Enum):
    DECK = auto()
    GROUP = auto()  # a part of whichever board it is in
    SIDEBOARD = auto()  # set aside, until a heading for the deck
    EXTRAS = auto()  # set aside, until the next heading or blank line
    LEADERS = auto()  # the same, but only if they are few: "Commander" may also be a list's title


class Heading(NamedTuple):
    part: Part
    title: str


SIDE_OR_MAYBE = r"side ?(?:board|deck)?|sb|maybe ?(?:board)?"  # the same in a heading, a tag and a table's cell
# English first, then the other languages of Arena.
_SIDEBOARD = (
    rf"{SIDE_OR_MAYBE}|side-(?:board|deck)?|side ?board \w+|considering|extra(?: ?deck)?|inventory"
    r"|réserve|banquillo|reserva|サイドボード|사이드보드|сайдборд|备牌|備牌"
)
_DECK = r"deck(?: ?list)?|main(?: ?(?:board|deck))?|mazo|mazzo|baralho|デッキ|덱|колода|套牌"
LEADER = (
    rf"{COMMANDER}|companion|leaders?|legend|identity|investigator|oathbreaker|signature spell"
    r"|compagnon|compañero|compagno|companheiro|gefährte|相棒|단짝|компаньон|行侣"
)
_EXTRAS = (
    r"tokens|arena cards|attractions|stickers|don!*|digi[- ]?eggs?"
    r"|(?:digi[- ]?egg|egg|digitama|material|plot|don!*) ?deck"
)
# Some games never shuffle these in. In others they are kinds of card, or a title.
NEVER_SHUFFLED = r"hero(?:es)?|house|faction|plots?|agenda|quest|encounter|setup|objectives?|affiliation|warlord"
_ANOTHER_PILE = rf"(?i){NEVER_SHUFFLED}|avatar|atlas|collection|market|\w+ (?:deck|zone)"
_FORGE_EXTRAS = r"(?i)\[(?:avatar|planes|schemes|conspiracy|dungeon|contraptions)\]"
# In other games these words name cards, or kinds of card that are drawn.
_IN_ONE_GAME = (
    (Mark.FLESH_AND_BLOOD, Part.EXTRAS, r"(?:hero|weapons?|equipment|arena)(?:[ /&,]+(?:weapons?|equipment))*"),
    (Mark.RIFTBOUND, Part.EXTRAS, r"(?:chosen )?champion|battlefields?|runes?(?: deck| pool)?"),
    (Mark.STAR_WARS, Part.LEADERS, r"base"),
    (Mark.DIGIMON, Part.EXTRAS, r"eggs?|digitama"),
    (Mark.VAMPIRE, Part.SIDEBOARD, r"crypt(?: ?[:(\[].*)?"),
    (Mark.VAMPIRE, Part.DECK, r"library"),
    (Mark.NETRUNNER, Part.DECK, r"r&d ?/ ?stack"),
)
CARD_TYPE = (
    r"(?:other )?(?:(?:land|creature|spell|instant|artifact|enchantment|planeswalker|battle|monster|trap|trainer"
    r"|character|action|song|item|location|event)s?|sorcery|sorceries|pok[eé]mon|energy)"
)
_ROLE = r"ramp|removal|(?:card )?draw|interaction|counters|threats|finishers|utility|combo|engine|mana|support|other"
_MARKED_HEADING = r"(?i).+(?::|(?:[(\[]|: ?| [-–] )\d+(?: cards?|; [^()]*)?[)\]]?)\**"
_WORDS = {Part.SIDEBOARD: _SIDEBOARD, Part.DECK: _DECK, Part.LEADERS: LEADER, Part.EXTRAS: _EXTRAS}
_REMARK = r"(?<=\w) ?[(（][^()]*[)）](?=\W*$)"  # Sideboard (15/15)
_SIZE = r"(?i)(?:(?<![ :(\[–-])[ :(\[–-]+|(?<=board)\W+)\d+(?: cards?|; [^()]*)?$"


@lru_cache(maxsize=1_000)  # a list is read again with each keystroke, which changes one line
def title_of(line: str) -> str:
    """A heading's words alone: "Lands" from "// Lands (24):" or "// 24 Lands"."""
    title = re.sub(r"(?i)^(?:(?://|#+) ?\d+ |\d+ (?=side ?(?:board|deck)))", "", line)
    marks = "#/!*_=~<>[]():：-–—,;.\t "
    return re.sub(_SIZE, "", title.strip(marks)).strip(marks)


def board_heading(line: str, marks: frozenset[Mark]) -> Heading | None:
    """The heading, if the line starts the deck or some cards outside it."""
    title = title_of(re.sub(_REMARK, "", line))
    of_its_game = [(part, words) for mark, part, words in _IN_ONE_GAME if mark in marks]
    for part, words in [*_WORDS.items(), *of_its_game]:
        if re.fullmatch(rf"(?i)(?:{words})(?: cards| monsters)?", title):
            return Heading(part, title)
    if re.fullmatch(_FORGE_EXTRAS, line):
        return Heading(Part.EXTRAS, title)
    return None


@lru_cache(maxsize=1_000)
def is_card_type(title: str) -> bool:
    return bool(re.fullmatch(rf"(?i){CARD_TYPE}(?: cards)?", title))


def may_be_another_pile(title: str) -> bool:
    return bool(re.fullmatch(_ANOTHER_PILE, title))


def heads_a_group(line: str) -> bool:
    """A card type does, and so does a line like "Ramp (8)" or "Ramp:"."""
    return is_card_type(title_of(line)) or bool(re.fullmatch(_MARKED_HEADING, line))


def could_head_a_group(line: str) -> bool:
    return heads_a_group(line) or bool(re.fullmatch(_ROLE, title_of(line), re.IGNORECASE))


def is_aside_tag(tag: str) -> bool:
    return bool(re.fullmatch(rf"(?i){SIDE_OR_MAYBE}|extra deck|commander|companion", tag))
