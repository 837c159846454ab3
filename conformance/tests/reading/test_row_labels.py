"""Numbers before the rows neither hide a right grid nor excuse a broken one."""

import pytest
from fakes import certified, checked, solutions

GLYPHS = ["Q.", "XO", "Q.#", "♕□■"]
"""A queen, and one or two kinds of empty square."""
FAULTS = {
    "a column too many": lambda board: (board, 1),
    "a column too few": lambda board: (board, -1),
    "no queens": lambda board: ([-1] * len(board), 0),
    "queens on a diagonal": lambda board: (sorted(board), 0),
}


def drawn(board, glyphs, between, spare=0):
    queen, *empties = glyphs
    squares = range(len(board) + spare)
    rows = ([queen if c == x else empties[(r + c) % len(empties)] for c in squares] for r, x in enumerate(board))
    return "".join(f"{len(board) - r} {between.join(row)}\n" for r, row in enumerate(rows))


@pytest.mark.parametrize("glyphs", GLYPHS)
@pytest.mark.parametrize("between", ["", " ", "\t"])
@pytest.mark.parametrize("task", ["all", "one"])
class TestNumberedRows:
    def test_are_read_at_small_sizes(self, glyphs, between, task):
        def say(n):
            return "\n".join(drawn(board, glyphs, between) for board in solutions(n)[: 1 if task == "one" else None])

        assert certified(say, task=task, sizes="4..6").verdict == "conforms"

    @pytest.mark.parametrize("fault", FAULTS)
    @pytest.mark.parametrize("order", [1, -1])
    def test_are_not_excused_by_a_right_list(self, glyphs, between, task, fault, order):
        def show(board):
            spoilt, spare = FAULTS[fault](board)
            return "".join([drawn(spoilt, glyphs, between, spare), f"{list(board)}\n"][::order])

        text = "\n".join(map(show, solutions(6)[: 1 if task == "one" else None]))
        assert checked(text, task=task).verdict != "conforms"


def test_a_numbered_queen_in_a_numbered_row_is_not_missing_at_size_one():
    def show(board):
        rows = (" | ".join(str(r + 1) if c == x else "." for c in range(len(board))) for r, x in enumerate(board))
        return "".join(f"{r} {row}\n" for r, row in enumerate(rows)) + f"  {'   '.join(map(str, range(len(board))))}\n"

    def say(n):
        return "".join(f"Solution:\n{show(board)}\n" for board in solutions(n)) + f"Total: {len(solutions(n))}\n"

    assert certified(say, sizes="1..6").verdict != "fails"
