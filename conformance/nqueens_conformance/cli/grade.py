"""`nqueens grade`: certify a class."""

import sys
from contextlib import closing
from typing import Any

import click

from nqueens_conformance.cli.flags import JUDGING, RUNNING, with_flags
from nqueens_conformance.cli.output import format_flags, take_destinations, terminal_for, write_reports
from nqueens_conformance.reports.formats import CLASS_FORMATS


@click.command()
@click.option("--solver", "template", required=True, metavar="TEMPLATE", help="How to call each {file}.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Submissions at once (default: one for each core).")
@with_flags(*JUDGING, *RUNNING, *format_flags(CLASS_FORMATS))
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
    from nqueens_conformance.engine.options import parse_options
    from nqueens_conformance.grading import running as grading
    from nqueens_conformance.reports.terminal import print_grades
    from nqueens_conformance.solvers.process import exit_on_termination
    from nqueens_conformance.verdict.report import EXIT_CODES, Report, Verdict

    destinations = take_destinations(flags, CLASS_FORMATS, files)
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
            reports = [finished[index] for index in sorted(finished)]
            write_reports(reports, destinations)
            print_grades(reports, terminal_for(destinations))
        if len(finished) < len(files):
            click.echo(f"Stopped with {len(files) - len(finished)} of {len(files)} submissions not graded.", err=True)
    verdicts = {report.verdict for report in finished.values()}
    return EXIT_CODES[next(each for each in (Verdict.FAILS, Verdict.UNDECIDED, Verdict.CONFORMS) if each in verdicts)]
