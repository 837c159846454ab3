"""Call a solver again and again: an answer must not depend on what came before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, islice

from nqueens_conformance.engine.drawing import SHRINK_CALLS, examples, shrink
from nqueens_conformance.engine.examiner import Examiner
from nqueens_conformance.engine.replay import spell_steps
from nqueens_conformance.problem import Case
from nqueens_conformance.solvers.replies import Step
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import DOUBTS, Finding, Kind

LARGEST_REPEATED = 10
SEQUENCES, LONGEST_SEQUENCE = 12, 10
EFFORT = 40
"""What the generated calls may cost, where a call at n = 8 costs 4. It bounds the run without a clock."""

Steps = tuple[Step, ...]


def check_history(examiner: Examiner, cases: Sequence[Case]) -> list[Finding]:
    """`cases` are in rising order, and each was answered rightly from a fresh start."""
    for steps in sequences(tuple(cases), examiner.options.seed):
        if failure := first_failure(examiner, steps):
            if failure.kind is not Kind.TIMEOUT:
                steps, failure = shrink(steps, failure, _shorter, lambda shorter: first_failure(examiner, shorter))
                steps, failure = _at_smallest_size(examiner, steps, failure, cases)
            return [history_finding(steps, failure)]
    return []


def check_reruns(examiner: Examiner, cases: Sequence[Case]) -> list[Finding]:
    for case in cases:
        if failure := first_failure(examiner, (Step(case),)):
            kind = failure.kind if failure.kind in DOUBTS else Kind.VARIES
            message = f"was right on an earlier run, but on this one: {failure.message}"
            steps = spell_steps([Step(case)] * 10)
            return [replace(failure, clause=Clause.RUNS_AGREE, kind=kind, message=message, input=steps, hint=None)]
    return []


def first_failure(examiner: Examiner, steps: Steps) -> Finding | None:
    if not steps or not steps[0].case:
        return None
    findings = [finding for result in examiner.converse(steps) for finding in result.findings]
    return min(findings, key=lambda finding: (finding.kind in DOUBTS, finding.kind is Kind.MUTATED), default=None)


def history_finding(steps: Steps, failure: Finding) -> Finding:
    failure = replace(failure, input=spell_steps(steps))
    if failure.kind is Kind.MUTATED:
        return replace(failure, likely_cause="Every call returns the same object, and the next call refills it.")
    message = f"is right from a fresh start, but in the calls {failure.input}: {failure.message}"
    failure = replace(failure, clause=Clause.HISTORY, message=message)
    if failure.kind in DOUBTS:
        return failure
    if len(steps) == 1:
        return replace(failure, kind=Kind.VARIES, hint=None)
    cause = "State is kept between calls, in a global, a class attribute, a default argument or a cache."
    return replace(failure, kind=Kind.STATEFUL, likely_cause=cause, hint=None)


@cache
def sequences(cases: tuple[Case, ...], seed: int) -> list[Steps]:
    """Up, down and up again; generators interleaved and abandoned; then generated sequences."""
    rising = tuple(map(Step, cases))
    solvable = [case for case in cases if case.n >= 4] or cases
    first, second = solvable[0], solvable[min(1, len(solvable) - 1)]
    interleaved = (Step(second, 1), Step(first), Step(None), Step(first, 1), Step(second, 1), Step(None), Step(second))
    chosen = [(*rising, *rising[::-1], *rising), interleaved]
    effort = 0.0
    for steps in _generated(cases, seed):
        cost = sum(4.0 ** (step.case.n - 7) for step in steps if step.case)
        if effort + cost <= EFFORT:
            chosen.append(steps)
            effort += cost
    return chosen


def _generated(cases: tuple[Case, ...], seed: int) -> list[Steps]:
    from hypothesis import strategies as st

    calls = st.builds(Step, st.sampled_from(cases), st.sampled_from([None, None, None, 0, 1, 3]))
    steps = st.lists(calls | calls | st.just(Step(None)), min_size=3, max_size=LONGEST_SEQUENCE)
    return examples(st.builds(lambda first, rest: (first, *rest), calls, steps), SEQUENCES, seed)


def _at_smallest_size(
    examiner: Examiner, steps: Steps, failure: Finding, cases: Sequence[Case]
) -> tuple[Steps, Finding]:
    """Make the same calls with a smaller case in place of the one that failed, and another in place of the rest."""
    n = failure.n or 0
    pairs = ((small, other) for small, other in combinations_with_replacement(cases, 2) if small.n < n)
    resized = (
        tuple(replace(step, case=step.case and (small if step.case.n == n else other)) for step in steps)
        for small, other in pairs
    )
    for candidate in islice(dict.fromkeys(resized), SHRINK_CALLS):
        found = first_failure(examiner, candidate)
        if found and found.kind not in DOUBTS and (found.n or 0) < n:
            return candidate, found
    return steps, failure


def _shorter(steps: Steps) -> Iterator[Steps]:
    length = len(steps) // 2
    while length:
        yield from (steps[:start] + steps[start + length :] for start in range(len(steps) - length, -1, -length))
        length //= 2
    for index, step in enumerate(steps):
        if step.pause_after is not None:
            yield (*steps[:index], Step(step.case), *steps[index + 1 :])
