"""Returned values in the JSON form, as the worker of any language sends them."""

import copy

import pytest
from fakes import certified, outcome, plain, solutions
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from notations import grid


def cells(n, board, queen="Q", empty="."):
    return [[queen if column == place else empty for place in range(n)] for column in board]


def rows(n, board, joint=""):
    return [joint.join(row) for row in cells(n, board)]


FORMS = {
    "columns": lambda n, b: list(b),
    "columns from 1": lambda n, b: [c + 1 for c in b],
    "columns as floats": lambda n, b: [float(c) for c in b],
    "columns after an unused slot": lambda n, b: [0, *(c + 1 for c in b)],
    "pairs": lambda n, b: [[r, c] for r, c in enumerate(b)],
    "pairs from 1, last row first": lambda n, b: [[r + 1, c + 1] for r, c in enumerate(b)][::-1],
    "named pairs": lambda n, b: [{"col": c, "row": r} for r, c in enumerate(b)],
    "a mapping": lambda n, b: {str(r): c for r, c in enumerate(b)},
    "a mapping of variables": lambda n, b: {f"Q{r + 1}": c for r, c in enumerate(b)},
    "a mapping of squares": lambda n, b: {f"[{r}, {c}]": "Q" for r, c in enumerate(b)},
    "rows": rows,
    "spaced rows": lambda n, b: rows(n, b, " "),
    "rows of characters": cells,
    "a matrix": lambda n, b: cells(n, b, 1, 0),
    "a matrix in one list": lambda n, b: [cell for row in cells(n, b, 1, 0) for cell in row],
    "a matrix of booleans": lambda n, b: cells(n, b, True, False),
    "a matrix with an unused margin": lambda n, b: [[0] * (n + 1)] + [[0, *row] for row in cells(n, b, 1, 0)],
    "numbered queens": lambda n, b: [[(r + 1) * cell for cell in row] for r, row in enumerate(cells(n, b, 1, 0))],
    "an object": lambda n, b: {"size": n, "queens": list(b)},
}
TEXTS = {
    "digits": lambda n, b: "".join(str(c + 1) for c in b),
    "a picture": lambda n, b: "\n".join(rows(n, b)),
    "chess squares": lambda n, b: [f"{'abcdefgh'[c]}{r + 1}" for r, c in enumerate(b)],
}
COLLECTIONS = {
    "a list": lambda boards: boards,
    "None for none": lambda boards: boards or None,
    "a total and a list": lambda boards: [len(boards), boards],
    "a record": lambda boards: {"solutions": boards, "count": len(boards), "method": "search", "timed_out": False},
    "a numbered mapping": lambda boards: {str(number): board for number, board in enumerate(boards, 1)},
}
LONE = {
    "a board or None": lambda boards: boards[0] if boards else None,
    "a board or False": lambda boards: boards[0] if boards else False,
    "a board or [-1]": lambda boards: boards[0] if boards else [-1],
    "a board or words": lambda boards: boards[0] if boards else "No solution exists",
    "ok and a board": lambda boards: [True, boards[0]] if boards else [False, [0, 0]],
    "a board and its steps": lambda boards: [boards[0] if boards else None, 17 * len(boards)],
}


def returning(answer, printed=lambda n: "", sizes="1..6", **options):
    return certified(lambda n: (printed(n), answer(n)), sizes=sizes, **options)


def boards_in(form, n):
    return [(FORMS | TEXTS)[form](n, board) for board in solutions(n)]


@pytest.mark.parametrize("form", FORMS | TEXTS)
def test_each_form_of_a_board_is_read(form):
    report = returning(lambda n: boards_in(form, n), printed=lambda n: "trying 0 0 0 0\n")
    assert (report.verdict, report.task, report.findings) == ("conforms", "all", ())


