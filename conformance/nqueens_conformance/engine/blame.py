"""Say why a solver that was right once failed later: it keeps state, or it is right only by chance."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from nqueens_conformance.engine.asker import Asker
from nqueens_conformance.engine.calls import Call, spell_calls
from nqueens_conformance.engine.limits import SMALL_SECONDS, limits_for
from nqueens_conformance.engine.results import Examination
from nqueens_conformance.engine.sequences import CallSequence, Failure
from nqueens_conformance.problem import Case
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

REPLAYS, FRESH_STARTS = 4, 10
"""State is blamed only if the calls fail so many times more, and the last of them passes so many times alone."""
SPREAD = 20
"""One run of a random search may well take so many times as long as another."""


def blame(asker: Asker, examination: Examination, failure: Failure, cases: Sequence[Case]) -> Finding:
    """Tell state from chance. The failure is shrunk among `cases`, if there are any."""
    new_sequence = partial(CallSequence, asker, examination)
    is_slow = failure.finding.kind is Kind.TIMEOUT
    if is_slow and _was_slow_when_right(asker, examination, failure.result.case):
        message = f"was slow but right at first, and in a later run {failure.finding.message}"
        return replace(failure.finding, kind=Kind.USAGE, message=message, hint="if its time varies, raise --timeout")
    replays, starts = (1, 1) if is_slow else (REPLAYS, FRESH_STARTS)
    smaller = [case for case in cases if case.n < failure.result.case.n]
    failure = first_fresh_failure(asker, examination, () if is_slow else smaller) or failure
    case = failure.result.case
    failed = sum(bool(new_sequence().make(Call(case))) for _ in range(starts))
    keeps_process = asker.caller.solver.setup.keeps_process
    if failed or not keeps_process or not all(new_sequence().make_all(failure.calls) for _ in range(replays)):
        return by_chance(failure.finding, case, failed + 1, starts + 2)
    if cases and not is_slow:
        from nqueens_conformance.engine.state_machine import shrink

        failure = shrink(failure, new_sequence, cases, asker.caller.options.seed)
    return _by_state(failure)


def first_fresh_failure(asker: Asker, examination: Examination, cases: Iterable[Case]) -> Failure | None:
    return next(filter(None, (CallSequence(asker, examination).make(Call(case)) for case in cases)), None)


def by_chance(finding: Finding, case: Case, failed: int, runs: int) -> Finding:
    """Turn a finding into one that the case fails on so many of so many runs."""
    kind = finding.kind if finding.is_doubt else Kind.VARIES
    message = f"is right on some runs, but {'in doubt' if finding.is_doubt else 'not'} in {failed} of {runs}: "
    message += finding.message
    return replace(finding, clause=Clause.RUNS_AGREE, kind=kind, message=message, input=str(Call(case)), hint=None)


def _was_slow_when_right(asker: Asker, examination: Examination, case: Case) -> bool:
    """Such a solver may only need more time, where one that answered at once is stuck."""
    limit = max(SMALL_SECONDS, limits_for(case.n, asker.caller.options).seconds)
    return any(each.case == case and SPREAD * each.cost.seconds > limit for each in examination.results)


def _by_state(failure: Failure) -> Finding:
    finding = replace(failure.finding, input=spell_calls(failure.calls))
    if finding.kind is Kind.MUTATED:
        return replace(finding, likely_cause="Every call returns the same object, and the next call refills it.")
    message = f"is right from a fresh start, but in the calls {finding.input}: {finding.message}"
    finding = replace(finding, clause=Clause.HISTORY, message=message)
    if finding.is_doubt:
        return finding
    cause = "State is kept between calls, in a global, a class attribute, a default argument or a cache."
    return replace(finding, kind=Kind.STATEFUL, likely_cause=cause, hint=None)
