"""Reports for a person at a terminal, or reading a log."""

import os
from collections.abc import Iterator, Sequence
from typing import TextIO

import click

from nqueens_conformance.reports.evidence import detail_lines
from nqueens_conformance.reports.grades import Grade, grade, tally
from nqueens_conformance.reports.wording import headline, scope, spans, visible
from nqueens_conformance.verdict.report import Report, Verdict, leading_finding

BRIEF_FINDINGS = 4
_COLOURS = {Verdict.CONFORMS: "green", Verdict.FAILS: "red", Verdict.UNDECIDED: "yellow"}
_UNWRAPPED = 100_000


def print_report(report: Report, stream: TextIO) -> None:
    paragraphs = (list(part(report)) for part in (_verdict, _leading_finding, _other_findings, _remarks))
    echo("\n\n".join("\n".join(lines) for lines in paragraphs if lines), stream)


def print_grades(reports: Sequence[Report], stream: TextIO) -> None:
    # Rich is slow to import, and only this table needs it.
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    def cell(*lines: str, style: str = "") -> Text:
        return Text(_encodable("\n".join(map(visible, lines)), stream), style)

    columns = (Column("file", overflow="fold"), Column("outcome", no_wrap=True), Column("n", justify="right"))
    table = Table(*columns, Column("finding", overflow="fold"), box=None, pad_edge=False)
    for row in map(grade, reports):
        n = "" if row.n is None else str(row.n)
        table.add_row(cell(row.file), cell(row.outcome, style=_COLOURS[row.verdict]), n, cell(*_explanation(row)))
    # Rich ignores a width without a height when TERM is dumb.
    console = Console(force_terminal=True, width=None if stream.isatty() else _UNWRAPPED, height=_UNWRAPPED)
    with console.capture() as captured:
        console.print(table)
    counts = ", ".join(f"{outcome} {count}" for outcome, count in tally(reports).items() if count)
    total = click.style(f"{len(reports)} graded", bold=True)
    echo(f"{captured.get()}\n{total}{counts and ': '}{counts}", stream)


def _verdict(report: Report) -> Iterator[str]:
    verdict = click.style(report.verdict.upper(), fg=_COLOURS[report.verdict], bold=True)
    yield f"{verdict}  {visible(report.solver)}"
    yield "; ".join(f"{label} {visible(value)}" for label, value in scope(report))


def _leading_finding(report: Report) -> Iterator[str]:
    if finding := leading_finding(report):
        yield f"{_clause(finding.clause)} {click.style(visible(headline(finding)), bold=True)}"
        marked = click.style("[Q]", fg="red", bold=True)
        yield from (f"  {line}".replace("[Q]", marked) for line in detail_lines(finding))


def _other_findings(report: Report) -> Iterator[str]:
    leading = leading_finding(report)
    others = [finding for finding in report.findings if finding is not leading]
    for finding in others[:BRIEF_FINDINGS]:
        yield f"{_clause(finding.clause)} {visible(headline(finding))}"
    if hidden := others[BRIEF_FINDINGS:]:
        yield f"... and {len(hidden)} more, which --json and --html list"


def _remarks(report: Report) -> Iterator[str]:
    skipped = [spans(report.skipped_sizes)] if report.skipped_sizes else []
    for label, remarks in (("skipped sizes", skipped), ("note", report.notes), ("not tested", report.not_tested)):
        yield from (f"{click.style(f'{label}:', dim=True)} {visible(remark)}" for remark in remarks)


def _clause(clause: str) -> str:
    return click.style(f"[{visible(clause)}]", fg="cyan")


def _explanation(row: Grade) -> list[str]:
    parts = (("", row.message), ("counter-example: ", row.counter_example), ("likely cause: ", row.likely_cause))
    return [label + value for label, value in (*parts, ("hint: ", row.hint)) if value]


def _encodable(text: str, stream: TextIO) -> str:
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def echo(text: str, stream: TextIO) -> None:
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    lines = (text if colour else click.unstyle(text)).split("\n")
    click.echo(_encodable("\n".join(line.rstrip(" ") for line in lines), stream), stream, color=colour)
