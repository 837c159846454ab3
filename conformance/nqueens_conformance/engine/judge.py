"""Read a reply and hold it to its task."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from nqueens_conformance.checks.judging import judge
from nqueens_conformance.engine.faults import RUNNING_CLAUSES, fault_finding, none_exit_doubt
from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.reading import Reader
from nqueens_conformance.solvers.replies import Fault, Reply
from nqueens_conformance.tasks.task import Task
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

LARGEST_REMEMBERED, REMEMBERED_BYTES = 10, 1 << 16
"""A reply up to this size and length is judged once, however often the solver repeats it."""


class Judge:
    def __init__(self, first_replies: Sequence[Reply], options: Options) -> None:
        """The notation, and the task if none was named, are learnt from `first_replies`."""
        self.options = options
        self.reader = Reader([reply for reply in first_replies if not reply.fault], options.for_reading())
        self.task = options.task_for(self.reader.only_counts)
        self._remembered: dict[object, Result] = {}

    def result(self, reply: Reply) -> Result:
        if reply.fault:
            finding = self._fault_finding(reply, reply.fault)
            return Result(reply.case, None, (finding,), RUNNING_CLAUSES, reply.cost, reply.fault.is_out_of_stack)
        result = self._read(reply)
        findings = result.findings
        if reply.changed is not None:
            message = f"the value returned for n={reply.changed} was changed by a later call"
            findings += (Finding(Clause.STAYS_PUT, Kind.MUTATED, reply.changed, message),)
        if reply.fault_elsewhere and not findings:
            findings = (replace(fault_finding(reply, reply.fault_elsewhere), kind=Kind.USAGE),)
        return replace(result, findings=findings, tested=result.tested | RUNNING_CLAUSES, cost=reply.cost)

    def _fault_finding(self, reply: Reply, fault: Fault) -> Finding:
        finding = fault_finding(reply, fault)
        is_chosen_status = finding.kind is Kind.CRASHED and fault.is_deliberate and fault.status
        if is_chosen_status and not self.options.none_exit and self._rightly_says_none(reply):
            return none_exit_doubt(finding, fault)
        return finding

    def _rightly_says_none(self, reply: Reply) -> bool:
        return not self.task.expected(reply.case, self.options.demands()).solutions and not self._read(reply).findings

    def _read(self, reply: Reply) -> Result:
        reply.printed.seek(0)
        printed = reply.printed.read(REMEMBERED_BYTES)
        if reply.case.n > LARGEST_REMEMBERED or len(printed) == REMEMBERED_BYTES:
            return self._read_afresh(reply)
        key = reply.case, printed, repr(reply.returned), reply.calls
        if key not in self._remembered:
            self._remembered[key] = self._read_afresh(reply)
        return self._remembered[key]

    def _read_afresh(self, reply: Reply) -> Result:
        answer = self.reader.read(reply)
        if reply.calls is not None:
            answer = replace(answer, calls=Decimal(reply.calls))
        return judged(reply.case, answer, self.task, self.options)


def judged(case: Case, answer: Answer, task: Task, options: Options) -> Result:
    """What an answer says of other sizes, as a program that sweeps does, is judged with it."""
    demands = options.demands()
    others = [(Case(n), other) for n, other in answer.other_sizes if n <= task.largest_size]
    own, *rest = (
        judge(task.checks_for(demands), asked, given, task.expected(asked, demands))
        for asked, given in [(case, answer), *others]
    )
    return Result(case, answer, tuple(finding for each in (own, *rest) for finding in each.findings), own.tested)
