"""What a solver can be asked: the tasks, and one case of a task."""

from dataclasses import dataclass
from enum import StrEnum

Square = tuple[int, int]
"""A row and a column, both from 0."""


class Task(StrEnum):
    ALL = "all"
    COUNT = "count"
    ONE = "one"
    FUNDAMENTAL = "fundamental"
    BLOCKED = "blocked"
    COMPLETION = "completion"


BOARD_MARKS = {Task.BLOCKED: "*", Task.COMPLETION: "Q"}
"""The tasks that hand the solver a board, and the mark that each puts on it."""


@dataclass(frozen=True)
class Case:
    """One question: a size and, for `blocked` and `completion`, the rows of the board."""

    n: int
    rows: tuple[str, ...] | None = None


def marked_squares(case: Case, mark: str) -> tuple[Square, ...]:
    rows = case.rows or ()
    return tuple((row, column) for row, text in enumerate(rows) for column, cell in enumerate(text) if cell == mark)


def board_case(n: int, squares: frozenset[Square], mark: str) -> Case:
    return Case(n, tuple("".join(mark if (r, c) in squares else "." for c in range(n)) for r in range(n)))


def allowed_columns(case: Case) -> tuple[int, ...]:
    """For each row, a bit mask of the columns where its queen may stand."""
    allowed = [(1 << case.n) - 1] * case.n
    for row, column in marked_squares(case, "*"):
        allowed[row] &= ~(1 << column)
    for row, column in marked_squares(case, "Q"):
        allowed[row] &= 1 << column
    return tuple(allowed)
