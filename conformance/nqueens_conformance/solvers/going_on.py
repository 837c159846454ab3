"""Find out by trial which reply ends a program that asks whether to go on, and which makes it take another size."""

from collections.abc import Callable, Sequence
from functools import cache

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
    """`reading` gives the program with these sizes and replies as its input.

    Where it takes another size whatever the reply, its question is of another kind, and both replies are the same.
    """
    limits = Limits(TRIAL_SECONDS, memory_bytes, TRIAL_BYTES)

    @cache
    def words_printed(sizes: int, go_on: GoOn) -> int:
        """0 unless it ends well."""
        reply = reading([SIZE] * sizes, go_on).call(Case(SMALLEST_TELLING), limits)
        return 0 if reply.fault else len(reply.all_printed().split())

    def takes_second_size(go_on: GoOn) -> bool:
        return words_printed(2, go_on) > words_printed(1, GoOn(go_on.no, go_on.no)) > 0

    alike = [GoOn(each, each) for each in replies]
    for stop in alike:
        if 0 < words_printed(1, stop) == words_printed(2, stop):
            return next(filter(takes_second_size, (GoOn(stop.no, yes) for yes in replies)), None)
    return next(filter(takes_second_size, alike[:1]), None)
