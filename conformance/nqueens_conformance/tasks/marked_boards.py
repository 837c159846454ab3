"""What the tasks that hand over a board share. No lookup table can answer such boards."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.checks import each_board, numbers, order, whole_set
from nqueens_conformance.problem import BLOCKED, Case, Square, board_case
from nqueens_conformance.tasks.task import Boards
from nqueens_conformance.truth import oracle

CHECKS = (
    each_board.WELL_FORMED,
    each_board.NO_ATTACKS,
    each_board.CONSTRAINTS,
    whole_set.NO_REPEATS,
    whole_set.ALL_LISTED_IF_ANY,
    numbers.STATED_TOTAL,
    order.ORDER,
)
DRAWN_BOARDS = 40
"""These are shared among the sizes."""
FEW_BOARDS = 3
"""Every size gets at least so many."""
LARGEST_COVERED = 10
"""Up to this size, boards are added until a mark on each square has mattered."""


@dataclass(frozen=True)
class BoardMaker:
    """How one task makes its boards."""

    mark: str
    drawn: Callable[[int, int, int], list[Case]]
    """Takes n, how many boards, and a seed."""
    dead_ends: Callable[[int, Square], Iterable[Case]]
    """Takes n and the square of a queen of some solution, and gives boards with no solution."""

    def boards(self) -> Boards:
        return Boards(self.mark, cache(self.thorough), self.few)

    def few(self, n: int, seed: int) -> list[Case]:
        return self.drawn(n, FEW_BOARDS, seed)

    def thorough(self, sizes: tuple[int, ...], seed: int) -> list[Case]:
        """Drawn boards, boards on which each square matters, and boards with no way out, smallest size first."""
        solvable = [n for n in sizes if 4 <= n <= oracle.LARGEST_OPEN]
        cases = []
        for n in filter(None, sizes):
            if 4 <= n <= LARGEST_COVERED:
                cases += self.drawn(n, max(FEW_BOARDS, DRAWN_BOARDS // len(solvable)), seed)
                cases += _covering(self.mark, n, random.Random(seed))
            else:
                cases += self.few(n, seed)
            if n in (1, *solvable[:1], *solvable[-1:]):
                row = random.Random(seed).randrange(n)
                cases += self.dead_ends(n, (row, next(oracle.solutions(oracle.open_board(n)))[row]))
        return list(dict.fromkeys(cases))


def empty_board(n: int) -> Case:
    return board_case(n, frozenset(), "")


def line_through(n: int, square: Square, down: int, across: int) -> list[Square]:
    """The squares of the row, column or diagonal that goes through a square in this direction."""
    row, column = square
    return [(r, c) for r, c in product(range(n), repeat=2) if (r - row) * across == (c - column) * down]


def _covering(mark: str, n: int, chooser: random.Random) -> Iterator[Case]:
    """Boards on which overlooking any one mark changes the count, until every square has borne such a mark."""
    solutions = oracle.all_solutions(n)
    squares = list(product(range(n), range(n)))
    # A block where no solution has a queen can never matter.
    waiting = [(r, c) for r, c in chooser.sample(squares, n * n) if mark != BLOCKED or c in solutions[:, r]]
    while waiting:
        marks = waiting[:1]
        for square in waiting[1:]:
            if _each_matters(mark, solutions, [*marks, square]):
                marks.append(square)
        waiting = [square for square in waiting if square not in marks]
        yield board_case(n, frozenset(marks), mark)


def _each_matters(mark: str, solutions: NDArray[np.uint8], squares: list[Square]) -> bool:
    """Whether some solution remains, and each marked square is the only one to rule out some other."""
    rows, columns = zip(*squares, strict=True)
    rules_out = (solutions[:, rows] == columns) == (mark == BLOCKED)
    objections = rules_out.sum(axis=1)
    return bool((objections == 0).any() and rules_out[objections == 1].any(axis=0).all())
