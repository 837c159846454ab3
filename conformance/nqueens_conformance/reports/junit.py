"""JUnit XML for CI systems: one test case for each clause."""

from collections.abc import Iterator, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from nqueens_conformance.reports.evidence import detail_lines
from nqueens_conformance.reports.wording import headline, scope, spans, visible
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
    suite = SubElement(root, "testsuite", totals, name=visible(report.solver), skipped=_count(cases, "skipped"))
    properties = SubElement(suite, "properties")
    for name, value in _properties(report):
        SubElement(properties, "property", name=name, value=visible(value))
    suite.extend(cases)
    remarks = [f"note: {note}" for note in report.notes] + [f"not tested: {gap}" for gap in report.not_tested]
    SubElement(suite, "system-out").text = "\n".join(map(visible, remarks))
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
    case = Element("testcase", classname=visible(report.solver), name=visible(name), time="0")
    if status in _TAGS:
        result = SubElement(case, _TAGS[status], message=visible(headline(findings[0]) if findings else status))
        result.text = "\n\n".join("\n".join([visible(headline(each)), *detail_lines(each)]) for each in findings)
    return case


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
