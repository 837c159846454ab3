"""Boards and lines that a solver shows on its way to the answer."""

from itertools import permutations

import numpy as np
import pytest
from fakes import built_in, certified, checked, outcome, plain, solutions
from notations import grid, joined, titled

from nqueens_conformance.solvers.replies import Ending, Fault

SIX, WRONG = solutions(6), (1, 1, 2, 4, 5, 0)


@pytest.mark.parametrize(("glyphs", "verdict"), [("xo", "conforms"), ("10", "conforms"), ("Q-", "undecided")])
def test_the_empty_rows_of_a_log_are_rows_unless_they_could_be_rules(glyphs, verdict):
    def say(n):
        solution = solutions(n)[0]
        tried = [[-1 if row % 2 else column for row, column in enumerate(solution)]] * 23
        return "".join(f"Iteration {i}:\n\n{grid(board, *glyphs)}" for i, board in enumerate([*tried, solution]))

    assert certified(say, task="one", sizes="4..8").verdict == verdict


def test_two_boards_that_touch_are_not_one_with_too_many_rows():
    def say(n, boards):
        return "".join("\n" * (index != len(boards) - 1) + grid(board) for index, board in enumerate(boards))

    assert outcome(certified(lambda n: say(n, solutions(n)), sizes="5..7")) == ("conforms",)
    report = certified(lambda n: say(n, [*solutions(n), solutions(n)[0]]), sizes="5..7")
    assert outcome(report) == ("fails", "repeated-solution", 5)


def test_a_larger_board_is_not_cut_into_several_small_ones():
    report = certified(lambda n: grid(solutions(n if n >= 4 else 8)[0]), task="one")
    assert (report.verdict, report.findings[-1].kind, report.findings[-1].n) == ("fails", "malformed-board", 3)


def logged(n, answer, none="No solution\n"):
    """Draw the board after each queen is placed."""
    steps = [(*answer[:placed], *[-1] * (n - placed)) for placed in range(1, n)]
    return "".join(f"Step {i}\n{grid(step)}" for i, step in enumerate(steps)) + (
        f"Step {n}\n{grid(answer)}" if len(answer) == n else none
    )


def test_where_one_board_is_due_the_last_of_a_search_is_the_answer():
    assert outcome(certified(lambda n: logged(n, (solutions(n) or [(0,) * (n - 1)])[0]), task="one")) == ("conforms",)
    report = checked(logged(6, WRONG), 6, task="one")
    assert (report.verdict, report.findings[0].message[:8]) == ("fails", "board 6:")


def test_a_search_that_ends_without_a_word_where_there_is_no_solution_is_undecided():
    report = certified(lambda n: plain([(0,) * n, (1,) * n, *solutions(n)[:1]]), task="one")
    assert outcome(report) == ("undecided", "unreadable", 2)


@pytest.mark.parametrize(
    ("boards", "verdict"),
    [
        ([WRONG, WRONG, SIX[0]], "conforms"),
        ([WRONG, SIX[0], SIX[0]], "conforms"),
        ([SIX[1], WRONG, SIX[0]], "undecided"),
        ([SIX[0], WRONG], "fails"),
        ([WRONG] * 3, "fails"),
    ],
)
def test_boards_are_a_log_only_if_no_other_solution_is_among_them(boards, verdict):
    assert checked(plain(boards), 6, task="one").verdict == verdict


def test_a_wrong_starting_board_does_not_fail_an_answer_in_other_glyphs():
    report = certified(
        lambda n: grid((1, *range(1, n))) + "Goal\n" + grid(solutions(n)[0], "♛", "·"), task="one", sizes="4..8"
    )
    assert report.verdict != "fails"


def test_a_log_of_wrong_boards_does_not_fail_an_answer_that_is_drawn_another_way():
    assert checked(plain([WRONG] * 2000) + grid(SIX[0]), 6, task="one").verdict != "fails"


def test_lines_like_boards_are_a_log_if_they_come_where_there_is_no_solution_too():
    def say(n, least=1):
        tries = "".join(f"trying {[*range(row), 0, *range(row, n)]}\n" for row in range(n)) * (n >= least)
        return tries + titled(n, solutions(n))

    assert outcome(certified(say)) == ("conforms",)
    assert certified(lambda n: say(n, least=4)).verdict == "undecided"


