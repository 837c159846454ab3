"""Call a solver under the limits that the options set."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from nqueens_conformance.engine.limits import limits_for
from nqueens_conformance.engine.options import ANY_STATUS, Options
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
            self.excuse_cost(reply.fault, case.n, built_in.largest_swept)
        return replace(reply, fault=None) if self._is_allowed_exit(reply) else reply

    def excuse_cost(self, fault: Fault, n: int, largest_swept: int = 0) -> None:
        """The cost of a large size that is built in, and was not asked for, is no fault. Raises UsageError for one."""
        if fault.ending not in COSTS:
            return
        if largest_swept > max(n, LARGEST_SMALL):
            raise UsageError(
                f"the program goes through larger sizes of its own, and {fault.message}: "
                "raise that limit, or name a function that takes n as PATH:NAME"
            )
        if n > LARGEST_SMALL and not self.options.sizes:
            raise UsageError(
                f"at its built-in size of {n} the program {fault.message}: "
                "raise that limit, or test smaller sizes with --resize NAME or PATH:NAME"
            )

    def _is_allowed_exit(self, reply: Reply) -> bool:
        fault, options = reply.fault, self.options
        if not (fault and fault.status):
            return False
        if fault.status == options.none_exit:
            return not options.task_for().expected(reply.case, options.demands()).solutions
        return fault.is_bare_exit and options.allow_exit in (fault.status, ANY_STATUS)
