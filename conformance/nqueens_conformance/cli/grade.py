"""`nqueens grade`: certify a class."""

import sys
from contextlib import closing
from typing import Any

import click

from nqueens_conformance.cli.flags import JUDGING, RUNNING, report_flags, with_flags


@click.command()
@click.option("--solver", "template", required=True, metavar="TEMPLATE", help="How to call each {file}.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Submissions at once (default: one for each core).")
@with_flags(*JUDGING, *RUNNING, *report_flags("csv", "json", "html"))
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def grade(template: str, files: tuple[str, ...], jobs: int | None, **flags: Any) -> int:
    """Certify many submissions, and give one table.

    The task is never inferred, and the sizes are 1..8 unless you say otherwise. The exit status is 0 if all
    conform, 1 if any fails, and otherwise 2. Ctrl-C keeps the finished rows.

    \b
    Examples:
      nqueens grade --solver '{file}:solve' --csv grades.csv class/*.py
      nqueens grade --solver 'python {file} {n}' --task count --seed random class/*.py
    """
    from nqueens_conformance.cli.output import deliver_grades, take_destinations
    from nqueens_conformance.engine.options import parse_options
    from nqueens_conformance.grading import running as grading
    from nqueens_conformance.solvers.process import exit_on_termination
    from nqueens_conformance.verdict.report import EXIT_CODES, Report, Verdict

    destinations = take_destinations(flags, files)
    finished: dict[int, Report] = {}
    graded = grading.grade(template, files, parse_options(**flags), jobs)
    bar = click.progressbar(
        graded, len(files), "Grading", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    try:
        with exit_on_termination(), closing(graded), bar:
            for index, report in bar:
                finished[index] = report
    finally:
        if finished:
            deliver_grades([finished[index] for index in sorted(finished)], destinations)
        if len(finished) < len(files):
            click.echo(f"Stopped with {len(files) - len(finished)} of {len(files)} submissions not graded.", err=True)
    verdicts = {report.verdict for report in finished.values()}
    return EXIT_CODES[next(each for each in (Verdict.FAILS, Verdict.UNDECIDED, Verdict.CONFORMS) if each in verdicts)]
