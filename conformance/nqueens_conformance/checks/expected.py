"""What is due for one case."""

from dataclasses import dataclass

from nqueens_conformance.problem import Case, allowed_columns
from nqueens_conformance.truth import goldens, oracle


@dataclass(frozen=True)
class Demands:
    """What the user's options ask beyond the task."""

    first: int | None = None
    in_order: bool = False
    calls_like: str | None = None
    """The program whose number of validation calls is due."""
    seed: int = 0


@dataclass(frozen=True)
class Expected:
    solutions: int
    """Where one board is due, only whether it is 0 matters."""
    classes: int | None = None
    demands: Demands = Demands()


def counts_due(case: Case, demands: Demands) -> Expected:
    """The published counts for a board without marks, and the oracle's for one with marks."""
    if case.has_marks:
        return Expected(oracle.count(allowed_columns(case)), None, demands)
    solutions = goldens.solution_count(case.n)
    assert solutions is not None, "each task's largest size is within the published counts"
    return Expected(solutions, goldens.fundamental_count(case.n), demands)
