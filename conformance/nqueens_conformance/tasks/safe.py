"""The task `safe`: a predicate says whether a queen may stand on a square, given those on the rows before it."""

import random
from functools import cache
from itertools import product

from nqueens_conformance.checks.predicate import Question, attackers
from nqueens_conformance.problem.placing import SLOPES, near_miss
from nqueens_conformance.tasks.task import Climb, Due, Task
from nqueens_conformance.verdict.clauses import Clause

LARGEST_SIZE = 32
LARGEST_SEARCHED = 8
DRAWN_BOARDS = 15


@cache
def questions(n: int, seed: int) -> list[Question]:
    """Every square that the search would ask about, or above n = 8 the next row of drawn boards. Few queens first."""
    if n > LARGEST_SEARCHED:
        return [Question(board, column) for board in _drawn_boards(n, seed) for column in range(n)]
    asked: list[Question] = []
    boards: list[tuple[int, ...]] = [()]
    for _ in range(n):
        row = [Question(board, column) for board in boards for column in range(n)]
        boards = [(*each.placed, each.column) for each in row if not attackers(each)]
        asked += row
    return asked


def _drawn_boards(n: int, seed: int) -> list[tuple[int, ...]]:
    """Any partial boards, and for each line and distance one whose next row has a square attacked only from there."""
    from nqueens_conformance import strategies  # The small sizes need not wait for Hypothesis.
    from nqueens_conformance.tasks.sampling import examples

    boards = set(examples(strategies.partial_boards(n), DRAWN_BOARDS, seed))
    chooser = random.Random(seed)
    for distance, slope in product(range(1, n), SLOPES):
        miss = near_miss(n, distance, slope, chooser) or ()
        boards |= {miss[:row] for row, column in enumerate(miss) if attackers(Question(miss[:row], column))}
    return sorted(boards, key=lambda board: (len(board), board))


SAFE = Task(
    "safe",
    Due.SAFETY,
    checks=(),
    own_clauses=(Clause.SAFETY,),
    largest_size=LARGEST_SIZE,
    climbs=lambda _seed: (Climb((9, 10, 11, 12, 13, 17, 20, LARGEST_SIZE)),),
)