def test_a_sentence_that_is_said_where_there_is_no_solution_holds_none_elsewhere():
    report = certified(lambda n: plain(solutions(n)[: n != 6]) or "Out of squares", task="one")
    assert (report.verdict, report.findings[-1].n) == ("fails", 6)


def test_the_board_that_a_search_gave_up_on_fails_at_the_size_in_its_source():
    report = certified(built_in(grid((0, -1, 1, -1), "1", "0"), size=4), task="one")
    assert outcome(report) == ("fails", "malformed-board", 4)


def test_a_program_with_no_n_is_judged_by_every_row_of_its_table():
    def table(wrong_at):
        return "".join(f"{len(solutions(n)) + (n == wrong_at)} solutions for {n} queens\n" for n in range(1, 10))

    report = certified(built_in(table(wrong_at=0)))
    assert (report.verdict, report.sizes, report.built_in_size) == ("conforms", tuple(range(1, 10)), None)
    assert outcome(certified(built_in(table(wrong_at=5)))) == ("fails", "wrong-total", 5)


def test_the_empty_lines_of_a_search_may_differ_between_any_two_boards():
    text = "".join(joined(board) + "\n" * (i + 1) for i, board in enumerate(solutions(10)))
    assert outcome(checked(text)) == ("conforms",)


@pytest.mark.parametrize(("largest", "verdict"), [(10, "undecided"), (9, "fails")])
def test_a_doubt_at_the_smallest_sizes_does_not_hide_a_fault_at_larger_ones(largest, verdict):
    def say(n):
        return Fault(Ending.TIMEOUT, "slow") if n > 10 else plain(solutions(n)[: n <= largest]) or "Hmm" * (n < 4)

    assert certified(say, task="one", climb=True).verdict == verdict


@pytest.mark.parametrize(
    "text",
    [
        plain(SIX[:1]) + "After the search\n" + plain([(0,) * 6]),
        "IndexError: x\n" + plain([WRONG, SIX[0]]),
    ],
    ids=["a board under its own heading", "a crash in the log"],
)
def test_a_search_that_may_have_ended_another_way_is_undecided(text):
    assert checked(text, 6, task="one").verdict == "undecided"


def test_the_starting_state_may_be_a_solution_by_chance():
    def say(n):
        start = solutions(n)[0] if n in (1, 5) else (0,) * n
        return f"Start:\n{plain([start])}End:\n{plain(solutions(n)[:1]) or 'No solution'}"

    assert outcome(certified(say, task="one")) == ("conforms",)


@pytest.mark.parametrize("steps", [1, 200])
def test_zeros_for_queens_that_are_not_placed_yet_do_not_fail_columns_that_count_from_1(steps):
    assert checked(plain([(0, 2, -1, -1, -1, -1)] * steps + SIX[:1]), 6, task="one").verdict != "fails"


@pytest.mark.parametrize("after", ["None", "0", "Conflicts: none"])
@pytest.mark.parametrize("start", ["", "Start\n{}End\n"])
def test_a_value_that_follows_a_board_does_not_take_it_back(start, after):
    def say(n):
        return start.format(grid((0,) * n)) + grid((solutions(n) or [(-1,) * n])[0]) + after

    assert certified(say, task="one").verdict != "conforms"


def test_empty_strings_are_no_empty_boards_beside_lines_that_may_hold_boards():
    squares = "".join(
        "Q\n" if column == queen else "X\n" for board in solutions(4) for queen in board for column in range(4)
    )
    assert certified(lambda n: "[ '', '', '', '' ]\n" + squares + "2\n", sizes=4).verdict != "fails"


def test_a_search_that_shows_every_board_and_marks_the_solutions_is_not_failed():
    def say(n):
        tested = permutations(range(n))
        return "".join(grid(board) + ("It holds!\n" if board in solutions(n) else "") + "\n" for board in tested)

    assert certified(say, sizes="2..6").verdict == "undecided"


@pytest.mark.parametrize(("drawn", "verdict"), [((1, 3, 5, 0, 4, 2), "fails"), (SIX[0], "undecided")])
def test_one_wrong_board_in_two_notations_is_no_log(drawn, verdict):
    assert checked(f"{[1, 3, 5, 0, 4, 2]}\n{grid(drawn)}", 6, task="one").verdict == verdict


