"""Ask a program that answers one size after another for a second size in the same run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from io import BytesIO

from nqueens_conformance.problem import SMALLEST_TELLING, UNSOLVABLE_SIZES, Case
from nqueens_conformance.solvers import dialogue
from nqueens_conformance.solvers.command import SIZE
from nqueens_conformance.solvers.outline import Program
from nqueens_conformance.solvers.replies import SECOND_SIZE, Ending, Limits, Reply, Solver
from nqueens_conformance.solvers.runs import Pieces, Run, farewell_of, pieces_of, run_of

TRIAL_SECONDS = 1.0


class QuerySolver:
    """A call that is not fresh is a new run, with the size of the previous call before its own.

    `reading` gives the program with these sizes on its standard input. Unless its source is sure to take the second
    for a size, a trial has to show that. One that reads a count of cases owes a second answer, so silence is one.
    """

    def __init__(self, reading: Callable[[Sequence[str]], Solver], program: Program) -> None:
        self._reading, self._alone, self._program = reading, reading([SIZE]), program
        self._is_sure = dialogue.surely_answers_queries(program)
        self._previous: Case | None = None
        self._has_answered_two_sizes = False
        self._can_idle = not dialogue.asks_whether_to_go_on(program)
        self._runs: dict[Case, Run | None] = {}
        gaps = tuple(gap for gap in self._alone.setup.not_tested if gap != SECOND_SIZE)
        self.setup = replace(self._alone.setup, keeps_process=True, calls_in_pairs=True, not_tested=gaps)

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        previous, self._previous = self._previous, case
        if previous and not is_fresh:
            self._is_sure = self._is_sure or self._passes_trial(replace(limits, seconds=TRIAL_SECONDS))
            if self._is_sure and (reply := self._after(previous, case, limits)):
                self._has_answered_two_sizes |= previous != case
                return reply
            if not self._has_answered_two_sizes:  # Its loop may only ask again for a size that it refuses.
                self.setup = self._alone.setup
        return self._alone.call(case, limits)

    def _passes_trial(self, limits: Limits) -> bool:
        if self._answers_as_alone(limits):
            return True
        if not self._can_idle:
            return False
        # It may take an empty input for a size, as JavaScript takes "" for 0.
        self._can_idle, self._runs = False, {}
        return self._answers_as_alone(limits)

    def _answers_as_alone(self, limits: Limits) -> bool:
        """The trial comes after a size with no solutions, which leaves no count to be reset."""
        first, second = Case(UNSOLVABLE_SIZES[0]), Case(SMALLEST_TELLING)
        if self._alone.call(first, limits).fault or not (later := self._after(first, second, limits)):
            return False
        said = later.all_printed().strip()
        return bool(said) and not later.fault and self._alone.call(second, limits).all_printed().strip().endswith(said)

    def _after(self, previous: Case, case: Case, limits: Limits) -> Reply | None:
        """The reply has one answer in it. None if there is no second, or none that can be told from the first."""
        reply = self._call_with_both(previous, case, limits)
        if reply.fault and reply.fault.ending is not Ending.WANTS_INPUT and (reply.fault.status or -1) < 0:
            return reply  # It was stopped, so what it had printed may be lost.
        run = self._run(previous, limits)
        if not (run and (answers := run.two_answers(_pieces(reply)))):
            return None
        first, second = answers
        if not (second or dialogue.counts_cases(self._program)):
            return None
        if self._depends_on_next(first, run, previous, limits):
            return replace(reply, case=previous, printed=BytesIO(run.with_answer(first)))
        # Its last lines may sum up both answers, so those of a run with this size alone take their place.
        own = self._run(case, limits)
        return replace(reply, printed=BytesIO((own if own and own.banner == run.banner else run).with_answer(second)))

    def _depends_on_next(self, first: Pieces, run: Run, case: Case, limits: Limits) -> bool:
        """Whether the first answer was changed by the size that followed it, and not by chance as a time is."""
        others = (run.two_answers(_pieces(self._call_with_both(case, case, limits))) for _ in range(2))
        firsts = [each and each[0] for each in others] if first != run.answer else [first]
        return first != firsts[0] == firsts[-1]

    def _call_with_both(self, previous: Case, case: Case, limits: Limits) -> Reply:
        for_two = replace(limits, seconds=2 * limits.seconds, output_bytes=2 * limits.output_bytes)
        return self._reading([str(previous.n), SIZE]).call(case, for_two)

    def _run(self, case: Case, limits: Limits) -> Run | None:
        if case not in self._runs:
            once = _pieces(self._alone.call(case, limits))
            if self._can_idle:
                idle = _pieces(self._reading([]).call(case, replace(limits, seconds=TRIAL_SECONDS)))
            else:
                idle = farewell_of(once, _pieces(self._call_with_both(case, case, limits)))
            self._runs[case] = run_of(once, idle)
        return self._runs[case]


def _pieces(reply: Reply) -> Pieces:
    return pieces_of(reply.all_printed())
