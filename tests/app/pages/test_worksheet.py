"""Collecting questions, and all that a teacher and a pupil do with the sheet."""

import json
import zlib
from base64 import urlsafe_b64encode
from fractions import Fraction
from urllib.parse import quote

import pytest

from tests.driver import SITE, Tab
from urnest.app.pages.puzzles.catalogue import PUZZLES
from urnest.app.pages.worksheet import example
from urnest.app.state import sheets
from urnest.app.state.backup import RestoreBackup
from urnest.app.state.in_progress import AddToWorksheet, InProgress
from urnest.app.state.messages import Go, Refresh
from urnest.app.state.sheets import Entry, Key

EXAMPLE = f"worksheet.html#{example.LINK}"
NASTY = """<img src=x onerror="a()">&,:+%\\ 😀"""


def add(tab, *links):
    for link in links:
        assert not tab.send(Go(link)).click("Add to worksheet").alert
    return tab


def sheet_of(*links):
    return add(Tab("puzzles.html"), *links).send(Go("worksheet.html"))


def texts(tab):
    return [entry.text[:9] for entry in tab.model.entries]


def pupils_link(tab):
    return next(found["value"] for _, found in tab.page("share").elements if found.get("id") == "link-challenge")


def bag(red, blue, question=""):
    return f"bag.html#v=1&story=bag:red:{red}:blue:{blue},take:2:A:keep" + (question and f"&question={question}")


BOTH_RED = "all:named:red"


def edits(tab):
    """The ids by which the browser keeps each question's Edit open."""
    return [found["id"] for _, found in tab.page("play").elements if found.get("id", "").startswith("edit-")]


def test_an_edit_stays_with_its_question():
    tab = Tab(EXAMPLE)
    first, second, third, fourth = edits(tab)
    assert edits(tab.click("Move question 2 up")) == [second, first, third, fourth]
    assert edits(tab.click("Remove part 1(a)", "Remove question 3")) == [second, first, fourth]
    _, one, other, _ = edits(tab.click("Split into questions"))
    assert edits(tab.click("Move question 2 down")) == [second, other, one, fourth]
    assert one != other


@pytest.mark.parametrize("name", [puzzle.name for puzzle in PUZZLES])
def test_every_puzzle_can_be_added_without_giving_its_answer_away(name):
    tab = Tab(f"{name}.html").finish()
    before = tab.text("play")
    assert "Your worksheet: 1 question" in tab.click("Add to worksheet").text("adding")
    assert tab.text("play") == before
    [entry] = tab.send(Go("worksheet.html")).model.entries
    assert "?" in entry.text
    assert entry.key.working
    assert entry.key.answer in tab.text("answer")
    assert entry.key.answer not in tab.text("play")


@pytest.mark.parametrize(
    ("link", "answer"),
    [
        ("index.html#drawn=10,9", "15.4531"),
        ("cookie-bowls.html", "60%"),
        ("monty-hall.html#doors=4", "75%"),
        ("urn.html", "total is 34"),
        ("urn.html#ask=bag&real=1&seen=red:1", "Bag A: 70%. Bag B: 30%."),
        ("risk.html", "After a puzzle from Fiddler on the Proof."),
        ("marbles.html", "21 × 35 × 44"),
    ],
)
def test_a_puzzles_key_is_for_its_numbers(link, answer):
    assert answer in sheet_of(link).text("answer")


def test_the_same_question_is_added_once_and_undo_takes_it_back():
    tab = Tab("socks.html").click("Add to worksheet").send(AddToWorksheet()).click("Skip").send(AddToWorksheet())
    assert "This is question 1. Your worksheet: 1 question" in tab.reload().text("adding")
    assert not InProgress(tab.click("Undo", "Undo").stored).entries


def test_a_further_question_about_a_story_is_its_next_part():
    tab = add(Tab("bag.html"), bag(5, 3), "socks.html", bag(5, 3, BOTH_RED))
    assert "This is question 1(b). Your worksheet: 2 questions" in tab.text()
    key = tab.send(Go("worksheet.html")).text("answer")
    assert key.index("Answer: 13/28") < key.index("(b)") < key.index("Answer: 5/14") < key.index("dryer")


def test_a_full_sheet_says_so():
    tab = add(Tab("bag.html"), *(bag(red, 3) for red in range(1, 13)))
    assert "at most 12 questions" in tab.open("socks.html").click("Add to worksheet").alert


