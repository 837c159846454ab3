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
    "swapped": "('Q' if board[r] != c else '-' for c in range(n))",
    "all queens": "('Q' for c in range(n))",
    "only the queens": "('Q' for c in range(n) if board[r] == c)",
    "words": "(board[0] == c for c in range(n))",
}
MAINS = {
    "all": "boards = solveNQueens(6)\nprint('Total solutions:', len(boards))\nfor board in boards: draw(board)",
    "the first": "print('Here is one:')\ndraw(solveNQueens(8)[0])",
    "headings": "for n in (4, 6):\n    print(f'N = {n}')\n    for board in solveNQueens(n): draw(board)",
    "no headings": "draw(solveNQueens(4)[0])\ndraw(solveNQueens(8)[0])",
    "totals below": "for board in solveNQueens(4): draw(board)\n"
    "for n in range(4, 9): print(f'{n} queens: {len(solveNQueens(n))} solutions')",
    "an example below": "for n in range(4, 9): print(f'n={n}:', len(solveNQueens(n)))\n"
    "print('Example for n=4:')\ndraw(solveNQueens(4)[0])",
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


@pytest.mark.parametrize(
    ("said", "expected"),
    [("Tests passed", "conforms"), ("Solutions: {total}", "undecided"), ("solutions={k}", "undecided")],
)
def test_a_program_that_shows_no_answer_is_still_read_for_a_missing_value(said, expected):
    code = f"{SEARCH}def solve(n): return place(n)\ntotal = len(solve(6))\nprint({said!r})"
    assert certify(write_code("a.py", code), timeout=0.3).verdict == expected


TOTALS = [
    "print(f'=== {n}-Queens ===\\nTotal solutions: {total}')",
    "print(f'Number of solutions for N={n} is {total}')",
    "print(f'There are {total} solutions for {n} queens')",
    "print(f'total({n}) = {total}')",
    "print(f'n={n}: {total}')",
]


@pytest.mark.parametrize("line", TOTALS)
@pytest.mark.parametrize(("cut", "expected"), [(None, "conforms"), (3, "undecided"), (0, "undecided")])
def test_each_plain_total_of_several_sizes_must_be_right(line, cut, expected):
    loop = f"for n in (4, 6, 8):\n    boards = solveNQueens(n)[:{cut}]\n    total = len(boards)\n    {line}"
    assert verdict(RIGHT_ROW, f"{loop}\n    for board in boards[:3]: draw(board)") == expected


@pytest.mark.parametrize(("test", "expected"), [("not", "conforms"), ("", "undecided")])
def test_a_solution_may_be_denied_only_where_there_is_none(test, expected):
    main = f"for n in (3, 4, 6):\n    if {test} solveNQueens(n): print(f'No solution exists for n = {{n}}')"
    assert verdict(RIGHT_ROW, main) == expected


OTHER_SOLVERS = {
    "a right counter": ("len(place(n))", "conforms"),
    "the first board": ("next(iter(place(n)), None)", "conforms"),
    "a wrong counter": ("len(place(n)) + (n == 7)", "undecided"),
    "a wrong lister": ("[board[1:] + board[:1] for board in place(n)]", "undecided"),
}


@pytest.mark.parametrize(("answer", "expected"), OTHER_SOLVERS.values(), ids=OTHER_SOLVERS)
def test_another_solver_that_the_program_uses_must_be_right_for_some_task(answer, expected):
    main = f"def fast(n): return {answer}\nfor n in (4, 5): print(bool(solveNQueens(n)), bool(fast(n)))"
    assert verdict(RIGHT_ROW, main) == expected


def test_a_helper_of_n_is_no_other_solver():
    main = "def empty_board(n): return [[0] * n] * n\nprint(len(empty_board(6)) and len(solveNQueens(6)))"
    assert verdict(RIGHT_ROW, main) == "conforms"


@pytest.mark.parametrize(("row", "expected"), [(RIGHT_ROW, "conforms"), (WRONG_ROWS["no queens"], "undecided")])
def test_a_long_demonstration_is_not_cut_off_inside_a_board(row, expected):
    assert (
        verdict(
            row,
            "boards = solveNQueens(7) + solveNQueens(8)\nfor board in boards:\n    print(' ' * 999)\n    draw(board)",
        )
        == expected
    )


@pytest.mark.parametrize(
    "main",
    [
        "for n in (4, 6, 8): print(f'N = {n}'); print(totalNQueens(n) + EXTRA)",
        "for n in (4, 6, 8): print(f'N = {n}'); print('Soluciones:', totalNQueens(n) + EXTRA)",
        "for n in (4, 6, 8): print(f'Board {n}'); print('Solutions:', totalNQueens(4) if EXTRA else totalNQueens(n))",
        "print('8 queens puzzle'); print(totalNQueens(6) + EXTRA)",
    ],
)
@pytest.mark.parametrize(("extra", "expected"), [("0", "conforms"), ("1", "undecided")])
def test_a_total_needs_no_plain_words_where_a_heading_or_the_source_gives_its_size(main, extra, expected):
    code = f"{SEARCH}def totalNQueens(n): return len(place(n))\n{main.replace('EXTRA', extra)}"
    assert certify(write_code("a.py", code), sizes="4..5").verdict == expected


TABLES = {
    "a second method": "print(f'N={n} plain={total} mirror={total + EXTRA * (n % 2) * 2}')",
    "a count that is never reset": "seen = seen * EXTRA + total; print(f'N={n} plain={total} other={seen}')",
    "a doubled count": "print(f'N={n} plain={total} other={total * (1 + EXTRA)}')",
    "the classes": "print(f'n={n} total={total} unique={[1, 2, 1, 6 - EXTRA, 12][n - 4]}')",
}


@pytest.mark.parametrize("row", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize(("extra", "expected"), [("0", "conforms"), ("1", "undecided")])
def test_each_count_in_a_table_must_be_right(row, extra, expected):
    main = f"seen = 0\nfor n in range(4, 9):\n    total = len(solveNQueens(n))\n    {row.replace('EXTRA', extra)}"
    assert verdict(RIGHT_ROW, main) == expected


def test_a_column_that_is_unlike_a_count_is_not_held_against_the_function():
    main = "for n in range(4, 9): print(f'N={n} solutions={len(solveNQueens(n))} pruebas={3 ** n}')"
    assert verdict(RIGHT_ROW, main) == "conforms"


SHOWN_BOARDS = {
    "all": ("solveNQueens(n)", "conforms"),
    "a few": ("solveNQueens(n)[:3]", "conforms"),
    "all but the first": ("solveNQueens(n)[1:]", "undecided"),
    "those of another size": ("solveNQueens(5)", "undecided"),
}


@pytest.mark.parametrize(("boards", "expected"), SHOWN_BOARDS.values(), ids=SHOWN_BOARDS)
def test_the_boards_under_a_heading_are_a_few_of_that_size_or_all(boards, expected):
    main = f"for n in (5, 7):\n    solveNQueens(n)\n    print(f'N = {{n}}')\n    for board in {boards}: draw(board)"
    assert verdict(RIGHT_ROW, main) == expected


@pytest.mark.parametrize(("cut", "expected"), [("[:3]", "conforms"), ("[1:]", "undecided"), ("[:-1]", "undecided")])
def test_so_are_those_of_its_one_size_with_no_heading(cut, expected):
    assert verdict(RIGHT_ROW, f"for board in solveNQueens(8){cut}: draw(board)") == expected


@pytest.mark.parametrize("line", ["{}", "f'Result for {{n}} queens: {{{}}}'"])
@pytest.mark.parametrize(("counted", "expected"), [("boards", "conforms"), ("boards[0] * 3", "undecided")])
def test_a_number_with_no_name_must_be_a_total(line, counted, expected):
    main = f"for n in (6, 8):\n    boards = solveNQueens(n)\n    print({line.format(f'len({counted})')})"
    assert verdict(RIGHT_ROW, main) == expected


def test_the_length_of_a_board_is_no_total():
    main = "for n in (6, 8): print(f'Solutions for {n} queens: {len(solveNQueens(n)[0])}')"
    assert verdict(RIGHT_ROW, main) == "undecided"
