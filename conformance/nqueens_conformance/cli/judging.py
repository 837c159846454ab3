"""The subcommands that reach a verdict."""

import sys
from contextlib import closing
from typing import Any

import click

from nqueens_conformance.cli.flags import JUDGING, RUNNING, report_flags, with_flags


class _SolverCommand(click.Command):
    """Keeps what follows `--` apart, since that alone tells a command from a callable."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["is_command"] = "--" in args
        return super().parse_args(ctx, args)


@click.command(cls=_SolverCommand)
@with_flags(*JUDGING, *RUNNING, *report_flags("json", "junit", "html"))
@click.option("--replay", metavar="INPUT", help="Make just these calls, as a failure printed them.")
@click.argument("solver", nargs=-1, required=True, metavar="FILE.py:NAME | MODULE:NAME | -- COMMAND...")
@click.pass_context
def certify(context: click.Context, /, solver: tuple[str, ...], **flags: Any) -> int:
    """Run a solver and judge what it says.

    In a command, {n} is replaced by the size; with no {n}, the size goes to stdin. Sizes 1..8 are required,
    and larger ones are tried while the solver is quick. The solver runs with your rights: this is no sandbox.

    \b
    Examples:
      nqueens certify queens.py:solve
      nqueens certify queens.py:Solution.solveNQueens
      nqueens certify -- java Queens {n}
      nqueens certify --sizes 8 --order lex -- ./eight-queens
      nqueens certify --task one --html report.html -- python anneal.py {n}
    """
    from nqueens_conformance.cli.output import deliver, status_line, take_destinations
    from nqueens_conformance.engine.certification import Setting, certify_target
    from nqueens_conformance.engine.options import parse_options
    from nqueens_conformance.solvers.target import Function, target_of

    # tox hands on what follows its own `--`, and a lone FILE.py:NAME is no command anyway.
    is_lone = len(solver) == 1 and (not context.meta["is_command"] or ":" in solver[0])
    target = target_of(solver[0] if is_lone else solver)
    destinations = take_destinations(flags, [target.source] if isinstance(target, Function) else target.argv)
    with status_line() as progress:
        report = certify_target(target, parse_options(**flags), Setting(progress=progress))
    return deliver(report, destinations)


@click.command()
@click.option("--n", type=click.IntRange(0), metavar="N", help="The size, if there are no boards to take it from.")
@with_flags(*JUDGING, *report_flags("json", "junit", "html"))
@click.argument("file")
def check(file: str, n: int | None, **flags: Any) -> int:
    """Judge a solver's saved output. FILE may be - for stdin.

    \b
    Examples:
      nqueens check solutions.txt
      ./queens 16 | nqueens check -
      nqueens check --task count --n 24 run.log
    """
    from nqueens_conformance.cli.output import deliver, take_destinations
    from nqueens_conformance.engine.options import parse_options
    from nqueens_conformance.engine.saved_output import check_output
    from nqueens_conformance.engine.write_up import usage_report
    from nqueens_conformance.problem.errors import UsageError

    destinations = take_destinations(flags, [file])
    options = parse_options(**flags)
    try:
        with click.open_file(file, "rb") as stream:
            report = check_output(stream, file, n, options)
    except OSError as error:
        report = usage_report(file, options, UsageError(f"cannot read {file}: {error.strerror}"))
    return deliver(report, destinations)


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
    from nqueens_conformance.solvers.workspace import exit_on_termination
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
