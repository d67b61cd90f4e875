from functools import partial

import pytest

from urnest.app.state import solver as solving
from urnest.app.state.solver import Refusal, Solver, Underway
from urnest.errors import LimitError


def counting(last):
    for done in range(1, last):
        yield done / last
    if last == 1:
        raise LimitError("That is too few.")
    return last


def asking(*questions):
    return lambda solver: [solver.gradually(counting, question) for question in questions]


@pytest.fixture
def turn(monkeypatch):
    monkeypatch.setattr(solving, "SECONDS_IN_A_TURN", 0)
    return partial(Solver().for_page, turn=True)


def test_each_turn_goes_to_the_first_question_that_is_unsolved(turn):
    assert [turn(asking(2, 1)) for _ in range(3)] == [
        ([Underway(0.5), Underway(0)], True),
        ([2, Underway(0)], True),
        ([2, Refusal("That is too few.", True)], False),
    ]


def test_a_tap_does_no_work_and_a_new_question_takes_over(turn):
    turn(asking(4))
    assert turn(asking(4), turn=False) == ([Underway(0.25)], True)
    assert turn(asking(2)) == ([Underway(0.5)], True)


def test_a_failed_download_is_not_remembered(turn):
    assert turn(asking(2), turn=False, blocked=Refusal("No NumPy.")) == ([Refusal("No NumPy.")], False)
    assert turn(asking(2)) == ([Underway(0.5)], True)


def test_a_solve_can_be_finished_at_once():
    assert Solver().at_once(counting, 5) == 5


def listing(last):
    for done in range(1, last):
        yield Underway(done / last, list(range(done)))
    return list(range(last))


def test_a_solve_in_pieces_starts_at_once_and_shows_what_it_has(turn):
    def page(solver):
        return solver.piece_by_piece(listing, 3), solver.waits_for_numpy

    found = [turn(page, turn=its_turn)[0] for its_turn in (False, False, True, True)]
    assert found == [(Underway(1 / 3, [0]), False)] * 2 + [(Underway(2 / 3, [0, 1]), False), ([0, 1, 2], False)]


def test_solves_in_line_wait_for_each_other(turn):
    def page(solver):
        return [solver.in_line(listing, last) for last in (2, 3)]

    assert [turn(page)[0] for _ in range(4)] == [
        [Underway(1 / 2, [0]), Underway()],
        [[0, 1], Underway(1 / 3, [0])],
        [[0, 1], Underway(2 / 3, [0, 1])],
        [[0, 1], [0, 1, 2]],
    ]
