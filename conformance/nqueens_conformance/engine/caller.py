"""Call a solver under the limits that the options set."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from nqueens_conformance.engine.limits import limits_for
from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem import LARGEST_SMALL, Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.replies import COSTS, Fault, Reply, Solver


@dataclass(frozen=True)
class Caller:
    solver: Solver
    options: Options
    progress: Callable[[str], None]

    def call(
        self, case: Case, most_seconds: float | None = None, is_fresh: bool = True, pause_after: int | None = None
    ) -> Reply:
        self.progress(f"n={case.n}")
        limits = limits_for(case.n, self.options)
        limits = replace(limits, seconds=min(limits.seconds, most_seconds or limits.seconds))
        reply = self.solver.call(case, limits, is_fresh=is_fresh, pause_after=pause_after)
        if reply.fault and (built_in := self.solver.setup.built_in):
            _excuse_sweep(reply.fault, built_in.largest_swept, case.n)
            self.excuse_cost(reply.fault, case.n)
        return replace(reply, fault=None) if self._is_allowed_exit(reply) else reply

    def excuse_cost(self, fault: Fault, built_in_size: int) -> None:
        """Nobody asked for a large size that is built in, so its cost is no fault. Raises UsageError for one."""
        if built_in_size > LARGEST_SMALL and fault.ending in COSTS and not self.options.sizes:
            raise UsageError(
                f"at its built-in size of {built_in_size} the program {fault.message}: "
                "raise that limit, or test smaller sizes with --resize NAME or PATH:NAME"
            )

    def _is_allowed_exit(self, reply: Reply) -> bool:
        status, options = reply.fault and reply.fault.status, self.options
        if status and status == options.none_exit:
            return not options.task_for().expected(reply.case, options.demands()).solutions
        return bool(status) and status == options.allow_exit


def _excuse_sweep(fault: Fault, largest: int, n: int) -> None:
    """The cost of a run through larger sizes is not that of n. Raises UsageError for it."""
    if fault.ending in COSTS and largest > max(n, LARGEST_SMALL):
        raise UsageError(
            f"the program goes through larger sizes of its own, and {fault.message}: "
            "raise that limit, or name a function that takes n as PATH:NAME"
        )