@pytest.mark.parametrize("form", ["columns", "rows", "a mapping"])
@pytest.mark.parametrize("collection", COLLECTIONS)
@pytest.mark.parametrize("sizes", ["1..6", "4"])
def test_each_collection_of_boards_is_read(collection, form, sizes):
    report = returning(lambda n: COLLECTIONS[collection](boards_in(form, n)), sizes=sizes)
    assert (report.verdict, report.task, report.findings) == ("conforms", "all", ())


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("lone", LONE)
def test_a_lone_board_is_one_solution_and_not_all(lone, form):
    def answer(n):
        return LONE[lone](boards_in(form, n))

    assert outcome(returning(answer, task="one")) == ("conforms",)
    assert outcome(returning(answer, sizes="4..5")) == ("fails", "missing-solution", 4)


def places(value, path=()):
    """The path to each part of a value."""
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        if key != "size":
            yield (*path, key)
            yield from places(value[key], (*path, key))


def spoil(board, path, how):
    *steps, last = path
    parent = board
    for step in steps:
        parent = parent[step]
    part = parent[last]
    if how == "drop":
        del parent[last]
    elif how == "repeat" and isinstance(parent, list):
        parent.insert(last, copy.deepcopy(part))
    elif how == "lengthen" and isinstance(part, str) and len(part) > 1:
        parent[last] = part + part[-2:]
    elif how == "shift" and type(part) in (int, float):
        parent[last] = part + 0.5
    else:
        parent[last] = None


@seed(1)
@settings(max_examples=250, deadline=None, database=None)
@given(st.sampled_from(list(FORMS)), st.sampled_from(list(COLLECTIONS | LONE)), st.data())
def test_no_spoilt_value_conforms(form, container, data):
    how = data.draw(st.sampled_from(["drop", "repeat", "lengthen", "shift", "null"]))
    everywhere, index = data.draw(st.booleans()), data.draw(st.integers(0, 500))

    def answer(n):
        boards = boards_in(form, n)
        for board in boards if everywhere else boards[: n == 5]:
            paths = list(places(board))
            path = paths[index % len(paths)]
            # What an unused slot holds is no part of the board, and neither is the slot.
            spoil(board, paths[-1] if "unused" in form and path[0] == 0 else path, how)
        return (COLLECTIONS | LONE)[container](boards)

    assert returning(answer, sizes="4..6", task="one" if container in LONE else "all").verdict != "conforms"


@pytest.mark.parametrize("extra", [[], None, "done", 0, [0], {}], ids=repr)
@pytest.mark.parametrize("form", ["columns", "rows", "digits"])
@pytest.mark.parametrize("sizes", ["4", "4..6"])
def test_anything_else_among_the_boards_does_not_conform(form, extra, sizes):
    assert returning(lambda n: [*boards_in(form, n), extra], sizes=sizes).verdict != "conforms"
    assert returning(lambda n: [extra, *boards_in(form, n)], sizes=sizes).verdict != "conforms"


@pytest.mark.parametrize(
    ("board", "flaw"),
    [
        (lambda n, b: [[0, c] for c in b], "has two queens in row 1"),
        (lambda n, b: [*b, None], "has 5 queens, not 4"),
        (lambda n, b: [c + 0.5 for c in b], "has 1.5 for a column"),
        (lambda n, b: rows(n, [*b, None]), "has 5 rows, not 4"),
        (lambda n, b: cells(n, [None] * n), "does not have exactly one queen in row 1"),
        (lambda n, b: [], "has 0 queens, not 4"),
    ],
)
def test_a_value_that_breaks_its_shape_fails(board, flaw):
    report = returning(lambda n: [board(n, each) for each in solutions(n)], sizes="4..6")
    assert outcome(report) == ("fails", "malformed-board", 4)
    assert flaw in report.findings[0].message


def test_a_search_may_return_its_scores_beside_its_board():
    report = returning(lambda n: [next(iter(boards_in("columns", n)), None), [9, 7, 3, 0] * n], task="one")
    assert outcome(report) == ("conforms",)


def test_the_base_is_held_at_every_size():
    report = returning(lambda n: boards_in("columns from 1" if n == 6 else "columns", n), sizes="4..7")
    assert outcome(report) == ("fails", "malformed-board", 6)


def test_a_board_of_the_next_size_is_not_taken_for_one_with_an_unused_slot():
    assert returning(lambda n: list(solutions(n + 1)[0]), task="one", sizes="4..7").verdict == "fails"


