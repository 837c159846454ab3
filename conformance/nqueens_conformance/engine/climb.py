"""Go on to larger sizes for as long as the solver is quick."""

from collections.abc import Iterator
from dataclasses import dataclass

from nqueens_conformance.engine.drawing import examples
from nqueens_conformance.engine.examiner import Examiner
from nqueens_conformance.engine.limits import CLIMB_SECONDS
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import Task
from nqueens_conformance.problem.answer import Unsure
from nqueens_conformance.verdict.report import DOUBTS, Kind

CLIMBED_SIZES = (9, 10, 11, 12, 13)
EVERY_SIZE_TO = 40
LARGEST_GRID = 300
ONE_SECONDS = 15.0
"""What the whole climb of the task `one` may take."""


@dataclass(frozen=True)
class Climb:
    results: list[Result]
    skipped: tuple[int, ...]
    reason: str | None = None


def climb(examiner: Examiner, below: list[Result]) -> Climb:
    """`below` are the results at 1..8."""
    sizes = sizes_for_one(examiner.options.seed) if examiner.task is Task.ONE else CLIMBED_SIZES
    results: list[Result] = []
    for index, n in enumerate(sizes):
        reason = _reason_not_to_try(examiner, n, below + results)
        if not reason:
            result = examiner.ask(examiner.case_of(n), is_optional=True)
            reason = _reason_to_stop(examiner, result)
        if reason:
            return Climb(results, sizes[index:], reason)
        if result.findings:
            passed = (below + results)[-1].case.n
            return Climb([*results, *_narrowed(examiner, passed, result)], ())
        results.append(result)
    return Climb(results, ())


def sizes_for_one(seed: int) -> tuple[int, ...]:
    """Constructions branch on n mod 6 or 12, and narrow integers overflow at powers of two."""
    from hypothesis import strategies as st

    residues = [st.sampled_from(range(48 + residue, 250, 12)) for residue in range(12)]
    large = [st.integers(low, 10 * low - 1) for low in (300, 3000, 100_000)]
    drawn = examples(st.tuples(*residues, *large), 2, seed)[-1]
    edges = [power + offset for power in (1 << 7, 1 << 8, 1 << 15, 1 << 16) for offset in (-1, 0, 1, 2)]
    return tuple(sorted({*range(9, EVERY_SIZE_TO + 1), *drawn, *edges, 10**6}))


def _reason_not_to_try(examiner: Examiner, n: int, results: list[Result]) -> str | None:
    before, last = results[-2:]
    if examiner.task is Task.ONE:
        if examiner.reader.draws_grids and n > LARGEST_GRID:
            return f"a grid is not asked for above n={LARGEST_GRID}"
        is_slow = sum(result.seconds for result in results) > ONE_SECONDS
    else:
        is_slow = last.seconds * min(last.seconds / before.seconds, n) > CLIMB_SECONDS
    return f"n={last.case.n} took {last.seconds:.1f} s, so larger sizes would be slow" if is_slow else None


def _reason_to_stop(examiner: Examiner, result: Result) -> str | None:
    """Why a size that was tried counts neither for the solver nor against it."""
    excused = {Kind.TIMEOUT, Kind.MEMORY}
    if examiner.task is Task.ONE or examiner.pattern:
        excused.add(Kind.FLOOD)  # The log of a search can outgrow any answer.
    doubts = result.answer.doubts if result.answer else ()
    if examiner.task is Task.ONE and any(doubt.is_too_long for doubt in doubts):
        return f"at n={result.case.n} {doubts[0].message}"
    is_unread = any(doubt.unsure is Unsure.NOTATION for doubt in doubts)
    # A change of notation does not explain a board that was read whole and has two queens that attack.
    has_attacks = result.answer and result.answer.listing and result.answer.listing.attacked
    if is_unread and not has_attacks and all(finding.kind in DOUBTS for finding in result.findings):
        return f"the notation changes at n={result.case.n}: {result.findings[0].message}"
    if result.findings and result.findings[0].kind in excused:
        return f"at n={result.case.n} it {result.findings[0].message}"
    return None


def _narrowed(examiner: Examiner, passed: int, failure: Result) -> Iterator[Result]:
    """Halve the gap between a size that passed and one that failed."""
    while failure.case.n - passed > 1:
        result = examiner.ask(examiner.case_of((passed + failure.case.n) // 2), is_optional=True)
        if _reason_to_stop(examiner, result):
            break
        if result.findings:
            failure = result
        else:
            passed = result.case.n
            yield result
    yield failure
