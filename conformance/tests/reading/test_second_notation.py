"""A right board does not excuse a broken one that is meant to show it again."""

import pytest
from fakes import certified, checked, solutions
from notations import boxed, cells, framed, grid, joined, pairs, table

DRAWINGS = {
    "a row too few": lambda rows: rows[:-1],
    "a column too few": lambda rows: [row[:-1] for row in rows],
    "a square after the queen": lambda rows: [[*row, None] for row in rows],
    "an unused row and column": lambda rows: [[None, *row] for row in [[None] * len(rows), *rows]],
    "every queen in the first column": lambda rows: [sorted(row, key=bool, reverse=True) for row in rows],
    "rows that end at the queen": lambda rows: [row[: row.index(True) + 1] for row in rows],
    "the queens left out": lambda rows: [[x for x in row if not x] for row in rows],
    "queens to the end of the row": lambda rows: [[any(row[: c + 1]) for c in range(len(row))] for row in rows],
}
LISTS = {
    "a queen too few": lambda board: board[:-1],
    "a queen too many": lambda board: (*board, -1),
    "columns that were cleared": lambda board: (-2,) * len(board),
    "columns that were never set": lambda board: tuple(977 * column + 3000 for column in board),
}


def verdicts(show, task):
    def say(n):
        boards = solutions(n)[: 1 if task == "one" else None]
        return "".join(f"Solution {number}:\n{show(board)}\n" for number, board in enumerate(boards, 1))

    return {certified(say, task=task, sizes="4..6").verdict, checked(say(6), task=task).verdict}


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize(("queen", "empty", "between"), [("Q", ".", " "), ("*", "-", ""), ("Q", "x", "\t")])
@pytest.mark.parametrize("fault", DRAWINGS)
@pytest.mark.parametrize(
    "right", [lambda board: f"{joined(board)}\n", lambda board: grid(board, "1", "0") + "\n"], ids=["vector", "grid"]
)
def test_a_right_board_does_not_excuse_a_broken_drawing(right, fault, queen, empty, between, task):
    def show(board):
        rows = DRAWINGS[fault](cells(board, True, None))
        return right(board) + "".join(between.join(queen if x else empty for x in row) + "\n" for row in rows)

    assert "conforms" not in verdicts(show, task)


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("fault", LISTS)
def test_a_grid_does_not_excuse_a_broken_list_of_its_queens(fault, task):
    assert "conforms" not in verdicts(lambda b: grid(b) + pairs(LISTS[fault](b), "Queen {}: column {}\n", "", 1), task)


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("row", [lambda r: f"{r}1", lambda _: 0, lambda r: 2 * r, lambda r: 40 - r])
def test_a_grid_does_not_excuse_a_list_with_misprinted_rows(row, task):
    def show(board):
        return grid(board) + "".join(f"Row {row(r)} -> Column {column}1\n" for r, column in enumerate(board))

    assert "conforms" not in verdicts(show, task)


