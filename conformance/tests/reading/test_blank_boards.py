"""A board with no queens may be where a search starts or ends, or a wrong answer."""

import pytest
from fakes import built_in, certified, outcome, plain, solutions
from notations import each, grid, titled


def blank(n):
    return grid([-1] * n, "1", "0") + "\n"


def test_a_blank_board_without_the_others_heading_is_where_the_search_starts():
    assert outcome(certified(lambda n: blank(n) + titled(n, solutions(n)))) == ("conforms",)
    assert outcome(certified(lambda n: blank(n) + titled(n, solutions(n)[n == 5 :]))) == (
        "fails",
        "missing-solution",
        5,
    )


@pytest.mark.parametrize(
    ("heading", "missing", "verdict"),
    [
        ("Initial board:", 0, "conforms"),
        ("Initial board:", 1, "fails"),
        ("Initial solution:", 0, "undecided"),
        ("Board:", 0, "undecided"),
    ],
)
def test_a_blank_first_board_is_the_start_if_its_heading_says_so(heading, missing, verdict):
    def say(n):
        return f"{heading}\n{blank(n)}" + "".join(grid(board, "1", "0") + "\n" for board in solutions(n)[missing:])

    assert certified(say, sizes="1,4..7").verdict == verdict


def test_a_blank_board_with_the_others_heading_may_be_a_wrong_one():
    assert certified(lambda n: titled(n, [(-1,) * n, *solutions(n)])).verdict == "undecided"


@pytest.mark.parametrize("denial", ["Solution not found\n", "False\n"])
def test_a_blank_board_beside_a_denial_is_no_answer(denial):
    def say(n, gives_up=0):
        return grid(solutions(n)[0], "1", "0") if solutions(n) and n != gives_up else denial + blank(n)

    assert outcome(certified(say, task="one")) == ("conforms",)
    assert outcome(certified(lambda n: say(n, gives_up=6), task="one")) == ("fails", "missing-solution", 6)


def test_a_blank_board_with_no_denial_may_mean_none_only_where_there_is_none():
    def say(n, gives_up=0):
        return grid(solutions(n)[0] if solutions(n) and n != gives_up else (-1,) * n)

    assert outcome(certified(say, task="one")) == ("undecided", "unreadable", 2)
    assert certified(lambda n: say(n, gives_up=6), task="one").verdict == "fails"


def test_a_lone_grid_of_zeros_is_a_board_with_no_queens():
    report = certified(built_in("Solution found:\n" + blank(8), size=8), task="one")
    assert outcome(report) == ("fails", "malformed-board", 8)


@pytest.mark.parametrize(("smallest", "verdict"), [(2, "conforms"), (4, "undecided")])
def test_a_blank_grid_above_a_list_of_vectors_is_the_start_if_it_comes_without_solutions_too(smallest, verdict):
    report = certified(lambda n: grid([-1] * n) * (n >= smallest) + plain(solutions(n)), sizes="2..8")
    assert report.verdict == verdict


def test_a_blank_grid_of_zeros_is_not_failed_as_so_many_vectors():
    assert certified(lambda n: blank(n) + plain(solutions(n))).verdict == "undecided"


def test_a_blank_board_under_a_heading_of_its_own_may_come_last():
    report = certified(lambda n: titled(n, solutions(n)) + "After backtracking:\n" + blank(n), sizes="2..8")
    assert outcome(report) == ("conforms",)


@pytest.mark.parametrize(
    ("label", "cell", "verdict"),
    [("", 0, "conforms"), ("Size: ", 0, "conforms"), ("Solution: ", 0, "undecided"), ("", 1, "undecided")],
)
def test_a_blank_list_of_lists_above_the_grids_is_where_the_search_starts(label, cell, verdict):
    def say(n):
        return f"{label}{[[cell] * n] * n}\n" + titled(n, solutions(n))

    assert certified(say, sizes="4..7").verdict == verdict


