"""JUnit XML for CI systems: one test case for each clause."""

import os
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from nqueens_conformance.problem.spans import spans
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.evidence import detail_lines, excerpt_lines
from nqueens_conformance.reports.wording import headline, qualifier, remarks, scope
from nqueens_conformance.verdict.report import Finding, Report, Status, Verdict

_TAGS = {Status.BROKEN: "failure", Status.UNDECIDED: "error", Status.UNTESTED: "skipped"}
_STATUSES = {Verdict.FAILS: Status.BROKEN, Verdict.UNDECIDED: Status.UNDECIDED}


def render(report: Report) -> str:
    cases = list(_cases(report))
    totals = {
        "tests": str(len(cases)),
        "failures": _count(cases, "failure"),
        "errors": _count(cases, "error"),
        "time": f"{sum(timing.seconds for timing in report.timings):.3f}",
    }
    root = Element("testsuites", totals, name="nqueens")
    suite = SubElement(
        root, "testsuite", totals, name=visible(report.solver + qualifier(report)), skipped=_count(cases, "skipped")
    )
    properties = SubElement(suite, "properties")
    for name, value in _properties(report):
        SubElement(properties, "property", name=name, value=visible(value))
    suite.extend(cases)
    lines = [*(f"{label}: {remark}" for label, remark in remarks(report)), *excerpt_lines(report.explanation)]
    SubElement(suite, "system-out").text = "\n".join(map(visible, lines))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _cases(report: Report) -> Iterator[Element]:
    for result in report.clauses:
        findings = [finding for finding in report.findings if finding.clause == result.clause]
        yield _case(report, result.clause, result.status, findings)
    red = {result.clause for result in report.clauses if result.status in _STATUSES.values()}
    unshown = [finding for finding in report.findings if finding.clause not in red]
    # A run that stopped before any clause was judged must not look green.
    if report.verdict is not Verdict.CONFORMS and (unshown or not red):
        yield _case(report, "verdict", _STATUSES[report.verdict], unshown)


def _case(report: Report, name: str, status: Status, findings: Sequence[Finding]) -> Element:
    case = Element("testcase", _origin(report.solver), name=visible(name), time="0")
    if status in _TAGS:
        result = SubElement(case, _TAGS[status], message=visible(headline(findings[0]) if findings else status))
        result.text = "\n\n".join("\n".join([visible(headline(each)), *detail_lines(each)]) for each in findings)
    return case


def _origin(solver: str) -> dict[str, str]:
    """The attributes that say where a test case belongs: its class, and the solver's file if it names one."""
    # Jenkins takes all before the last dot for the package, so the solver's name must have none.
    classname = f"nqueens.{visible(solver).replace('.', '_')}"
    file = next(filter(os.path.isfile, (solver, solver.rpartition(":")[0])), None)
    return {"classname": classname, "file": visible(file)} if file else {"classname": classname}


def _properties(report: Report) -> list[tuple[str, str]]:
    return [
        ("verdict", report.verdict),
        *scope(report),
        ("skipped_sizes", spans(report.skipped_sizes)),
        ("spec_version", report.spec_version),
        ("seed", str(report.seed)),
    ]


def _count(cases: list[Element], tag: str) -> str:
    return str(sum(case.find(tag) is not None for case in cases))
