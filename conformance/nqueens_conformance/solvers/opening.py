"""Make a Solver of a target. This is the layer's entry."""

import os
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import languages
from nqueens_conformance.solvers.command import SIZE, CommandSolver
from nqueens_conformance.solvers.diagnosis import diagnose, diagnose_command
from nqueens_conformance.solvers.finding import Plan, find_solver, named_functions
from nqueens_conformance.solvers.languages import python
from nqueens_conformance.solvers.languages.language import Job, Language, Sources
from nqueens_conformance.solvers.outline import Function, Outline, Program
from nqueens_conformance.solvers.projects import narrowed
from nqueens_conformance.solvers.replies import DoesNotBuild, Setup, Solver
from nqueens_conformance.solvers.source_solver import SourceSolver
from nqueens_conformance.solvers.sources import gather, language_of
from nqueens_conformance.solvers.target import Command, SolverOptions, Source, Target
from nqueens_conformance.solvers.workspace import Workspace


def open_solver(target: Target, options: SolverOptions, workspace: Workspace) -> Solver:
    """Raises UsageError if it cannot be called as asked, and DoesNotBuild if the compiler rejects it."""
    workspace.environment.update(languages.environment(options))
    if isinstance(target, Command):
        return _open_command(target, options, workspace)
    path = Path(target.path)
    if not os.path.exists(path):
        if target.name and not language_of(path) and os.sep not in target.path:
            return python.open_module(target, options, workspace, diagnose)
        raise UsageError(f"there is no such file: {target.path}")
    if path.is_file() and not language_of(path) and os.access(path, os.X_OK) and not target.name:
        return _open_executable(path, options, workspace)
    return _open_source(target, options, workspace)


def _open_source(source: Source, options: SolverOptions, workspace: Workspace) -> Solver:
    """A suffix is only a guess at the language, so code does not fail to build while another language accepts it."""
    language, sources = gather(source, is_alone=workspace.isolation.in_scratch)
    try:
        return _open_in(language, sources, options, workspace)
    except (DoesNotBuild, UsageError):
        for other in languages.LANGUAGES:
            if _reads_better_as(other, language, sources):
                with suppress(DoesNotBuild, UsageError):
                    return _open_in(other, sources, options, workspace)
        raise


def _reads_better_as(other: Language, language: Language, sources: Sources) -> bool:
    is_borrowed = not set(language.suffixes).isdisjoint(other.borrowed_suffixes)
    return is_borrowed and language.outline(sources).is_broken and not other.outline(sources).is_broken


def _open_in(language: Language, sources: Sources, options: SolverOptions, workspace: Workspace) -> Solver:
    if not language.looks_inside:
        _refuse_python_options(options)
    sources, outline = narrowed(language, sources)
    try:
        plan = _plan(language, sources, outline, options)
    except UsageError:
        if outline.is_broken:  # The solver may be hidden by a syntax error, which only the compiler can confirm.
            with suppress(UsageError):
                language.build(Job(sources, outline, Program(next(iter(sources.files))), options, workspace))
        raise
    return SourceSolver(language, Job(sources, outline, plan.entry, options, workspace), plan)


def _plan(language: Language, sources: Sources, outline: Outline, options: SolverOptions) -> Plan:
    name = sources.source.name
    if name and language.finds_names and not named_functions(outline, name):
        return Plan(Function(name), f"{name} was named.", keeps_process=True)
    plan = find_solver(outline, sources.source, options)
    entry = plan.entry
    if isinstance(entry, Function) and not (language.finds_names or plan.built_in or plan.types_n):
        fits, given = (entry.takes_board, "the rows of a board") if options.takes_board else (entry.takes_size, "n")
        if not fits:
            raise UsageError(f"{entry} cannot be called with {given} alone, and only in Python can we pass more")
    return plan


def _open_executable(path: Path, options: SolverOptions, workspace: Workspace) -> Solver:
    """Nothing shows how it takes n, so it gets n both ways."""
    _refuse_source_options(options)
    workspace.readable.add(path.absolute())
    argv = [str(path.absolute()), *[SIZE] * (not options.takes_board)]
    setup = Setup("run as it is" + ", with n as its argument and on standard input" * (not options.takes_board))
    return CommandSolver(argv, setup, workspace, diagnose, typed=f"{SIZE}\n")


def _open_command(command: Command, options: SolverOptions, workspace: Workspace) -> Solver:
    program, *arguments = command.argv
    if not arguments and not os.path.exists(program) and not shutil.which(program):
        raise UsageError(f"there is no such file or command: {program}")
    _refuse_source_options(options)
    return CommandSolver(command.argv, Setup(), workspace, partial(diagnose_command, command))


def _refuse_source_options(options: SolverOptions) -> None:
    _refuse_python_options(options)
    if options.resize or options.same_instance:
        raise UsageError("--resize and --same-instance are for a source file, not for a command")


def _refuse_python_options(options: SolverOptions) -> None:
    if options.count_calls or options.python:
        raise UsageError("--count-calls and --python are for a Python callable, given as FILE.py:NAME")
