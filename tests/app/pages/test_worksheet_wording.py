"""A teacher's wording, against a question's numbers."""

import pytest

from urnest.app.pages.worksheet.wording import Standard, following, misfit


def story(red, blue):
    text = f"A bag holds {red} red and {blue} blue balls. Two are taken, one after the other."
    return Standard(text, ("red", "blue"), (red + blue,))


@pytest.mark.parametrize(
    ("wording", "flag"),
    [
        ("Ann takes 2 of 5 red and 3 blue pens.", ""),
        ("FIVE reds, three blues. She takes one, then another.", ""),
        ("Of 8 pens, 5 are red and the rest blue. Take two.", ""),
        ("5 lemons and 3 limes; take a pair.", ""),
        ("Ann takes 2 of 3 red and 5 blue pens.", "says “3 red”, but the question has “5 red”"),
        ("Ann takes two of twenty-five red and 3 blue.", "says “twenty-five red”, but the question has “5 red”"),
        ("Ann takes four of 5 red and 3 blue pens.", "says “four”, which is not one of the question's numbers"),
        ("Ann takes 2 of 5 red and some blue pens.", "leaves out “3 blue”"),
    ],
)
def test_wording_that_does_not_fit_is_flagged(wording, flag):
    assert misfit(wording, story(5, 3)) == flag


@pytest.mark.parametrize(
    ("old", "wording", "new", "expected"),
    [
        ((5, 3), "Take 2 of 3 blue and 5 red.", (3, 7), "Take 2 of 7 blue and 3 red."),
        ((5, 3), "Five lemons, three limes. Take two.", (21, 4), "Twenty-one lemons, four limes. Take two."),
        ((5, 3), "Of 8 pens, 5 are red. Take 2.", (6, 4), "Of 10 pens, 6 are red. Take 2."),
        ((2, 2), "2 red, 2 blue. Take 2.", (3, 4), "3 red, 4 blue. Take 2."),
        ((4, 4), "4 lemons and 4 limes. Take 2.", (3, 5), None),
        ((2, 3), "2 lemons and 3 limes. Take 2.", (4, 5), None),
        ((5, 3), "3 red and 5 blue. Take 2.", (4, 6), None),
        ((5, 3), "Year 5 has 5 red and 3 blue. Take 2.", (4, 6), None),
        ((4, 4), "Half of 8 pens are red. Take 2.", (3, 7), None),
        ((5, 3), "5 red pens and 3 blue pens. Take 2.", (4, 1), None),
    ],
)
def test_wording_follows_the_numbers_only_where_that_is_clear(old, wording, new, expected):
    assert following(wording, story(*old), story(*new)) == expected


def test_a_part_follows_its_own_numbers_and_its_storys():
    old, new = (
        story(red, 3)._replace(text=f"Is the chance {chance}?", story=story(red, 3).text)
        for red, chance in ((5, "5/14"), (7, "7/15"))
    )
    assert following("With 5 red, is it 5/14?", old, new) == "With 7 red, is it 7/15?"
    assert following("Is it 5/14?", old, new._replace(text="Is the chance not 7/15?")) is None


def test_a_part_need_not_repeat_its_story():
    part = story(5, 3)._replace(text="Is exactly one of the two red?", story=story(5, 3).text)
    assert not misfit("Is just one red?", part)
    assert misfit("Are both red?", part) == "leaves out “one”"


@pytest.mark.parametrize(("one", "two"), [("£1", "£2"), ("1-cent", "2-cent"), ("size 1", "size 2")])
def test_a_number_in_a_name_stays_as_it_is_in_another_version(one, two):
    old, new = (Standard(f"A bag holds {n} {one} and 3 {two}. Take 4.", (one, two)) for n in (2, 6))
    assert following(f"Ann takes 4 of 2 {one} and 3 {two}.", old, new) == f"Ann takes 4 of 6 {one} and 3 {two}."
