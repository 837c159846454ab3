"""Outputs that show boards more than once, at more than one size, or without their rows."""

import pytest
from fakes import built_in, certified, checked, outcome, plain, solutions
from notations import grid


def listed(boards):
    return "".join(f"Solution {number}:\n{grid(board)}\n" for number, board in enumerate(boards, 1))


def two_sections(heading, second=lambda boards: boards, first=lambda boards: boards):
    return lambda n: f"Results\n{listed(first(solutions(n)))}{heading}\n{listed(second(solutions(n)))}"


@pytest.mark.parametrize("heading", ["Branch and bound solutions:", "Mirrored using symmetry", "Iterating again"])
def test_a_list_that_comes_again_under_any_heading_is_a_doubt(heading):
    say = two_sections(heading, lambda boards: boards[::-1])
    assert certified(say).verdict == checked(say(6)).verdict == "undecided"


def test_a_board_that_comes_again_under_a_heading_is_a_doubt():
    assert certified(two_sections("Best of them", lambda boards: boards[:1]), sizes="4..7").verdict == "undecided"


@pytest.mark.parametrize(
    "say",
    [
        two_sections("Mirrored"),
        two_sections("Branch and bound", lambda boards: boards[1:]),
        two_sections("Branch and bound", first=lambda boards: boards[1:]),
        two_sections("Branch and bound", lambda boards: boards[1:], lambda boards: boards[1:]),
        two_sections("Total: 0\nBranch and bound"),
        two_sections("One solution", lambda boards: [tuple(sorted(boards[0]))]),
        two_sections("One solution", lambda boards: boards[:1], lambda boards: boards[1:]),
    ],
)
def test_sections_that_repeat_or_lack_boards_never_conform(say):
    assert certified(say, sizes="5..7").verdict != "conforms"


def test_the_solutions_of_a_smaller_size_are_not_taken_for_bad_boards():
    text = f"A small board:\n{plain(solutions(4))}A larger one:\n{plain(solutions(6))}"
    assert checked(text, 6).verdict == "undecided"


def test_a_board_of_size_8_in_place_of_a_smaller_one_fails():
    def say(n):
        board = solutions(n if n > 3 else 8)[0]
        return "Using 8 instead.\n" * (n < 4) + "".join(f"{c}\t{'.' * c}Q{'.' * (len(board) - c - 1)}\n" for c in board)

    assert certified(say, task="one").verdict == "fails"


def test_the_hint_names_the_sizes_below_those_that_cannot_be_read():
    report = certified(lambda n: plain(solutions(n)).replace(" ", ""), sizes="8..10")
    assert report.verdict == "undecided"
    assert report.findings[0].hint.endswith("pass --sizes 8..9")


def bits(board):
    return [str(int(column == queen)) for queen in board for column in range(len(board))]


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_grid_need_not_part_its_rows(between):
    def say(boards):
        return "Enter n: " + "".join(between.join(bits(board)) + "\n\n" for board in boards)

    assert outcome(certified(lambda n: say(solutions(n)), sizes="2..7")) == ("conforms",)
    assert certified(lambda n: say([*solutions(n), range(n)]), sizes="5..7").verdict == "fails"


def test_a_comma_after_each_column_does_not_make_the_boards_one_list():
    text = "".join("".join(f"{column} ," for column in board) + "\n\n" for board in solutions(6))
    assert checked(text + "4\n").verdict == "conforms"


def test_a_lone_square_of_bits_is_a_grid_wherever_its_queens_stand():
    assert checked("1 1 1 1\n" + "0 0 0 0\n" * 3, 4, task="one").verdict == "fails"


def test_a_vector_may_be_followed_by_its_matrix_of_bits():
    def say(n):
        return "".join(f"Solution: {plain([b], 0)}Matrix:\n{grid(b, '1', '0')}" for b in solutions(n)[:1])

    assert outcome(certified(say, task="one")) == ("conforms",)


