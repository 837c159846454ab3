"""Say what lies behind the smallest fault: a known cause, and a pattern in the evidence."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.checks.causes import EXPLAINED_CLAUSES, likely_cause
from nqueens_conformance.checks.expected import Demands
from nqueens_conformance.checks.patterns import WrongAnswer, pattern
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.tasks.task import Due, Task
from nqueens_conformance.verdict.report import Finding


def diagnosed(finding: Finding, task: Task, results: Sequence[Result], later: Sequence[Finding] = ()) -> Finding:
    """Add a cause and a pattern, where there are any.

    `results` are one for each size, from a fresh start. `later` are the findings of the stages after those.
    """
    clear = {each.case.n: each.answer for each in results if each.answer and _is_clear(each.case, each.answer)}
    broken = {result.case.n for result in results if _breaks(result, finding.clause)}
    wrong = [WrongAnswer(n, clear[n], _number_due(task, n)) for n in sorted(broken & clear.keys())]
    has_cause = finding.n in clear and finding.clause in EXPLAINED_CLAUSES and task.due in (Due.EVERY_BOARD, Due.TOTAL)
    return replace(
        finding,
        likely_cause=likely_cause(clear) if has_cause else finding.likely_cause,
        pattern=finding.pattern or pattern(finding.clause, wrong, *_failed_and_passed(task, results, later)),
    )


def _failed_and_passed(task: Task, results: Sequence[Result], later: Sequence[Finding]) -> tuple[set[int], set[int]]:
    """Where a task has many boards of each size, one right answer does not make a size pass."""
    findings = [*later, *(finding for result in results for finding in result.findings)]
    answered = {result.case.n for result in results if result.answer and not result.answer.is_unsure}
    failed = {finding.n for finding in findings if finding.n is not None and not finding.is_doubt}
    return failed, set() if task.boards else answered.difference(finding.n for finding in findings)


def _is_clear(case: Case, answer: Answer) -> bool:
    """Whether the answer has just one reading, and is for a board without marks."""
    return not (case.has_marks or answer.doubts or answer.is_unsure or answer.alternative)


def _breaks(result: Result, clause: str) -> bool:
    """A program that sweeps may also be at fault in what it says of another size."""
    return any((each.clause, each.n) == (clause, result.case.n) and not each.is_doubt for each in result.findings)


def _number_due(task: Task, n: int) -> int | None:
    if task.due is Due.ONE_BOARD:
        return None
    expected = task.expected(Case(n), Demands())
    return expected.classes if task.due is Due.CLASSES else expected.solutions