def test_the_sheet_survives_back_a_reload_and_another_tab():
    tab = sheet_of("socks.html").type(title="Monday")
    address = tab.link
    assert texts(add(tab, "birthdays.html", "first-ace.html").open(address).reload())[0] == "The dryer"
    assert (len(tab.model.entries), tab.model.title) == (3, "Monday")
    assert not tab.text("offer")
    Tab("full-house.html", tab.stored).click("Add to worksheet")
    assert len(tab.send(Refresh()).model.entries) == 4
    Tab("worksheet.html", tab.stored).click("Remove question 1")
    assert len(tab.type(title="Tuesday").model.entries) == 3
    assert Tab("worksheet.html", tab.stored).model == tab.model


def test_an_empty_page_fills_as_another_tab_adds():
    tab = Tab("worksheet.html")
    assert "No questions yet" in tab.text("play")
    Tab("socks.html", tab.stored).click("Add to worksheet")
    assert texts(tab.send(Refresh())) == ["The dryer"]


def test_no_other_sheet_costs_the_one_in_progress():
    tab = sheet_of("socks.html", "birthdays.html")
    bookmark = tab.link
    tab.click("Remove question 2").type(title="Mine")
    assert not tab.open(EXAMPLE).text("offer")
    for link in bookmark, EXAMPLE:
        tab.open(link).type(title="Theirs").click("Remove question 1")
        assert "Your sheet in progress: 1 question" in tab.text("play")
    assert tab.send(Go("worksheet.html")).model.title == "Mine"
    tab.click("Undo")
    assert Tab("worksheet.html", tab.stored).model.title == "Mine"
    assert "Your other sheet is saved as “Mine”" in tab.click("Work on this sheet").text("offer")
    assert Tab("worksheet.html", tab.stored).model.title == "Theirs"
    assert texts(tab.click("Mine")) == ["The dryer"]


def test_reordering_removing_and_undo():
    tab = Tab(EXAMPLE)
    first = tab.model.entries
    assert tab.click("Move question 2 up").model.entries[:2] == (first[1], first[0])
    assert tab.click("Move part 1(a) down").model.entries[0].parts == first[1].parts[::-1]
    assert tab.click("Remove part 1(b)").model.entries[0].parts == first[1].parts[1:]
    assert len(tab.click("Remove question 4").model.entries) == 3
    assert not tab.click("Clear the sheet").model.entries
    assert tab.reload().click(*["Undo"] * 5).model.entries == first


def test_each_question_gets_a_tree_or_room_to_write():
    tab = sheet_of(bag(5, 3))
    blank = tab.text("play")
    assert "/8" not in blank
    assert "/8" in tab.click("Half-filled tree").text("play")
    assert "svg" not in [tag for tag, _ in tab.click("Room to write").page("play").elements]


def test_changing_the_numbers_keeps_the_wording_and_flags_it():
    tab = sheet_of(bag(5, 3), bag(5, 3, BOTH_RED)).type({"questions.0.0": "Ann takes two of five red and 3 blue pens."})
    assert "Check your wording" not in tab.text("play")
    tab.click("Change the numbers of 1(a)")
    assert tab.reply["page"] == "bag"
    tab.type(bag_a="6 red and 3 blue").click("Update question 1(a)").send(Go("worksheet.html"))
    assert "it says “five red”, but the question has “6 red”" in tab.text("play")
    assert "See the note on question 1." in tab.text("play")
    assert "Answer: 5/12" in tab.text("answer")
    assert "Check your wording" not in tab.click("Use the standard words").text("play")


def test_versions_have_their_own_numbers_wording_and_answers():
    tab = sheet_of(bag(5, 3, BOTH_RED)).type({"questions.0.0": "Ann takes two of 5 red and 3 blue pens."}, versions="4")
    [question] = tab.engine.visit.solution
    assert len({version.story for version in question.versions}) == 4
    for letter, version in zip("ABCD", question.versions, strict=True):
        red, blue = (int(word) for word in version.story.split() if word.isdigit())
        assert version.parts[0].value == Fraction(red * (red - 1), (red + blue) * (red + blue - 1))
        assert f"Version {letter}, seed 1 Name Date 1. {version.story}" in tab.text("play")
        assert f"Version {letter}, seed 1 1. {version.story}" in tab.text("answer")
    key = tab.text("answer")
    assert Tab(tab.link).text("answer") == key
    assert tab.type(version_seed="2").text("answer").replace("seed 2", "seed 1") != key


def test_wording_that_cannot_follow_is_not_printed_with_other_numbers():
    tab = sheet_of(bag(6, 3)).type({"questions.0.0": "Two thirds of the pens are red. Take two."}, versions="2")
    assert "The standard words are used in version B" in tab.text("play")
    assert tab.text("answer").count("Two thirds") == 1


def test_too_much_wording_stays_in_its_box_and_holds_up_printing():
    tab = sheet_of("socks.html").type({"questions.0.0": "x" * 601})
    assert "at most 600 characters" in tab.alert
    assert "x" * 601 in tab.text("play")
    assert "aria-disabled" in tab.button("Print the worksheet")


