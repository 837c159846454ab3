"""Certify a solver that has been found and built: choose its sizes, run the stages and report."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from nqueens_conformance.engine.advice import fitting_flag
from nqueens_conformance.engine.asker import Asker, KnownReplies, first_replies
from nqueens_conformance.engine.built_in import built_in_size
from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.faults import open_guess
from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.options import REQUIRED_SIZES, Sizes, check_size
from nqueens_conformance.engine.reproducing import certify_command, reproducing_command
from nqueens_conformance.engine.results import Examination
from nqueens_conformance.engine.setting import Part, Setting
from nqueens_conformance.engine.stages import examine
from nqueens_conformance.engine.write_up import write_up
from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.replies import Reply, Setup, Solver
from nqueens_conformance.tasks.task import Due
from nqueens_conformance.verdict.report import Finding, Report, Timing


def certify_solver(
    solver: Solver, part: Part, setting: Setting, learn_from: Sequence[int] = (), known: KnownReplies | None = None
) -> Report:
    """The small sizes in `learn_from` are asked too, but not judged."""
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
