"""Name the flag that would fit a solver which failed only because it does another job."""

from collections.abc import Sequence

from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import Task
from nqueens_conformance.truth import goldens
from nqueens_conformance.verdict.report import Kind

_LIMITED = (Kind.REFUSED, Kind.CRASHED, Kind.EXITED)


def fitting_flag(task: Task, results: Sequence[Result]) -> str | None:
    return _other_task(task, results) or _other_sizes(results)


def _other_task(task: Task, results: Sequence[Result]) -> str | None:
    answered = [(result.case.n, result.answer) for result in results if result.answer and result.case.n >= 4]
    if task not in (Task.ALL, Task.COUNT) or not answered:
        return None
    n, answer = answered[-1]
    listing = answer.listing
    if listing and listing.examples:
        return None
    count = listing.count if listing else answer.classes if answer.total is None else answer.total
    is_total_right = answer.total == goldens.solution_count(n)
    if count is not None and not listing and task is Task.ALL and is_total_right:
        return "it states a total and lists no boards; if it is a counter, pass --task count"
    if listing and 0 < listing.count != answer.total and is_total_right and task is Task.ALL and listing.count <= 10:
        return f"if it is meant to list only its first boards beside the total, pass --first {listing.count}"
    if listing and count == 1 and all(each.listing and each.listing.count <= 1 for _, each in answered):
        return "it gives one board; if one solution is all that it is meant to find, pass --task one"
    if count == goldens.fundamental_count(n) != 1 and not is_total_right:
        return "that is the number of symmetry classes; if those are meant, pass --task fundamental"
    return None


def _other_sizes(results: Sequence[Result]) -> str | None:
    failed = [result for result in results if result.findings]
    passed = [result.case.n for result in results if not result.findings and result.case.n >= 4]
    if not failed:
        return None
    if len(passed) == 1 and len(failed) > 4:
        return f"it is right at n={passed[0]} alone; if that size is built into it, pass --sizes {passed[0]}"
    if failed[-1].case.n < 4 and (passed or failed[0].findings[0].kind is Kind.TIMEOUT):
        return f"if it is meant only for n of 4 or more, pass --sizes 4..{max(passed, default=8)}"
    is_limited = all(result.findings[0].kind in _LIMITED for result in failed)
    if is_limited and passed and passed[-1] < failed[0].case.n:
        return f"if it is meant only for n up to {passed[-1]}, pass --sizes {results[0].case.n}..{passed[-1]}"
    return None
