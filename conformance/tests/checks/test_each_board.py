"""The clauses that judge each board alone, and the evidence that they give."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from judged import SIX, by_column, drawn, findings, staircase


@pytest.mark.parametrize(
    ("board", "marked", "words"),
    [
        ((0, 2, 4, 1, 3, 0), ((0, 0), (5, 0)), "rows 1 and 6 share a column"),
        ((0, 2, 4, 1, 3, 5), ((0, 0), (5, 5)), "rows 1 and 6 share a diagonal"),
        ((5, 3, 1, 4, 2, 0), ((0, 5), (5, 0)), "rows 1 and 6 share a diagonal"),
        ((3, 1, 4, 2, 0, 5), ((1, 1), (5, 5)), "rows 2 and 6 share a diagonal"),
    ],
)
def test_the_one_pair_of_queens_that_attack_is_named_and_marked(board, marked, words):
    report = checked(plain([*SIX, board]))
    assert findings(report) == [("queens-do-not-attack", "invalid-board", 6, f"board 5: the queens in {words}")]
    assert report.findings[0].drawing == drawn(board, "board 5", marked)


def test_bad_boards_are_counted_and_the_first_of_each_kind_is_shown():
    attacked, short, outside = (0, 1, 3, 5, 2, 4), (1, 3, 5, 0, 2), (1, 3, 6, 0, 2, 4)
    report = checked(plain([*SIX * 3, attacked, attacked, outside, short, short, short, short]))
    assert findings(report)[:2] == [
        ("boards-well-formed", "malformed-board", 6, "board 15 does not have exactly one queen on the board in row 3 (5 such boards)"),
        ("queens-do-not-attack", "invalid-board", 6, "board 13: the queens in rows 1 and 2 share a diagonal (2 such boards)"),
    ]  # fmt: skip
    assert report.findings[0].excerpt == ("2 4 7 1 3 5",)
    assert report.findings[2].message == "[1 2 4 6 3 5] is listed more than once (5 of 14 boards are distinct)"


@pytest.mark.parametrize("n", [34, 99, 100, 10_000])
def test_a_large_board_is_judged_and_quoted_but_not_drawn(n):
    board = staircase(n) if n != 99 else (*range(3, 99, 2), 1, *range(4, 99, 2), 0, 2)
    assert checked(plain([board]), task="one").sizes == (n,)
    assert outcome(checked(plain([board]), task="one")) == ("conforms",)
    spoilt = (*board[:-2], board[-1], board[-2]) if n == 99 else (*board[:-1], board[0])
    report = checked(plain([spoilt]), n, task="one")
    assert outcome(report) == ("fails", "invalid-board", n)
    assert report.findings[0].drawing is None and report.findings[0].excerpt
    for off_the_board in (n, -2, 10**9 + board[0]):
        assert outcome(checked(plain([(off_the_board, *board[1:])]), n, task="one")) == ("fails", "malformed-board", n)


def obeying(rows):
    queens = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "Q"}
    boards = solutions(len(rows))
    return [b for b in boards if queens <= set(enumerate(b)) and all(rows[r][c] != "*" for r, c in enumerate(b))]


@pytest.mark.parametrize(("task", "board"), [("blocked", ".*../..../..../...."), ("completion", "..Q./..../..../....")])
def test_marked_boards_are_judged_against_the_oracle(task, board):
    def replayed(say):
        return certified(say, task=task, sizes="4..6", replay=board)

    assert outcome(replayed(lambda rows: plain(obeying(rows)))) == ("conforms",)
    assert outcome(replayed(lambda rows: str(len(obeying(rows))))) == ("conforms",)
    assert findings(replayed(lambda rows: str(len(solutions(len(rows)))))) == [
        ("total-is-right", "wrong-total", 4, "counts 2, but the number of solutions is 1")
    ]
    report = replayed(lambda rows: plain(obeying(rows) if set("".join(rows)) == {"."} else []))
    assert findings(report) == [
        ("no-solution-missing", "missing-solution", 4, "lists 0 of 1 solution; [3 1 4 2] is missing")
    ]
    report = replayed(lambda rows: plain(solutions(len(rows))))
    breach = "puts a queen on a blocked square" if task == "blocked" else "leaves out a given queen"
    assert findings(report) == [
        ("board-constraints-kept", "invalid-board", 4, f"the board [2 4 1 3] {breach} in row 1")
    ]
    assert report.findings[0].drawing == drawn(
        (1, 3, 0, 2), "the solver's board", ((0, 1),), ((0, 1),) * (task == "blocked")
    )
    assert report.findings[0].hint is None
    assert replayed(lambda rows: plain(map(by_column, obeying(rows)))).findings[0].hint.endswith("column-major")


def test_a_stray_queen_is_found_in_whichever_board_has_it():
    def say(rows):
        return plain(solutions(len(rows)))

    report = certified(say, task="blocked", sizes="5", replay="...../...../...../..*../.....")
    assert report.findings[0].message == "the board [2 4 1 3 5] puts a queen on a blocked square in row 4"


def test_an_emptied_board_has_no_number():
    assert findings(checked("[[], []]", 4))[0][3] == "a board has 0 queens, not 4 (2 such boards)"
