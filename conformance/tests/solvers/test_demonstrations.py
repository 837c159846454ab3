"""A right function does not vouch for the way in which its main program draws the boards."""

import pytest
from compilers import write_code
from fakes import SEARCH

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

RIGHT_ROW = "('Q' if board[r] == c else '-' for c in range(n))"
WRONG_ROWS = {
    "no queens": "('Q' if board[r] == r + n else '-' for c in range(n))",
    "one column": "('Q' if board[0] == c else '-' for c in range(n))",
    "a column too few": "('Q' if board[r] == c else '-' for c in range(n - 1))",
    "all queens": "('Q' for c in range(n))",
    "only the queens": "('Q' for c in range(n) if board[r] == c)",
    "words": "(board[0] == c for c in range(n))",
}
MAINS = {
    "all": "boards = solveNQueens(6)\nprint('Total solutions:', len(boards))\nfor board in boards: draw(board)",
    "the first": "print('Here is one:')\ndraw(solveNQueens(8)[0])",
    "headings": "for n in (4, 6):\n    print(f'N = {n}')\n    for board in solveNQueens(n): draw(board)",
    "no headings": "draw(solveNQueens(4)[0])\ndraw(solveNQueens(8)[0])",
}


def verdict(row, main):
    draw = f"def draw(board):\n    n = len(board)\n    for r in range(n): print(*{row})\n    print()"
    code = f"{SEARCH}def solveNQueens(n): return place(n)\n{draw}\n{main}"
    return certify(write_code("a.py", code), sizes="4..5").verdict


@pytest.mark.parametrize("main", MAINS.values(), ids=MAINS)
def test_a_right_drawing_conforms(main):
    assert verdict(RIGHT_ROW, main) == "conforms"


@pytest.mark.parametrize("main", MAINS.values(), ids=MAINS)
@pytest.mark.parametrize("row", WRONG_ROWS.values(), ids=WRONG_ROWS)
def test_a_wrong_drawing_is_a_doubt(row, main):
    assert verdict(row, main) == "undecided"


@pytest.mark.parametrize("main", ["all", "the first", "headings"])
def test_swapped_glyphs_are_a_doubt_where_the_size_of_each_board_is_known(main):
    assert verdict(RIGHT_ROW.replace("==", "!="), MAINS[main]) == "undecided"


def test_one_board_in_place_of_each_is_a_doubt():
    assert verdict(RIGHT_ROW, "boards = solveNQueens(6)\nfor _ in boards: draw(boards[0])") == "undecided"


@pytest.mark.parametrize(
    "main",
    [
        "assert len(solveNQueens(6)) == 4\nprint('All tests passed')",
        "boards = solveNQueens(8)\nprint('=' * 20)\nfor b in boards[:3]: draw(b)\nprint('Geri kalanlar gizli')",
        "boards = solveNQueens(6)\nprint('First:')\ndraw(boards[0])\nprint('All:')\nfor b in boards: draw(b)",
    ],
)
def test_words_that_cannot_be_read_are_not_held_against_the_function(main):
    assert verdict(RIGHT_ROW, main) == "conforms"


@pytest.mark.parametrize(("row", "expected"), [(RIGHT_ROW, "conforms"), (WRONG_ROWS["one column"], "undecided")])
@pytest.mark.parametrize("counted", ["solveNQueens(n)", "place(n)"])
def test_two_right_functions_vouch_for_it_no_more_than_one(row, counted, expected):
    main = f"def totalNQueens(n): return len({counted})\nprint('Total:', totalNQueens(6))\ndraw(solveNQueens(6)[0])"
    assert verdict(row, main) == expected


@pytest.mark.parametrize(("said", "expected"), [("Tests passed", "conforms"), ("Solutions: {total}", "undecided")])
def test_a_program_that_shows_no_answer_is_still_read_for_a_missing_value(said, expected):
    code = f"{SEARCH}def solve(n): return place(n)\ntotal = len(solve(6))\nprint({said!r})"
    assert certify(write_code("a.py", code), timeout=0.3).verdict == expected
