"""Repeated calls as a Hypothesis state machine over a running solver."""

from collections.abc import Callable, Sequence

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from nqueens_conformance.engine.calls import RESUME, Call
from nqueens_conformance.engine.search import Search, parts_of, smallest_failure
from nqueens_conformance.engine.sequences import CallSequence, Failure
from nqueens_conformance.problem import Case
from nqueens_conformance.tasks.sampling import quiet_settings
from nqueens_conformance.verdict.report import Kind

SEQUENCES, STEPS = 5, 10
PAUSES = (0, 1, 3)


def find_failure(new_sequence: Callable[[], CallSequence], cases: Sequence[Case], seed: int) -> Failure | None:
    """No rule depends on the solver's replies, so every solver gets the same calls until it fails."""
    search = Search[Failure]()

    @hypothesis.seed(seed)
    class RepeatedCalls(RuleBasedStateMachine):
        def __init__(self) -> None:
            super().__init__()
            search.begin_try()
            self.sequence = new_sequence()

        @rule(case=st.sampled_from(cases))
        def call(self, case: Case) -> None:
            self.make(Call(case))

        @rule(case=st.sampled_from(cases), items=st.sampled_from(PAUSES))
        def leave_half_read(self, case: Case, items: int) -> None:
            self.make(Call(case, items))

        @rule()
        def resume(self) -> None:
            self.make(RESUME)

        def make(self, call: Call) -> None:
            if failure := self.sequence.make(call):
                search.fail(failure, may_shrink=failure.finding.kind is not Kind.TIMEOUT)

    settings = quiet_settings(SEQUENCES, STEPS)
    return search.run(lambda: run_state_machine_as_test(RepeatedCalls, settings=settings))


def shrink(failure: Failure, new_sequence: Callable[[], CallSequence], cases: Sequence[Case], seed: int) -> Failure:
    """First leave calls out. Then give those that remain other cases, for as long as a smaller size fails."""

    def failure_of(calls: tuple[Call, ...]) -> Failure | None:
        found = new_sequence().make_all(calls)
        return found if found and (found.finding.is_doubt) == (failure.finding.is_doubt) else None

    def smaller_failure_of(calls: tuple[Call, ...]) -> Failure | None:
        found = failure_of(calls)
        return found if found and (found.finding.n or 0) < (failure.finding.n or 0) else None

    failure = smallest_failure(parts_of(failure.calls), failure_of, seed) or failure
    while (failure.finding.n or 0) > cases[0].n:
        largest = max(call.case.n for call in failure.calls if call.case)
        others = st.sampled_from([case for case in cases if case.n <= largest])
        resized = (_like(call, others) for call in failure.calls)
        if not (smaller := smallest_failure(st.tuples(*resized), smaller_failure_of, seed)):
            break
        failure = smaller
    return failure


def _like(call: Call, cases: st.SearchStrategy[Case]) -> st.SearchStrategy[Call]:
    """Calls of the same sort, with any of these cases."""
    pauses = st.none() if call.pause_after is None else st.sampled_from(PAUSES)
    return st.builds(Call, cases, pauses) if call.case else st.just(RESUME)
