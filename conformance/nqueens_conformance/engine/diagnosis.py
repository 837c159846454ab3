"""Say what lies behind the smallest fault."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.checks.causes import likely_cause
from nqueens_conformance.engine.results import Result
from nqueens_conformance.tasks.task import Due, Task
from nqueens_conformance.verdict.report import Finding


def diagnosed(finding: Finding, task: Task, results: Sequence[Result]) -> Finding:
    """`results` are one for each size, from a fresh start."""
    is_answered = any(result.answer and finding in result.findings for result in results)
    if not is_answered or task.due not in (Due.EVERY_BOARD, Due.TOTAL):
        return finding
    answers = [(result.case, result.answer) for result in results if result.answer]
    return replace(finding, likely_cause=likely_cause(answers))
