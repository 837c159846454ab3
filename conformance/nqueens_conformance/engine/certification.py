"""The one path from a solver to a Report. Every front end calls it."""

import os
import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from nqueens_conformance.engine.examination import examine
from nqueens_conformance.engine.examiner import Examiner
from nqueens_conformance.engine.options import Options, as_flags, parse_options
from nqueens_conformance.engine.write_up import usage_report, write_up
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.command import CommandSolver
from nqueens_conformance.solvers.function import FunctionSolver
from nqueens_conformance.solvers.replies import SCRATCH_VARIABLE, Solver
from nqueens_conformance.solvers.target import Function, SolverLike, Target, arguments_for, name_of, target_of
from nqueens_conformance.solvers.workspace import Workspace, open_workspace
from nqueens_conformance.verdict.report import DOUBTS, Finding, Report, Timing


@dataclass(frozen=True)
class Setting:
    """How a front end wants a certification run."""

    is_steady: bool = False
    """The verdict must not move with the machine: no climb, and no time counted while others hold the processors."""
    in_scratch: bool = False
    progress: Callable[[str], None] = lambda _message: None


def certify(solver: SolverLike, **options: Any) -> Report:
    """Certify a solver, as `nqueens certify` does.

    `solver` is "FILE.py:NAME", "MODULE:NAME", a top-level function or class, or a command as a list or string.
    `options` are the command's, with underscores: `certify(solve, task="count", sizes="4..10")`.
    Raises UsageError for a bad option, or a callable that a child process cannot import.
    """
    if SCRATCH_VARIABLE in os.environ:
        # A script that certifies its own function is imported by the worker, and must stop here.
        raise SystemExit("certify() was called from inside a solver")
    return certify_target(target_of(solver), parse_options(**options), Setting())


def certify_target(target: Target, options: Options, setting: Setting) -> Report:
    try:
        with open_workspace(setting.in_scratch) as workspace:
            return certify_solver(_start(target, options, workspace), target, options, setting)
    except UsageError as error:
        return usage_report(name_of(target), options, error)


def certify_solver(solver: Solver, target: Target, options: Options, setting: Setting) -> Report:
    """Tests call this with a solver that lives in their own process."""
    examiner = Examiner(solver, options, setting.is_steady, setting.progress)
    examination = examine(examiner, isinstance(target, Function), may_climb=not setting.is_steady)
    notation = examiner.reader.notation
    counted = [result.answer.calls for result in examination.results if result.answer and result.case.n]
    if options.count_calls and counted and not any(counted):
        raise UsageError(f"the solver never calls a Python function named {options.count_calls}")

    def reproduce(finding: Finding) -> str:
        # The notation is learnt from a size with many boards, so the command keeps that size.
        teacher = examiner.reader.learnt_at or max(
            r.case.n for r in examination.results if r.case.n <= max(8, finding.n or 0)
        )
        sizes = {teacher} if finding.input or finding.n is None else {finding.n, teacher}
        again = replace(options, task=examiner.task, sizes=tuple(sorted(sizes)), replay=finding.input)
        if finding.kind in DOUBTS and not finding.input:
            again = replace(options, sizes=tuple(result.case.n for result in examination.results))
        return shlex.join(["nqueens", "certify", *as_flags(again), *arguments_for(target)])

    report = write_up(name_of(target), options, examiner.task, target, notation, examination, reproduce)
    return replace(report, timings=tuple(Timing(each.case.n, each.seconds) for each in examination.results))


def _start(target: Target, options: Options, workspace: Workspace) -> Solver:
    if isinstance(target, Function):
        return FunctionSolver(target, workspace, options.python, options.count_calls)
    if options.count_calls or options.python:
        raise UsageError("--count-calls and --python are for a Python callable, given as FILE.py:NAME")
    return CommandSolver(target, workspace)
