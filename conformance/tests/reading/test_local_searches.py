"""A local search may show where it starts and where it ends, each in a notation of its own or in two."""

import pytest
from fakes import certified, checked, solutions
from notations import grid


def vector(board):
    return f"{list(board)}\n"


def by_columns(board, queen="Q", empty="."):
    return "".join(" ".join(queen if at == row else empty for at in board) + "\n" for row in range(len(board)))


VIEWS = {
    "a vector": vector,
    "a grid": grid,
    "a grid of numbers": lambda board: by_columns(board, "1", "0"),
    "both": lambda board: vector(board) + by_columns(board),
}
TRIED = (3, 3, 0, 5, 7, 2, 2, 6)


def start(n):
    return tuple(column % n for column in TRIED[:n])


def stuck(n):
    return (0, 0, *solutions(n)[0][2:])


def search(first, last, end=lambda n: solutions(n)[0], between=""):
    def say(n):
        outcome = f"Final state:\n{last(end(n))}" if solutions(n) else "No solution found.\n"
        return f"Initial state:\n{first(start(n))}Conflicts: 7\n{between}{outcome}"

    return say


@pytest.mark.parametrize("last", VIEWS.values(), ids=VIEWS)
@pytest.mark.parametrize("first", VIEWS.values(), ids=VIEWS)
class TestAnyTwoViews:
    def test_a_search_that_ends_in_a_solution_conforms(self, first, last):
        say = search(first, last)
        assert certified(say, task="one").verdict == checked(say(8), task="one").verdict == "conforms"

    def test_one_that_is_stuck_fails(self, first, last):
        say = search(first, last, stuck)
        assert certified(say, task="one", sizes="6..8").verdict == checked(say(8), 8, task="one").verdict == "fails"

    def test_one_that_is_stuck_only_at_a_smaller_size_fails_there(self, first, last):
        report = certified(search(first, last, lambda n: stuck(n) if n == 6 else solutions(n)[0]), task="one")
        assert (report.verdict, [each.n for each in report.findings]) == ("fails", [6])


def test_its_steps_may_be_written_in_a_third_way():
    steps = "Step 1: 4 4 1 6 8 3 1 7\nStep 2: 4 2 1 6 8 3 1 7\n"
    assert checked(search(vector, grid, between=steps)(8), task="one").verdict == "conforms"


@pytest.mark.parametrize(
    "between",
    [
        f"Hill climbing: {list(TRIED[::-1])}\n",
        f"Annealing:\n{by_columns(TRIED, '1', '0')}",
        f"Best found: {list(TRIED[::-1])}\n",
        "IndexError: list index out of range\n",
        "Total solutions: 93\n",
    ],
)
def test_the_start_hides_no_other_answer_and_no_crash(between):
    assert checked(search(vector, grid, between=between)(8), 8, task="one").verdict != "conforms"


def test_a_solution_above_what_the_search_has_left_is_not_cut_away():
    board = solutions(8)[0]
    said = f"Initial state:\n{vector(TRIED)}\n{vector(board)}Final board:\n{by_columns((0, *[-1] * 7))}"
    assert checked(said, 8, task="one").verdict == "undecided"


def test_a_right_grid_does_not_excuse_the_wrong_vector_beside_it():
    say = search(vector, lambda board: vector(stuck(len(board))) + grid(board))
    assert certified(say, task="one", sizes="6..8").verdict != "conforms"


def test_a_stuck_board_fails_though_its_empty_rows_look_like_rules():
    def say(n):
        board = stuck(n) if n == 6 else solutions(n)[0]
        return " ".join(map(str, board)) + "\n" + by_columns(board, "*", "_").replace(" ", "")

    assert certified(say, task="one", sizes="6..8").verdict == "fails"


@pytest.mark.parametrize("heading", ["", "Conflicts: 0\n", "Board after search:\n", "Board:\n"])
def test_a_stale_drawing_above_the_right_list_is_no_part_of_the_start(heading):
    said = f"Initial board:\n{grid(TRIED)}\n{heading}{grid(TRIED)}Solution: {vector(solutions(8)[0])}"
    assert checked(said, 8, task="one").verdict != "conforms"


def test_words_about_starting_do_not_make_a_board_the_start():
    said = f"Initializing, starting the search\n{grid(TRIED)}Solution: {vector(solutions(8)[0])}"
    assert checked(said, 8, task="one").verdict != "conforms"


@pytest.mark.parametrize(("opening", "ending"), [("Start:", "Result:"), ("Start state:", "End state:")])
def test_a_step_that_names_its_best_board_is_not_the_end(opening, ending):
    def say(n):
        steps = "".join(f"Generation {step}: best = {vector(start(n))}" for step in range(n % 3))
        return f"{opening} {vector(start(n))}{steps}{ending}\n{grid(solutions(n)[0])}"

    assert certified(say, task="one", sizes="4..8").verdict == "conforms"


@pytest.mark.parametrize("item", ["{1}", "[ {0}, {1} ]"])
@pytest.mark.parametrize("per_line", [1, 2, 4])
@pytest.mark.parametrize(("is_stale", "verdict"), [(False, "conforms"), (True, "undecided")])
def test_a_wrapped_list_must_agree_with_the_grid(item, per_line, is_stale, verdict):
    board = solutions(8)[0]
    items = [item.format(*each) for each in enumerate(TRIED if is_stale else board)]
    wrapped = ",\n  ".join(", ".join(items[first : first + per_line]) for first in range(0, 8, per_line))
    assert checked(f"Solution: [\n  {wrapped}\n]\n{grid(board)}", 8, task="one").verdict == verdict


@pytest.mark.parametrize("draw", [grid, by_columns])
@pytest.mark.parametrize(("down", "across"), [(1, -1), (-1, 1), (-1, -1)])
def test_a_stuck_board_fails_however_its_drawing_is_turned(draw, down, across):
    drawing = "".join(f"{row[::across]}\n" for row in draw(stuck(8)).splitlines()[::down])
    assert checked(vector(stuck(8)) + drawing, 8, task="one").verdict == "fails"


@pytest.mark.parametrize("brackets", ["[]", "()", "{}"])
@pytest.mark.parametrize("item", ["{1}", "'{1}'", '"{1}"', "{1}.0", "{0}: {1}", "({0}, {1})", "{{{0}, {1}}}"])
def test_a_stale_list_is_seen_however_it_is_wrapped(brackets, item):
    items = [item.format(*each) for each in enumerate(TRIED)]
    wrapped = f"{brackets[0]}\n  {', '.join(items[:4])},\n  {', '.join(items[4:])}\n{brackets[1]}"
    assert checked(f"Solution: {wrapped}\n{grid(solutions(8)[0])}", 8, task="one").verdict == "undecided"