def test_an_empty_list_beside_the_right_total_fails():
    report = returning(lambda n: {"count": len(solutions(n)), "solutions": []})
    assert outcome(report) == ("fails", "missing-solution", 1)


def test_a_wrong_total_beside_the_right_boards_fails():
    report = returning(lambda n: {"count": len(solutions(n)) + (n == 5), "solutions": boards_in("columns", n)})
    assert outcome(report) == ("fails", "wrong-total", 5)


def test_a_number_alone_is_the_total():
    report = returning(lambda n: len(solutions(n)))
    assert (report.verdict, report.task) == ("conforms", "count")
    assert outcome(returning(lambda n: len(solutions(n)) or -1)) == ("conforms",)
    assert outcome(returning(lambda n: 0)) == ("fails", "wrong-total", 1)


@pytest.mark.parametrize("status", [lambda n: 0, lambda n: int(bool(solutions(n))), lambda n: bool(solutions(n))])
def test_a_status_beside_printed_boards_is_no_total(status):
    assert outcome(returning(status, printed=lambda n: plain(solutions(n)))) == ("conforms",)


@pytest.mark.parametrize(
    ("extra", "log", "verdict"),
    [(0, [(0, 0, 0, 0)], "undecided"), (0, [(1, 3, 0, 2)], "undecided"), (5, [(0, 0, 0, 0)], "fails")],
)
def test_a_log_of_boards_does_not_fail_a_returned_total_unless_that_is_wrong(extra, log, verdict):
    report = returning(lambda n: 2 + extra, printed=lambda n: plain([*log, *solutions(n)]), sizes="4")
    assert report.verdict == verdict


def test_the_working_board_may_be_returned_after_all_are_printed():
    assert outcome(returning(lambda n: [-1] * n, printed=lambda n: plain(solutions(n)))) == ("conforms",)


def test_a_function_that_prints_may_return_the_board_of_size_1():
    report = returning(lambda n: [["Q"]] if n == 1 else None, printed=lambda n: plain(solutions(n)) * (n > 1))
    assert outcome(report) == ("conforms",)


def test_true_with_no_board_is_not_none():
    printing = returning(lambda n: True, printed=lambda n: plain(solutions(n)[:1]), task="one")
    pairing = returning(lambda n: [True, next(iter(boards_in("columns", n)), None)], task="one")
    assert outcome(printing) == outcome(pairing) == ("undecided", "unreadable", 2)


@pytest.mark.parametrize(
    "board",
    [
        lambda b: [1 << c for c in b],
        lambda b: [[[c]] for c in b],
    ],
)
def test_a_value_that_fits_no_shape_is_undecided(board):
    assert returning(lambda n: [board(each) for each in solutions(n)], sizes="4..6").verdict == "undecided"


def test_the_notation_settles_the_base_and_the_orientation():
    def upside_down(n):
        return [list(board[::-1]) for board in solutions(n)]

    assert returning(upside_down, order="lex").verdict == "fails"
    assert returning(upside_down, order="lex", notation="bottom-up").verdict == "conforms"
    assert returning(upside_down, notation="1-based").verdict == "fails"


def test_the_explanation_says_what_each_part_was_taken_for():
    report = returning(lambda n: {"boards": boards_in("columns", n), "total": len(solutions(n))}, explain=True)
    assert "[1, 3, 0, 2]  <- board 1, vector,0-based" in report.explanation
    assert any(line.startswith("the value['total'] is a number") for line in report.explanation)


def test_false_beside_a_lone_board_is_a_doubt():
    report = returning(lambda n: [False, list(solutions(n)[0])], task="one", sizes="4..6")
    assert (report.verdict, report.findings[0].message) == ("undecided", "denies a solution beside a board")


@pytest.mark.parametrize("spare", [".", ".."])
def test_returned_rows_that_are_too_long_fail(spare):
    def say(n):
        return "", [[row + spare for row in grid(board, separator="").split()] for board in solutions(n)]

    assert outcome(certified(say)) == ("fails", "malformed-board", 1)
