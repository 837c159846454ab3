"""Make a sequence of calls to one running solver, and judge each reply as it comes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain

from nqueens_conformance.engine.asker import Asker
from nqueens_conformance.engine.calls import Call
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.solvers.replies import Reply
from nqueens_conformance.verdict.report import Finding, Kind


@dataclass(frozen=True)
class Failure:
    calls: tuple[Call, ...]
    result: Result
    finding: Finding


class CallSequence:
    """The first call is from a fresh start. The others are in the same process, if the solver keeps one."""

    def __init__(self, asker: Asker, examination: Examination) -> None:
        self._asker, self._examination = asker, examination
        self._calls: list[Call] = []
        self._paused: list[Callable[[], Reply]] = []
        self.results: list[Result] = []

    def make(self, call: Call) -> Failure | None:
        if call.case:
            reply = self._asker.caller.call(call.case, is_fresh=not self._calls, pause_after=call.pause_after)
        elif self._paused:
            reply = self._paused.pop(0)()
        else:
            return None
        self._calls.append(call if reply.resume else Call(call.case))
        if reply.resume:
            self._paused.append(reply.resume)
            return None
        self.results.append(result := self._asker.judge.result(reply))
        return self._failure(result)

    def make_all(self, calls: Iterable[Call]) -> Failure | None:
        """Stops at the first failure."""
        return next(filter(None, map(self.make, calls)), None)

    def _failure(self, result: Result) -> Failure | None:
        """An excused fault is no news here, if this case showed it from a fresh start or an earlier stage cited it."""
        fresh = [each.findings for each in self._examination.results if each.case == result.case]
        known = {finding.clause for finding in chain(self._examination.findings, *fresh)}
        findings = [finding for finding in result.findings if finding.clause not in known]
        if len(self._calls) > 1 and self._asker.caller.solver.setup.calls_in_pairs:
            # A program may speak of its earlier answers too, as with a running total.
            findings = [finding for finding in findings if finding.is_doubt] or findings
        finding = min(findings, key=lambda each: (each.is_doubt, each.kind is Kind.MUTATED), default=None)
        return Failure(tuple(self._calls), result, finding) if finding else None