def test_wording_and_names_stay_text():
    tab = (
        sheet_of(bag(5, 3))
        .type({"questions.0.0": NASTY, "questions.0.1": NASTY}, title=NASTY)
        .apply("name", name=NASTY)
    )
    for page in tab, Tab(tab.link), Tab(pupils_link(tab).removeprefix(SITE)).type({"tries.1-1": NASTY}).apply("tries"):
        assert NASTY in page.text("play")
        assert not [tag for tag, _ in page.page().elements if tag == "img"]


def test_saving_by_name_and_backing_up():
    tab = sheet_of("socks.html").apply("name", name="Monday").click("Clear the sheet")
    [backup] = add(tab, "birthdays.html").click("Download a backup").files.values()
    other = sheet_of("first-ace.html").send(RestoreBackup(backup))
    assert texts(other.click("Monday")) == ["The dryer"]
    assert "birthday" in other.click("Sheet in progress (backup)").text("play")
    assert "ace" in other.send(Go("worksheet.html")).text("answer")
    assert "taken" in other.apply("name", name="Sheet in progress").alert


def test_a_pupil_sees_an_answer_only_after_a_try_and_has_no_teachers_controls():
    teacher = sheet_of(bag(5, 3), bag(5, 3, BOTH_RED), "cookie-bowls.html")
    tab = Tab(pupils_link(teacher).removeprefix(SITE))

    def answers():
        html = "".join(tab.engine.shown.values())
        return [answer for answer in ("13/28", "5/14", "60%") if answer in html or quote(answer, safe="") in html]

    assert {button["text"] for button in tab.page("play").buttons} == {
        "Check",
        "Check the tree",
        "Undo",
        "Print the worksheet",
    }
    tab.type({"tries.tree1-0": "5/8", "tries.tree1-0-0": "5/8"}).click("Check the tree of 1")
    assert "1 of 2 right." in tab.text("play")
    tab.type({"tries.1-1": "dunno"}).click("Check 1(a)")
    assert not answers()
    tab.type({"tries.1-1": "1/2"}).click("Check 1(a)").reload()
    assert answers() == ["13/28"]
    assert 'class="marked right"' not in tab.engine.shown["play"]
    assert 'class="marked right"' in tab.type({"tries.2-1": "0.6"}).click("Check 2").engine.shown["play"]
    assert not tab.stored
    assert "tries" not in pupils_link(tab)


def test_a_pupils_link_is_for_the_version_on_show_and_fits_a_qr_code():
    teacher = Tab(EXAMPLE).type(versions="3", version="C")
    link = pupils_link(teacher)
    assert teacher.engine.visit.solution[0].versions[2].story in Tab(link.removeprefix(SITE)).text("play")
    assert len(link) < 1_000


def packed(rows):
    return urlsafe_b64encode(zlib.compress(json.dumps(rows).encode())).decode()


@pytest.mark.parametrize(
    "questions",
    [
        sheets.packed((Entry("Why?", key=Key("Because.")),))[:-9],
        "%",
        packed(7),
        packed([[1, 2, 3, 4, 5, 6, 7]]),
        packed([["Why?", "", [["", ""]], "", "lines", "", ["No.", [], "1/0"]]]),
        packed([["x" * 300_000, "", [["", ""]], "", "lines", "", None]]),
    ],
    ids=range(6),
)
def test_damaged_questions_are_named_and_cost_nothing(questions):
    tab = sheet_of("socks.html").open(f"worksheet.html#questions={questions}")
    assert "questions are damaged" in tab.alert
    assert texts(tab) == ["The dryer"]


def test_one_question_that_cannot_be_answered_leaves_the_rest():
    entries = (Entry("A story", "nonsense"), Entry("Why?", key=Key("Because.")))
    tab = Tab(f"worksheet.html#questions={sheets.packed(entries)}")
    assert "This question cannot be printed" in tab.text("play")
    assert "Because." in tab.text("answer")


def test_parts_can_be_split_into_questions():
    tab = sheet_of(bag(5, 3), bag(5, 3, BOTH_RED), bag(2, 2))
    before = tab.model.entries
    entries = tab.click("Split into questions").model.entries
    assert [entry.parts for entry in entries] == [before[0].parts[:1], before[0].parts[1:], before[1].parts]
    assert tab.click("Undo").model.entries == before


def test_a_worksheet_is_under_your_bag():
    links = [link for tag, link in Tab("worksheet.html").page("pages").elements if "aria-current" in link]
    assert [link["href"] for link in links] == ["bag.html"]
