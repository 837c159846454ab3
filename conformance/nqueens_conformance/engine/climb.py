"""The stage that goes on to larger sizes. A size that was run counts: only its cost can excuse it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from nqueens_conformance.engine.asker import Asker
from nqueens_conformance.engine.forecast import Forecast, forecast
from nqueens_conformance.engine.generated import check_boards
from nqueens_conformance.engine.limits import limits_for
from nqueens_conformance.engine.repeats import run_again
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.problem.spans import spans
from nqueens_conformance.tasks.task import Climb
from nqueens_conformance.verdict.report import Kind

NEXT_SIZE_SECONDS = 5.0
"""A size is tried if it should take no longer."""
CUT_OFF_SECONDS, LONGEST_CUT_OFF = 7.0, 30.0
"""A size gets the first of these, or up to the second where that is needed to tell a hang from slowness."""
ERRATIC_SECONDS = 15.0
"""What a whole climb may take where nothing can be foretold."""
QUICK_SECONDS = 0.5
"""A size that took no longer is asked more, as races and overflows show on larger boards."""
LARGEST_GRID = 300
LARGEST_RUN_AGAIN = 13
_COSTS = (Kind.TIMEOUT, Kind.MEMORY, Kind.FLOOD)


def climb(asker: Asker, examination: Examination) -> None:
    for stretch in asker.judge.task.climbs(asker.caller.options.seed):
        if examination.may_go_on():
            below = len(examination.results)
            _go_up(asker, examination, stretch)
            _ask_more(asker, examination, stretch, examination.results[below:])


def _go_up(asker: Asker, examination: Examination, stretch: Climb) -> None:
    results, below = examination.results, len(examination.results)
    meant = asker.caller.solver.setup.meant_sizes
    sizes = [n for n in stretch.sizes if n > results[-1].case.n and (not meant or n in meant)]
    for index, n in enumerate(sizes):
        foretold = None if stretch.is_erratic else forecast(n, results)
        outcome = _too_costly(asker, n, foretold, results[below - 1 :]) or _try(asker, n, foretold)
        if isinstance(outcome, str):
            examination.skipped += tuple(sizes[index:])
            examination.notes.append(f"The climb ended: {outcome}.")
            return
        if examination.unexcused(outcome):
            results += _narrowed(asker, examination, sizes[index - 1] if index else n - 1, outcome)
            return
        results.append(outcome)


def _too_costly(asker: Asker, n: int, foretold: Forecast | None, climbed: list[Result]) -> str | None:
    """Why a size is not tried."""
    if asker.judge.reader.draws_grids and n > LARGEST_GRID:
        return f"a grid is not asked for above n={LARGEST_GRID}"
    spent = sum(result.cost.seconds for result in climbed[1:])
    if foretold.likely_seconds > NEXT_SIZE_SECONDS if foretold else spent > ERRATIC_SECONDS:
        return f"n={climbed[-1].case.n} took {climbed[-1].cost.seconds:.1f} s, so larger sizes would be slow"
    return None


def _try(asker: Asker, n: int, foretold: Forecast | None) -> Result | str:
    """The result, or else why the size counts neither for the solver nor against it."""
    limits = limits_for(n, asker.caller.options)
    seconds = min(max(CUT_OFF_SECONDS, foretold.most.seconds if foretold else 0), LONGEST_CUT_OFF, limits.seconds)
    result = asker.ask(asker.judge.task.first_case(n), seconds)
    if not result.findings:
        return result
    finding = result.findings[0]
    if finding.kind in _COSTS and foretold and foretold.is_astray(finding.kind, replace(limits, seconds=seconds)):
        message = f"{finding.message}, which is far more than the sizes below it foretold"
        return replace(result, findings=(replace(finding, message=message),))
    # Where nothing can be foretold, a recursion may be as deep as a search is long.
    is_cost = finding.kind in _COSTS or _is_long_log(result) or (result.is_out_of_stack and not foretold)
    return f"at n={n}: {finding.message}" if is_cost else result


def _is_long_log(result: Result) -> bool:
    """The log of a search can outgrow any answer, which is a cost like its time."""
    return bool(result.answer and any(doubt.is_long_log for doubt in result.answer.doubts))


def _narrowed(asker: Asker, examination: Examination, passed: int, failure: Result) -> Iterator[Result]:
    """Halve the gap between a size that passed and one that failed."""
    while failure.case.n - passed > 1:
        result = _try(asker, (passed + failure.case.n) // 2, None)
        if isinstance(result, str):
            break
        if examination.unexcused(result):
            failure = result
        else:
            passed = result.case.n
            yield result
    yield failure


def _ask_more(asker: Asker, examination: Examination, stretch: Climb, climbed: list[Result]) -> None:
    quick = [result.case for result in climbed if result.answer and result.cost.seconds < QUICK_SECONDS]
    boards, seed = asker.judge.task.boards, asker.caller.options.seed
    if boards and examination.may_go_on():
        cases = [case for first in quick for case in boards.few(first.n, seed)]
        may_be_slow = partial(_may_be_slow, asker, examination, stretch)
        check_boards(asker, examination, cases, boards.mark, CUT_OFF_SECONDS, may_be_slow)
        if slow := [result.case.n for result in climbed if result.case not in quick]:
            examination.notes.append(f"Only one board was asked at n={spans(slow)}, because it was slow.")
    if examination.may_go_on() and not asker.caller.solver.setup.keeps_process:
        run_again(asker, examination, 2 * [case for case in quick if case.n <= LARGEST_RUN_AGAIN][-3:])


def _may_be_slow(asker: Asker, examination: Examination, stretch: Climb, n: int) -> bool:
    """Generated boards are foretold by their like, since a solver may have a short cut for the open board."""
    if stretch.is_erratic or n - 1 not in examination.slowest_boards:
        return True
    smaller = [result for size, result in sorted(examination.slowest_boards.items()) if size < n]
    return forecast(n, smaller).most.seconds > min(CUT_OFF_SECONDS, limits_for(n, asker.caller.options).seconds)
