"""Solve the problem from first principles, one whole level of the search tree at a time.

A board is given as `allowed`: for each row, a bit mask of the columns where its queen may stand.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[np.unsignedinteger[Any]]

# Nodes expanded at once: few enough that their children stay in the processor's cache.
CHUNK = 1 << 15
LARGEST_OPEN = 16
"""The largest board with few marks that is solved within seconds."""


def open_board(n: int) -> tuple[int, ...]:
    return ((1 << n) - 1,) * n


def count(allowed: tuple[int, ...]) -> int:
    return _profile(allowed)[-1]


def nodes_per_depth(n: int) -> list[int]:
    """How many ways there are to place 0, 1, ..., n queens on the first rows."""
    return _profile(open_board(n))


def solutions(allowed: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Every solution as 0-based columns, lazily and in lexicographic order."""
    for batch in solution_batches(allowed):
        yield from map(tuple, batch.tolist())


def solution_batches(allowed: tuple[int, ...]) -> Iterator[NDArray[np.uint8]]:
    """The same solutions as arrays, one board to a row."""

    def descend(nodes: Masks, boards: NDArray[np.uint8]) -> Iterator[NDArray[np.uint8]]:
        row = boards.shape[1]
        if row == len(allowed):
            yield boards
            return
        free = _free(nodes, allowed[row])
        columns = np.arange(len(allowed), dtype=np.uint8)
        parents, chosen = np.nonzero(free[:, None] >> columns & 1)
        children = _place(nodes.take(parents, axis=1), nodes.dtype.type(1) << columns[chosen])
        grown = np.column_stack([boards[parents], columns[chosen]])
        for start in range(0, len(parents), CHUNK):
            yield from descend(children[:, start : start + CHUNK], grown[start : start + CHUNK])

    return descend(_root(allowed), np.zeros((1, 0), np.uint8))


def all_solutions(n: int) -> NDArray[np.uint8]:
    """The solutions of the open board as one array, one board to a row."""
    return np.concatenate(list(solution_batches(open_board(n))))


def _profile(allowed: tuple[int, ...]) -> list[int]:
    totals = [1] + [0] * len(allowed)

    def descend(nodes: Masks, row: int) -> None:
        free = _free(nodes, allowed[row])
        totals[row + 1] += int(np.bitwise_count(free).sum())
        if row + 1 == len(allowed):
            return
        parents, queens = [], []
        while len(live := np.flatnonzero(free != 0)):
            nodes, free = nodes.take(live, axis=1), free.take(live)
            parents.append(nodes)
            queens.append(free & -free)
            free ^= queens[-1]
        if parents:
            children = _place(np.concatenate(parents, axis=1), np.concatenate(queens))
            for start in range(0, children.shape[1], CHUNK):
                descend(children[:, start : start + CHUNK], row + 1)

    if allowed:
        descend(_root(allowed), 0)
    return totals


def _root(allowed: tuple[int, ...]) -> Masks:
    """A node is three masks: the columns of the next row attacked from above, from the left and from the right."""
    return np.zeros((3, 1), np.min_scalar_type((1 << len(allowed)) - 1))


def _free(nodes: Masks, allowed_in_row: int) -> Masks:
    free: Masks = ~(nodes[0] | nodes[1] | nodes[2]) & allowed_in_row
    return free


def _place(nodes: Masks, queens: Masks) -> Masks:
    children = nodes | queens
    children[1] <<= 1
    children[2] >>= 1
    return children
