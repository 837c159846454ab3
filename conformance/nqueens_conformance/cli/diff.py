"""`nqueens diff`: compare two outputs or two traces."""

import sys
from typing import Any

import click

from nqueens_conformance.cli.flags import READING, SIZE_OF_OUTPUT, with_flags


@click.command()
@click.option("--exact", is_flag=True, help="Compare bytes, and show tabs, blanks and line ends.")
@click.option("--ignore-order", is_flag=True, help="The same boards in another order are no difference.")
@SIZE_OF_OUTPUT
@click.option("--task", metavar="TASK", help="What the outputs answer: all (the default), count, one or fundamental.")
@click.option("--validation-calls", is_flag=True, help="Both sides must count validation calls, under any label.")
@with_flags(*READING)
@click.argument("expected")
@click.argument("actual")
def diff(expected: str, actual: str, **flags: Any) -> int:
    """Compare two outputs by meaning, or two traces step by step.

    Either side is a file, - for stdin, or a golden's name. --notation and --pattern apply to each side that is
    no golden. The exit status is 0 if they are the same, 1 if they differ, and 2 if that could not be decided.

    \b
    Examples:
      nqueens diff baseline.txt today.txt
      ./queens 8 | nqueens diff java -
      nqueens diff go-recursive-trace-4 my-trace.txt
      nqueens diff --exact java output.txt
    """
    from nqueens_conformance import comparison
    from nqueens_conformance.reports.streams import echo

    result = comparison.diff(expected, actual, **flags)
    echo(result.coloured, sys.stdout)
    return int(result.outcome)
