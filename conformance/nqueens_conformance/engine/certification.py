"""The one path from a solver to a Report. Every front end calls it."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from nqueens_conformance.engine.advice import fitting_flag
from nqueens_conformance.engine.asker import Asker, KnownReplies, first_replies
from nqueens_conformance.engine.built_in import built_in_size
from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.candidates import joint_report
from nqueens_conformance.engine.choices import with_other_choices
from nqueens_conformance.engine.faults import open_guess
from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.limits import memory_bytes
from nqueens_conformance.engine.main_program import MainProgram, held_against_main
from nqueens_conformance.engine.options import REQUIRED_SIZES, Options, Sizes, check_size, parse_options
from nqueens_conformance.engine.reproducing import certify_command, reproducing_command
from nqueens_conformance.engine.results import Examination
from nqueens_conformance.engine.stages import examine
from nqueens_conformance.engine.write_up import build_report, usage_report, write_up
from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.named_files import full_path
from nqueens_conformance.solvers.opening import open_solver
from nqueens_conformance.solvers.replies import DoesNotBuild, FollowsInput, HasCandidates, Reply, Setup, Solver
from nqueens_conformance.solvers.target import SolverLike, SolverOptions, Source, Target, target_of
from nqueens_conformance.solvers.workspace import SCRATCH_VARIABLE, Isolation, open_workspace
from nqueens_conformance.tasks.task import Due
from nqueens_conformance.verdict.report import Finding, Report, Timing


@dataclass(frozen=True)
class Setting:
    """How a front end wants a certification run."""

    may_climb: bool = True
    """With no sizes named, go on beyond the required ones. How far depends on the machine's speed."""
    isolation: Isolation = field(default_factory=Isolation)
    excused: frozenset[str] = frozenset()
    """Clauses whose findings are reported, but stop no later stage."""
    progress: Callable[[str], None] = lambda _message: None


@dataclass(frozen=True)
class Part:
    """One thing to certify. The parts of an assignment differ in their options, or in the function that they name."""

    target: Target
    options: Options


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
    known: KnownReplies = {}
    parts = list(map(_with_full_python_path, parts)) if setting.isolation.in_scratch else parts
    with open_workspace(setting.isolation) as workspace:
        opened = cache(partial(open_solver, workspace=workspace))

        def main_of(target: Target) -> MainProgram:
            def caller(options: Options) -> Caller:
                program = opened(target, replace(_solver_options(options, None), keeps_main=True))
                return Caller(program, options, setting.progress)

            return MainProgram(
                caller,
                lambda each: certify_solver(each.solver, Part(target, each.options), setting),
                lambda function, options: report_on(Part(function, options), None),
            )

        def with_choice(target: Target, choice: str, options: Options) -> Report:
            try:
                sizes = options.sizes.required if options.sizes else None
                solver = opened(target, replace(_solver_options(options, sizes), choice=choice))
                return certify_solver(solver, Part(target, options), setting)
            except (UsageError, DoesNotBuild) as error:
                return usage_report(str(target), options, error)

        def report_on(part: Part, sizes: tuple[int, ...] | None, follows_input: bool = False) -> Report:
            target, options = part.target, part.options
            try:
                _refuse_unnamed_predicate(part)
                solver = opened(target, replace(_solver_options(options, sizes), follows_input=follows_input))
                report, main = certify_solver(solver, part, setting, sizes or (), known), solver.setup.skipped_main
                report = with_other_choices(report, solver.setup, options, partial(with_choice, target))
            except HasCandidates as error:
                reports = [report_on(Part(each, options), sizes) for each in error.targets]
                report, main = joint_report(str(target), options, error, reports), error.skipped_main
            except FollowsInput as error:
                if follows_input:
                    return usage_report(str(target), options, error)
                return report_on(part, sizes, follows_input=True)
            except UsageError as error:
                return usage_report(str(target), options, error)
            except DoesNotBuild as error:
                return build_report(str(target), options, error, certify_command(target, options))
            return held_against_main(report, main, options, main_of(target)) if main else report

        return [report_on(part, _named_sizes(part, parts)) for part in parts]


