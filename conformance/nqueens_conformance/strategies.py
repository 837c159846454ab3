"""Hypothesis strategies for your own properties. The suite draws its generated cases from the same ones.

A solution or near miss is a tuple of 0-based columns, top row first. A board is a list of strings.
"""

from functools import cache

from hypothesis import strategies as st

from nqueens_conformance.problem import Square, board_case
from nqueens_conformance.truth import oracle

LARGEST_SOLVED = 16
"""Solutions are drawn up to this size: from all of them to n = 11, and above that from the first few thousand."""
_POOL = 4096

Sizes = int | st.SearchStrategy[int]


def solvable_sizes(largest: int = 10) -> st.SearchStrategy[int]:
    return st.sampled_from([n for n in range(1, largest + 1) if n not in (2, 3)])


def solutions(n: Sizes | None = None) -> st.SearchStrategy[tuple[int, ...]]:
    return _sizes(n, solvable_sizes()).flatmap(lambda size: st.sampled_from(_pool(size) or _refuse(size)))


@st.composite
def near_misses(draw: st.DrawFn, n: Sizes | None = None) -> tuple[int, ...]:
    """A solution spoilt by moving one queen along her row, or by swapping two rows so that only a diagonal tells."""
    board = list(draw(solutions(_sizes(n, st.integers(4, 10)).filter(lambda size: size > 1))))
    row, other = draw(st.permutations(range(len(board))))[:2]
    swapped = board.copy()
    swapped[row], swapped[other] = board[other], board[row]
    diagonals = ({column + slope * r for r, column in enumerate(swapped)} for slope in (1, -1))
    if draw(st.booleans()) and min(map(len, diagonals)) < len(board):
        return tuple(swapped)
    board[row] = board[other]
    return tuple(board)


@st.composite
def blocked_boards(draw: st.DrawFn, n: Sizes | None = None) -> list[str]:
    """Rows of `.` and `*`. Most leave some solution open."""
    size = draw(_sizes(n, st.integers(1, 8)))
    blocked = draw(_squares(size, min(1, size), 2 * size))
    return _rows(size, blocked - _planted(draw, size), "*")


@st.composite
def completion_boards(draw: st.DrawFn, n: Sizes | None = None) -> list[str]:
    """Rows of `.` and `Q`. Most can be completed; on the others the queens stand anywhere, and may attack."""
    size = draw(_sizes(n, st.integers(1, 8)))
    if planted := sorted(_planted(draw, size)):
        return _rows(size, draw(st.frozensets(st.sampled_from(planted), min_size=1)), "Q")
    return _rows(size, draw(_squares(size, min(1, size), 3)), "Q")


def _sizes(n: Sizes | None, default: st.SearchStrategy[int]) -> st.SearchStrategy[int]:
    return default if n is None else st.just(n) if isinstance(n, int) else n


@cache
def _pool(n: int) -> list[tuple[int, ...]]:
    if not 0 <= n <= LARGEST_SOLVED:
        return []
    return [board for _, board in zip(range(_POOL), oracle.solutions(oracle.open_board(n)), strict=False)]


def _refuse(n: int) -> list[tuple[int, ...]]:
    raise ValueError(f"no solution can be drawn at n={n}: use 0, 1 or 4..{LARGEST_SOLVED}")


def _squares(n: int, fewest: int, most: int) -> st.SearchStrategy[frozenset[Square]]:
    everywhere = [(row, column) for row in range(n) for column in range(n)]
    return st.frozensets(st.sampled_from(everywhere), min_size=fewest, max_size=most) if n else st.just(frozenset())


def _planted(draw: st.DrawFn, n: int) -> frozenset[Square]:
    """The squares of a solution, five times in six."""
    if not _pool(n) or not draw(st.sampled_from([True] * 5 + [False])):
        return frozenset()
    return frozenset(enumerate(draw(solutions(n))))


def _rows(n: int, squares: frozenset[Square], mark: str) -> list[str]:
    return list(board_case(n, squares, mark).rows or ())