@pytest.mark.parametrize(
    "queens", [lambda b: enumerate(b[:2]), lambda b: ((f"{c}1", f"{r}1") for r, c in enumerate(b))]
)
def test_no_grid_excuses_places_that_come_with_each_and_make_no_board(queens):
    def show(board):
        return grid(board) + "".join(f"Row {row} -> Column {column}\n" for row, column in queens(board))

    assert "conforms" not in verdicts(show, "all")


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize(
    "show",
    [
        lambda board: f"{joined(board)}\n{grid(board)}",
        lambda board: grid(board) + pairs(board, "Queen {}: column {}\n", "", 1),
        lambda board: f"=-=-=-=-=-=\n{joined(board)}\n=-=-=-=-=-=\n",
    ],
)
def test_a_whole_second_notation_or_a_rule_of_two_glyphs_is_no_doubt(show, task):
    assert verdicts(show, task) == {"conforms"}


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("square", [".", "--", "[__]", "00"])
def test_a_vector_does_not_excuse_a_drawing_with_no_queens(square, task):
    assert "conforms" not in verdicts(lambda board: f"{joined(board)}\n{grid(board, square, square)}", task)


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("is_first", [True, False])
def test_a_board_may_be_drawn_twice_with_other_queens(task, is_first):
    def show(change):
        return lambda board: "\n".join(
            [f"{cells(change(board), 1, 0)}", grid(board, "♛", ".")][:: 1 if is_first else -1]
        )

    assert verdicts(show(lambda board: board), task) == {"conforms"}
    for change in (sorted, lambda board: (*board[:-1], -1), lambda board: (board[1], board[0], *board[2:])):
        assert "conforms" not in verdicts(show(change), task)


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize(
    ("digits", "verdict"),
    [
        (lambda board: "0" * len(board), "undecided"),
        (lambda board: f"Columns: {str(len(board)) * len(board)}", "undecided"),
        (lambda board: "".join(map(str, board)), "conforms"),
        (lambda board: "".join(map(str, sorted(board))), "conforms"),
        (lambda board: "Queens: " + "".join(map(str, sorted(board))), "undecided"),
        (lambda _: "Form 10505", "conforms"),
    ],
)
def test_a_grid_does_not_excuse_digits_that_were_meant_as_its_board(digits, verdict, task):
    def say(n):
        return "".join(f"{digits(board)}\n{grid(board)}\n" for board in solutions(n)[: 1 if task == "one" else None])

    assert certified(say, task=task, sizes="4..6").verdict == verdict


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("lines", ["┌┬┐├┼┤└┴┘─│", "╔╦╗╠╬╣╚╩╝═║", "+++++++++-|", "+++++++++=|", "*********-|"])
@pytest.mark.parametrize("squares", [("'Q'", "' '"), ("1", "0")])
@pytest.mark.parametrize("n", [4, 5, 6])
def test_the_frame_of_a_grid_is_no_second_drawing(n, squares, lines, task):
    boards = solutions(n)[: 1 if task == "one" else None]
    assert checked("".join(table(board, lines, *squares) for board in boards), task=task).verdict == "conforms"


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("frame", [framed, boxed])
def test_a_framed_grid_may_be_followed_by_its_matrix(frame, task):
    assert verdicts(lambda board: frame(board) + grid(board, "1", "0"), task) == {"conforms"}
    assert "conforms" not in verdicts(lambda board: frame(board) + grid(sorted(board), "1", "0"), task)


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize(("queen", "empty"), [(". ", "Q "), ("* ", "Q "), ("Q ", "")])
def test_a_right_list_does_not_excuse_a_grid_with_swapped_or_missing_squares(queen, empty, task):
    assert "conforms" not in verdicts(lambda board: f"{joined(board)}\n{grid(board, queen, empty, '')}", task)


@pytest.mark.parametrize("empty", ["[]", "[ ]", "( )"])
def test_a_grid_does_not_excuse_an_empty_list_of_its_queens(empty):
    assert "conforms" not in verdicts(lambda board: f"Queens: {empty}\n{grid(board)}", "all")


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("frame", [framed, boxed])
def test_a_right_list_does_not_excuse_a_frame_with_no_queens(frame, task):
    assert "conforms" not in verdicts(lambda board: f"{list(board)}\n{frame([-1] * len(board))}", task)


@pytest.mark.parametrize("task", ["all", "one"])
def test_a_grid_does_not_excuse_a_queen_that_is_named_in_the_far_corner(task):
    assert "conforms" not in verdicts(lambda board: f"{grid(board)}Last queen: ({len(board)}, {len(board)})\n", task)


ROWS_THAT_LACK_A_GLYPH = {
    "only the queens": lambda rows: [[True] for _ in rows],
    "only the other squares": lambda rows: [row[1:] for row in cells([-1] * len(rows), True, None)],
    "no queens": lambda rows: cells([-1] * len(rows), True, None),
    "all queens": lambda rows: cells([-1] * len(rows), True, True),
    "a column too few": DRAWINGS["a column too few"],
}


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("fault", ROWS_THAT_LACK_A_GLYPH)
@pytest.mark.parametrize(
    ("queen", "empty", "between"), [("X", "O", ""), ("[Q]", "[ ]", ""), ("| # ", "|   ", ""), ("@", "~", " ")]
)
def test_a_broken_drawing_is_known_by_its_height_in_any_glyphs_at_one_size(queen, empty, between, fault, task):
    def show(board):
        rows = ROWS_THAT_LACK_A_GLYPH[fault](cells(board, True, None))
        return f"{list(board)}\n" + "".join(between.join(queen if x else empty for x in row) + "\n" for row in rows)

    assert checked("\n".join(map(show, solutions(8)[: 1 if task == "one" else None])), task=task).verdict != "conforms"


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("fault", ["a column too few", "the queens left out", "rows that end at the queen"])
def test_the_squares_of_a_broken_drawing_may_be_words(fault, task):
    def show(board):
        return f"{joined(board)}\n" + "".join(f"{row}\n" for row in DRAWINGS[fault](cells(board, True, False)))

    assert "conforms" not in verdicts(show, task)


