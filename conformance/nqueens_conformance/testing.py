"""The suite inside your own pytest run. It is no plugin, so it costs other runs nothing.

from nqueens_conformance.testing import conformance_tests

test_solver = conformance_tests("queens.py:solve")
"""

import io
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import pytest

from nqueens_conformance.engine.certification import Setting, certify_target
from nqueens_conformance.engine.coverage import possible_clauses
from nqueens_conformance.engine.options import parse_options
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports.terminal import print_report
from nqueens_conformance.solvers.target import SolverLike, target_of
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Kind, Report, Status


def conformance_tests(
    solver: SolverLike, *, xfail: Mapping[str, str] | None = None, **options: Any
) -> Callable[[str], None]:
    """A test with one item for each clause, whose id is the clause's. Assign it to a name that starts with `test`.

    `solver` and `options` are those of `certify`. `xfail` maps clause ids to reasons, and is strict.
    The solver is certified once in each process, when the first of its items runs.
    """
    target, settings = target_of(solver), parse_options(**options)
    clauses = possible_clauses(settings, target)
    reasons = dict(xfail or {})
    if unknown := [clause for clause in reasons if clause not in clauses]:
        raise UsageError(f"cannot xfail {unknown[0]}: the clauses that apply are {', '.join(clauses)}")

    @cache
    def report() -> Report:
        return certify_target(target, settings, Setting(may_climb=False, excused=frozenset(reasons)))

    def item(clause: Clause) -> Any:
        marks = [pytest.mark.xfail(reason=reasons[clause], strict=True)] if clause in reasons else []
        return pytest.param(clause.value, id=clause.value, marks=marks)

    @pytest.mark.parametrize("clause", [item(clause) for clause in clauses])
    def test(clause: str) -> None:
        _pass_fail_or_skip(report(), clause)

    return test


def _pass_fail_or_skip(report: Report, clause: str) -> None:
    __tracebackhide__ = True
    status = next((result.status for result in report.clauses if result.clause == clause), Status.UNTESTED)
    findings = tuple(each for each in report.findings if each.clause == clause or each.kind is Kind.USAGE)
    if findings:
        text = io.StringIO()
        print_report(replace(report, findings=findings, not_tested=(), notes=()), text)
        pytest.fail(text.getvalue(), pytrace=False)
    if status is Status.UNTESTED:
        pytest.skip("another clause failed first" if report.findings else "nothing in the answer falls under it")
