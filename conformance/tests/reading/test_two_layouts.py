"""A solver may print its boards as values, and then draw them in the same form."""

import pytest
from fakes import certified, checked, solutions
from notations import cells, grid, joined

VIEWS = {
    "vectors": (list, lambda board: f"{joined(board)}\n"),
    "matrices": (lambda board: cells(board, 1, 0), lambda board: grid(board, "1", "0")),
    "strings": (lambda board: ["".join(row) for row in cells(board, "Q", ".")], grid),
}
FAULTS = {
    "missing": lambda boards: boards[:-1],
    "repeated": lambda boards: [*boards, boards[0]],
    "attacked": lambda boards: [*boards[:-1], (*boards[-1][:-1], boards[-1][0])],
}


def numbered(texts):
    return "".join(f"Solution {number}:\n{text}\n" for number, text in enumerate(texts, 1))


def in_turns(values, drawings):
    return numbered(f"{value}\n{drawing}" for value, drawing in zip(values, drawings, strict=False))


def one_after_the_other(values, drawings):
    return f"{values}\n{numbered(drawings)}"


def verdict(view, order, sizes="4..6", of_values=list, of_drawings=list):
    value, draw = VIEWS[view]

    def say(n):
        return order(list(map(value, of_values(solutions(n)))), list(map(draw, of_drawings(solutions(n)))))

    return certified(say, task="all", sizes=sizes).verdict


@pytest.mark.parametrize("order", [in_turns, one_after_the_other])
@pytest.mark.parametrize("view", VIEWS)
class TestBothLayouts:
    def test_they_conform_if_they_agree(self, view, order):
        assert verdict(view, order, "1..9") == "conforms"

    @pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
    def test_a_fault_in_both_fails(self, view, order, fault):
        assert verdict(view, order, of_values=fault, of_drawings=fault) == "fails"

    @pytest.mark.parametrize("fault", [FAULTS["missing"], FAULTS["attacked"], reversed])
    @pytest.mark.parametrize("place", ["of_values", "of_drawings"])
    def test_one_does_not_excuse_the_other(self, view, order, place, fault):
        assert verdict(view, order, "5..6", **{place: fault}) != "conforms"


def test_two_layouts_that_read_alike_are_no_repeats():
    def say(n):
        return numbered(grid(board).replace(" ", "") + grid(board) for board in solutions(n))

    assert certified(say, task="all", sizes="1..6").verdict == "undecided"


def test_boards_that_come_twice_with_a_heading_each_are_repeats():
    def say(n):
        return numbered(grid(board) for board in solutions(n) for _ in range(2))

    assert certified(say, task="all", sizes="1..6").verdict == "fails"


@pytest.mark.parametrize("n", [4, 5, 6])
def test_the_numbers_of_a_few_drawings_below_their_list_are_no_totals(n):
    drawings = "".join(f"Solution {number}\n{grid(board)}" for number, board in enumerate(solutions(n), 1))
    assert checked(f"{list(map(list, solutions(n)))}\n{drawings}").verdict == "conforms"
