"""Hypothesis strategies for your own properties. The suite draws its generated cases from the same ones.

A solution, a near miss or a partial board is a tuple of 0-based columns, top row first. A board with marks is a list
of strings.
"""

import random
from functools import cache
from itertools import islice, product
from typing import NoReturn

from hypothesis import strategies as st

from nqueens_conformance.problem import BLOCKED, GIVEN, UNSOLVABLE_SIZES, Square, board_case
from nqueens_conformance.problem.placing import SLOPES, filled, near_miss, safe_columns
from nqueens_conformance.truth import oracle

LARGEST_SOLVED = 16
"""Solutions are drawn up to this size: from all of them to n = 11, and above that from the first few thousand."""
LARGEST_FILLED = 32
"""Near misses and partial boards are drawn up to this size."""
_POOL = 4096
_SEEDS = st.integers(0, 2**32)

Sizes = int | st.SearchStrategy[int]


def solvable_sizes(largest: int = 10) -> st.SearchStrategy[int]:
    """A size from 1 to `largest` that has a solution."""
    return st.sampled_from([n for n in range(1, largest + 1) if n not in UNSOLVABLE_SIZES])


def solutions(n: Sizes | None = None) -> st.SearchStrategy[tuple[int, ...]]:
    """A full board on which no two queens attack. Here and below, `n` is a size or a strategy for sizes."""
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


@st.composite
def partial_boards(draw: st.DrawFn, n: Sizes | None = None) -> tuple[int, ...]:
    """Queens on fewer than n first rows, of which no two attack. Some lead to a solution, and some are dead ends."""
    size = _within(1, draw(_sizes(n, st.integers(1, 10))))
    depth = draw(st.sampled_from(range(size)))
    # Queens placed at random seldom reach the last rows of a large board, but the start of a solution does.
    if draw(st.booleans()) and (solution := filled(size, {}, random.Random(draw(_SEEDS)))):
        return solution[:depth]
    queens: dict[int, int] = {}
    while len(queens) < depth and (safe := safe_columns(size, queens, len(queens))):
        queens[len(queens)] = draw(st.sampled_from(safe))
    return tuple(queens.values())


@st.composite
def blocked_boards(draw: st.DrawFn, n: Sizes | None = None) -> list[str]:
    """Rows of `.` and `*`. Most leave some solution open."""
    size = draw(_sizes(n, st.integers(1, 8)))
    blocked = draw(_squares(size, min(1, size), 2 * size))
    return _rows(size, blocked - _planted(draw, size), BLOCKED)


@st.composite
def completion_boards(draw: st.DrawFn, n: Sizes | None = None) -> list[str]:
    """Rows of `.` and `Q`. Most can be completed; on the others the queens stand anywhere, and may attack."""
    size = draw(_sizes(n, st.integers(1, 8)))
    if planted := sorted(_planted(draw, size)):
        return _rows(size, draw(st.frozensets(st.sampled_from(planted), min_size=1)), GIVEN)
    return _rows(size, draw(_squares(size, min(1, size), 3)), GIVEN)


def _sizes(n: Sizes | None, default: st.SearchStrategy[int]) -> st.SearchStrategy[int]:
    return default if n is None else st.just(n) if isinstance(n, int) else n


def _within(smallest: int, n: int) -> int:
    if not smallest <= n <= LARGEST_FILLED:
        raise ValueError(f"no such board can be drawn at n={n}: use {smallest}..{LARGEST_FILLED}")
    return n


@cache
def _pool(n: int) -> list[tuple[int, ...]]:
    """The solutions to draw from. There are none for a size that is out of reach."""
    if not 0 <= n <= LARGEST_SOLVED:
        return []
    return list(islice(oracle.solutions(oracle.open_board(n)), _POOL))


def _refuse(n: int) -> NoReturn:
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
