"""The task `completion`: count or list the solutions that have a queen on every square marked `Q`.

Nobody can search a whole board of 20 or 32 rows, yet that is where narrow bit masks go wrong. So a large board comes
with a queen on each of its first rows, and only the last few are left to fill.
"""

import random
from collections.abc import Iterator, Sequence

from nqueens_conformance.checks.expected import Demands, Expected, counts_due
from nqueens_conformance.problem import GIVEN, UNSOLVABLE_SIZES, Case, Square, board_case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.tasks.marked_boards import CHECKS, FEW_BOARDS, BoardMaker, empty_board, line_through
from nqueens_conformance.tasks.task import Climb, Due, Task
from nqueens_conformance.truth import oracle

LARGEST_SIZE = 32
LARGE_SIZES = tuple(range(14, 25))
"""The climb goes through these, and from the first of them a board is nearly full."""
FREE_ROWS = 10
"""So many rows of a large board are left to fill. With only seven, few boards would show a fault."""
MOST_FREE_ROWS = 13
"""The oracle solves a board of any size quickly if no more than its last so many rows are free."""


def _first_case(n: int) -> Case:
    return empty_board(n) if n < LARGE_SIZES[0] else _prefix_board(n, n - FREE_ROWS, random.Random(n))


def _expected(case: Case, demands: Demands) -> Expected:
    if case.n > oracle.LARGEST_OPEN and not all(GIVEN in row for row in (case.rows or ())[:-MOST_FREE_ROWS]):
        raise UsageError(f"above n={oracle.LARGEST_OPEN}, only the last {MOST_FREE_ROWS} rows of a board may be free")
    return counts_due(case, demands)


def _drawn(n: int, count: int, seed: int) -> list[Case]:
    chooser = random.Random(seed)
    if n >= LARGE_SIZES[0]:
        return [_prefix_board(n, n - FREE_ROWS, chooser) for _ in range(count)]
    from nqueens_conformance import strategies  # Hypothesis takes longer to import than most commands to certify.
    from nqueens_conformance.tasks.sampling import examples

    anywhere = [Case(n, tuple(rows)) for rows in examples(strategies.completion_boards(n), count, seed)]
    # A counter that splits its work by first rows can be asked only these.
    depths = () if n in UNSOLVABLE_SIZES else range(1, min(n, FEW_BOARDS) + 1)
    return anywhere + [_prefix_board(n, depth, chooser) for depth in depths]


def _dead_ends(n: int, queen: Square) -> Iterator[Case]:
    """Boards with this queen and a second one that attacks her, along a row, a column or a diagonal."""
    if n >= LARGE_SIZES[0]:
        return  # A solver may search the whole of so empty a board before it meets them.
    for way in ((0, 1), (1, 0), (1, 1), (1, -1)):
        others = [square for square in line_through(n, queen, *way) if square != queen]
        # One on each side, for the solver that keeps only the first queen of a row or only the last.
        yield from (board_case(n, frozenset({queen, other}), GIVEN) for other in others[:1] + others[-1:])


def _prefix_board(n: int, depth: int, chooser: random.Random) -> Case:
    """The first rows of a random solution."""
    while (solution := _try_solution(n, chooser)) is None:
        pass
    return board_case(n, frozenset(enumerate(solution[:depth])), GIVEN)


def _try_solution(n: int, chooser: random.Random) -> Sequence[int] | None:
    """Put a queen on a random safe square of each row but the last few, and let the oracle fill those."""
    allowed = list(oracle.open_board(n))
    for row in range(n - FREE_ROWS):
        safe = [column for column in range(n) if allowed[row] >> column & 1]
        if not safe:
            return None
        allowed[row] = queen = 1 << chooser.choice(safe)
        for distance in range(1, n - row):
            allowed[row + distance] &= ~(queen | queen << distance | queen >> distance)
    solutions = list(oracle.solutions(tuple(allowed))) if all(allowed) else []
    return chooser.choice(solutions) if solutions else None


COMPLETION = Task(
    "completion",
    Due.EVERY_BOARD,
    CHECKS,
    largest_size=LARGEST_SIZE,
    first_case=_first_case,
    expected=_expected,
    climbs=lambda _seed: (Climb(), Climb(LARGE_SIZES, is_erratic=True)),
    boards=BoardMaker(GIVEN, _drawn, _dead_ends).boards(),
)
