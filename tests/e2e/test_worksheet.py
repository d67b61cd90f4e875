"""The worksheet in a browser, and on paper."""

import io
import re
from unicodedata import normalize

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.e2e.test_everyone import AXE, UNFOLD, load_axe, looks
from urnest.app.pages.worksheet import example
from urnest.app.shared.story.model import About, Bag, Check, Is, Part, Question, Step, Story, Then, named
from urnest.app.shared.story.posing import posed
from urnest.app.state import sheets
from urnest.app.state.sheets import Entry, Space

EXAMPLE = f"worksheet.html#{example.LINK}"
FIRST = "[aria-label='Question 1']"
FLAGS = f"{FIRST} [role=status]"
CODE = re.compile(r"def |return |import |Bag\(|\.draw\(|print\(|==")


def crowded():
    """Four questions, each with five parts and a tall tree."""
    entries = []
    for red, space in zip(range(4, 8), [Space.BLANK, Space.HALF] * 2, strict=True):
        story = Story((Bag((("red", red), ("blue", 3), ("green", 2))),), (Step(2, then=Then.BACK),))
        given = (Part(About.COUNT, named("green"), Check(Is.AT_MOST)),)
        events = [Part(), Part(About.DIFFERENT), *(Part(About.DRAW, named(name)) for name in story.names)]
        asked = [posed(story, Question((event,), given)) for event in events]
        parts = tuple(sheets.Part(each.asks) for each in asked)
        entries.append(Entry(asked[0].text, asked[0].story, parts, space=space))
    return f"worksheet.html#v=1&questions={sheets.packed(tuple(entries))}"


def printed(tab, button, paper="A4"):
    """The text of each page, with ligatures as plain letters."""
    tab.page.emulate_media(media="screen")
    tab.click(button).page.emulate_media(media="print")
    pages = PdfReader(io.BytesIO(tab.page.pdf(format=paper))).pages
    return [" ".join(normalize("NFKC", page.extract_text()).split()) for page in pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("link", [EXAMPLE, crowded()], ids=["example", "crowded"])
def test_four_questions_print_on_two_pages_and_none_is_split(tab, link, paper):
    pages = printed(tab.open(link), "Print the worksheet", paper)
    assert len(pages) <= 2
    assert re.findall(r"(\d)\. (?:A bag|Bag A)", " ".join(pages)) == list("1234")
    assert all(re.match(r"\d\. ", page) for page in pages[1:])


def test_the_sheet_has_no_answers_and_the_key_has_working_and_no_code(tab):
    tab.open(EXAMPLE).page.locator("#field-versions-2").check()
    sheet = printed(tab.wait(), "Print the worksheet")
    key = " ".join(printed(tab, "Print the key"))
    assert len(sheet) == 4
    assert "Version A" in sheet[0]
    assert "Version B" in sheet[2]
    for answer in "13/28", "4/7", "9/100", "4/15", "Answer", "Key":
        assert answer in key
        assert answer not in " ".join(sheet)
    assert "5/8 × 4/7" in key
    assert "Version B" in key
    assert not CODE.search(key)


@pytest.mark.parametrize("name", ["index", "deck", "socks", "rabbits", "write", "bag"])
def test_no_pages_own_key_has_code(tab, name):
    key = " ".join(printed(tab.open(f"{name}.html").unfold("Export"), "Print it with the answer key"))
    assert "Answer key" in key
    assert not CODE.search(key)


def test_a_worksheet_goes_from_your_bag_to_paper_in_a_few_taps(tab):
    tab.open("bag.html").click("Add to worksheet", "Add “given that”", "Add to worksheet")
    tab.click("Remove given 1").fill("What is in A", "4 green and 6 yellow counters")
    tab.box("Step 1: what next").select_option(index=1)
    tab.wait().click("Add to worksheet").fill("What is in A", "3 mint, 4 toffee and 2 lemon sweets")
    tab.box("Part 1: about what").select_option("at least")
    tab.wait().click("Add to worksheet", "Two dice", "Add to worksheet").go("Your worksheet: 4 questions")
    tab.click("Half-filled tree")
    first, second = printed(tab, "Print the worksheet")
    assert "(b) Given that the first ball is red" in first
    assert "4. A fair die" in second


@pytest.mark.parametrize(("start", "way", "end"), [(2, "up", 1), (2, "down", 3)])
def test_an_open_edit_and_the_focus_follow_a_question_that_is_moved(tab, start, way, end):
    tab.open(EXAMPLE).box(f"Question {start}").locator("summary").click()
    tab.fill(f"The story of question {start}", "Ann takes two of 5 red and 3 blue.")
    tab.button(f"Move question {start} {way}").press("Enter")
    expect(tab.wait().box(f"The story of question {end}")).to_have_value("Ann takes two of 5 red and 3 blue.")
    expect(tab.box(f"The story of question {end}")).to_be_visible()
    expect(tab.box(f"The story of question {start}")).to_be_hidden()
    expect(tab.button(f"Move question {end} {way}")).to_be_focused()
    expect(tab.button(f"Move question {end} {way}")).to_be_in_viewport()
    tab.button(f"Move part {end}(a) down").press("Enter")
    expect(tab.wait().button(f"Move part {end}(b) down")).to_be_focused()


def test_two_tabs_collect_one_sheet_and_a_double_tap_adds_once(visitor):
    sheet = visitor().open("worksheet.html").sees("#play", "No questions yet")
    other = visitor(sheet.context).open("bag.html")
    other.button("Add to worksheet").dblclick()
    other.sees("#collect", "Your worksheet: 1 question")
    sheet.sees(FIRST, "5 red").unfold("Edit").fill("The story of question 1", "Ann takes two of six red pens.")
    sheet.sees(FLAGS, "six red").click("Change the numbers of 1")
    sheet.fill("What is in A", "6 red and 3 blue").click("Update question 1")
    sheet.go("Your worksheet: 1 question").sees(FIRST, "Ann takes").sees(FLAGS, "leaves out “3 blue”")
    expect(sheet.box("Question 2")).to_have_count(0)


@pytest.mark.parametrize(
    "link",
    ["worksheet.html", f"{EXAMPLE}&versions=2", f"{EXAMPLE}&pupil=1&tries=1-1:0.09,2-1:x"],
    ids=["empty", "teacher", "pupil"],
)
def test_axe_finds_nothing_on_a_worksheet(tab, link):
    load_axe(tab.open(link))
    tab.page.evaluate(UNFOLD)
    for width in looks(tab):
        assert tab.page.evaluate(AXE, "html") == [], width
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width
