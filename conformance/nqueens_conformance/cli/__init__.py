"""The `nqueens` command. Each subcommand imports its machinery when it runs, so that `--help` is instant."""

import gc
import os
import sys
import traceback
from io import StringIO
from typing import Any

import click

from nqueens_conformance.cli.certify import certify
from nqueens_conformance.cli.check import check
from nqueens_conformance.cli.diff import diff
from nqueens_conformance.cli.grade import grade
from nqueens_conformance.cli.reference import golden, run, spec
from nqueens_conformance.cli.show import show
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.streams import discard, echo

UNDECIDED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class _Group(click.Group):
    """Stops a subcommand that only prints when its reader leaves. Click would exit with 1, which means `fails`."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            return PIPE_CLOSED
        return status


@click.group(
    cls=_Group,
    commands=[certify, check, diff, grade, run, show, golden, spec],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="nqueens-conformance")
def nqueens() -> None:
    """Certify N-Queens solvers in any language, as they are.

    \b
    Examples:
      nqueens certify Queens.java
      nqueens certify queens.py:solve
      nqueens certify -- ./queens {n}
      nqueens check saved-output.txt
      nqueens grade --csv grades.csv class.zip

    The exit status is 0 if the solver conforms, 1 if it fails, and 2 if that could not be decided.
    """


def main() -> None:
    # NumPy would keep a core spinning for linear algebra that we never do. Solvers get os.environ, which this skips.
    os.putenv("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # Nearly all that a short run allocates is modules, which are never garbage.
    _open_closed_streams()
    status = _run()
    try:
        sys.stdout.flush()
    except OSError:
        discard(sys.stdout)
    gc.freeze()  # Or the exit would walk every one of them.
    sys.exit(status)


def _open_closed_streams() -> None:
    """Stand the null device in for each standard stream that is closed, before a file takes its number."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, closefd=False))


def _run() -> Any:
    """Run the subcommand, and return its exit status."""
    message = StringIO()
    try:
        return nqueens.main(standalone_mode=False)
    except click.Abort:
        return INTERRUPTED
    except click.ClickException as error:
        error.show(message)
    except (UsageError, OSError) as error:
        message.write(f"Error: {visible(str(error))}")
    except Exception:
        # Python's own status would be 1, which blames the solver for a fault of ours.
        traceback.print_exc(file=message)
    echo("\n".join(map(visible, message.getvalue().splitlines())), sys.stderr)
    return UNDECIDED
