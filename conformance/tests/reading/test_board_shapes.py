"""What counts as a board, once the notation is known."""

import pytest
from fakes import certified, checked, finding, outcome, plain, solutions
from notations import NOTATIONS, grid, spoilt

SIX, SEVEN = solutions(6), solutions(7)


@pytest.mark.parametrize(
    ("name", "board", "flaw"),
    [
        ("plain", "2 4 6 1 3\n", "has 5 queens, not 6"),
        ("plain", "2 4 6\n", "has 3 queens, not 6"),
        ("plain", "2 4 6 1 3 5 7\n", "has 7 queens, not 6"),
        ("plain", "2 4 6 -1 3 5\n", "does not have exactly one queen on the board in row 4"),
        ("plain", "-2 4 6 1 3 5\n", "does not have exactly one queen on the board in row 1"),
        ("plain", "2 104 6 1 3 5\n", "does not have exactly one queen on the board in row 2"),
        ("digits", "24613\n", "has 5 queens, not 6"),
        ("lists", "[1, 3]\n", "has 2 queens, not 6"),
        ("pairs, bare", "0,1 1,3\n", "has 2 queens, not 6"),
        ("pairs, bare", "0,1 1,3 1,5 3,0 4,2 5,4\n", "does not have exactly one queen on the board in row 3"),
        ("pairs, bare", "0,1 1,3 2,5 3,0 4,2 6,4\n", "does not have exactly one queen on the board in row 6"),
        ("grid: dots", grid(SIX[0])[12:] + "\n", "has 5 rows, not 6"),
        ("grid: dots", grid(SIX[0]).replace("Q .", "Q", 1) + "\n", "has a row of 5 squares, not 6"),
        ("grid: dots", grid(SIX[0]).replace("Q .", "Q Q", 1) + "\n", "does not have exactly one queen on the board in row 1"),
        ("grid: dots", grid(SIX[0]).replace(". Q\n", ". .\n") + "\n", "does not have exactly one queen on the board in row 3"),
        ("grid: dots", grid(SIX[0]).replace("Q", ".") + "\n", "does not have exactly one queen on the board in row 1"),
        ("grid: bits", grid(SIX[0], "1", "0").replace("1 0", "1 2", 1) + "\n", "does not have exactly one queen on the board in row 1"),
        ("grid: bits, touching", grid(SIX[0], "1", "0", "")[7:] + "=" * 18 + "\n", "has 5 rows, not 6"),
        ("grid: her column", grid(SIX[0], "1") + "\n", "does not have exactly one queen on the board in row 2"),
    ],
)  # fmt: skip
def test_whatever_fits_the_template_is_a_board_and_its_flaw_is_named(name, board, flaw):
    write = NOTATIONS[name]
    one = write(6, SIX[1:2]).split("Found")[0].removesuffix("1\n") if name != "plain" else write(6, SIX[1:2])
    one = one if one.endswith("\n") else one + "1\n"
    report = certified(spoilt(name, 6, lambda said: said.replace(one, one + board)), sizes="6..7")
    assert finding(report)[:3] == ("malformed-board", 6, f"board 3 {flaw}")
    assert report.findings[0].excerpt


@pytest.mark.parametrize(
    ("said", "count"),
    [("[[], [], [], []]", 4), ("[]\n[]\n", 2), ("[(), ()]", 2), (f"{[[], *map(list, SIX)]}", 1), (f"{SIX[:2]}"[:-1] + f", (), {SIX[2]}, {SIX[3]}]", 1)],
)  # fmt: skip
def test_an_emptied_board_is_a_board(said, count):
    report = checked(said, 6)
    assert finding(report)[:3] == (
        "malformed-board",
        6,
        "a board has 0 queens, not 6" + f" ({count} such boards)" * (count > 1),
    )


@pytest.mark.parametrize(
    "emptied", [lambda n: ["." * n] * n, lambda n: [0] * n, lambda n: [-1] * n, lambda n: [[0] * n] * n]
)
def test_aliases_of_one_cleared_board_do_not_pass(emptied):
    assert certified(lambda n: ("", f"{[emptied(n)] * len(solutions(n))}")).verdict == "fails"


