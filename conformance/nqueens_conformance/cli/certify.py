"""`nqueens certify`: run a solver and judge it."""

from typing import Any

import click

from nqueens_conformance.cli.flags import EXPLAIN, JUDGING, RUNNING, with_flags
from nqueens_conformance.cli.output import deliver, format_flags, status_line, take_destinations
from nqueens_conformance.reports.formats import REPORT_FORMATS


class _SolverCommand(click.Command):
    """Keeps what follows `--` apart, since that alone tells a command from a callable."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["is_command"] = "--" in args
        return super().parse_args(ctx, args)


@click.command(cls=_SolverCommand)
@with_flags(*JUDGING, *RUNNING, *format_flags(REPORT_FORMATS), EXPLAIN)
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
    from nqueens_conformance.engine.certification import Setting, certify_target
    from nqueens_conformance.engine.options import parse_options
    from nqueens_conformance.solvers.target import Source, target_of

    # tox hands on what follows its own `--`, and a lone FILE.py:NAME is no command anyway.
    is_lone = len(solver) == 1 and (not context.meta["is_command"] or ":" in solver[0])
    target = target_of(solver[0] if is_lone else solver)
    destinations = take_destinations(
        flags, REPORT_FORMATS, [target.path] if isinstance(target, Source) else target.argv
    )
    with status_line() as progress:
        report = certify_target(target, parse_options(**flags), Setting(progress=progress))
    return deliver(report, destinations)
