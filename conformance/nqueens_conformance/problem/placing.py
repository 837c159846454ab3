"""Place queens at random: on safe squares, or so that exactly one pair attacks."""

import random
from itertools import product

SLOPES = (0, 1, -1)
"""The lines along which a queen attacks other rows, as steps to the right for each row down."""


def near_miss(n: int, distance: int, slope: int, chooser: random.Random) -> tuple[int, ...] | None:
    """A board whose one attacking pair is so many rows apart, on a line of this slope. None if there is none."""
    boards = (filled(n, pair, chooser) for pair in _attacking_pairs(n, distance, slope, chooser))
    return next(filter(None, boards), None)


def safe_columns(n: int, queens: dict[int, int], row: int) -> list[int]:
    """The columns of a row that none of the queens attacks. `queens` maps rows to columns."""
    attacked = {column + slope * (row - other) for other, column in queens.items() for slope in SLOPES}
    return [column for column in range(n) if column not in attacked]


def filled(n: int, queens: dict[int, int], chooser: random.Random) -> tuple[int, ...] | None:
    """Add a queen to each empty row, where she attacks no other. None if that cannot be done."""
    choices = {row: safe_columns(n, queens, row) for row in range(n) if row not in queens}
    if not choices:
        return tuple(queens[row] for row in range(n))
    # Taking the row with the fewest choices first keeps the search short on a large board.
    row, safe = min(choices.items(), key=lambda choice: len(choice[1]))
    boards = (filled(n, queens | {row: column}, chooser) for column in chooser.sample(safe, len(safe)))
    return next(filter(None, boards), None)


def _attacking_pairs(n: int, distance: int, slope: int, chooser: random.Random) -> list[dict[int, int]]:
    """Every way to put two queens so many rows apart on a line, in random order. Each maps rows to columns."""
    starts = product(range(n - distance), range(n))
    pairs = [{row: column, row + distance: column + slope * distance} for row, column in starts]
    return [pair for pair in chooser.sample(pairs, len(pairs)) if all(0 <= column < n for column in pair.values())]
