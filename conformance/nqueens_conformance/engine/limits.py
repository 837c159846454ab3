"""How much time, memory and output one call may take."""

from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem import Case, Task
from nqueens_conformance.solvers.replies import Limits
from nqueens_conformance.truth import goldens

SMALL_SECONDS, LARGE_SECONDS = 10.0, 120.0
"""Up to n = 8, and at the larger sizes that the user names."""
CLIMB_SECONDS = 5.0
"""A size is tried if it should take no longer than this."""
CLIMB_CUT_OFF = 7.0
MEMORY_MB = 2048
BASE_OUTPUT_BYTES = 1 << 24
MOST_OUTPUT_BYTES = 1 << 32


def limits_for(case: Case, options: Options, is_optional: bool, is_patient: bool) -> Limits:
    seconds = options.timeout or (SMALL_SECONDS if case.n <= 8 else LARGE_SECONDS)
    if is_optional:
        seconds = min(seconds, CLIMB_CUT_OFF)
    return Limits(seconds, (options.memory or MEMORY_MB) << 20, _output_bytes(case.n, options.task), is_patient)


def _output_bytes(n: int, task: Task | None) -> int:
    """Room for every board that is due, drawn as a framed grid in colour."""
    if task is Task.ONE and n > 13:
        return BASE_OUTPUT_BYTES + min(40 * n * n, 1 << 27)
    boards = goldens.solution_count(min(n, 13) if task is Task.COUNT else n) or 0
    return min(BASE_OUTPUT_BYTES + 40 * n * n * boards, MOST_OUTPUT_BYTES)
