"""The one path from a solver, or its saved output, to a Report. Every front end calls it."""

import os
import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import IO, Any

from nqueens_conformance import spec
from nqueens_conformance.advice import fitting_flag
from nqueens_conformance.checks.causes import likely_cause
from nqueens_conformance.checks.expected import expect
from nqueens_conformance.checks.judging import judge
from nqueens_conformance.clauses import Clause
from nqueens_conformance.coverage import applicable_clauses, clause_results, not_tested
from nqueens_conformance.errors import UsageError
from nqueens_conformance.exploration.examination import Examination, examine
from nqueens_conformance.exploration.examiner import Examiner, Result
from nqueens_conformance.notation.brief import brief_of, task_of
from nqueens_conformance.notation.learning import Notation, notation_name
from nqueens_conformance.notation.reader import read_saved
from nqueens_conformance.notation.template import parse_pin
from nqueens_conformance.notation.text import blocks_of
from nqueens_conformance.options import Options, as_flags, check_size, compiled_pattern, parse_options
from nqueens_conformance.problem import BOARD_MARKS, Case, Task
from nqueens_conformance.report import DOUBTS, Finding, Kind, Report, Timing, Verdict
from nqueens_conformance.solvers.command import CommandSolver
from nqueens_conformance.solvers.function import FunctionSolver
from nqueens_conformance.solvers.runs import SCRATCH_VARIABLE, Solver
from nqueens_conformance.solvers.target import Function, SolverLike, Target, arguments_for, name_of, target_of
from nqueens_conformance.solvers.workspace import Workspace, open_workspace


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
        teacher = (
            notation.n if notation else max(r.case.n for r in examination.results if r.case.n <= max(8, finding.n or 0))
        )
        sizes = {teacher} if finding.input or finding.n is None else {finding.n, teacher}
        again = replace(options, task=examiner.task, sizes=tuple(sorted(sizes)), replay=finding.input)
        if finding.kind in DOUBTS and not finding.input:
            again = replace(options, sizes=tuple(result.case.n for result in examination.results))
        return shlex.join(["nqueens", "certify", *as_flags(again), *arguments_for(target)])

    report = _report(name_of(target), options, examiner.task, target, notation, examination, reproduce)
    return replace(report, timings=tuple(Timing(each.case.n, each.seconds) for each in examination.results))


def check_output(stream: IO[bytes], name: str, n: int | None, options: Options) -> Report:
    """Judge saved output. With no `n`, the boards give it."""
    brief = brief_of(options)
    try:
        if options.task in BOARD_MARKS:
            raise UsageError(f"--task {options.task} needs a solver to hand boards to: use nqueens certify")
        check_size(n or 0, options.task)
        blocks = blocks_of(stream, compiled_pattern(options))
        size, interpreter, answer = read_saved(blocks, n, brief, parse_pin(options.notation))
        check_size(size, options.task)
        case, task = Case(size), task_of(brief, interpreter.counts)
        judgement = judge(case, answer, expect(case, task, options))
    except UsageError as error:
        return usage_report(name, options, error)
    examination = Examination([Result(case, answer, judgement.findings, judgement.tested, 0.0)])
    command = shlex.join(["nqueens", "check", *as_flags(options), *["--n", str(n)] * (n is not None), name])
    return _report(name, options, task, None, interpreter.notation, examination, lambda _finding: command)


def usage_report(name: str, options: Options, error: Exception) -> Report:
    finding = Finding(Clause.ACCOUNTED_FOR, Kind.USAGE, None, str(error))
    return Report(name, Verdict.UNDECIDED, options.task or Task.ALL, spec.VERSION, options.seed, findings=(finding,))


def _start(target: Target, options: Options, workspace: Workspace) -> Solver:
    if isinstance(target, Function):
        return FunctionSolver(target, workspace, options.python, options.count_calls)
    if options.count_calls or options.python:
        raise UsageError("--count-calls and --python are for a Python callable, given as FILE.py:NAME")
    return CommandSolver(target, workspace)


def _report(
    name: str,
    options: Options,
    task: Task,
    target: Target | None,
    notation: Notation | None,
    examination: Examination,
    reproduce: Callable[[Finding], str],
) -> Report:
    results = examination.results
    findings = _explained([finding for result in results for finding in result.findings], task, results)
    findings = sorted([*findings, *examination.findings], key=lambda finding: finding.n or 0)
    tested = examination.tested.union(*(result.tested for result in results))
    answers = [(result.case.n, result.answer) for result in results if result.answer]
    sentences = [f'n={n}: "{each.sentence}" was read as no solution.' for n, each in answers if each.sentence]
    has_total = any(answer.total is not None or answer.classes is not None for _, answer in answers)
    is_faulty = any(finding.kind not in DOUBTS for finding in findings)
    return Report(
        solver=name,
        verdict=Verdict.FAILS if is_faulty else Verdict.UNDECIDED if findings else Verdict.CONFORMS,
        task=task,
        spec_version=spec.VERSION,
        seed=options.seed,
        sizes=tuple(sorted(result.case.n for result in results)),
        skipped_sizes=examination.skipped,
        notation=notation_name(notation) if notation else "total" if has_total else None,
        findings=tuple(replace(finding, reproduce=reproduce(finding)) for finding in findings),
        clauses=clause_results(applicable_clauses(options, task, target), findings, tested),
        not_tested=not_tested(options, task, target, tested),
        notes=(*examination.notes, *sentences),
    )


def _explained(findings: list[Finding], task: Task, results: list[Result]) -> list[Finding]:
    """Give the smallest fault its likely cause, and the flag that would fit the solver."""
    index = next((index for index, finding in enumerate(findings) if finding.kind not in DOUBTS), None)
    if index is None:
        return findings
    first = findings[index]
    is_answered = any(result.answer and first in result.findings for result in results)
    cause = likely_cause(task, [(each.case, each.answer) for each in results if each.answer]) if is_answered else None
    hint = "; ".join(filter(None, [first.hint, fitting_flag(task, results)])) or None
    return [*findings[:index], replace(first, likely_cause=cause, hint=hint), *findings[index + 1 :]]
