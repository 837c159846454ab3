"""The class's table in the terminal."""

from typing import TextIO

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from nqueens_conformance.grading.scores import Gradebook, StudentResult
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.grades import grade, tally
from nqueens_conformance.reports.score_wording import out_of, teacher_notes
from nqueens_conformance.reports.streams import echo, encodable
from nqueens_conformance.reports.terminal import COLOURS, remark_line

_UNWRAPPED = 100_000


def print_class(book: Gradebook, stream: TextIO) -> None:
    # Rich ignores a width without a height when TERM is dumb.
    console = Console(force_terminal=True, width=None if stream.isatty() else _UNWRAPPED, height=_UNWRAPPED)
    with console.capture() as captured:
        console.print(_table(book, stream))
    counts = tally(result.report for result in book.results)
    total = click.style(f"{len(book.results)} graded", bold=True)
    outcomes = ", ".join(f"{outcome} {count}" for outcome, count in counts.items() if count)
    lines = [captured.get(), f"{total}: {outcomes}"]
    if book.assignment.max_score is not None and (unscored := sum(each.score is None for each in book.results)):
        lines.append(remark_line("for you to score", str(unscored)))
    echo("\n".join([*lines, remark_line("confinement", book.confinement or "none")]), stream)


def _table(book: Gradebook, stream: TextIO) -> Table:
    def cell(*lines: str, style: str = "") -> Text:
        return Text(encodable("\n".join(map(visible, lines)), stream), style)

    most = book.assignment.max_score
    has_names = most is not None or any(result.student_id for result in book.results)
    table = Table(
        Column("student" if has_names else "file", overflow="fold"),
        *([] if most is None else [Column("score", justify="right", no_wrap=True)]),
        Column("outcome", no_wrap=True),
        Column("n", justify="right"),
        Column("finding", overflow="fold"),
        box=None,
        pad_edge=False,
    )
    for result in book.results:
        row = grade(result.report)
        table.add_row(
            cell(result.student if has_names else row.file),
            *([] if most is None else [out_of(result.score, most, "/")]),
            cell(row.outcome, style=COLOURS[row.verdict]),
            "" if row.n is None else str(row.n),
            cell(*_explanation(result)),
        )
    return table


def _explanation(result: StudentResult) -> list[str]:
    row = grade(result.report)
    labelled = (
        ("", row.message),
        ("counter-example: ", row.counter_example),
        ("likely cause: ", row.likely_cause),
        ("hint: ", row.hint),
        *(("note: ", note) for note in teacher_notes(result)),
    )
    return [label + value for label, value in labelled if value]
