"""Hypothesis strategies for your own properties. The suite draws its generated cases from the same ones.

A solution, a near miss or a partial board is a tuple of 0-based columns, top row first. A board with marks is a list
of strings.
"""

import random
from functools import cache
from itertools import product

from hypothesis import strategies as st

from nqueens_conformance.problem import Square, board_case
from nqueens_conformance.truth import oracle

LARGEST_SOLVED = 16
"""Solutions are drawn up to this size: from all of them to n = 11, and above that from the first few thousand."""
LARGEST_FILLED = 32
"""Near misses and partial boards are drawn up to this size."""
_POOL = 4096
SLOPES = (0, 1, -1)
"""The lines along which a queen attacks other rows, as steps to the right for each row down."""
_SEEDS = st.integers(0, 2**32)

Sizes = int | st.SearchStrategy[int]


def solvable_sizes(largest: int = 10) -> st.SearchStrategy[int]:
    return st.sampled_from([n for n in range(1, largest + 1) if n not in (2, 3)])


def solutions(n: Sizes | None = None) -> st.SearchStrategy[tuple[int, ...]]:
    return _sizes(n, solvable_sizes()).flatmap(lambda size: st.sampled_from(_pool(size) or _refuse(size)))


@st.composite
def near_misses(draw: st.DrawFn, n: Sizes | None = None) -> tuple[int, ...]:
    """A board on which exactly one pair of queens attacks: in a column or on either diagonal, at any distance."""
    size = _within(2, draw(_sizes(n, st.integers(4, 10)).filter(lambda size: size > 1)))
    chooser = random.Random(draw(_SEEDS))
    lines = list(product(range(1, size), SLOPES))
    # A small board has no near miss on some lines, and then the next line serves.
    start = draw(st.sampled_from(range(len(lines))))
    return next(filter(None, (near_miss(size, *line, chooser) for line in lines[start:] + lines[:start])))


def near_miss(n: int, distance: int, slope: int, chooser: random.Random) -> tuple[int, ...] | None:
    """A board whose one attacking pair is so many rows apart, on a line of this slope. None if there is none."""
    return next(
        filter(None, (_filled(n, pair, chooser) for pair in _attacking_pairs(n, distance, slope, chooser))), None
    )


@st.composite
def partial_boards(draw: st.DrawFn, n: Sizes | None = None) -> tuple[int, ...]:
    """Queens on fewer than n first rows, of which no two attack. Some lead to a solution, and some are dead ends."""
    size = _within(1, draw(_sizes(n, st.integers(1, 10))))
    depth = draw(st.sampled_from(range(size)))
    # Queens placed at random seldom reach the last rows of a large board, but the start of a solution does.
    if draw(st.booleans()) and (solution := _filled(size, {}, random.Random(draw(_SEEDS)))):
        return solution[:depth]
    queens: dict[int, int] = {}
    while len(queens) < depth and (safe := _safe_columns(size, queens, len(queens))):
        queens[len(queens)] = draw(st.sampled_from(safe))
    return tuple(queens.values())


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


def _within(smallest: int, n: int) -> int:
    if not smallest <= n <= LARGEST_FILLED:
        raise ValueError(f"no such board can be drawn at n={n}: use {smallest}..{LARGEST_FILLED}")
    return n


def _attacking_pairs(n: int, distance: int, slope: int, chooser: random.Random) -> list[dict[int, int]]:
    """Every way to put two queens so many rows apart on a line, in random order. Each maps rows to columns."""
    starts = product(range(n - distance), range(n))
    pairs = [{row: column, row + distance: column + slope * distance} for row, column in starts]
    return [pair for pair in chooser.sample(pairs, len(pairs)) if all(0 <= column < n for column in pair.values())]


def _safe_columns(n: int, queens: dict[int, int], row: int) -> list[int]:
    attacked = {column + slope * (row - other) for other, column in queens.items() for slope in SLOPES}
    return [column for column in range(n) if column not in attacked]


def _filled(n: int, queens: dict[int, int], chooser: random.Random) -> tuple[int, ...] | None:
    """Add a queen to each empty row, where she attacks no other. None if that cannot be done."""
    choices = {row: _safe_columns(n, queens, row) for row in range(n) if row not in queens}
    if not choices:
        return tuple(queens[row] for row in range(n))
    # Taking the row with the fewest choices first keeps the search short on a large board.
    row, safe = min(choices.items(), key=lambda choice: len(choice[1]))
    boards = (_filled(n, queens | {row: column}, chooser) for column in chooser.sample(safe, len(safe)))
    return next(filter(None, boards), None)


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
