"""The quick renderer against htpy's own."""

import htpy as h
import pytest
from markupsafe import Markup

from tests.driver import SITE, Tab
from urnest.app.engine import frame
from urnest.app.ui.markup import rendered


def every_kind_of_node():
    text = "<b>\"Tom\" & 'Jerry'</b>"
    lazy = (h.li[number] for number in range(2)), map(str, "<>"), lambda: h.i[text]
    return h.div(title=text)[text, Markup(text), 0, True, False, None, "", [h.br, (h.input(value=text),)], lazy]


def test_every_kind_of_node():
    assert rendered(every_kind_of_node()) == str(every_kind_of_node())


@pytest.mark.parametrize("link", ["index.html", "deck.html", "bag.html", "puzzles.html"])
def test_whole_pages(link):
    regions = frame.view(Tab(link).engine.visit, SITE)
    assert rendered(frame.frame(regions)) == str(frame.frame(regions))


def test_a_kept_tag_is_never_taken_for_another():
    for value in True, 1, "1", False, 0, None, "<", Markup("<"):
        assert rendered(h.p(title=value)) == str(h.BaseElement.__call__(h.p, title=value))
    assert rendered(h.p(class_=["a", {"b": True, "c": False}])) == '<p class="a b"></p>'


@pytest.mark.parametrize("no_node", [0.5, b"text"])
def test_what_is_no_node_is_refused(no_node):
    with pytest.raises(TypeError):
        rendered(h.p[[no_node]])
