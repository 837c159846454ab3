"""`nqueens certify`: run a solver and judge it."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from nqueens_conformance.cli.flags import ASSIGNMENT, EXPLAIN, JUDGING, RUNNING, with_flags
from nqueens_conformance.cli.output import (
    Destinations,
    deliver,
    format_flags,
    status_line,
    take_destinations,
    terminal_for,
    write_reports,
)
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports.formats import ASSIGNMENT_FORMATS, GRADESCOPE, REPORT_FORMATS

if TYPE_CHECKING:
    from nqueens_conformance.grading.assignment import Assignment
    from nqueens_conformance.solvers.confinement import Confinement
    from nqueens_conformance.solvers.target import Target


class _SolverCommand(click.Command):
    """Keeps what follows `--` apart, since that alone tells a command from a callable."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["is_command"] = "--" in args
        return super().parse_args(ctx, args)


@click.command(cls=_SolverCommand)
@with_flags(*JUDGING, *RUNNING, ASSIGNMENT, *format_flags([*REPORT_FORMATS, GRADESCOPE]), EXPLAIN)
@click.option("--confined", is_flag=True, help="Keep the solver from your files and the network, as grade does.")
@click.option("--replay", metavar="INPUT", help="Make just these calls, as a failure printed them.")
@click.argument("solver", nargs=-1, required=True, metavar="PATH[:NAME] | MODULE:NAME | -- COMMAND...")
@click.pass_context
def certify(
    context: click.Context, /, solver: tuple[str, ...], assignment: str | None, confined: bool, **flags: Any
) -> int:
    """Run a solver and judge what it says.

    PATH is a source file, a notebook, a folder or an executable. In a command, {n} is replaced by the size; with
    no {n}, the size goes to stdin. Sizes 1..8 are required, and larger ones are tried while the solver is quick.
    The solver runs with your rights, unless you pass --confined.

    \b
    Examples:
      nqueens certify Queens.java
      nqueens certify queens.py:Solution.solveNQueens
      nqueens certify project:src/Main.java
      nqueens certify --assignment homework.toml queens.c
      nqueens certify --sizes 8 --order lex -- ./eight-queens
      nqueens certify --task one --html report.html -- python anneal.py {n}
    """
    from nqueens_conformance.solvers.target import Source, target_of

    # tox hands on what follows its own `--`, and a lone FILE.py:NAME is no command anyway.
    is_lone = len(solver) == 1 and (not context.meta["is_command"] or ":" in solver[0])
    target = target_of(solver[0] if is_lone else solver)
    if not assignment and flags.pop(GRADESCOPE.name) is not None:
        raise UsageError("--gradescope needs --assignment, which gives the points")
    inputs = [target.path] if isinstance(target, Source) else target.argv
    destinations = take_destinations(flags, ASSIGNMENT_FORMATS if assignment else REPORT_FORMATS, inputs)
    confinement = _confinement(target, destinations) if confined else None
    if not assignment:
        return _certify(target, flags, confinement, destinations)
    from nqueens_conformance.grading.assignment import assignment_from

    return _grade_own(target, assignment_from(assignment, flags), confinement, destinations)


def _certify(
    target: "Target", flags: dict[str, Any], confinement: "Confinement | None", destinations: Destinations
) -> int:
    from nqueens_conformance.engine.certification import certify_target
    from nqueens_conformance.engine.options import parse_options
    from nqueens_conformance.engine.setting import Setting
    from nqueens_conformance.solvers.named_files import from_anywhere, named_files
    from nqueens_conformance.solvers.workspace import Isolation

    options, isolation = parse_options(**flags), Isolation()
    if confinement:
        target = from_anywhere(target)
        isolation = Isolation(in_scratch=True, confinement=confinement, readable=named_files(target))
    with status_line() as progress:
        report = certify_target(target, options, Setting(isolation=isolation, progress=progress))
    return deliver(replace(report, confinement=confinement.describe() if confinement else None), destinations)


def _grade_own(
    target: "Target", rules: "Assignment", confinement: "Confinement | None", destinations: Destinations
) -> int:
    from nqueens_conformance.grading.running import grade_own
    from nqueens_conformance.reports.feedback import print_feedback
    from nqueens_conformance.verdict.report import EXIT_CODES

    book = grade_own(target, rules, confinement)
    write_reports(book, destinations)
    print_feedback(book, terminal_for(destinations))
    return EXIT_CODES[book.results[0].report.verdict]


def _confinement(target: "Target", destinations: Destinations) -> "Confinement":
    """What lies beside a solver's file may be a classmate's, so it is private too."""
    from nqueens_conformance.solvers.confinement import prepare_confinement
    from nqueens_conformance.solvers.named_files import from_anywhere, named_files
    from nqueens_conformance.solvers.target import Source

    beside = [os.path.dirname(os.path.abspath(target.path))] if isinstance(target, Source) else []
    return prepare_confinement([*beside, *destinations.values()], named_files(from_anywhere(target)))
