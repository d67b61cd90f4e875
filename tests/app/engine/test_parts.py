import json
import re
from collections import Counter

import pytest

from tests.driver import SITE, Tab
from urnest.app.engine.catalogue import PAGES
from urnest.app.engine.parts import changed, controls_in, split
from urnest.app.engine.request import Request
from urnest.app.pages.deck import EXAMPLES
from urnest.app.state.messages import Draw

DECK = "deck.html#cards=Land:24,Spell:36&goal=need:2:Land&seed=1"
LINKS = [f"{name}.html" for name in PAGES] + [f"deck.html#{link}" for link in EXAMPLES.values()]


def play_parts(reply):
    return dict(dict(reply["regions"])["play"])


def controls_sent(reply):
    return controls_in("".join(play_parts(reply).values()))


def draw(tab, **details):
    return json.loads(tab.engine.reply(Request(Draw(), site=SITE, **details)))


def redrawn(html, id, content):
    """Puts content into an element, by counting the tags of that element's kind."""
    id, _, place = id.partition(" ")
    opening = re.search(rf'<(\w+)[^>]* id="{id}"[^>]*>', html)
    if place:
        start = list(re.compile("<li[ >]").finditer(html, opening.end()))[int(place)].start()
        return "".join([html[:start], content, html[start:].partition("</li>")[2]])
    depth = 1
    for tag in re.compile(rf"<(/?){opening[1]}\b").finditer(html, opening.end()):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return "".join([html[: opening.end()], content, html[tag.start() :]])
    raise AssertionError(f"{id} is never closed")


def whole_page(tab):
    return "".join(f'<div id="{id}">{html}</div>' for id, html in tab.engine.shown.items())


@pytest.mark.parametrize("link", LINKS)
def test_the_parts_sent_turn_each_page_into_the_next(link):
    tab = Tab(link)
    page = whole_page(tab)
    for turn in range(6):
        moves = [each for each in tab.page("play").buttons if "data-message" in each and "aria-disabled" not in each]
        if moves:
            tab.press(moves[turn // 2 % len(moves)])
            for _, parts in tab.reply["regions"]:
                for id, html in parts:
                    page = redrawn(page, id, html)
        assert page == whole_page(tab)
        assert max(Counter(re.findall(r' id="([^"]*)"', page)).values()) == 1


def test_a_part_whose_own_tag_changes_is_sent_with_what_holds_it():
    old, new = '<div id="a" class="lit">1</div>', '<div id="a">1</div>'
    assert list(changed("play", old, new, set())) == [("play", new)]


def test_text_that_looks_like_a_tag_splits_nothing():
    tab = Tab(DECK).type(cards='24 Land\n36 </div><div id="x">')
    assert list(split(tab.engine.shown["play"]).parts) == ["felt", "side"]


def test_a_draw_leaves_the_editor_alone():
    reply = draw(Tab(DECK).click("Draw"))
    assert "spread" in play_parts(reply)
    assert "cards" not in controls_sent(reply)


def test_a_draw_sends_one_chip_of_the_tray():
    sent = play_parts(draw(Tab(DECK).click("Draw")))
    assert len([id for id in sent if id.startswith("rest ")]) == 1
    assert "rest" not in sent


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<li>1</li><p>1</p>", "<li>2</li><p>2</p>"),
        ("<li>1<ul><li>0</li></ul></li>", "<li>2<ul><li>0</li></ul></li>"),
        ('<li id="a">1</li>', '<li id="b">1</li>'),
        ("<li><details>1</details></li>", "<li><details>2</details></li>"),
        ("<li>1</li>" * 7, "<li>2</li>" * 7),
    ],
)
def test_an_item_is_not_sent_alone_unless_that_is_all(old, new):
    assert list(changed("play", old, new, set())) == [("play", new)]


def test_a_new_count_leaves_the_goal_alone():
    sent = play_parts(Tab(DECK).type(cards="25 Land\n36 Spell").reply)
    assert {"list-box", "list-size", "deck-verdict"} <= set(sent)
    assert "goal" not in sent


def test_a_box_that_kept_its_text_is_sent_once_more():
    tab = Tab(DECK).click("Draw")
    assert "cards" in controls_sent(draw(tab, spared="cards"))
    assert "cards" not in controls_sent(draw(tab))


def test_an_edited_control_is_put_right_even_if_its_html_is_the_same():
    tab = Tab(DECK).click("Draw").type(cards="24 Land\n36 Spell")
    tab.type(cards="24 Land\n36 Spell")
    assert tab.reply["regions"] == []
    assert "cards" in controls_sent(draw(tab))


def test_regions_come_whole_after_a_reply_that_was_not_drawn():
    tab = Tab(DECK).click("Draw")
    assert play_parts(draw(tab, drawn=False)) == {"play": tab.engine.shown["play"]}
