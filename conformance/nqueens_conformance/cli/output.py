"""Where a subcommand's results go: report files, the terminal, and progress."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports import files, terminal
from nqueens_conformance.verdict.report import EXIT_CODES, Report

_RENDERERS = {"json": "json_report", "junit": "junit", "html": "html", "csv": "csv_report"}


def take_destinations(flags: dict[str, Any], inputs: Sequence[str]) -> dict[str, str]:
    """Remove the report options from `flags`, and refuse before the run what could not be written after it."""
    destinations = {name: path for name in _RENDERERS if (path := flags.pop(name, None)) is not None}
    places = [os.path.realpath(path) for path in destinations.values() if path != os.devnull]
    if len(set(places)) < len(places):
        raise UsageError("two reports cannot go to the same place")
    if clashes := [path for path in inputs if path != "-" and os.path.realpath(path) in places]:
        raise UsageError(f"a report would overwrite {clashes[0]}, which is being judged")
    for path in destinations.values():
        files.check_writable(path)
    return destinations


def deliver(report: Report, destinations: dict[str, str]) -> int:
    """Returns the exit status."""
    for name, path in destinations.items():
        files.write(path, _renderer(name).render(report))
    terminal.print_report(report, sys.stderr if "-" in destinations.values() else sys.stdout)
    return EXIT_CODES[report.verdict]


def deliver_grades(reports: Sequence[Report], destinations: dict[str, str]) -> None:
    for name, path in destinations.items():
        files.write(path, _renderer(name).render_grades(reports))
    terminal.print_grades(reports, sys.stderr if "-" in destinations.values() else sys.stdout)


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Show what is being asked, on a terminal only."""

    def show(message: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{message:<30}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda message: show(f"asking: {message}")
    finally:
        show("")


def _renderer(name: str) -> Any:
    return import_module(f"nqueens_conformance.reports.{_RENDERERS[name]}")