def test_the_empty_board_is_judged_only_when_asked_for():
    for name in ("JSON", "lists", "tuples", "0-based, bare total", "grid: bits, touching", "total and list"):
        assert outcome(certified(lambda n, name=name: NOTATIONS[name](n, solutions(n)), sizes="0,5")) == ("conforms",)
        report = certified(lambda n, name=name: NOTATIONS[name](n, solutions(n) * bool(n)), sizes="0,5")
        assert outcome(report) == ("fails", "missing-solution", 0)
    assert finding(certified(lambda n: plain(solutions(n)), sizes="0,5"))[:3] == (
        "unreadable",
        0,
        "the empty board does not show in this notation",
    )
    assert outcome(checked("[[]]", 0)) == outcome(checked("1", 0)) == ("conforms",)
    assert outcome(checked("[[], []]", 0)) == ("fails", "repeated-solution", 0)


def test_a_solver_that_only_counts_along_is_wrong():
    assert outcome(certified(lambda n: f"{list(range(n))}", task="one")) == ("fails", "invalid-board", 2)


def test_an_extra_number_that_may_be_a_label_is_not_held_against_the_solver():
    assert certified(lambda n: "".join(f"0 {plain([board])}" for board in solutions(n))).verdict == "undecided"


@pytest.mark.parametrize("line", ["row:{} col:{}\n", "{} {}\n", "Queen {} stands in column {}.\n"])
@pytest.mark.parametrize(("dropped", "verdicts"), [(None, {"conforms"}), (7, {"fails", "undecided"})])
def test_boards_with_a_line_for_each_queen_need_nothing_between_them(line, dropped, verdicts):
    def say(n):
        queens = [queen for board in solutions(n) for queen in enumerate(board)]
        return "".join(line.format(*queen) for index, queen in enumerate(queens) if (n, index) != (6, dropped))

    assert certified(say, sizes="1..9").verdict in verdicts


@pytest.mark.parametrize(("extra", "verdict"), [(0, "conforms"), (1, "fails")])
def test_a_comma_after_every_pair_does_not_make_the_total_an_item_of_a_list(extra, verdict):
    def say(n):
        boards = ("".join(f"{queen}, " for queen in enumerate(board)) + "\n" for board in solutions(n))
        return "".join(boards) + f"Total: {len(solutions(n)) + extra}\n"

    assert certified(say, sizes="4..7").verdict == verdict


def test_lines_of_queens_whose_row_never_moves_are_no_counter_s_progress():
    def say(n):
        queens = (queen for board in solutions(n) for queen in enumerate(board, 1))
        lines = "".join(f"Queen {number} at row 1 col {column + 1}\n" for number, column in queens)
        return f"{lines}Total solutions: {len(solutions(n))}\n"

    assert certified(say).verdict != "conforms"


def test_lines_of_queens_that_lack_a_row_are_no_counter_s_progress():
    def say(n):
        queens = ((number, *queen) for number, board in enumerate(solutions(n), 1) for queen in enumerate(board, 1))
        lines = "".join(
            f"row {row} column {column + 1} of board {number}\n" for number, row, column in queens if row > 1
        )
        return f"{lines}Total solutions: {len(solutions(n))}\n"

    assert certified(say).verdict != "conforms"


def test_a_board_whose_rows_have_brackets_is_quoted_with_all_of_them():
    rows = ("['.', 'Q', '.', '.']", "['.', '.', '.', 'Q']", "['Q', '.', '.', '.']", "['.', '.', '.', '.']")
    assert checked("\n".join(rows), 4, task="one").findings[0].excerpt == rows


def from_one(boards):
    return "".join(f"{[0, *(column + 1 for column in board)]}\n" for board in boards)


def test_an_array_that_counts_from_1_may_be_printed_with_its_unused_slot():
    assert outcome(certified(lambda n: from_one(solutions(n)))) == ("conforms",)
    assert outcome(certified(lambda n: from_one(solutions(n)[: 39 if n == 7 else None]))) == (
        "fails",
        "missing-solution",
        7,
    )


@pytest.mark.parametrize(("task", "shown"), [("all", None), ("one", 1)])
@pytest.mark.parametrize("sizes", ["4", "6", "8", "1..8"])
def test_the_boards_of_the_next_size_have_no_unused_slot(task, shown, sizes):
    def say(n):
        return "".join(f"{list(board)}\n" for board in solutions(n + 1)[:shown])

    assert certified(say, task=task, sizes=sizes).verdict != "conforms"
