"""The task `one`: give any solution, or say that there is none."""

import random

from nqueens_conformance.checks import each_board, whole_set
from nqueens_conformance.checks.expected import Demands, Expected
from nqueens_conformance.problem import UNSOLVABLE_SIZES, Case
from nqueens_conformance.tasks.task import Climb, Due, Task

LARGEST_SIZE = 10**6
EVERY_SIZE_TO = 40


def _expected(case: Case, demands: Demands) -> Expected:
    return Expected(int(case.n not in UNSOLVABLE_SIZES), None, demands)


def _climbs(seed: int) -> tuple[Climb, ...]:
    """Constructions branch on n mod 6 or 12, and narrow integers overflow at powers of two."""
    chooser = random.Random(seed)
    residues = [chooser.randrange(48 + residue, 250, 12) for residue in range(12)]
    large = [chooser.randrange(low, 10 * low) for low in (300, 3000, 100_000)]
    edges = [power + offset for power in (1 << 7, 1 << 8, 1 << 15, 1 << 16) for offset in (-1, 0, 1, 2)]
    sizes = {*range(9, EVERY_SIZE_TO + 1), *residues, *large, *edges, LARGEST_SIZE}
    return (Climb(tuple(sorted(sizes)), is_erratic=True),)


ONE = Task(
    "one",
    Due.ONE_BOARD,
    (each_board.WELL_FORMED, each_board.NO_ATTACKS, whole_set.ONE_OR_NONE),
    largest_size=LARGEST_SIZE,
    expected=_expected,
    climbs=_climbs,
)
