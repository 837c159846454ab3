"""The task `blocked`: count or list the solutions that avoid every square marked `*`."""

from nqueens_conformance.problem import BLOCKED, Case, Square, board_case
from nqueens_conformance.tasks.marked_boards import CHECKS, BoardMaker, empty_board, line_through
from nqueens_conformance.tasks.task import Due, Task
from nqueens_conformance.truth import oracle


def _drawn(n: int, count: int, seed: int) -> list[Case]:
    from nqueens_conformance import strategies  # Hypothesis takes longer to import than most commands to certify.
    from nqueens_conformance.tasks.sampling import examples

    return [Case(n, tuple(rows)) for rows in examples(strategies.blocked_boards(n), count, seed)]


def _dead_ends(n: int, queen: Square) -> list[Case]:
    """A whole row or column is blocked."""
    return [board_case(n, frozenset(line_through(n, queen, *way)), BLOCKED) for way in ((0, 1), (1, 0))]


BLOCKED_SQUARES = Task(
    "blocked",
    Due.EVERY_BOARD,
    CHECKS,
    largest_size=oracle.LARGEST_OPEN,
    first_case=empty_board,
    boards=BoardMaker(BLOCKED, _drawn, _dead_ends).boards(),
)
