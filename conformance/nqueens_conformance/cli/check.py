"""`nqueens check`: judge saved output."""

from typing import Any

import click

from nqueens_conformance.cli.flags import EXPLAIN, JUDGING, SIZE_OF_OUTPUT, with_flags
from nqueens_conformance.cli.output import deliver, format_flags, take_destinations
from nqueens_conformance.reports.formats import REPORT_FORMATS


@click.command()
@with_flags(SIZE_OF_OUTPUT, *JUDGING, *format_flags(REPORT_FORMATS), EXPLAIN)
@click.argument("file")
def check(file: str, n: int | None, **flags: Any) -> int:
    """Judge a solver's saved output. FILE may be - for stdin.

    \b
    Examples:
      nqueens check solutions.txt
      ./queens 16 | nqueens check -
      nqueens check --task count --n 24 run.log
    """
    from nqueens_conformance.engine.options import parse_options
    from nqueens_conformance.engine.saved_output import check_output
    from nqueens_conformance.engine.write_up import usage_report
    from nqueens_conformance.problem.errors import UsageError

    destinations = take_destinations(flags, REPORT_FORMATS, [file])
    options = parse_options(**flags)
    try:
        with click.open_file(file, "rb") as stream:
            report = check_output(stream, file, n, options)
    except OSError as error:
        report = usage_report(file, options, UsageError(f"cannot read {file}: {error.strerror}"))
    return deliver(report, destinations)
