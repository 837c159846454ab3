"""Foretell what the next size should cost from what the smaller ones did."""

from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_conformance.engine.results import Result
from nqueens_conformance.solvers.replies import Limits
from nqueens_conformance.verdict.report import Kind

NOISE_SECONDS = 0.02
MEASURABLE_SECONDS = 0.05
"""Less work than this cannot be told from the cost of starting."""
STEEPEST = 3
"""Trying all n^n boards, the slowest sensible method, costs less than this times n more at each size."""
MARGIN = 4
"""So many times the steepest growth is no longer slowness."""


@dataclass(frozen=True)
class Forecast:
    likely_seconds: float
    most: Limits
    """A run that goes beyond any of these has gone astray."""

    def is_astray(self, broken: Kind, limits: Limits) -> bool:
        """Whether a run that broke one of its limits in this way went beyond what was foretold."""
        return {
            Kind.TIMEOUT: limits.seconds >= self.most.seconds,
            Kind.MEMORY: limits.memory_bytes >= self.most.memory_bytes,
            Kind.FLOOD: limits.output_bytes >= self.most.output_bytes,
        }[broken]


def forecast(n: int, results: Sequence[Result]) -> Forecast:
    """`results` are at the sizes below n, in rising order."""
    costs = [result.cost for result in results]
    start_up = min(cost.seconds for cost in costs) if len(costs) > 1 else 0.0
    before, last = costs[-2:][0], costs[-1]
    work_before, work = before.seconds - start_up, last.seconds - start_up
    growth = max(n, work / work_before) if work_before >= MEASURABLE_SECONDS else STEEPEST * n
    likely_growth = min(last.seconds / before.seconds, n) if len(costs) > 1 and before.seconds else n
    # Memory is seen only in calls that last a while, so a lone figure may all have been needed.
    seen = [cost.memory_bytes for cost in costs[:-1] if cost.memory_bytes]
    held = max(0, last.memory_bytes - min(seen, default=0))
    return Forecast(
        likely_seconds=last.seconds * likely_growth,
        most=Limits(
            seconds=MARGIN * (start_up + (work + NOISE_SECONDS) * growth),
            memory_bytes=MARGIN * (last.memory_bytes + held * n),
            output_bytes=MARGIN * last.output_bytes * STEEPEST * n,
        ),
    )
