"""What a submission has earned, and what a class has."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from nqueens_conformance.grading.assignment import Assignment, AssignmentPart
from nqueens_conformance.verdict.report import ClauseResult, Report, Status, Verdict

_WORST_VERDICT_FIRST = (Verdict.FAILS, Verdict.UNDECIDED, Verdict.CONFORMS)
_WORST_STATUS_FIRST = (Status.BROKEN, Status.UNDECIDED, Status.HELD, Status.UNTESTED)


@dataclass(frozen=True)
class PartResult:
    part: AssignmentPart
    report: Report
    student_report: Report
    """The same, with none of the teacher's paths, and commands for the student's own machine."""

    @property
    def score(self) -> float | None:
        """All of its points or none. An undecided part has no score."""
        if self.part.points is None or self.report.verdict is Verdict.UNDECIDED:
            return None
        return self.part.points if self.report.verdict is Verdict.CONFORMS else 0


@dataclass(frozen=True)
class StudentResult:
    """One student's row."""

    student: str
    parts: tuple[PartResult, ...]
    student_id: str | None = None
    notes: tuple[str, ...] = ()
    """For the teacher, such as "late"."""

    @property
    def undecided(self) -> list[PartResult]:
        """The parts that the teacher must look at."""
        return [each for each in self.parts if each.report.verdict is Verdict.UNDECIDED]

    @property
    def points_so_far(self) -> float:
        return math.fsum(each.score or 0 for each in self.parts)

    @property
    def score(self) -> float | None:
        """None if any part has no score, so that nobody gets a silent zero."""
        return None if any(each.score is None for each in self.parts) else self.points_so_far

    @cached_property
    def report(self) -> Report:
        """The parts as one report. Its verdict, task and notation are those of the first of the worst parts."""
        reports = [each.report for each in self.parts]
        worst = min(reports, key=lambda report: _WORST_VERDICT_FIRST.index(report.verdict))
        findings = dict.fromkeys(finding for report in (worst, *reports) for finding in report.findings)
        return replace(
            worst,
            sizes=tuple(sorted({n for report in reports if report.task == worst.task for n in report.sizes})),
            findings=tuple(sorted(findings, key=lambda finding: finding.n or 0)),
            clauses=_worst_of_each([clause for report in reports for clause in report.clauses]),
            checked=tuple(dict.fromkeys(each for report in reports for each in report.checked)),
            not_tested=tuple(gap for gap in worst.not_tested if all(gap in each.not_tested for each in reports)),
        )


@dataclass(frozen=True)
class Gradebook:
    assignment: Assignment
    results: tuple[StudentResult, ...]
    confinement: str | None = None
    """What was in force, if the submissions were confined."""


def worst_verdict(results: Iterable[StudentResult]) -> Verdict:
    return min((result.report.verdict for result in results), key=_WORST_VERDICT_FIRST.index)


def _worst_of_each(clauses: Sequence[ClauseResult]) -> tuple[ClauseResult, ...]:
    return tuple(
        min((each for each in clauses if each.clause == name), key=lambda each: _WORST_STATUS_FIRST.index(each.status))
        for name in dict.fromkeys(each.clause for each in clauses)
    )
