import pytest

from nqueens_conformance.reports.board_text import board_lines
from nqueens_conformance.verdict.report import Drawing


@pytest.mark.parametrize(
    ("queens", "middle_row"),
    [
        (((0, 1), (2, 1)), ". | ."),
        (((2, 0), (0, 2)), ". / ."),
        (((1, 0), (1, 2)), "[Q] - [Q]"),
        (((0, 0), (2, 1)), ". . ."),
        (((1, 1),), ". [Q] ."),
    ],
)
def test_a_line_joins_marked_queens_only_when_they_attack(queens, middle_row):
    assert board_lines(Drawing(3, "", queens, queens))[2].split()[1:] == middle_row.split()


def test_blocked_squares_are_drawn():
    assert board_lines(Drawing(2, "", ((0, 0),), blocked=((0, 0), (0, 1))))[1] == " 1  Q  *"
