"""The suite inside your own pytest run. It is no plugin, so it costs other runs nothing.

from nqueens_conformance.testing import conformance_tests

test_solver = conformance_tests("queens.py:solve")
"""

import hashlib
import io
import os
import pickle
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pytest

from nqueens_conformance.engine.certification import certify_target
from nqueens_conformance.engine.coverage import applicable_clauses, possible_clauses
from nqueens_conformance.engine.opened import certify_solver
from nqueens_conformance.engine.options import Options, parse_options
from nqueens_conformance.engine.setting import Part, Setting
from nqueens_conformance.engine.write_up import usage_report
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports.terminal import print_report
from nqueens_conformance.solvers.in_process import InProcessSolver
from nqueens_conformance.solvers.target import SolverLike, target_of
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind, Report, Status

WHOLE_VERDICT = "conforms"
"""The id of the first item of a solver that runs in process. It fails on any finding that is not expected.

mutmut runs only the items that it saw call a function. That is the first one, since the others share its report.
"""
_REPORTS = pytest.StashKey[dict[str, Report]]()


def conformance_tests(
    solver: SolverLike, *, xfail: Mapping[str, str] | None = None, in_process: bool = False, **options: Any
) -> Callable[..., None]:
    """A test with one item for each clause, whose id is the clause's. Assign it to a name that starts with `test`.

    `solver` and `options` are those of `certify`. `xfail` maps clause ids to reasons, and is strict.
    With `in_process`, a callable is called in pytest's own process, where coverage and mutmut see it.
    A `functools.partial` always is. The solver is certified once in each run, when the first of its items runs.
    """
    reasons = dict(xfail or {})
    setting = Setting(may_climb=False, excused=frozenset(reasons))
    is_in_process = in_process or isinstance(solver, partial)
    clauses, certify = (_in_process if is_in_process else _in_child)(solver, parse_options(**options), setting)
    if unknown := [clause for clause in reasons if clause not in clauses]:
        raise UsageError(f"cannot xfail {unknown[0]}: the clauses that apply are {', '.join(clauses)}")

    # In a test class, pytest passes the instance first.
    @pytest.mark.parametrize("clause", [*[WHOLE_VERDICT] * is_in_process, *map(str, clauses)])
    def test(_instance: object = None, /, *, clause: str, request: pytest.FixtureRequest) -> None:
        report = _once_a_run(certify, request)
        if clause == WHOLE_VERDICT:
            _fail_on(report, [finding for finding in report.findings if not _is_expected(finding, reasons)])
            return
        findings = [each for each in report.findings if each.clause == clause or _is_for_all(each, clauses)]
        if clause in reasons and all(_is_expected(finding, reasons) for finding in findings):
            request.applymarker(pytest.mark.xfail(reason=reasons[clause], strict=True))
        _fail_on(report, findings)
        _skip_if_untested(report, clause)

    return test


def _in_child(solver: SolverLike, options: Options, setting: Setting) -> tuple[list[Clause], Callable[[], Report]]:
    """The clauses that may apply, and a function that certifies the solver."""
    target = target_of(solver)
    return possible_clauses(options, target), partial(certify_target, target, options, setting)


def _in_process(solver: SolverLike, options: Options, setting: Setting) -> tuple[list[Clause], Callable[[], Report]]:
    if not callable(solver):
        raise UsageError(f"in_process takes the function itself: import it, and pass it in place of {solver!r}")
    if options.python or options.resize:
        raise UsageError("the options python and resize need a child process, so they cannot go with in_process")
    opened = InProcessSolver(solver, options.count_calls)

    def certify() -> Report:
        try:
            report = certify_solver(opened, Part(opened.target, options), setting)
        except UsageError as error:
            return usage_report(str(opened.target), options, error)
        # No command can name a partial or a closure. Running the item again reproduces the finding.
        return replace(report, findings=tuple(replace(finding, reproduce=None) for finding in report.findings))

    clauses = applicable_clauses(options, options.task_for(), opened.setup)
    return [clause for clause in clauses if clause is not Clause.WITHIN_LIMITS], certify


def _once_a_run(certify: Callable[[], Report], request: pytest.FixtureRequest) -> Report:
    """The report is kept with the session, because mutmut runs many sessions in one process."""
    reports = request.session.stash.setdefault(_REPORTS, {})
    name = f"{request.node.parent.nodeid}::{request.node.originalname}"
    if name not in reports:
        is_worker = hasattr(request.config, "workerinput")
        reports[name] = _once_among_workers(certify, name, request) if is_worker else certify()
    return reports[name]


def _once_among_workers(certify: Callable[[], Report], name: str, request: pytest.FixtureRequest) -> Report:
    """The workers of xdist have their temporary folders in one. The first to lock a file there fills it."""
    folder = request.getfixturevalue("tmp_path_factory").getbasetemp().parent
    import fcntl  # Not on Windows, where a test should say to use WSL.

    key = f"{os.environ['PYTEST_XDIST_TESTRUNUID']} {name}"
    with open(folder / f"nqueens-{hashlib.sha256(key.encode()).hexdigest()}", "a+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not os.fstat(file.fileno()).st_size:
            pickle.dump(certify(), file)
        file.seek(0)
        report: Report = pickle.load(file)
    return report


def _is_expected(finding: Finding, reasons: Collection[str]) -> bool:
    """An xfail stands for a fault of the solver. It never covers an answer that could not be judged."""
    return finding.clause in reasons and not finding.is_doubt


def _is_for_all(finding: Finding, clauses: Collection[str]) -> bool:
    """A finding that has no item of its own fails them all, so that it cannot go unseen."""
    return finding.kind is Kind.USAGE or finding.clause not in clauses


def _fail_on(report: Report, findings: Sequence[Finding]) -> None:
    if findings:
        text = io.StringIO()
        print_report(replace(report, findings=tuple(findings), not_tested=(), notes=()), text)
        pytest.fail(text.getvalue(), pytrace=False)


def _skip_if_untested(report: Report, clause: str) -> None:
    __tracebackhide__ = True
    if not any(result.clause == clause and result.status is not Status.UNTESTED for result in report.clauses):
        pytest.skip("another clause failed first" if report.findings else "nothing in the answer falls under it")
