"""A solver that is a command: one process for each case."""

import os
import re
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace

from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.child import Child, describe_status
from nqueens_conformance.solvers.replies import Fault, Limits, Reply, Step
from nqueens_conformance.solvers.target import Command
from nqueens_conformance.solvers.workspace import Workspace
from nqueens_conformance.verdict.report import Kind

_NOT_FOUND = re.compile(r"can't open|no such file|cannot find module|could not find or load|unable to access", re.I)


class CommandSolver:
    def __init__(self, command: Command, workspace: Workspace) -> None:
        self.argv, self.workspace = command.argv, workspace

    def run(self, steps: Sequence[Step], limits: Callable[[Case], Limits]) -> list[Reply]:
        runs = []
        for case in filter(None, (step.case for step in steps)):
            runs.append(self._run_once(case, limits(case)))
            if runs[-1].fault:
                break
        return runs

    def _run_once(self, case: Case, limits: Limits) -> Reply:
        argv = [argument.replace("{n}", str(case.n)) for argument in self.argv]
        lines = case.rows if case.rows is not None else [str(case.n)] * (tuple(argv) == self.argv)
        printed = self.workspace.new_file()
        started = time.monotonic()
        with closing(Child(argv, self.workspace, "".join(f"{line}\n" for line in lines).encode())) as child:
            fault = child.watch(limits, {child.stdout.fileno(): printed}, lambda: False)
            if not fault and (status := child.process.returncode):
                _refuse_if_absent(argv, child.stderr_tail.decode(errors="replace"))
                fault = Fault(Kind.CRASHED, describe_status(status), status=status)
        fault = fault and replace(fault, stderr=child.stderr_tail)
        return Reply(case, printed, seconds=time.monotonic() - started, fault=fault)


def _refuse_if_absent(argv: list[str], stderr: str) -> None:
    """An interpreter that cannot find its script has run no solver, so no solver is at fault."""
    for line in filter(_NOT_FOUND.search, stderr.splitlines()):
        for word in argv[1:]:
            if (
                re.search(r"[A-Za-z]", word)
                and re.search(rf"(?<![\w.]){re.escape(word)}(?![\w.])", line)
                and not os.path.exists(word)
            ):
                raise UsageError(f"{argv[0]} cannot find {word}")
