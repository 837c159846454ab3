"""How much time, memory and output one call may take."""

from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem import LARGEST_SMALL
from nqueens_conformance.solvers.replies import Limits
from nqueens_conformance.tasks.task import Due
from nqueens_conformance.truth import goldens

SMALL_SECONDS, LARGE_SECONDS = 10.0, 120.0
MEMORY_MB = 2048
BASE_OUTPUT_BYTES = 1 << 24
MOST_OUTPUT_BYTES = 1 << 32
MOST_FOR_ONE_BOARD = 1 << 27
BYTES_PER_SQUARE = 40
"""Enough for a framed grid in colour."""
LARGEST_LISTED_ASIDE = 13
"""Up to this size there is room for every board, even where only a total or one board is due."""


def limits_for(n: int, options: Options) -> Limits:
    seconds = options.timeout or (SMALL_SECONDS if n <= LARGEST_SMALL else LARGE_SECONDS)
    return Limits(seconds, memory_bytes(options), _output_bytes(n, options.task_for().due))


def memory_bytes(options: Options) -> int:
    return (options.memory or MEMORY_MB) << 20


def _output_bytes(n: int, due: Due) -> int:
    board = BYTES_PER_SQUARE * n * n
    if due is Due.ONE_BOARD and n > LARGEST_LISTED_ASIDE:
        return BASE_OUTPUT_BYTES + min(board, MOST_FOR_ONE_BOARD)
    boards = goldens.solution_count(min(n, LARGEST_LISTED_ASIDE) if due is Due.TOTAL else n) or 0
    return min(BASE_OUTPUT_BYTES + board * boards, MOST_OUTPUT_BYTES)
