"""Make a Solver of a target. This is the layer's entry."""

import os
import re
from functools import partial

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import languages
from nqueens_conformance.solvers.command import CommandSolver
from nqueens_conformance.solvers.languages import python
from nqueens_conformance.solvers.replies import Fault, Setup, Solver
from nqueens_conformance.solvers.target import Command, SolverOptions, Target
from nqueens_conformance.solvers.workspace import Workspace

_NOT_FOUND = re.compile(r"can't open|no such file|cannot find module|could not find or load|unable to access", re.I)


def open_solver(target: Target, options: SolverOptions, workspace: Workspace) -> Solver:
    """Raises UsageError if it cannot be called as asked, and DoesNotBuild if the compiler rejects it."""
    workspace.environment.update(languages.environment(options))
    if not isinstance(target, Command):
        return python.open_function(target, options, workspace, languages.diagnose)
    if options.count_calls or options.python:
        raise UsageError("--count-calls and --python are for a Python callable, given as FILE.py:NAME")
    return CommandSolver(target.argv, Setup(), workspace, partial(_diagnose_command, target))


def _diagnose_command(command: Command, fault: Fault, stderr: str) -> Fault:
    """An interpreter that cannot find its script has run no solver, so no solver is at fault."""
    absent = [word for word in command.argv[1:] if re.search(r"[A-Za-z]", word) and not os.path.exists(word)]
    for line in filter(_NOT_FOUND.search, stderr.splitlines()):
        for word in absent:
            if re.search(rf"(?<![\w.]){re.escape(word)}(?![\w.])", line):
                raise UsageError(f"{command.argv[0]} cannot find {word}")
    return languages.diagnose(fault, stderr)
