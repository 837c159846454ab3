"""A solver that is a command: one process for each case."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace

from nqueens_conformance.problem import Case
from nqueens_conformance.report import Kind
from nqueens_conformance.solvers.child import Child, describe_status
from nqueens_conformance.solvers.runs import Fault, Limits, Run, Step
from nqueens_conformance.solvers.target import Command
from nqueens_conformance.solvers.workspace import Workspace


class CommandSolver:
    def __init__(self, command: Command, workspace: Workspace) -> None:
        self.argv, self.workspace = command.argv, workspace

    def run(self, steps: Sequence[Step], limits: Callable[[Case], Limits]) -> list[Run]:
        runs = []
        for case in filter(None, (step.case for step in steps)):
            runs.append(self._run_once(case, limits(case)))
            if runs[-1].fault:
                break
        return runs

    def _run_once(self, case: Case, limits: Limits) -> Run:
        argv = [argument.replace("{n}", str(case.n)) for argument in self.argv]
        lines = case.rows if case.rows is not None else [str(case.n)] * (tuple(argv) == self.argv)
        printed = self.workspace.new_file()
        started = time.monotonic()
        with closing(Child(argv, self.workspace, "".join(f"{line}\n" for line in lines).encode())) as child:
            fault = child.watch(limits, {child.stdout.fileno(): printed}, lambda: False)
            if not fault and (status := child.process.returncode):
                fault = Fault(Kind.CRASHED, describe_status(status), status=status)
        fault = fault and replace(fault, stderr=child.stderr_tail)
        return Run(case, printed, seconds=time.monotonic() - started, fault=fault)
