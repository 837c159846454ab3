"""A program may show the boards of two methods, or an example after its list, each under its own heading."""

from itertools import product

import pytest
from fakes import built_in, certified, checked, outcome, plain, solutions
from notations import grid

METHODS = {
    "labels": ("Backtracking solution: {}\nBranch & bound solution: {}\n", list),
    "headings": ("Using backtracking:\n{}\nUsing branch and bound:\n{}\n", grid),
    "titles": ("--- Backtracking ---\n{}\n--- Hill climbing ---\n{}\n", grid),
}
each_layout = pytest.mark.parametrize(("layout", "draw"), METHODS.values(), ids=METHODS)


@each_layout
@pytest.mark.parametrize("second", [0, -1], ids=["the same board", "another"])
def test_each_of_two_methods_may_show_one_board(layout, draw, second):
    def say(n):
        return layout.format(*(draw(solutions(n)[i]) if solutions(n) else "No solution" for i in (0, second)))

    assert outcome(certified(say, task="one")) == ("conforms",)


@each_layout
@pytest.mark.parametrize(("nothing", "place"), list(product(["None", "False", "null", "-1", "[]"], [0, 1])))
@pytest.mark.parametrize("spoilt", [{6}, {4, 5, 6, 7}])
def test_a_right_method_does_not_excuse_one_that_finds_nothing(layout, draw, nothing, place, spoilt):
    def say(n):
        return layout.format(*(nothing if n in spoilt and i == place else draw(solutions(n)[0]) for i in (0, 1)))

    assert certified(say, task="one", sizes="4..7").verdict != "conforms"
    assert checked(say(6), task="one").verdict != "conforms"


@each_layout
@pytest.mark.parametrize("place", [0, 1])
def test_nor_one_that_shows_a_bad_board(layout, draw, place):
    def say(n):
        return layout.format(*(draw((0, 1, 0, 2, 1, 3, 2)[:n] if i == place else solutions(n)[0]) for i in (0, 1)))

    assert certified(say, task="one", sizes="4..7").verdict != "conforms"


@pytest.mark.parametrize("heading", ["Initial state:", "Random board:", "Estado inicial:", "--- Step 1 ---"])
def test_a_bad_board_may_be_where_the_search_starts(heading):
    def say(n):
        return f"{heading}\n{grid((0, 1, 0, 2, 1, 3, 2)[:n])}\nFinal state:\n{grid(solutions(n)[0])}"

    assert certified(say, task="one", sizes="4..7").verdict == "conforms"


@pytest.mark.parametrize("task", ["one", "all"])
@pytest.mark.parametrize(
    ("ending", "verdict"),
    [("Using branch and bound:", "undecided"), ("Enter the next size:", "conforms"), ("undefined", "conforms")],
)
def test_a_last_heading_must_have_a_board(task, ending, verdict):
    def say(n):
        return "Using backtracking:\n" + plain(solutions(n)[: 1 if task == "one" else None]) + ending

    assert certified(say, task=task, sizes="4..7").verdict == verdict


def with_example(heading, listed=lambda boards: boards, example=lambda boards: boards[0]):
    def say(n):
        boards = solutions(n)
        text = "".join(f"--- board ---\n{grid(board)}" for board in listed(boards)) + f"Total ways = {len(boards)}\n"
        return text + (f"{heading}\n{grid(example(boards))}" if boards else "Solution is not possible\n")

    return say


@pytest.mark.parametrize("heading", ["Solution is possible.", "A solution exists", "One solution:", "For example:"])
def test_a_solution_may_come_again_as_an_example_at_the_end(heading):
    say = with_example(heading)
    assert certified(say).verdict == certified(built_in(say(5))).verdict == "conforms"


@pytest.mark.parametrize(
    "say",
    [
        with_example("A solution exists", listed=lambda boards: boards[1:]),
        with_example("A solution exists", listed=lambda boards: boards[:-1]),
        with_example("A solution exists", listed=lambda boards: boards + boards[-1:]),
        with_example("A solution exists", example=lambda boards: sorted(boards[0])),
        with_example("One more solution:"),
        with_example("--- board ---"),
    ],
)
def test_an_example_hides_no_fault_of_the_list(say):
    assert certified(say, sizes="5..7").verdict != "conforms"


def numbered(boards):
    return "".join(f"Solution {number}:\n{grid(board)}\n" for number, board in enumerate(boards, 1))


@pytest.mark.parametrize("headings", ["Method 1:|Method 2:", "Run 1: recursive|Run 2: iterative", "Boards:|Boards:"])
@pytest.mark.parametrize("draw", [plain, numbered])
@pytest.mark.parametrize("total", ["", "Total: {}\n"])
def test_the_list_of_a_second_method_is_no_repeat(headings, draw, total):
    def say(n):
        return "".join(f"{x}\n{draw(solutions(n))}{total.format(len(solutions(n)))}" for x in headings.split("|"))

    assert certified(say, sizes="1..6").verdict == "undecided"


@pytest.mark.parametrize("draw", [plain, numbered])
def test_but_a_list_that_comes_twice_with_no_heading_is(draw):
    report = certified(lambda n: f"Boards:\n{draw(2 * solutions(n))}", sizes="4..6")
    assert outcome(report) == ("fails", "repeated-solution", 4)
