"""What the stages find, on its way to the report."""

from dataclasses import dataclass, field

from nqueens_conformance.problem import SMALLEST_TELLING, Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.solvers.replies import Cost
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind


@dataclass(frozen=True)
class Result:
    """One reply, read and judged."""

    case: Case
    answer: Answer | None
    """None if the call ended in a fault."""
    findings: tuple[Finding, ...]
    tested: frozenset[Clause]
    cost: Cost = field(default_factory=Cost)
    is_out_of_stack: bool = False

    @property
    def is_right(self) -> bool:
        return bool(self.answer and not self.answer.is_unsure and not self.findings)

    @property
    def sizes(self) -> list[int]:
        """The size that was asked, and the others that its answer covers."""
        return [self.case.n, *(n for n, _ in (self.answer.other_sizes if self.answer else ()))]


@dataclass
class Examination:
    excused: frozenset[str] = frozenset()
    """The clauses whose findings are reported, but stop no stage."""
    results: list[Result] = field(default_factory=list)
    """One for each size, from a fresh start."""
    findings: list[Finding] = field(default_factory=list)
    """Those of generated boards and repeated calls."""
    slowest_boards: dict[int, Result] = field(default_factory=dict)
    """The generated board of each size that took longest."""
    tested: set[Clause] = field(default_factory=set)
    skipped: tuple[int, ...] = ()
    checked: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def unexcused(self, result: Result) -> list[Finding]:
        """A doubt about how a solver says "none" stops no stage either, since a later one may still find a fault."""
        doubted = [each.case for each in self.results if each.case.n < SMALLEST_TELLING and each.findings]
        findings = (each for each in result.findings if not (each.kind is Kind.UNREADABLE and result.case in doubted))
        return [finding for finding in findings if finding.clause not in self.excused]

    def may_go_on(self) -> bool:
        is_excused = all(finding.clause in self.excused for finding in self.findings)
        return is_excused and not any(map(self.unexcused, self.results))
