"""Hold one answer to a task's checks, and let no fault stand that rests on a doubtful reading."""

from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_conformance.checks.check import Check
from nqueens_conformance.checks.expected import Expected
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

READING_CLAUSES = (Clause.SIZE_ACCEPTED, Clause.ACCOUNTED_FOR)
"""These are tested on every answer, whatever the task."""


@dataclass(frozen=True)
class Judgement:
    findings: tuple[Finding, ...] = ()
    tested: frozenset[Clause] = frozenset()

    def faults(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if not finding.is_doubt)


def judge(checks: Sequence[Check], case: Case, answer: Answer, expected: Expected) -> Judgement:
    """An answer with a second reading fails only if both readings do."""
    if answer.alternative:
        both = [_judge_reading(checks, case, each, expected, is_assumed=True) for each in (answer, answer.alternative)]
        if all(each.faults() for each in both):
            return Judgement(both[0].faults(), both[0].tested)
    return _judge_reading(checks, case, answer, expected, is_assumed=False)


def is_trusted(answer: Answer) -> bool:
    """Whether what was read is the answer, or a part of it."""
    return not answer.is_unsure and all(doubt.unsure not in (Unsure.BOARDS, Unsure.NOTATION) for doubt in answer.doubts)


def is_whole(answer: Answer) -> bool:
    """Whether no board can have been missed or broken up."""
    return all(doubt.unsure is not Unsure.COMPLETENESS for doubt in answer.doubts)


def _doubt_finding(doubt: Doubt, n: int) -> Finding:
    clause = Clause.TOTAL if doubt.is_rival_total else Clause.ACCOUNTED_FOR
    return Finding(clause, Kind.UNREADABLE, n, doubt.message, excerpt=doubt.lines, hint=doubt.hint)


def _judge_reading(
    checks: Sequence[Check], case: Case, answer: Answer, expected: Expected, is_assumed: bool
) -> Judgement:
    """If the reading `is_assumed` to be the right one, its doubts hold no check back."""
    if answer.refusal:
        refusal = Finding(Clause.SIZE_ACCEPTED, Kind.REFUSED, case.n, "refuses this size", excerpt=(answer.refusal,))
        return Judgement((refusal,), frozenset({Clause.SIZE_ACCEPTED}))
    run = [check for check in checks if check.can_test(answer) and (is_assumed or _can_rely_on(check, answer))]
    findings = [finding for check in run if (finding := check.run(case, answer, expected))]
    findings += [_doubt_finding(doubt, case.n) for doubt in answer.doubts]
    if not run and not findings and not answer.is_unsure:
        findings.append(Finding(Clause.ACCOUNTED_FOR, Kind.UNREADABLE, case.n, "found nothing to judge"))
    return Judgement(tuple(findings), frozenset({*(check.clause for check in run), *READING_CLAUSES}))


def _can_rely_on(check: Check, answer: Answer) -> bool:
    """Whether no doubt about the reading could explain what this check finds."""
    return is_trusted(answer) and (is_whole(answer) or not check.needs_whole_list)