def certify_solver(
    solver: Solver, part: Part, setting: Setting, learn_from: Sequence[int] = (), known: KnownReplies | None = None
) -> Report:
    """Certify a solver that is already open. The small sizes in `learn_from` are asked too, but not judged."""
    options, setup = part.options, solver.setup
    caller = Caller(solver, options, setting.progress)
    if options.task_for().due is Due.SAFETY:
        return _certify_predicate(caller, part, setting)
    sizes = options.sizes or _default_sizes(caller, setting)
    if isinstance(sizes, Finding):
        return _report_with_no_size(part, setup, sizes)
    check_size(sizes.required[-1], options.task_for())
    replies = first_replies(caller, sizes.required, learn_from, {} if known is None else known, setting.excused)
    asker = Asker(caller, Judge(replies, options))
    counted = [reply.calls for reply in replies if reply.case.n and not reply.fault]
    if options.count_calls and counted and not any(counted):
        raise UsageError(f"the solver never calls a Python function named {options.count_calls}")
    examination = examine(asker, sizes, replies, setting.excused)
    return _report(part, asker, examination, [reply for reply in replies if reply.case.n in sizes.required])


def _refuse_unnamed_predicate(part: Part) -> None:
    """Nothing in its shape tells a predicate from the other helpers of a search."""
    if part.options.task_for().due is Due.SAFETY and isinstance(part.target, Source) and not part.target.name:
        raise UsageError(f"name the predicate, as {part.target.path}:NAME")


def _with_full_python_path(part: Part) -> Part:
    """A solver that starts in its scratch folder could not find its interpreter by a relative one."""
    python = part.options.python
    return replace(part, options=replace(part.options, python=python and full_path(python)))


def _default_sizes(caller: Caller, setting: Setting) -> Sizes | Finding:
    setup = caller.solver.setup
    if setup.built_in:
        size = built_in_size(caller, setup.built_in)
        return size if isinstance(size, Finding) else Sizes((size,))
    meant = tuple(n for n in REQUIRED_SIZES if not setup.meant_sizes or n in setup.meant_sizes)
    if max(meant, default=0) < SMALLEST_TELLING:  # Almost any solver is right where there is nothing to find.
        meant += tuple(range(SMALLEST_TELLING, REQUIRED_SIZES[-1] + 1))
    return Sizes(meant, setting.may_climb)


def _report_with_no_size(part: Part, setup: Setup, finding: Finding) -> Report:
    options, command = part.options, certify_command(part.target, part.options)
    examination = Examination(findings=[finding])
    report = write_up(str(part.target), options, options.task_for(), setup, None, examination, str, lambda _: command)
    return replace(report, called=setup.summary)


def _certify_predicate(caller: Caller, part: Part, setting: Setting) -> Report:
    from nqueens_conformance.engine.predicate import examine_predicate  # No other task need wait for it.

    options, task, setup = part.options, part.options.task_for(), caller.solver.setup
    sizes = options.sizes or Sizes(REQUIRED_SIZES, setting.may_climb)
    climbed = [
        n for climb in task.climbs(options.seed) for n in climb.sizes if sizes.is_open and n > sizes.required[-1]
    ]
    examined = examine_predicate(caller, [*sizes.required, *climbed], setting.excused)
    notation, command = str(examined.convention), certify_command(part.target, options)
    advise, reproduce = (lambda: examined.hint), (lambda _finding: command)
    return write_up(str(part.target), options, task, setup, notation, examined.examination, advise, reproduce)


def _report(part: Part, asker: Asker, examination: Examination, replies: Sequence[Reply]) -> Report:
    options, judge, setup = part.options, asker.judge, asker.caller.solver.setup
    setup = replace(setup, guess=open_guess(setup, examination.results))
    advise = partial(fitting_flag, options, examination.results, replies)
    reproduce = partial(reproducing_command, part.target, options, judge, examination)
    report = write_up(
        str(part.target), options, judge.task, setup, judge.reader.notation, examination, advise, reproduce
    )
    return replace(
        report,
        timings=tuple(Timing(each.case.n, each.cost.seconds) for each in examination.results),
        called=setup.summary,
        built_in_size=report.sizes[0] if not setup.takes_size and len(report.sizes) == 1 else None,
        notes=(*setup.notes, *report.notes),
        not_tested=(*report.not_tested, *setup.not_tested),
        explanation=(*setup.reasons, *_explained_reply(judge, replies, report)) if options.explain else (),
    )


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


def _explained_reply(judge: Judge, replies: Sequence[Reply], report: Report) -> list[str]:
    """One reply, line by line: the first with a finding, or else a short one that has solutions."""
    faulty = {finding.n for finding in report.findings}
    answered = [reply for reply in replies if not reply.fault]
    reply = min(
        answered,
        key=lambda each: (each.case.n not in faulty, not faulty and each.case.n < SMALLEST_TELLING),
        default=None,
    )
    return [f"at n={reply.case.n}:", *judge.reader.explain(reply)] if reply else []
