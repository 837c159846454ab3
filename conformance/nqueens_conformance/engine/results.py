"""What exploration hands on to the report."""

from dataclasses import dataclass, field

from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding


@dataclass(frozen=True)
class Result:
    case: Case
    answer: Answer | None
    findings: tuple[Finding, ...]
    tested: frozenset[Clause]
    seconds: float


@dataclass
class Examination:
    results: list[Result] = field(default_factory=list)
    """One for each size, from a fresh start."""
    findings: list[Finding] = field(default_factory=list)
    """Those of the invariants."""
    tested: set[Clause] = field(default_factory=set)
    skipped: tuple[int, ...] = ()
    notes: list[str] = field(default_factory=list)

    def is_clean(self) -> bool:
        return not self.findings and not any(result.findings for result in self.results)
