"""The problem itself: a case that a solver is asked, an answer, and the maths of boards."""

from collections.abc import Sequence
from dataclasses import dataclass, field

Square = tuple[int, int]
"""A row and a column, both from 0."""
UNSOLVABLE_SIZES = (2, 3)
SMALLEST_TELLING = 4
"""Below this size an answer shows too little to learn a notation from."""
LARGEST_SMALL = 8
"""Up to this size any search is quick."""
BLOCKED, GIVEN = "*", "Q"
"""The marks on a board that is handed to a solver."""


@dataclass(frozen=True)
class Case:
    """One question: a size and, for `blocked` and `completion`, the rows of the board."""

    n: int
    rows: tuple[str, ...] | None = None
    arguments: Sequence[tuple[object, ...]] | None = field(default=None, compare=False, repr=False)
    """For a predicate: the arguments of each of many calls."""

    @property
    def has_marks(self) -> bool:
        """Whether any square is blocked or given. If none is, the case is the plain problem of its size."""
        return any(BLOCKED in row or GIVEN in row for row in self.rows or ())


def marked_squares(case: Case, mark: str) -> tuple[Square, ...]:
    rows = case.rows or ()
    return tuple((row, column) for row, text in enumerate(rows) for column, cell in enumerate(text) if cell == mark)


def board_case(n: int, squares: frozenset[Square], mark: str) -> Case:
    """The case whose board has this mark on these squares, and a dot on the others."""
    return Case(n, tuple("".join(mark if (r, c) in squares else "." for c in range(n)) for r in range(n)))


def allowed_columns(case: Case) -> tuple[int, ...]:
    """For each row, a bit mask of the columns where its queen may stand."""
    allowed = [(1 << case.n) - 1] * case.n
    for row, column in marked_squares(case, BLOCKED):
        allowed[row] &= ~(1 << column)
    for row, column in marked_squares(case, GIVEN):
        allowed[row] &= 1 << column
    return tuple(allowed)


def given_prefix(case: Case) -> tuple[int, ...] | None:
    """The columns of the given queens, if they stand one to a row on the first rows and nothing is blocked."""
    given = marked_squares(case, GIVEN)
    is_prefix = all(row == index for index, (row, _) in enumerate(given)) and not marked_squares(case, BLOCKED)
    return tuple(column for _, column in given) if is_prefix else None