@pytest.mark.parametrize(("spare", "verdict"), [(5, "undecided"), (0, "fails")])
def test_broken_boards_that_outnumber_a_right_total_may_be_something_else(spare, verdict):
    def say(n):
        return f"{len(solutions(n))}\n" + plain(board[1:] for board in solutions(n) + solutions(n)[:spare])

    assert certified(say, sizes="8").verdict == verdict


def test_a_last_board_is_not_failed_for_a_queen_s_mark_that_was_learnt_from_the_log():
    log = "".join(f"{row}\n" for row in [[2, 0, 2, 2], [2, 2, 0, 2], [0, 2, 2, 2], [0, 2, 2, 2]] * 9)
    answer = "".join(f"{[1 if column == queen else 2 for column in range(4)]}\n" for queen in solutions(4)[0])
    assert certified(lambda n: log + answer, task="one", sizes="4").verdict == "undecided"


@pytest.mark.parametrize(
    ("shown", "extra", "verdict"),
    [
        (lambda n: [(n - 1,) * n], 0, "undecided"),
        (lambda n: [(*board[:-1], 0) for board in solutions(n)] * 3, 0, "undecided"),
        (lambda n: [(n - 1,) * n], 1, "fails"),
        (lambda n: [(board[1], *board[1:]) for board in solutions(n)], 0, "fails"),
    ],
    ids=["what is left", "a log", "a wrong total", "the boards that it counts"],
)
def test_a_counter_is_not_failed_for_showing_the_state_of_its_search(shown, extra, verdict):
    def say(n):
        return f"{plain(shown(n))}Solutions: {len(solutions(n)) + extra}\n"

    assert certified(say, task="count", sizes="4..6").verdict == verdict


@pytest.mark.parametrize("ending", ["Solution found!", "Solved!", "Success", ""])
@pytest.mark.parametrize(
    "label",
    [
        "Result:",
        "Solution found by hill climbing:",
        "Here is the answer I computed:",
        "Valid placement found:",
        "Neighbours found with a lower cost: 3",
    ],
)
def test_a_last_board_that_is_announced_does_not_excuse_bad_ones_that_may_be_called_results(label, ending):
    text = "".join(f"{label}\n{grid(board)}" for board in [WRONG, WRONG[::-1], WRONG, SIX[0]]) + ending
    assert checked(text, 6, task="one").verdict == "undecided"


@pytest.mark.parametrize(("ending", "verdict"), [("No solution found", "fails"), ("Done", "undecided")])
def test_a_search_that_gives_up_fails_however_much_it_logs_after_its_last_board(ending, verdict):
    boards = "".join(f"Step {step}\n{grid(WRONG)}" for step in range(5))
    assert checked(boards + "".join(f"Attacks: {k}\n" for k in range(9)) + ending, 6, task="one").verdict == verdict


@pytest.mark.parametrize("queen", ["{}", "Q{}"])
@pytest.mark.parametrize("empty", "O0.")
@pytest.mark.parametrize(("last", "verdict"), [(list, "conforms"), (sorted, "fails")])
def test_the_queens_in_the_steps_of_a_search_may_be_numbered(queen, empty, last, verdict):
    def step(n, placed):
        rows = ([queen.format(r + 1) if (r, c) in enumerate(placed) else empty for c in range(n)] for r in range(n))
        return f"Placing queen {len(placed)}\n" + "".join(" ".join(row) + "\n" for row in rows)

    def say(n):
        board = solutions(n)[0]
        return "\n".join(step(n, placed) for placed in [*(board[:k] for k in range(1, n - 1)), last(board)])

    assert certified(say, task="one", sizes="5..8").verdict == verdict


@pytest.mark.parametrize(
    "steps",
    [lambda n: "vgrv", lambda n: "vgggr" if n == 6 else "vg"],
    ids=["restarts", "one restart reads as a heading"],
)
def test_a_search_that_prints_vectors_and_matrices_as_numpy_does_is_not_failed(steps):
    def say(n):
        vector, boards = f"{np.roll(np.arange(n), 2)}\n\n", permutations(range(n))
        texts = {"v": lambda: vector, "r": lambda: f"New permutation{vector}", "g": lambda: matrix(next(boards))}
        return "".join(texts[step]() for step in steps(n)) + matrix(solutions(n)[0])

    def matrix(board):
        return f"{np.eye(len(board), dtype=int)[list(board)]}\n\n"

    assert certified(say, task="one", sizes="4..8").verdict != "fails"
