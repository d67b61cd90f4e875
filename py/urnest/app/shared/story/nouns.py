"""The small change of English: plurals, articles, numbers in words, and what things are called."""

import re

from urnest.app.shared.story.model import EVERY_STEP, LETTERS, PACKS, Kind, Story

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
PLURALS = {
    "person": "people", "child": "children", "man": "men", "woman": "women", "die": "dice", "mouse": "mice",
    "goose": "geese", "fish": "fish", "sheep": "sheep", "knife": "knives", "leaf": "leaves", "scarf": "scarves",
    "loaf": "loaves", "tomato": "tomatoes", "potato": "potatoes", "mango": "mangoes", "domino": "dominoes",
    "bus": "buses", "cookie": "cookies", "brownie": "brownies", "movie": "movies", "smoothie": "smoothies",
    "kiwi": "kiwis", "taxi": "taxis",
}  # fmt: skip
SINGULARS = {many: one for one, many in PLURALS.items()}
PEOPLE = {"boy", "girl", "man", "woman", "child", "adult", "student", "pupil", "teacher"}
DRAWS = {Kind.COIN: "toss", Kind.DIE: "roll", Kind.SPINNER: "spin"}


def singular(noun: str) -> str:
    """
    >>> [singular(noun) for noun in ["apples", "cherries", "peaches", "pies", "glass", "old men"]]
    ['apple', 'cherry', 'peach', 'pie', 'glass', 'old man']
    """
    start, space, last = noun.rpartition(" ")
    if last in SINGULARS:
        return start + space + SINGULARS[last]
    if re.search(r"\w\wies$", last):
        return noun[:-3] + "y"
    if last.endswith(("ches", "shes", "sses", "xes")):
        return noun[:-2]
    return noun[:-1] if re.search(r"\w[^siu]s$", last) else noun


def plural(noun: str) -> str:
    """
    >>> [plural(noun) for noun in ["ball", "balls", "cherry", "toy", "toss", "person"]]
    ['balls', 'balls', 'cherries', 'toys', 'tosses', 'people']
    """
    start, space, last = noun.rpartition(" ")
    if last in PLURALS:
        return start + space + PLURALS[last]
    if singular(noun) != noun:
        return noun
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def inflected(noun: str, number: int) -> str:
    return singular(noun) if number == 1 else plural(noun)


def with_article(noun: str) -> str:
    """
    >>> [with_article(noun) for noun in ["apple", "unicorn", "8", "18", "180"]]
    ['an apple', 'a unicorn', 'an 8', 'an 18', 'a 180']
    """
    return f"an {noun}" if re.match("(?!uni|eu|one)[aeiou]|hour|8|1[18](?!\\d)", noun.lower()) else f"a {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_words(number: int) -> str:
    return NUMBERS[number] if 0 < number < len(NUMBERS) else f"{number:,}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{in_words(number)} times")


def ordinal(number: int) -> str:
    """
    >>> [ordinal(number) for number in [2, 11, 21, 23]]
    ['second', '11th', '21st', '23rd']
    """
    if 0 < number <= len(ORDINALS):
        return ORDINALS[number - 1]
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def is_only_one(story: Story, index: int) -> bool:
    """Whether a bag needs no letter, since nothing else is of its kind."""
    return sum(bag.kind is story.bags[index].kind for bag in story.bags) == 1


def bag_name(story: Story, index: int) -> str:
    kind = story.bags[index].kind
    return f"the {kind}" if is_only_one(story, index) else f"{kind} {LETTERS[index]}"


def are_people(story: Story) -> bool:
    return not story.noun and all(singular(name) in PEOPLE for name in story.names)


def thing(story: Story) -> str:
    return "person" if are_people(story) else singular(story.noun) or "item"


def draw_noun(story: Story, step: int = EVERY_STEP) -> str:
    """What one draw of a step is called: a ball, a toss, a roll."""
    steps = story.steps if step == EVERY_STEP else [story.steps[step - 1]]
    nouns = {DRAWS.get(story.bags[source].kind, thing(story)) for each in steps for source in story.sources(each)}
    return nouns.pop() if len(nouns) == 1 else "result"


def is_noun(story: Story, name: str) -> bool:
    """Whether a name takes "a" and a plural, as "apple" does and "red", "heads" and "Ann" do not."""
    if story.noun == "card" and name in dict(PACKS["suit"] + PACKS["rank"]):
        return True
    is_in_a_bag = any(name in bag.names for bag in story.bags if not bag.is_device)
    are_colors = all(is_color(each) for bag in story.bags if name in bag.names for each in bag.names)
    is_common = name[0].islower() or (has_digits(name) and name.rpartition(" ")[2].isalpha())  # as "£5 notes" is
    return not story.noun and is_in_a_bag and is_common and len(name) > 1 and not are_colors


def has_digits(name: str) -> bool:
    return any(map(str.isdecimal, name))


def is_color(name: str) -> bool:
    colors = "red|blue|green|yellow|black|white|orange|purple|pink|brown|gr[ae]y|gold|silver|violet|navy|cream"
    return bool(re.fullmatch(f"((light|dark) )?({colors})", name.lower()))