@pytest.mark.parametrize(
    ("label", "task", "verdict"),
    [("", "all", "conforms"), ("Solution:\n", "all", "undecided"), ("", "one", "undecided")],
)
def test_blank_lists_with_a_line_each_may_stand_above_several_boards(label, task, verdict):
    def say(n):
        return label + f"{[0] * n}\n" * n + titled(n, solutions(n)[: 1 if task == "one" else None])

    assert certified(say, task=task, sizes="4..7").verdict == verdict


@pytest.mark.parametrize(("missing", "verdict"), [(0, "conforms"), (1, "fails")])
def test_a_blank_board_after_a_bare_total_is_what_the_search_leaves(missing, verdict):
    def say(n):
        boards = solutions(n)[missing:]
        return "".join(grid(board, "1", "0") + "\n" for board in boards) + f"{len(boards)}\n" + blank(n)

    assert certified(say, sizes="4..7").verdict == verdict


def test_a_blank_last_board_with_its_running_number_is_a_wrong_one():
    numbered = each(lambda board, i: f"{i}\n" + grid(board, "1", "0") + "\n")
    assert certified(lambda n: numbered(n, [*solutions(n), (-1,) * n]), sizes="4..7").verdict == "fails"


@pytest.mark.parametrize("draw", [blank, lambda n: f"{[[0] * n] * n}\n"])
@pytest.mark.parametrize(
    ("label", "verdict"),
    [
        ("Total: {}", "conforms"),
        ("Board after the search:", "conforms"),
        ("Last solution:", "undecided"),
        ("Found {} solutions, for example", "undecided"),
        ("Best arrangement:", "undecided"),
        ("Ejemplo:", "undecided"),
    ],
)
def test_a_blank_board_may_follow_the_total_but_no_words_that_may_call_it_a_solution(draw, label, verdict):
    def say(n):
        return titled(n, solutions(n)) + label.format(len(solutions(n))) + "\n" + draw(n)

    assert certified(say, sizes="1,4..7").verdict == verdict


@pytest.mark.parametrize("draw", [blank, lambda n: f"{[[0] * n] * n}\n"])
def test_a_counter_s_blank_board_is_not_taken_for_wrong_vectors(draw):
    assert certified(lambda n: f"{draw(n)}Total: {len(solutions(n))}\n", task="count").verdict != "fails"


@pytest.mark.parametrize("draw", [blank, lambda n: f"{[0] * n}\n" * n, lambda n: f"{[[0] * n] * n}\n"])
def test_a_blank_board_and_nothing_else_fails_where_one_solution_is_due(draw):
    assert certified(draw, task="one", sizes="8").verdict == "fails"


@pytest.mark.parametrize("between", [", ", ",\n  "])
def test_a_blank_list_of_lists_may_be_spaced_as_node_spaces_it(between):
    def say(n):
        row = f"[ {', '.join('0' * n)} ]"
        return f"board: [ {between.join([row] * n)} ]\n" + "".join(grid(x, "1", "0") + "---\n" for x in solutions(n))

    assert certified(say, sizes="4..6").verdict == "conforms"


@pytest.mark.parametrize(
    ("heading", "verdict"),
    [("Solution found!", "fails"), ("Solution:", "undecided"), ("Never a success", "undecided"), ("", "undecided")],
)
def test_a_blank_board_where_there_is_no_solution_fails_only_if_one_is_announced(heading, verdict):
    def say(n):
        return "Solution found!\n" + grid(solutions(n)[0], "1", "0") if solutions(n) else f"{heading}\n{blank(n)}"

    assert certified(say, task="one", sizes="2..6").verdict == verdict


def test_a_doubt_at_the_smallest_sizes_alone_names_the_sizes_that_can_be_judged():
    def say(n):
        return grid(solutions(n)[0]) if solutions(n) else blank(n)

    assert certified(say, task="one").findings[0].hint.endswith("pass --sizes 4..")
    assert certified(say, task="one", sizes="1..6").findings[0].hint.endswith("pass --sizes 4..6")
    assert certified(say, task="one", sizes="4..8").verdict == "conforms"
