"""What the attacks on a solver's boards share: their line, their distance, and the edges that they touch."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.checks.patterns.traits import Population, WrongAnswer, describe
from nqueens_conformance.problem.answer import Listing
from nqueens_conformance.problem.boards import Flags, unpack

LARGEST_SIZE, MOST_BOARDS = 32, 200_000
"""A larger answer would take long to search, so the pattern does not speak of its size."""


def attack_pattern(answers: Sequence[WrongAnswer]) -> str | None:
    listings = [(each.n, each.answer.listing) for each in answers]
    return describe("attack", [_pairs(n, listing) for n, listing in listings if listing and _can_search(n, listing)])


def _can_search(n: int, listing: Listing) -> bool:
    """The queens of a malformed board are not kept, so its attacks would be left out."""
    return n <= LARGEST_SIZE and listing.count <= MOST_BOARDS and not listing.malformed


def _pairs(n: int, listing: Listing) -> Population:
    """Every two squares of different rows that share a line. The evidence is those that hold queens on one board."""
    boards = unpack(listing.keys, n).astype(int)
    is_held = np.zeros((n, n, n, n), bool)
    for upper, lower in zip(*np.triu_indices(n, 1), strict=True):
        is_held[upper, boards[upper], lower, boards[lower]] = True
    top, start, bottom, end = squares = np.indices(is_held.shape)
    is_attack = (top < bottom) & ((start == end) | (abs(end - start) == bottom - top))
    return Population(n, is_held[is_attack], _traits(n, squares[:, is_attack]))


def _traits(n: int, squares: NDArray[np.int_]) -> dict[str, Flags]:
    top, start, bottom, end = squares
    rows, columns, distance = squares[::2], squares[1::2], bottom - top
    first_row, last_row = top == 0, bottom == n - 1
    first_column, last_column = (columns == 0).any(axis=0), (columns == n - 1).any(axis=0)
    far = range(2, LARGEST_SIZE)
    return {
        "is along a column": start == end,
        "is along a diagonal": start != end,
        "is along a diagonal that goes down to the right": start < end,
        "is along a diagonal that goes down to the left": start > end,
        "is along one of the two longest diagonals": (rows == columns).all(axis=0)
        | (rows + columns == n - 1).all(axis=0),
        "is between the first row and the last": first_row & last_row,
        "involves the first row": first_row,
        "involves the last row": last_row,
        "involves the first column": first_column,
        "involves the last column": last_column,
        "involves the first row or the first column": first_row | first_column,
        "involves the last row or the last column": last_row | last_column,
        "involves an edge of the board": first_row | last_row | first_column | last_column,
        "is between neighbouring rows": distance == 1,
        **{f"is between queens exactly {gap} rows apart": distance == gap for gap in far},
        **{f"is between queens {gap} or more rows apart": distance >= gap for gap in far},
        **{f"is between queens at most {gap} rows apart": distance <= gap for gap in far},
    }
