"""Boards that a reader could misjudge: frames, rules and lookalikes."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import each, grid, joined, printer

SPOILT_BOARDS = {
    "one more row": lambda b, i: grid(b) + ". " * len(b) + "\n\n",
    "one more row first": lambda b, i: "0 " * len(b) + "\n" + grid(b, "1", "0") + "\n",
    "one more row of dashes": lambda b, i: f"Solution {i}\n" + grid(b, "Q", "-") + "- " * len(b) + "\n",
    "one more row, no line between": lambda b, i: grid(b) + ". " * len(b) + "\n",
    "one more row, itself too long": lambda b, i: grid(b) + ". " * (len(b) + 1) + "\n\n",
    "one more row, of queens": lambda b, i: grid(b, "*") + "* " * len(b) + "\n\n",
    "one more cell": lambda b, i: grid(b, row="{cells} .\n") + "\n",
    "a null item last": lambda b, i: f"{[*b, None]}\n",
    "a null item first": lambda b, i: f"null,{joined(b, ',')}\n",
    "a row that never moves": lambda b, i: "".join(f"Queen in row 1, column {c + 1}\n" for c in b) + "\n",
    "the board's number as the row": lambda b, i: f"{[(i, c) for c in b]}\n",
    "a file that never moves": lambda b, i: joined(b, item="a{}") + "\n",
    "one more pair": lambda b, i: f"{dict(enumerate([*b, 0]))}\n",
    "half a column": lambda b, i: f"{[c + 0.5 for c in b]}\n",
}

DOUBTFUL_FRAMES = {
    "a row of null items": lambda b, i: grid(b) + "None " * len(b) + "\n\n",
    "a stub of a row": lambda b, i: grid(b, "1", "0") + "0 0\n\n",
    "a stub of a row with no blanks": lambda b, i: grid(b, separator="") + "..\n\n",
    "the last file for all": lambda b, i: joined(b, item="h{}") + "\n",
    "a null value": lambda b, i: f"{dict(enumerate([*b, None]))}\n",
    "a queen below the board": lambda b, i: grid(b) + "Q\n\n",
    "a list that counts along": lambda b, i: f"{list(range(len(b)))}\n" + grid(b),
}


@pytest.mark.parametrize("name", SPOILT_BOARDS)
def test_a_fault_on_every_board_is_not_taken_for_the_frame(name):
    assert certified(printer(SPOILT_BOARDS[name]), sizes="4..6").verdict == "fails"


@pytest.mark.parametrize("name", DOUBTFUL_FRAMES)
def test_a_frame_that_holds_the_boards_own_alphabet_is_a_doubt(name):
    assert certified(printer(DOUBTFUL_FRAMES[name]), sizes="4..6").verdict == "undecided"


RIGHT_BOARDS = {
    "a number among the queen's stars": lambda b, i: f"***** {i} *****\n{grid(b, '*', '-')}\n",
    "a number among the queen's hashes": lambda b, i: f"###{i}###\n{grid(b, '#', '.')}\n",
    "a queen of n": lambda b, i: "".join(f"Queen {r} of {len(b)}: column {c}\n" for r, c in enumerate(b)) + "\n",
    "an array's elements": lambda b, i: " ".join(f"x[{r + 1}]={c + 1}" for r, c in enumerate(b)) + "\n",
    "a rule of six dashes": lambda b, i: grid(b, "Q", "-") + "------\n",
    "brackets for squares": lambda b, i: grid(b, "[Q]", "[]", "") + "\n\n",
    "a labelled ruler above": lambda b, i: f"Row: {joined(sorted(b))}\nCol: {joined(b)}\n\n",
    "queens after blanks": lambda b, i: "".join(" " * c + "*\n" for c in b) + "\n",
}


@pytest.mark.parametrize("name", RIGHT_BOARDS)
def test_a_frame_may_hold_anything_else(name):
    assert outcome(certified(printer(RIGHT_BOARDS[name]), sizes="1..7")) == ("conforms",)


def test_running_numbers_may_start_again_under_a_repeated_heading():
    groups = [[board for board in solutions(8) if board[0] == first] for first in range(8)]
    write = each(lambda b, i: f"{i:2}  {joined(b)}\n", head="NO. ROWS\n # 1 2 3 4 5 6 7 8\n")
    assert outcome(checked("".join(write(8, group) for group in groups))) == ("conforms",)


@pytest.mark.parametrize("log", ["attempt 1\n", "".join(f"attempt {i}\n" for i in range(120_000))], ids=["1", "many"])
def test_lines_that_differ_only_in_a_counter_are_one_line(log):
    assert outcome(checked(log + plain(solutions(6)) + "\n" * 200_000)) == ("conforms",)


def test_an_output_fails_if_it_is_wrong_with_its_heading_and_without():
    blank = grid(range(6), ".") + "\n"
    assert checked(blank + "".join(grid(board) + "\n" for board in solutions(6)), 6).verdict == "undecided"
    assert checked(blank + grid(solutions(6)[0]), 6).verdict == "fails"


def test_a_bad_board_that_is_the_same_at_every_size_may_be_a_banner():
    say = printer(lambda board, i: joined(board, "") + "\n", tail="20240501\n")
    assert certified(say, sizes="2..8").verdict == "undecided"


def test_a_board_that_a_banner_runs_into_is_not_reported_missing():
    say = printer(lambda board, i: joined(board, "\n") + "\n\n", head="version 6.19.12\n")
    assert certified(say, sizes="1..8").verdict == checked(say(8), 8).verdict == "undecided"


def test_numbers_with_names_are_no_ruler_even_if_they_count_along():
    assert outcome(certified(lambda n: f"n={n} threads=1 count={len(solutions(n))}", sizes="2..6")) == ("conforms",)


def test_a_date_is_no_board_of_size_3():
    say = printer(lambda board, i: joined(board, "-") + "\n", tail="2000-01-01\n")
    assert outcome(certified(say, sizes="1..6")) == ("conforms",)


def test_a_vector_beside_a_grid_in_the_same_brackets_does_not_fail():
    def both(board, i):
        rows = ([(row + 1) * (column == at) for column in range(len(board))] for row, at in enumerate(board))
        return "".join(f"{line}\n" for line in (list(board), *rows)) + "\n"

    assert certified(printer(both)).verdict != "fails"


@pytest.mark.parametrize("board_text", [lambda b, i: grid(b, "q", "0") + "\n", lambda b, i: joined(b) + "\n"])
def test_a_prompt_may_run_into_the_board_at_some_sizes_only(board_text):
    write = printer(board_text, tail="Total: {k}\n")
    report = certified(lambda n: "Enter the number of queens: " + "\n" * (n not in (1, 5)) + write(n))
    assert outcome(report) == ("conforms",)


def test_a_dump_in_which_no_board_is_whole_does_not_fail_a_counter():
    dump = plain(board[:-1] for board in solutions(8))
    assert checked(f"Total: 92\n{dump}", 8, task="count").verdict == "undecided"
    assert checked(f"Total: 92\n{dump}", 8, task="all").verdict == "fails"


def test_an_empty_square_may_be_either_of_two_dashes():
    text = "[- Q ~ ~]\n[~ ~ - Q]\n[Q - ~ ~]\n[~ ~ Q ~]\n\n[- - Q ~]\n[Q ~ - -]\n[- - ~ Q]\n[~ Q - ~]\n"
    assert outcome(checked(text.replace("~", "\N{EN DASH}"))) == ("conforms",)


@pytest.mark.parametrize(("task", "shown"), [("all", None), ("one", 1)])
def test_a_grid_of_any_numbers_is_not_failed_as_vectors(task, shown):
    def attacks(board):
        return "".join(
            joined((0 if x == at else 1 + (x + row) % 3 for x in range(len(board))), base=0) + "\n"
            for row, at in enumerate(board)
        )

    report = certified(lambda n: "\n".join(map(attacks, solutions(n)[:shown])), task=task)
    assert report.verdict == "undecided"


def test_one_board_that_cannot_be_read_does_not_make_its_output_a_counters():
    table = grid(solutions(8)[0], separator="</td><td>", row="<tr><td>{cells}</td></tr>\n")
    assert checked(table + "Solutions: 92\n", 8).verdict == "undecided"


def test_the_squares_beside_a_drawn_queen_may_count_their_attackers():
    text = "2 Q 4 2\n4 3 3 Q\nQ 3 3 4\n2 4 Q 2\n\n2 4 Q 2\nQ 3 3 4\n4 3 3 Q\n2 Q 4 2\n"
    assert checked(text, 4).verdict == "conforms"
    assert checked(text.replace("2 Q 4 2", "Q 2 4 2"), 4).verdict == "fails"


@pytest.mark.parametrize("sizes", ["1..7", "4"])
def test_a_table_of_quoted_blanks_is_a_grid_and_its_frame_is_none(sizes):
    def table(board, _):
        def rule(left, middle, right):
            return left + middle.join("─" * 5 for _ in range(len(board) + 1)) + right + "\n"

        rows = (f"│ {r}   │ " + grid(board, "'Q'", "' '", " │ ").splitlines()[r] + " │\n" for r in range(len(board)))
        return rule("┌", "┬", "┐") + "".join(rows) + rule("└", "┴", "┘")

    assert outcome(certified(printer(table), sizes=sizes)) == ("conforms",)
    assert certified(printer(lambda b, i: table(sorted(b), i)), sizes=sizes).verdict == "fails"


def test_the_smallest_board_is_not_lost_among_a_log_of_bare_numbers():
    def say(n):
        return "7\n" * (n // 3) + "".join(grid(board, "1", "0") for board in solutions(n)[:1])

    assert certified(say, task="one").verdict == "undecided"


def test_queens_on_every_square_but_the_right_ones_do_not_conform():
    say = printer(lambda b, i: grid(b, ".", "Q") + "\n")
    assert [certified(say, notation=each).verdict for each in (None, "grid")] == ["undecided", "conforms"]


def test_an_example_in_a_banner_is_not_failed_as_a_board():
    say = printer(lambda b, i: f"{list(b)}\n", head="Each board is a list, e.g. [1, 3, 0, 2]\n")
    assert certified(say).verdict == "undecided"


def test_two_boards_on_one_line_are_not_failed_as_pairs():
    assert certified(printer(lambda b, i: joined(b) + " ")).verdict == "undecided"


def test_a_running_number_before_a_bar_is_no_prompt():
    say = printer(lambda b, i: f"{i}: | {joined(b)} |\n", head="{k} solutions:\n")
    assert outcome(certified(say)) == ("conforms",)


def test_a_rule_may_be_drawn_in_the_queens_glyph():
    assert outcome(certified(printer(lambda b, i: grid(b, "*", "-") + "*" * 20 + "\n"))) == ("conforms",)


def test_a_date_above_a_grid_of_dashes_is_no_row():
    assert certified(printer(lambda b, i: grid(b, "Q", "-") + "-" * 8 + "\n", head="2000-01-01\n")).verdict != "fails"


@pytest.mark.parametrize("padding", ["{:>4}", "{:<4}"])
def test_the_padding_of_wider_queens_is_not_taken_for_blank_squares(padding):
    queen, empty = padding.format(10), padding.format(1)
    assert checked(grid((0, 7, 1, 4, 6, -1, -1, 2), queen, empty, ""), 8, task="one").verdict == "fails"


@pytest.mark.parametrize(
    ("other", "verdict"), [("-1094795586", "undecided"), ("undefined", "undecided"), ("x", "conforms")]
)
def test_squares_that_were_never_set_are_no_empty_squares(other, verdict):
    rows = (["Q" if c == at else other if c > at else "." for c in range(6)] for at in solutions(6)[0])
    assert checked("".join(" ".join(row) + "\n" for row in rows), 6, task="one").verdict == verdict


@pytest.mark.parametrize(("empty", "between", "verdict"), [(".", "", "undecided"), ("..", " ", "conforms")])
def test_a_queen_that_is_drawn_twice_needs_squares_as_wide(empty, between, verdict):
    assert checked("\n".join(grid(board, "QQ", empty, between) for board in solutions(6))).verdict == verdict


@pytest.mark.parametrize("width", [len, lambda _: 8, lambda _: 20])
def test_dots_that_touch_are_a_rule_above_dots_that_stand_apart(width):
    def say(spoil):
        return printer(lambda board, i: "." * width(board) + f"\n{grid(spoil(board))}\n")

    assert certified(say(lambda board: board)).verdict == "conforms"
    assert certified(say(lambda board: (-1, *board[1:]) if len(board) == 7 else board)).verdict == "fails"
    assert certified(say(lambda board: (*board[:-1], -1) if len(board) == 7 else board)).verdict == "fails"
