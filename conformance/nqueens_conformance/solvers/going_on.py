"""Find out by trial which reply ends a program that asks whether to go on, and which makes it take another size."""

from collections.abc import Callable, Sequence

from nqueens_conformance.problem import SMALLEST_TELLING, Case
from nqueens_conformance.solvers.command import SIZE
from nqueens_conformance.solvers.dialogue import GoOn
from nqueens_conformance.solvers.queries import TRIAL_SECONDS
from nqueens_conformance.solvers.replies import Limits, Solver

TRIAL_BYTES = 1 << 16
"""A program that is not told to stop may print for ever."""


def find_go_on(
    reading: Callable[[Sequence[str], GoOn], Solver], replies: Sequence[str], memory_bytes: int
) -> GoOn | None:
    """`reading` gives the program with these sizes and replies as its input. None for a question of another kind."""
    limits = Limits(TRIAL_SECONDS, memory_bytes, TRIAL_BYTES)

    def words_printed(sizes: int, go_on: GoOn) -> int:
        """0 unless it ends well."""
        reply = reading([SIZE] * sizes, go_on).call(Case(SMALLEST_TELLING), limits)
        reply.printed.seek(0)
        return 0 if reply.fault else len(reply.printed.read().split())

    for no in replies:
        once = words_printed(1, GoOn(no, no))
        if once and words_printed(2, GoOn(no, no)) == once:
            pairs = (GoOn(no, yes) for yes in replies if yes != no)
            return next((pair for pair in pairs if words_printed(2, pair) > once), None)
    return None
