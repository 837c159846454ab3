"""The stage that asks generated boards, and shrinks the first one that fails."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from nqueens_conformance.engine.asker import Asker
from nqueens_conformance.engine.calls import Call
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.problem import UNSOLVABLE_SIZES, Case, board_case, marked_squares
from nqueens_conformance.verdict.report import Finding, Kind

LARGEST_SHRUNK = 13
"""A larger board can be solved only because it is nearly full."""


def check_boards(
    asker: Asker,
    examination: Examination,
    cases: Sequence[Case],
    mark: str,
    most_seconds: float | None = None,
    may_be_slow: Callable[[int], bool] = lambda _n: False,
) -> int:
    """Returns how many boards were answered. At a size that `may_be_slow`, a timeout only ends the stage."""
    accepts = asker.caller.solver.setup.accepts

    def failure_of(case: Case) -> Result | None:
        result = asker.ask(case, most_seconds) if accepts(case) else None
        return result if result and examination.unexcused(result) and not _is_slow(result) else None

    answered = 0
    for case in filter(accepts, cases):
        result = asker.ask(case, most_seconds)
        if _is_slow(result) and may_be_slow(case.n):
            examination.notes.append(f"Generated boards ended: one at n={case.n} was slow.")
            break
        answered += 1
        slowest = examination.slowest_boards.get(case.n, result)
        examination.slowest_boards[case.n] = max(slowest, result, key=lambda each: each.cost.seconds)
        examination.tested |= result.tested
        if examination.unexcused(result):
            if not _is_slow(result):
                sizes = [n for n in UNSOLVABLE_SIZES if cases[0].n <= n < case.n]
                result = next(filter(None, map(failure_of, _sparse_boards(sizes, mark))), result)
                result = _shrunk(result, mark, failure_of, asker.caller.options.seed)
            examination.findings += _with_input(result)
            break
        cited = {finding.clause for finding in examination.findings}
        examination.findings += [finding for finding in _with_input(result) if finding.clause not in cited]
    return answered


def _is_slow(result: Result) -> bool:
    return any(finding.kind is Kind.TIMEOUT for finding in result.findings)


def _with_input(result: Result) -> list[Finding]:
    return [replace(finding, input=str(Call(result.case))) for finding in result.findings]


def _sparse_boards(sizes: Sequence[int], mark: str) -> Iterator[Case]:
    """Every board with one or two marks. Few are drawn at the sizes with no solution, yet a fault may start there."""
    for n, count in product(sizes, (1, 2)):
        for squares in combinations(product(range(n), range(n)), count):
            yield board_case(n, frozenset(squares), mark)


def _shrunk(result: Result, mark: str, failure_of: Callable[[Case], Result | None], seed: int) -> Result:
    from nqueens_conformance.engine.search import parts_of, smallest_failure

    n = result.case.n
    if n > LARGEST_SHRUNK:
        return result
    boards = parts_of(marked_squares(result.case, mark)).map(lambda squares: board_case(n, frozenset(squares), mark))
    return smallest_failure(boards, failure_of, seed) or result