def test_a_log_of_squares_is_not_failed_beside_grids_that_are_right():
    tried = [[(0, 0), (2, 1), (3, 1)], [(1, 0), (3, 1), (0, 2), (2, 3)], [(2, 0), (0, 1), (3, 2), (1, 3)]]
    log = "".join("".join(f"{row} > {column}\n" for row, column in squares) + "back\n" for squares in tried)
    assert checked(log + "\n".join(grid(board, "1", "0") for board in solutions(4)), 4).verdict == "undecided"


@pytest.mark.parametrize(("heading", "verdict"), [("An example", "undecided"), ("Solution 0:", "fails")])
def test_a_first_board_that_comes_again_is_a_doubt_only_under_a_heading_of_its_own(heading, verdict):
    def say(n):
        return f"{heading}\n{grid(solutions(n)[0])}\n{listed(solutions(n))}"

    assert certified(say, sizes="5..7").verdict == checked(say(6)).verdict == verdict


@pytest.mark.parametrize("queen", [" Qu ", " 👑 ", "QUEEN"])
def test_a_queen_in_a_box_may_be_wide(queen):
    blank = " " * max(4, len(queen))

    def boxed(board):
        rule = "+" + f"{'-' * len(blank)}+" * len(board) + "\n"
        rows = ("|" + "".join(f"{queen if c == column else blank}|" for c in range(len(board))) for column in board)
        return rule + "".join(f"{row}\n{rule}" for row in rows) + "\n"

    assert certified(lambda n: "".join(map(boxed, solutions(n)))).verdict == "conforms"
    assert certified(lambda n: boxed(solutions(n)[0]), task="one", sizes="4..8").verdict == "conforms"
    assert certified(lambda n: boxed(range(n)), task="one", sizes="4..8").verdict == "fails"


SECTIONS = {
    "headings": lambda n, board: f"Board {n}x{n}\n{grid(board) if board else 'No solution'}\nTime: 3 ms\n",
    "a line each": lambda n, board: f"n={n}: {plain([board]) if board else 'no solution'}\n",
}


def at_sizes(section, sizes, spoilt=None, board=None):
    return "Queens\n" + "".join(section(n, board if n == spoilt else [*solutions(n), None][0]) for n in sizes)


@pytest.mark.parametrize("section", SECTIONS.values(), ids=SECTIONS)
@pytest.mark.parametrize("sizes", [(4, 8), (8, 6, 5), (2, 3, 4, 5)])
def test_one_board_for_each_of_several_sizes_is_judged_at_each(section, sizes):
    text = at_sizes(section, sizes)
    for report in (checked(text, task="one"), certified(built_in(text), task="one")):
        assert (report.verdict, report.sizes) == ("conforms", tuple(sorted(sizes)))


@pytest.mark.parametrize("section", SECTIONS.values(), ids=SECTIONS)
@pytest.mark.parametrize("board", [None, (0, 1, 2, 3, 4)])
@pytest.mark.parametrize(("sizes", "verdict"), [((5, 6, 8), "fails"), ((5, 8), "undecided")])
def test_a_wrong_answer_at_a_smaller_size_is_no_step_of_the_search(section, board, sizes, verdict):
    text = at_sizes(section, sizes, 5, board)
    assert checked(text, task="one").verdict == certified(built_in(text, 8), task="one").verdict == verdict


def test_a_log_that_counts_its_queens_is_not_failed_as_one_of_several_sizes():
    board = solutions(8)[0]
    text = "".join(f"{placed} queens: {plain([board[:placed]])}" for placed in range(1, 9))
    assert checked(text, 8, task="one").verdict != "fails"


def test_a_setting_that_is_called_a_size_does_not_end_a_log():
    tries = "".join(f"Generation {k}:\n{grid((k, 0, 0, 1, 1, 2))}" for k in range(4))
    text = f"Board size: 6\nPopulation size: 50\n{tries}Best:\n{grid(solutions(6)[0])}"
    assert checked(text, 6, task="one").verdict == "conforms"


