"""A bag as people type it."""

import pytest

from urnest.app.pages.bag.bag_text import bag_text, usual_noun
from urnest.app.pages.bag.typed_bag import read_bag
from urnest.app.shared.story.model import Hidden, Kind
from urnest.errors import InputError

BAGS = [
    ("A bag has 4 red, 3 green and 2 yellow counters", {"red": 4, "green": 3, "yellow": 2}, "counter"),
    ("  FIVE red;\nthree blue. ", {"red": 5, "blue": 3}, None),
    ("12 marbles, 5 of them red", {"red": 5, "other": 7}, "marble"),
    ("red and blue in the ratio 2:3", {"red": 2, "blue": 3}, None),
    ("red and blue beads in the ratio 2:3, 20 in all", {"red": 8, "blue": 12}, "bead"),
    ("6 milk and 4 dark chocolates", {"milk": 6, "dark": 4}, "chocolate"),
    ("1 red and 2 blue socks", {"red": 1, "blue": 2}, "sock"),
    ("3 apples and 2 pears", {"apples": 3, "pears": 2}, None),
    ("1 apple and 2 green pears", {"apple": 1, "green pears": 2}, None),
    ("cards 1 to 3", {"1": 1, "2": 1, "3": 1}, "card"),
    ("Three tiles are numbered from 4–6.", {"4": 1, "5": 1, "6": 1}, "tile"),
    ("Two cards numbered 1 and 3 cards numbered 2", {"1": 2, "2": 3}, "card"),
    ("Bag 2 has 3 discs marked 7, 8, 8", {"7": 1, "8": 2}, "disc"),
    ("1, 2, 2 and 5", {"1": 1, "2": 2, "5": 1}, None),
    ("30x1, 2x7", {"1": 30, "7": 2}, None),
    ("1: 30%, 2: 0.7", {"1": 3, "2": 7}, None),
    ("the letters of the word Banana", {"B": 1, "A": 3, "N": 2}, "letter"),
    ("3 20p coins and 2 50p coins", {"20p": 3, "50p": 2}, "coin"),
    ("A purse has two 20p coins and a £1 coin.", {"20p": 2, "£1": 1}, "coin"),
    ("4 £1 coins", {"£1": 4}, "coin"),
    ("2 10-cent coins", {"10-cent": 2}, "coin"),
    ("two five cent coins and 3 10 cent coins", {"5-cent": 2, "10-cent": 3}, "coin"),
    ("3 size 8 socks", {"size 8": 3}, "sock"),
    ("3 socks of size 8 and 2 socks of size 9", {"size 8": 3, "size 9": 2}, "sock"),
    ("3 red size 8 socks", {"red size 8": 3}, "sock"),
    ("3 old 20p coins", {"old 20p": 3}, "coin"),
    ("1 20p coin and 1 50p coin", {"20p": 1, "50p": 1}, "coin"),
    ("2 50p coins and 3 pound coins", {"50p": 2, "pound": 3}, "coin"),
    ("2 £1.50 and 3 £1,000 tickets", {"£1.50": 2, "£1,000": 3}, "ticket"),
    ("3 A4 and 2 A5 sheets", {"A4": 3, "A5": 2}, "sheet"),
    ("3x20p, 2x50p", {"20p": 3, "50p": 2}, None),
    ("20p: 3, red: 2", {"20p": 3, "red": 2}, None),
    ("red and 20p in the ratio 1:2", {"red": 1, "20p": 2}, None),
    ("Year 7 has 12 boys and 8 girls", {"boys": 12, "girls": 8}, None),
    # These numbers are counts.
    ("8g 11p", {"g": 8, "p": 11}, None),
    ("Bag #1: R8 W11", {"R": 8, "W": 11}, None),
    ("12. A bag has $8$ red and $11$ white beads.", {"red": 8, "white": 11}, "bead"),
    ("5-red, 3-blue", {"red": 5, "blue": 3}, None),
    ("first year 3, second year 2", {"first year": 3, "second year": 2}, None),
]


@pytest.mark.parametrize(("text", "counts", "noun"), BAGS)
def test_a_bag_is_read_and_written_back(text, counts, noun):
    typed = read_bag(text, Kind.BAG)
    assert (typed.bag.counts, typed.noun) == (counts, noun)
    written = bag_text(typed.bag, noun or usual_noun(list(counts)))
    assert read_bag(written, Kind.BAG).bag == typed.bag


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("red, blue, red and green", {"red": 2, "blue": 1, "green": 1}),
        ("0.4 win, 0.6 lose", {"win": 2, "lose": 3}),
        ("10p, 20p, 10p", {"10p": 2, "20p": 1}),
        ("1 20p and 1 lose", {"20p": 1, "lose": 1}),
        ("1 to 4", {"1": 1, "2": 1, "3": 1, "4": 1}),
        ("three red and one blue", {"red": 3, "blue": 1}),
    ],
)
def test_a_spinner_is_read_and_written_back(text, counts):
    spinner = read_bag(text, Kind.SPINNER).bag
    assert (spinner.counts, spinner.kind) == (counts, Kind.SPINNER)
    assert read_bag(bag_text(spinner, "ball"), Kind.SPINNER).bag == spinner


@pytest.mark.parametrize(
    ("text", "hidden", "name"),
    [
        ("n red and 3 blue", Hidden.COUNT, "red"),
        ("5 red and x blue balls", Hidden.COUNT, "blue"),
        ("n 20p coins and 3 50p coins", Hidden.COUNT, "20p"),
        ("n coins: 2 red and the rest 50p", Hidden.TOTAL, "50p"),
        ("12 marbles, n of them red", Hidden.SPLIT, "red"),
        ("There are n beads in a jar. 7 are green. The rest are pink.", Hidden.TOTAL, "pink"),
        ("n counters: 2 red and the rest blue", Hidden.TOTAL, "blue"),
        ("red and blue in the ratio 8:9, n in all", Hidden.SIZE, ""),
        ("red and blue in the ratio 1:1, n in all", Hidden.SIZE, ""),
    ],
)
def test_n_stands_for_a_count_or_a_total(text, hidden, name):
    typed = read_bag(text, Kind.BAG)
    assert (typed.unknown.hidden, typed.unknown.name or typed.unknown.rest) == (hidden, name)
    again = read_bag(bag_text(typed.bag, typed.noun or "ball", typed.unknown), Kind.BAG)
    assert (again.bag, again.unknown) == (typed.bag, typed.unknown)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "Say what is there"),
        ("5 red and 3", "needs a color"),
        ("10 cards numbered 1 to 20", "says 10, but lists 20"),
        ("5 red, 3 red", "twice"),
        ("3 20p and 50p coins", "“50p coins” needs a count"),
        ("12 5R 7B", "“5R 7B” could be one kind or several"),
        ("3 8 socks", "“3 8 socks” has two numbers"),
        ("3 Apollo 11 and 2 Apollo 13", "“3 Apollo 11” has two numbers"),
        ("3 red balls numbered 1 and 2 blue", "“numbered 1” gives a number to something with a name"),
        ("n red and n blue", "just once"),
        ("n red and 2n blue", "Write n for one count"),
        ("cards 1 to 999999999999", "at most"),
        ("1: 30%, 2: 30%", "add up to 3/5"),
        ("5 red " * 400, "too long"),
    ],
)
def test_a_bad_bag_is_told_why(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read_bag(text, Kind.BAG)
