"""Reports for a person at a terminal, or reading a log."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

import click

from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.evidence import detail_lines, excerpt_lines
from nqueens_conformance.reports.streams import echo
from nqueens_conformance.reports.wording import headline, qualifier, remarks, scope_line
from nqueens_conformance.verdict.report import Report, Verdict, leading_finding

BRIEF_FINDINGS = 4
COLOURS = {Verdict.CONFORMS: "green", Verdict.FAILS: "red", Verdict.UNDECIDED: "yellow"}


def print_report(report: Report, stream: TextIO) -> None:
    echo(render(report), stream)


def render(report: Report) -> str:
    """The report's text, with colours."""
    return joined(part(report) for part in (_verdict, _leading_finding, _other_findings, _remarks, _how_it_was_read))


def joined(paragraphs: Iterable[Iterable[str]]) -> str:
    """The paragraphs that have any lines, with an empty line between them."""
    blocks = ([line.rstrip(" ") for line in lines] for lines in paragraphs)
    return "\n\n".join("\n".join(lines) for lines in blocks if lines)


def entry_lines(tag: str, message: str, details: Sequence[str] = ()) -> Iterator[str]:
    """A finding or a difference: `[tag] message`, and its details below it."""
    yield f"{click.style(f'[{visible(tag)}]', fg='cyan')} {click.style(visible(message), bold=bool(details))}"
    marked = click.style("[Q]", fg="red", bold=True)
    yield from (f"  {line}".replace("[Q]", marked) for line in details)


def remark_line(label: str, remark: str) -> str:
    return f"{click.style(f'{label}:', dim=True)} {visible(remark)}"


def _verdict(report: Report) -> Iterator[str]:
    verdict = click.style(report.verdict.upper(), fg=COLOURS[report.verdict], bold=True)
    yield f"{verdict}  {visible(report.solver)}{qualifier(report)}"
    yield visible(scope_line(report))


def _leading_finding(report: Report) -> Iterator[str]:
    if finding := leading_finding(report):
        yield from entry_lines(finding.clause, headline(finding), detail_lines(finding))


def _other_findings(report: Report) -> Iterator[str]:
    leading = leading_finding(report)
    others = [finding for finding in report.findings if finding is not leading]
    for finding in others[:BRIEF_FINDINGS]:
        yield from entry_lines(finding.clause, headline(finding))
    if hidden := others[BRIEF_FINDINGS:]:
        yield f"... and {len(hidden)} more, which --json and --html list"


def _remarks(report: Report) -> Iterator[str]:
    return (remark_line(label, remark) for label, remark in remarks(report))


def _how_it_was_read(report: Report) -> Iterator[str]:
    return map(visible, excerpt_lines(report.explanation))
