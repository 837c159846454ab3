"""The one path from a solver to a Report. Every front end calls it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from nqueens_conformance.engine.asker import KnownReplies
from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.candidates import joint_report
from nqueens_conformance.engine.choices import with_other_choices
from nqueens_conformance.engine.limits import memory_bytes
from nqueens_conformance.engine.main_program import MainProgram, held_against_main
from nqueens_conformance.engine.opened import certify_solver
from nqueens_conformance.engine.options import Options, parse_options
from nqueens_conformance.engine.reproducing import certify_command
from nqueens_conformance.engine.setting import Part, Setting
from nqueens_conformance.engine.write_up import build_report, usage_report
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.named_files import full_path
from nqueens_conformance.solvers.opening import open_solver
from nqueens_conformance.solvers.replies import DoesNotBuild, FollowsInput, HasCandidates
from nqueens_conformance.solvers.target import SolverLike, SolverOptions, Source, Target, target_of
from nqueens_conformance.solvers.workspace import SCRATCH_VARIABLE, Workspace, open_workspace
from nqueens_conformance.tasks.task import Due
from nqueens_conformance.verdict.report import Report


def certify(solver: SolverLike, **options: Any) -> Report:
    """Certify a solver, as `nqueens certify` does.

    `solver` is "PATH", "PATH:NAME", "MODULE:NAME", a top-level function or class, or a command as a list or string.
    `options` are the command's, with underscores: `certify(solve, task="count", sizes="4..10")`.
    Raises UsageError for a bad option, or a callable that a child process cannot import.
    """
    if SCRATCH_VARIABLE in os.environ:
        # A script that certifies its own function is imported by the worker, and must stop here.
        raise SystemExit("certify() was called from inside a solver")
    return certify_target(target_of(solver), parse_options(**options), Setting())


def certify_target(target: Target, options: Options, setting: Setting) -> Report:
    return certify_parts([Part(target, options)], setting)[0]


def certify_parts(parts: Sequence[Part], setting: Setting) -> list[Report]:
    """Judge each part apart from the others. Those with one target and task share a build and a learnt notation."""
    parts = list(map(_with_full_python_path, parts)) if setting.isolation.in_scratch else parts
    with open_workspace(setting.isolation) as workspace:
        certifier = _Certifier(workspace, setting)
        return [certifier.report_on(part, _named_sizes(part, parts)) for part in parts]


class _Certifier:
    """One source may have to be run in several ways: each of its solvers, its main program, its other choices."""

    def __init__(self, workspace: Workspace, setting: Setting) -> None:
        self._open = cache(partial(open_solver, workspace=workspace))
        self._setting = setting
        self._known: KnownReplies = {}

    def report_on(self, part: Part, sizes: tuple[int, ...] | None, follows_input: bool = False) -> Report:
        target, options = part.target, part.options
        try:
            _refuse_unnamed_predicate(part)
            solver = self._open(target, replace(_solver_options(options, sizes), follows_input=follows_input))
            report = certify_solver(solver, part, self._setting, sizes or (), self._known)
            report = with_other_choices(report, solver.setup, options, partial(self._with_choice, target))
            main = solver.setup.skipped_main
        except HasCandidates as error:
            reports = [self.report_on(Part(each, options), sizes) for each in error.targets]
            report, main = joint_report(str(target), options, error, reports), error.skipped_main
        except FollowsInput as error:
            if follows_input:
                return usage_report(str(target), options, error)
            return self.report_on(part, sizes, follows_input=True)
        except UsageError as error:
            return usage_report(str(target), options, error)
        except DoesNotBuild as error:
            return build_report(str(target), options, error, certify_command(target, options))
        return held_against_main(report, main, options, self._main_of(target)) if main else report

    def _with_choice(self, target: Target, choice: str, options: Options) -> Report:
        sizes = options.sizes.required if options.sizes else None
        try:
            solver = self._open(target, replace(_solver_options(options, sizes), choice=choice))
            return certify_solver(solver, Part(target, options), self._setting)
        except (UsageError, DoesNotBuild) as error:
            return usage_report(str(target), options, error)

    def _main_of(self, target: Target) -> MainProgram:
        def caller(options: Options) -> Caller:
            program = self._open(target, replace(_solver_options(options, None), keeps_main=True))
            return Caller(program, options, self._setting.progress)

        return MainProgram(
            caller,
            lambda each: certify_solver(each.solver, Part(target, each.options), self._setting),
            lambda function, options: self.report_on(Part(function, options), None),
        )


def _refuse_unnamed_predicate(part: Part) -> None:
    """Nothing in its shape tells a predicate from the other helpers of a search."""
    if part.options.task_for().due is Due.SAFETY and isinstance(part.target, Source) and not part.target.name:
        raise UsageError(f"name the predicate, as {part.target.path}:NAME")


def _with_full_python_path(part: Part) -> Part:
    """A solver that starts in its scratch folder could not find its interpreter by a relative one."""
    python = part.options.python
    return replace(part, options=replace(part.options, python=python and full_path(python)))


def _named_sizes(part: Part, parts: Sequence[Part]) -> tuple[int, ...] | None:
    """Those of every part that has this one's target and task."""
    alike = [each.options for each in parts if (each.target, each.options.task) == (part.target, part.options.task)]
    return tuple(sorted({n for each in alike if each.sizes for n in each.sizes.required})) or None


def _solver_options(options: Options, sizes: tuple[int, ...] | None) -> SolverOptions:
    return SolverOptions(
        memory_bytes(options),
        sizes,
        task=options.task,
        takes_board=bool(options.task_for().boards),
        python=options.python,
        count_calls=options.count_calls,
        same_instance=options.same_instance,
        resize=options.resize,
    )
