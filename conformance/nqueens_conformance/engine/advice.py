"""Name the flag that fits a solver which does not conform only because it does another job, once seen to fit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.options import ANY_STATUS, Options
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.spans import spans
from nqueens_conformance.solvers.replies import Reply
from nqueens_conformance.tasks.all_solutions import ALL
from nqueens_conformance.tasks.count import COUNT
from nqueens_conformance.tasks.fundamental import FUNDAMENTAL
from nqueens_conformance.tasks.one import ONE
from nqueens_conformance.truth import goldens
from nqueens_conformance.verdict.report import Kind

MOST_SHOWN = 10
"""A solver that shows up to so many boards beside a total may mean them as examples."""
_LIMITED = {Kind.REFUSED, Kind.CRASHED, Kind.EXITED, Kind.OUT_OF_BOUNDS, Kind.UNREADABLE}


def other_jobs(options: Options, results: Sequence[Result]) -> Iterator[tuple[str, Options]]:
    """The hints that may fit, each with the options under which the same answers must be right."""

    def job(words: str, **changes: Any) -> tuple[str, Options]:
        return f"{words}, pass {' '.join(replace(Options(), **changes).as_flags())}", replace(options, **changes)

    if options.task_for() not in (ALL, COUNT) or not any(result.case.n >= SMALLEST_TELLING for result in results):
        return
    listed = max((each.answer.listing.count for each in results if each.answer and each.answer.listing), default=0)
    if not listed:
        yield job("it states a total and lists no boards; if it is a counter", task=COUNT.name)
    if 0 < listed <= MOST_SHOWN and options.task_for() is ALL:
        yield job("if it is meant to list only its first boards beside the total", first=listed)
    if listed == 1:
        yield job("it gives one board; if one solution is all that it is meant to find", task=ONE.name)
    if listed <= (goldens.fundamental_count(max(result.case.n for result in results)) or 0):
        yield job("that is the number of symmetry classes; if those are meant", task=FUNDAMENTAL.name)


def fitting_flag(options: Options, results: Sequence[Result], replies: Sequence[Reply]) -> str | None:
    """`replies` are the first ones, which are read again under each flag that may fit."""
    cases = [reply.case for reply in replies]
    if _all_pass(replies, options) or any(each.findings and each.case not in cases for each in results):
        return _other_sizes(results, options)
    for hint, other in other_jobs(options, results):
        if _all_pass(replies, other):
            return hint
    return _other_status(replies, options) or _other_sizes(results, options)


def _other_status(replies: Sequence[Reply], options: Options) -> str | None:
    statuses = {reply.fault.status if reply.fault.is_bare_exit else None for reply in replies if reply.fault}
    if not statuses or None in statuses or not _all_pass([replace(reply, fault=None) for reply in replies], options):
        return None
    status = statuses.pop() if len(statuses) == 1 else ANY_STATUS
    return f"its answers are right; if that exit status is meant, pass --allow-exit {status}"


def _all_pass(replies: Sequence[Reply], options: Options) -> bool:
    if any(reply.fault for reply in replies):
        return False
    judge = Judge(replies, options)
    return not any(judge.result(reply).findings for reply in reversed(replies))


def _from_the_first(sizes: Sequence[int], options: Options) -> str:
    """The climb must not be lost with the smallest sizes."""
    return spans(sizes) if options.sizes and not options.sizes.is_open else f"{sizes[0]}.."


def _other_sizes(results: Sequence[Result], options: Options) -> str | None:
    failed = {result.case.n: result.findings[0].kind for result in results if result.findings}
    telling = [result.case.n for result in results if result.case.n >= SMALLEST_TELLING]
    passed = sorted({result.case.n for result in results if result.is_right}.intersection(telling))
    if not failed or not passed:
        return None
    # A size that could not be read may be right too.
    if len(passed) == 1 and len(telling) > 3 and Kind.UNREADABLE not in failed.values():
        return f"it is right at n={passed[0]} alone; if that size is built into it, pass --sizes {passed[0]}"
    if passed == telling:
        return f"if it is meant only for n of {passed[0]} or more, pass --sizes {_from_the_first(passed, options)}"
    if passed[-1] < min(failed) and set(failed.values()) <= _LIMITED:
        return f"if it is meant only for n up to {passed[-1]}, pass --sizes {results[0].case.n}..{passed[-1]}"
    return None
