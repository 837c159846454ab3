"""Show a board or a number in a finding."""

from decimal import Decimal

from nqueens_conformance.problem import Case, Square, marked_squares
from nqueens_conformance.problem.boards import Board
from nqueens_conformance.verdict.report import Drawing

LARGEST_DRAWN = 32


def draw(case: Case, board: Board, caption: str, marked: tuple[Square, ...] = ()) -> Drawing | None:
    if case.n > LARGEST_DRAWN:
        return None
    return Drawing(case.n, caption, tuple(enumerate(board)), marked, marked_squares(case, "*"))


def spell(board: Board) -> str:
    """The queens' columns, from 1, as every message counts rows and columns."""
    columns = " ".join(str(column + 1) for column in board[:LARGEST_DRAWN])
    return f"[{columns}{' …' * (len(board) > LARGEST_DRAWN)}]"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def shown(number: Decimal | None) -> str:
    text = str(number)
    return text if len(text) <= 40 else text[:40] + "…"
