"""`nqueens grade`: certify a class."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING, Any

import click

from nqueens_conformance.cli.flags import ASSIGNMENT, JUDGING, RUNNING, with_flags
from nqueens_conformance.cli.output import Destinations, format_flags, take_destinations, terminal_for, write_reports
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports.formats import CLASS_FORMATS, GRADESCOPE

if TYPE_CHECKING:
    from collections.abc import Generator

    from nqueens_conformance.grading.grader import Grader
    from nqueens_conformance.grading.scores import StudentResult


@click.command()
@ASSIGNMENT
@click.option("--solver", "template", metavar="TEMPLATE", help="How to call each {file}, if not as certify finds.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Submissions at once (default: one for each core).")
@click.option("--unconfined", is_flag=True, help="Let submissions run with your rights and environment.")
@with_flags(*format_flags(CLASS_FORMATS), *JUDGING, *RUNNING)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
def grade(
    paths: tuple[str, ...],
    assignment: str | None,
    template: str | None,
    jobs: int | None,
    unconfined: bool,
    **flags: Any,
) -> int:
    """Certify a class, and give one row for each student.

    A PATH is the zip from Canvas or Moodle, a folder of submissions, or one submission. Each submission is
    confined, and the task is never inferred. The exit status is 0 if all conform, 1 if any fails, and
    otherwise 2. Ctrl-C keeps the finished rows.

    \b
    Examples:
      nqueens grade --assignment homework.toml --csv grades.csv --feedback pages submissions.zip
      nqueens grade --task count --html grades.html class/
      nqueens grade --solver 'ruby {file} {n}' class/*.rb
    """
    from nqueens_conformance.grading.assignment import assignment_from
    from nqueens_conformance.grading.grader import Grader
    from nqueens_conformance.grading.running import copies_folder, grade_all
    from nqueens_conformance.grading.submissions import find_submissions, one_submission
    from nqueens_conformance.grading.template import parse_template
    from nqueens_conformance.solvers.confinement import CannotConfine, prepare_confinement
    from nqueens_conformance.solvers.named_files import named_files

    destinations = take_destinations(flags, CLASS_FORMATS, paths)
    if GRADESCOPE in destinations and (len(paths) > 1 or not assignment):
        raise UsageError("--gradescope takes an --assignment and one PATH, which is one student's submission")
    rules, pattern = assignment_from(assignment, flags), parse_template(template)
    named, own_files = named_files(pattern), [*destinations.values(), *filter(None, [assignment])]
    try:
        confinement = None if unconfined else prepare_confinement([*paths, *own_files], named)
    except CannotConfine as error:
        raise UsageError(f"{error}. Pass --unconfined to run the submissions with your own rights") from error
    grader = Grader(rules, pattern, confinement)
    with copies_folder() as folder:
        if GRADESCOPE in destinations:
            submissions = [one_submission(paths[0])]
        else:
            submissions = find_submissions(paths, folder / "class", [*own_files, *named])
        return _deliver(grade_all(grader, submissions, folder, jobs), len(submissions), grader, destinations)


def _deliver(
    graded: "Generator[tuple[int, StudentResult], None, None]", count: int, grader: "Grader", destinations: Destinations
) -> int:
    """Collect the results, and write those that were finished however the run ends. Returns the exit status."""
    from nqueens_conformance.grading.scores import worst_verdict
    from nqueens_conformance.reports.class_table import print_class
    from nqueens_conformance.solvers.process import uninterrupted
    from nqueens_conformance.verdict.report import EXIT_CODES

    finished: dict[int, StudentResult] = {}
    bar = click.progressbar(graded, count, "Grading", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty())
    try:
        with closing(graded), bar:
            for index, result in bar:
                finished[index] = result
    finally:
        if finished:
            book = grader.gradebook(finished[index] for index in sorted(finished))
            with uninterrupted():
                write_reports(book, destinations)
            print_class(book, terminal_for(destinations))
        if len(finished) < count:
            click.echo(f"Stopped with {count - len(finished)} of {count} submissions not graded.", err=True)
    return EXIT_CODES[worst_verdict(finished.values())]