LISTS = {
    "vectors": lambda n, boards, total: f"Solving for {n}-Queens:\n{plain(boards)}Total: {total}\n\n",
    "grids": lambda n, boards, total: f"=== n = {n} ===\nFound {total} solutions\n{listed(boards)}",
}
FAULTS = {
    "a board is missing": lambda boards: (boards[1:], len(boards)),
    "a board comes twice": lambda boards: ([*boards[1:], boards[1]], len(boards)),
    "a board is bad": lambda boards: ([*boards[1:], (*boards[0][:-1], boards[0][0])], len(boards)),
    "the total is wrong": lambda boards: (boards, len(boards) + 1),
}


def lists_at(section, sizes, spoilt=None, fault=None):
    answers = {n: fault(solutions(n)) if n == spoilt else (solutions(n), len(solutions(n))) for n in sizes}
    return "Queens\n" + "".join(section(n, *answer) for n, answer in answers.items())


@pytest.mark.parametrize("section", LISTS.values(), ids=LISTS)
@pytest.mark.parametrize("sizes", [(4, 8), (1, 4, 6), (6, 5, 4), (1, 2, 3, 4, 5)])
def test_a_list_for_each_of_several_sizes_is_judged_at_each(section, sizes):
    text = lists_at(section, sizes)
    for report in (checked(text), certified(built_in(text))):
        assert (report.verdict, report.task, report.sizes) == ("conforms", "all", tuple(sorted(sizes)))


@pytest.mark.parametrize("section", LISTS.values(), ids=LISTS)
@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
@pytest.mark.parametrize("spoilt", [4, 5, 6])
def test_a_fault_in_any_of_several_lists_fails(section, fault, spoilt):
    text = lists_at(section, (4, 5, 6), spoilt, fault)
    assert checked(text).verdict == certified(built_in(text)).verdict == "fails"


@pytest.mark.parametrize("spoilt", [None, 5])
def test_a_solver_may_list_every_size_up_to_n(spoilt):
    def say(n):
        return lists_at(LISTS["vectors"], range(4, n + 1), spoilt if n > 6 else None, FAULTS["a board is missing"])

    assert certified(say, sizes="5..7").verdict == ("fails" if spoilt else "conforms")


@pytest.mark.parametrize("section", LISTS.values(), ids=LISTS)
@pytest.mark.parametrize("first", [1, 4])
class TestASweepUpToASmallSize:
    def test_is_read_as_a_longer_one_is(self, section, first):
        report = certified(lambda n: lists_at(section, range(first, n + 1)), sizes=f"{first}..6")
        assert outcome(report) == ("conforms",)

    @pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
    def test_fails_for_a_fault_of_its_own(self, section, first, fault):
        def say(n):
            return lists_at(section, range(first, n + 1), 4 if n == 4 else None, fault)

        assert outcome(certified(say, sizes=f"{first}..6"))[::2] == ("fails", 4)


@pytest.mark.parametrize("section", SECTIONS.values(), ids=SECTIONS)
def test_a_solver_may_show_one_board_for_every_size_up_to_n(section):
    assert outcome(certified(lambda n: at_sizes(section, range(1, n + 1)), task="one")) == ("conforms",)


@pytest.mark.parametrize("section", SECTIONS.values(), ids=SECTIONS)
@pytest.mark.parametrize(("spoilt", "board"), [(1, None), (2, (0, 1)), (4, None)])
def test_but_not_a_wrong_one_in_a_short_sweep_alone(section, spoilt, board):
    def say(n):
        return at_sizes(section, range(1, n + 1), spoilt if n == spoilt else None, board)

    assert certified(say, task="one").verdict != "conforms"


def test_a_sweep_that_grows_too_long_ends_the_climb():
    report = certified(lambda n: lists_at(LISTS["grids"], range(1, n + 1)), climb=True)
    assert (report.verdict, report.sizes[-1]) == ("conforms", 9)
