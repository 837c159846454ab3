"""The `nqueens` command. Each subcommand imports its machinery when it runs, so that `--help` is instant."""

import gc
import os
import sys

import click

from nqueens_conformance.cli.certify import certify
from nqueens_conformance.cli.check import check
from nqueens_conformance.cli.diff import diff
from nqueens_conformance.cli.grade import grade
from nqueens_conformance.cli.reference import golden, run, spec
from nqueens_conformance.problem.errors import UsageError

UNDECIDED, INTERRUPTED = 2, 130


@click.group(
    commands=[certify, check, diff, grade, run, golden, spec], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="nqueens-conformance")
def nqueens() -> None:
    """Certify N-Queens solvers in any language, as they are.

    \b
    Examples:
      nqueens certify queens.py:solve
      nqueens certify -- ./queens {n}
      nqueens check saved-output.txt
      nqueens grade --solver '{file}:solve' --csv grades.csv class/*.py

    The exit status is 0 if the solver conforms, 1 if it fails, and 2 if that could not be decided.
    """


def main() -> None:
    # NumPy would keep a core spinning for linear algebra that we never do. Solvers get os.environ, which this skips.
    os.putenv("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # Nearly all that a short run allocates is modules, which are never garbage.
    try:
        status = nqueens.main(standalone_mode=False)
    except click.ClickException as error:
        error.show()
        status = UNDECIDED
    except (UsageError, OSError) as error:
        from nqueens_conformance.reports.wording import visible

        click.echo(f"Error: {visible(str(error))}", err=True)
        status = UNDECIDED
    except click.Abort:
        status = INTERRUPTED
    except Exception as error:
        # Python's own status would be 1, which blames the solver for a fault of ours.
        sys.excepthook(type(error), error, error.__traceback__)
        status = UNDECIDED
    gc.freeze()  # Or the exit would walk every one of them.
    sys.exit(status)