@pytest.mark.parametrize("task", ["all", "one"])
def test_a_right_list_does_not_excuse_a_line_of_queens(task):
    assert "conforms" not in verdicts(lambda board: f"{joined(board)}\n{'Q ' * len(board)}\n", task)


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize(
    "title",
    ["*********\n*       *\n* Chess *\n*       *\n*********\n", " /\\_\n/ _\\\n\\/_/\n_/ \\\n\\_/\n"],
)
def test_a_title_in_a_box_or_in_large_letters_is_no_drawing(title, task):
    boards = solutions(6)[: 1 if task == "one" else None]
    text = title + "".join(f"-----\n{list(board)}\n-----\n\n-----\n" for board in boards)
    assert checked(text, task=task).verdict == "conforms"


@pytest.mark.parametrize("fault", DRAWINGS)
@pytest.mark.parametrize("n", [4, 8])
def test_a_right_total_does_not_excuse_a_broken_example(fault, n):
    rows = DRAWINGS[fault](cells(solutions(n)[0], True, None))
    drawing = "".join(" ".join("Q" if x else "x" for x in row) + "\n" for row in rows)
    assert checked(f"Total solutions: {len(solutions(n))}\n{drawing}", n, task="count").verdict != "conforms"


@pytest.mark.parametrize("task", ["all", "one"])
@pytest.mark.parametrize("labels", ["123456", "abcdef"])
def test_rows_with_labels_and_no_queens_are_no_title(labels, task):
    def show(board):
        return "".join(f"{label} {'|   ' * len(board)}|\n" for label in labels[: len(board)]) + f"{list(board)}\n"

    assert "conforms" not in verdicts(show, task)


def test_the_letters_above_a_grid_are_no_second_grid():
    def drawn(board):
        letters = "".join(f"  {letter} " for letter in "ABCDEFGH"[: len(board)])
        rows = ("".join("| Q " if c == column else "| _ " for c in range(len(board))) for column in board)
        numbered = "".join(f"{number}  {row}|\n" for number, row in enumerate(rows, 1))
        return f"Chess board -\n   {letters}\n   {'  _ ' * len(board)}\n{numbered}\n"

    assert certified(lambda n: "".join(map(drawn, solutions(n)))).verdict == "conforms"


@pytest.mark.parametrize("n", [4, 5])
def test_a_rule_of_n_times_n_marks_is_no_grid_on_one_line(n):
    rule = "+" + f"{'-' * (n - 1)}+" * n + "\n"
    rows = ("|" + "".join(f"{'.Q'[c == column]:^{n - 1}}|" for c in range(n)) + "\n" for column in solutions(n)[0])
    assert checked(rule + rule.join(rows) + rule, n, task="one").verdict == "conforms"


def list_then_grids(vector, heading, drawn=list):
    def say(n):
        grids = (heading.format(number) + grid(board) for number, board in enumerate(drawn(solutions(n)), 1))
        return "".join(f"{vector(board)}\n" for board in solutions(n)) + "".join(grids)

    return say


@pytest.mark.parametrize("vector", [joined, list])
@pytest.mark.parametrize("heading", ["\n", "\nSolution {}\n"])
class TestAllTheGridsBelowAllTheVectors:
    def test_conform(self, vector, heading):
        assert certified(list_then_grids(vector, heading)).verdict == "conforms"

    @pytest.mark.parametrize("drawn", [lambda x: x[:-1], lambda x: x[:1] * len(x), lambda x: x + x[-1:]])
    @pytest.mark.parametrize("n", [7, 8])
    def test_are_no_examples(self, vector, heading, drawn, n):
        assert checked(list_then_grids(vector, heading, drawn)(n)).verdict == "undecided"
