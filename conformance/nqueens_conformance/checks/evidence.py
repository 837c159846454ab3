"""Show a board or a number in a finding."""

from decimal import Decimal

from nqueens_conformance.problem import BLOCKED, Case, Square, marked_squares
from nqueens_conformance.problem.answer import BadBoard
from nqueens_conformance.problem.boards import Board
from nqueens_conformance.verdict.report import Drawing

LARGEST_DRAWN = 32
MOST_DIGITS = 40


def draw(case: Case, board: Board, caption: str, marked: tuple[Square, ...] = ()) -> Drawing | None:
    """None if the board is too large to draw."""
    if case.n > LARGEST_DRAWN:
        return None
    return Drawing(case.n, caption, tuple(enumerate(board)), marked, marked_squares(case, BLOCKED))


def spell_board(board: Board) -> str:
    """The queens' columns, from 1, as every message counts rows and columns."""
    columns = " ".join(str(column + 1) for column in board[:LARGEST_DRAWN])
    return f"[{columns}{' …' * (len(board) > LARGEST_DRAWN)}]"


def flaw_of(bad: BadBoard, whose: str = "") -> str:
    """Such as "board 3 has 5 queens, not 6". `whose` follows the board's name."""
    name = f"board {bad.number}" if bad.number else "a board"
    return f"{name}{whose} {bad.flaw}"


def such_boards(count: int) -> str:
    """What follows a message about one board, if there are more like it."""
    return f" ({count} such boards)" if count > 1 else ""


def counted(count: int, noun: str) -> str:
    """Such as "1 board" or "2 boards"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def spell_number(number: Decimal | None) -> str:
    """A number that a solver stated, cut short if it is very long."""
    text = str(number)
    return text if len(text) <= MOST_DIGITS else text[:MOST_DIGITS] + "…"
