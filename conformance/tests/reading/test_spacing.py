"""A queen and an empty square are printed by two statements, which need not agree on their blanks."""

from itertools import permutations

import numpy as np
import pytest
from fakes import assert_read_rightly, certified, checked, solutions
from judged import staircase
from notations import cells, grid

PADS = ["{}", "{} ", " {}", " {} "]
GLYPHS = ["Q_", "Q0", "10"]


def drawn(boards, queen, empty, spare=0):
    rows = (
        [queen if c == column else empty for c in range(len(board) + spare)] for board in boards for column in board
    )
    lines = ["".join(row) + "\n" for row in rows]
    return "".join(line + "\n" * (index % len(boards[0]) == 0) for index, line in enumerate(lines, 1))


@pytest.mark.parametrize("glyphs", GLYPHS)
@pytest.mark.parametrize("pads", list(permutations(PADS, 2)), ids=str)
def test_uneven_blanks_are_no_squares(glyphs, pads):
    queen, empty = map(str.format, pads, glyphs)
    assert_read_rightly(lambda n, boards: drawn(boards, queen, empty))


@pytest.mark.parametrize("glyphs", ["Q_", "Q0"])  # A 1 and a spare 0 make a queen of 10, which is a notation too.
@pytest.mark.parametrize("pads", [("{} ", "{}"), ("{}", "{} ")], ids=str)
@pytest.mark.parametrize("spare", [-1, 1])
def test_they_do_not_hide_a_row_of_another_length(glyphs, pads, spare):
    queen, empty = map(str.format, pads, glyphs)
    assert certified(lambda n: drawn(solutions(n), queen, empty, spare), sizes="5..7").verdict != "conforms"


def with_marks(board, cell, marked, unmarked):
    """As a search leaves a board whose squares start as one glyph and are reset to another."""
    rows = ([marked] * column + ["Q"] + [unmarked] * (len(board) - column - 1) for column in board)
    return "".join("".join(map(cell.format, row)) + "\n" for row in rows) + "\n"


@pytest.mark.parametrize("cell", ["{} ", " {}", " {} ", "{}\t"])
@pytest.mark.parametrize("empties", ["X ", " ."])
def test_a_blank_may_be_one_of_two_glyphs_for_an_empty_square(cell, empties):
    assert_read_rightly(lambda n, boards: "".join(with_marks(board, cell, *empties) for board in boards))


@pytest.mark.parametrize("n", [10, 16, 18, 22, 28, 34, 60, 100])
@pytest.mark.parametrize("between", [" ", "  ", ", ", " | ", "\t"])
def test_what_parts_the_squares_of_a_large_grid_is_no_square(n, between):
    report = checked(grid(staircase(n), separator=between), task="one")
    assert (report.verdict, report.sizes) == ("conforms", (n,))


@pytest.mark.parametrize("n", [10, 16, 22, 30])
@pytest.mark.parametrize("kind", [int, float])
def test_each_square_of_a_large_array_is_one_square(n, kind):
    with np.printoptions(linewidth=200):
        report = checked(f"{np.array(cells(staircase(n), 1, 0), kind)}\n", task="one")
    assert (report.verdict, report.sizes) == ("conforms", (n,))
