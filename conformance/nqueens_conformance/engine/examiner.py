"""Join a solver to the reader and the checks: ask a case, get a judged Result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import IO

from nqueens_conformance.checks.expected import expect
from nqueens_conformance.checks.judging import Judgement, judge
from nqueens_conformance.engine.faults import RUNNING_CLAUSES, fault_finding, is_tidy_exit
from nqueens_conformance.engine.limits import limits_for
from nqueens_conformance.engine.options import Options, compiled_pattern
from nqueens_conformance.engine.reading_options import reading_options, task_of
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import BOARD_MARKS, Case, Task, board_case
from nqueens_conformance.problem.answer import Answer, Unsure
from nqueens_conformance.reading import Reader
from nqueens_conformance.solvers.replies import Reply, Solver, Step
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

REMEMBERED_BYTES = 1 << 16
"""An output up to this size is judged once, however often the solver repeats it."""


class Examiner:
    reader: Reader

    def __init__(self, solver: Solver, options: Options, is_patient: bool, progress: Callable[[str], None]) -> None:
        self.solver, self.options, self.is_patient, self.progress = solver, options, is_patient, progress
        self.task = options.task or Task.ALL
        self.pattern = compiled_pattern(options)
        self._remembered: dict[object, tuple[Answer, Judgement]] = {}

    def case_of(self, n: int) -> Case:
        return board_case(n, frozenset(), "") if self.task in BOARD_MARKS else Case(n)

    def probe(self, sizes: Sequence[int]) -> list[Result]:
        """Ask these sizes, learn the notation from them all, and only then judge each."""
        runs: list[Reply] = []
        for n in sizes:
            runs += self._run([Step(self.case_of(n))])
            # A crash costs little, and the other sizes tell more about it. A limit would only be broken again.
            if runs[-1].fault and runs[-1].fault.kind not in (Kind.CRASHED, Kind.EXITED):
                break
        self.reader = Reader([run for run in runs if not run.fault], reading_options(self.options))
        self.task = task_of(self.options, self.reader.only_counts)
        results = [self._judged(run) for run in runs]
        faulted = [result for result, run in zip(results, runs, strict=True) if run.fault]
        # Small sizes cannot be read without a larger one to learn from.
        return results if self.reader.has_learnt else faulted or results

    def ask(self, case: Case, is_optional: bool = False) -> Result:
        """An optional case is one of the climb, where the solver may be too slow and may say more than before."""
        (run,) = self._run([Step(case)], is_optional)
        return self._judged(run, may_talk=is_optional)

    def converse(self, steps: Sequence[Step]) -> list[Result]:
        return [self._judged(run, may_talk=True) for run in self._run(steps)]

    def _run(self, steps: Sequence[Step], is_optional: bool = False) -> list[Reply]:
        self.progress(f"n={steps[0].case.n}" if len(steps) == 1 and steps[0].case else "repeated calls")
        limits = partial(limits_for, options=self.options, is_optional=is_optional, is_patient=self.is_patient)
        return [
            replace(run, fault=None) if self._is_allowed_exit(run) else run for run in self.solver.run(steps, limits)
        ]

    def _is_allowed_exit(self, run: Reply) -> bool:
        is_flagged = run.fault and self.options.none_exit and run.fault.status == self.options.none_exit
        return bool(is_flagged and not expect(run.case, self.task, self.options).solutions)

    def _judged(self, run: Reply, may_talk: bool = False) -> Result:
        if run.fault:
            is_none = is_tidy_exit(run.fault) and self._says_none(run)
            finding = fault_finding(run, run.fault, is_none, self.options)
            return Result(run.case, None, (finding,), RUNNING_CLAUSES, run.seconds)
        answer, judgement = self._read(run, may_talk)
        findings = judgement.findings
        if run.has_changed:
            message = f"the value returned for n={run.case.n} was changed by a later call"
            findings += (Finding(Clause.STAYS_PUT, Kind.MUTATED, run.case.n, message),)
        return Result(run.case, answer, findings, judgement.tested | RUNNING_CLAUSES, run.seconds)

    def _says_none(self, run: Reply) -> bool:
        return not expect(run.case, self.task, self.options).solutions and not self._read(run, False)[1].findings

    def _read(self, run: Reply, may_talk: bool) -> tuple[Answer, Judgement]:
        key = run.case, _contents(run.printed), repr(run.returned), run.calls
        if key not in self._remembered or key[1] is None:
            answer = self.reader.read(run)
            if may_talk:
                answer = replace(answer, doubts=tuple(d for d in answer.doubts if d.unsure is not Unsure.NOTHING))
            if run.calls is not None:
                answer = replace(answer, calls=Decimal(run.calls))
            self._remembered[key] = answer, judge(run.case, answer, expect(run.case, self.task, self.options))
        return self._remembered[key]


def _contents(stream: IO[bytes] | None) -> bytes | None:
    """None if the output is too long to remember."""
    if stream is None:
        return b""
    stream.seek(0)
    contents = stream.read(REMEMBERED_BYTES + 1)
    return contents if len(contents) <= REMEMBERED_BYTES else None
