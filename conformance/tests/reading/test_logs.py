"""A search that logs its steps."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import cells, grid, joined


def unfinished(placed, n):
    return (*placed, *[-1] * (n - len(placed)))


LOGS = {
    "sentences": lambda placed, n: f"Cell {len(placed)} {placed[-1]} is allowed\n",
    "rows": lambda placed, n: f"{len(placed)}\n",
    "growing lists": lambda placed, n: f"{list(placed)}\n",
    "lists of pairs": lambda placed, n: f"{list(enumerate(placed))}\n",
    "matrices": lambda placed, n: f"{cells(unfinished(placed, n), 1, 0)}\n",
    "grids": lambda placed, n: grid(unfinished(placed, n), "x", "o") + "\n",
}
ANSWERS = {"grid": grid, "bits": lambda board: grid(board, "1", "0"), "vector": lambda b: f"Solution: {list(b)}\n"}


def all_steps(n, placed=()):
    for column in range(n):
        if all(abs(column - other) not in (0, len(placed) - row) for row, other in enumerate(placed)):
            yield (*placed, column)
            yield from all_steps(n, (*placed, column))


def steps(n):
    """Those of a search that stops at its first solution."""
    for step in all_steps(n):
        yield step
        if len(step) == n:
            return


def search(log, answer=grid, none=lambda n: "No solution\n"):
    def say(n):
        return "".join(log(step, n) for step in steps(n)) + (answer(solutions(n)[0]) if solutions(n) else none(n))

    return say


@pytest.mark.parametrize("answer", ANSWERS)
@pytest.mark.parametrize("log", LOGS)
def test_the_board_below_a_log_is_the_answer(log, answer):
    assert outcome(certified(search(LOGS[log], ANSWERS[answer]), task="one", sizes="2..7")) == ("conforms",)


@pytest.mark.parametrize("spoil", [sorted, lambda board: unfinished(board[:-1], len(board))])
@pytest.mark.parametrize("log", LOGS)
def test_a_log_that_reaches_a_solution_does_not_vouch_for_the_board_below_it(log, spoil):
    assert certified(search(LOGS[log], lambda board: grid(spoil(board))), task="one", sizes="4..7").verdict == "fails"


@pytest.mark.parametrize("n", [6, None])
@pytest.mark.parametrize("log", ["matrices", "grids"])
def test_a_saved_output_loses_its_log_too(log, n):
    outputs = [search(LOGS[log], answer)(6) for answer in (grid, lambda board: grid(unfinished(board[:-1], 6)))]
    assert [checked(text, n, task="one").verdict for text in outputs] == ["conforms", "fails"]


def test_a_small_board_of_bare_numbers_is_not_cut_away_with_a_log_of_bits():
    def squares(board):
        return "".join(f"{row} {column}\n" for row, column in enumerate(board))

    say = search(lambda step, n: grid(unfinished(step, n), "1", "0"), squares, lambda n: squares([0] * n))
    assert [certified(say, task="one", sizes=x).verdict == "conforms" for x in ("2,6", "4,6")] == [False, True]


@pytest.mark.parametrize(
    "above",
    [
        lambda n: plain([*solutions(n), *[(column,) * n for column in range(n)]]),
        lambda n: "".join(f"Solution {i}: {joined([i % n] * n)}\n" for i in range(3 * n)),
        lambda n: "IndexError: x\n" + "".join(LOGS["sentences"](step, n) for step in steps(n)),
    ],
    ids=["other solutions", "boards that it calls solutions", "a crash"],
)
def test_lines_that_hold_more_than_a_search_are_no_log(above):
    assert certified(lambda n: above(n) + grid(solutions(n)[0]), task="one", sizes="5..7").verdict != "conforms"


@pytest.mark.parametrize("heading", ["", "Final board:\n"])
def test_a_last_grid_in_the_style_of_the_log_must_be_right_too(heading):
    def say(spoil):
        return search(LOGS["grids"], lambda board: f"{heading}{grid(spoil(board), 'x', 'o')}Columns: {list(board)}\n")

    verdicts = [certified(say(spoil), task="one", sizes="4..7").verdict for spoil in (tuple, sorted)]
    assert [each == "conforms" for each in verdicts] == [True, False]


DRAWN_STEPS = {
    "matrices": LOGS["matrices"],
    "grids": LOGS["grids"],
    "grids of failed tries too": lambda placed, n: (
        LOGS["grids"](placed[:-1] + placed[:1], n) + LOGS["grids"](placed, n)
    ),
}


@pytest.mark.parametrize("task", ["all", "count", "fundamental"])
@pytest.mark.parametrize("log", DRAWN_STEPS)
def test_a_search_that_draws_every_step_is_not_failed_for_them(log, task):
    def say(n):
        return "".join(DRAWN_STEPS[log](step, n) for step in all_steps(n)) + f"Total: {len(solutions(n))}\n"

    assert certified(say, task=task, sizes="1..6").verdict == "undecided"


def test_a_log_of_single_squares_does_not_fail_the_board_of_size_1():
    def squares(board, start=0):
        return " ".join(f"{'abcdefgh'[row]}{board[row] + 1}" for row in range(start, len(board))) + "\n"

    say = search(lambda step, n: squares(step, len(step) - 1), squares)
    assert outcome(certified(say, task="one", sizes="1..6")) == ("undecided", "unreadable", 1)


def test_a_few_unfinished_boards_are_no_log():
    report = certified(lambda n: "\n".join(map(grid, [unfinished([0], n), *solutions(n)])), sizes="5..6")
    assert outcome(report) == ("fails", "malformed-board", 5)


@pytest.mark.parametrize("place", [0, 5])
@pytest.mark.parametrize("line", ["No solution exists", "Solvable: False", "Error: invalid board", "Greedy: {bad}"])
def test_a_line_that_is_no_part_of_the_log_is_not_cut_with_it(line, place):
    def say(n):
        lines = [LOGS["sentences"](step, n) for step in steps(n)] * 3
        lines.insert(place, line.format(bad=[*range(n)][::-1]) + "\n")
        return "".join(lines) + grid(solutions(n)[0])

    assert certified(say, task="one", sizes="4..7").verdict != "conforms"


def test_the_explanation_counts_the_lines_of_the_log():
    report = certified(search(LOGS["sentences"]), task="one", sizes=6, explain=True)
    assert report.explanation[1].endswith(f"above the answer: {len(list(steps(6)))}")


def test_at_n_1_the_only_step_of_a_log_is_the_solution_too():
    def say(n):
        log = "".join(grid(unfinished(step, n)) + "\n" + "Going back\n" * (step[-1] == n - 1 > 0) for step in steps(n))
        return log + ("Final solution\n" + grid(solutions(n)[0]) if solutions(n) else "No solution\n")

    assert certified(say, task="one").verdict == "conforms"
