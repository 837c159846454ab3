"""Where a subcommand's results go: report files, the terminal, and progress."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TextIO

import click

from nqueens_conformance.cli.flags import Flag
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports import files
from nqueens_conformance.reports.formats import Format

if TYPE_CHECKING:
    from nqueens_conformance.verdict.report import Report

Destinations = dict[Format, str]
"""The path that the user gave for each format."""


def format_flags(formats: Sequence[Format]) -> tuple[Flag, ...]:
    """An option for each format."""
    return tuple(
        click.option(f"--{each.name}", metavar="DIR" if each.is_folder else "FILE", help=each.help) for each in formats
    )


def take_destinations(flags: dict[str, Any], formats: Sequence[Format], inputs: Sequence[str]) -> Destinations:
    """Remove the formats' options from `flags`, and refuse before the run what could not be written after it."""
    destinations = {each: path for each in formats if (path := flags.pop(each.name, None)) is not None}
    places = [os.path.realpath(path) for path in destinations.values() if path != os.devnull]
    if len(set(places)) < len(places):
        raise UsageError("two reports cannot go to the same place")
    if clashes := [path for path in inputs if path != "-" and os.path.realpath(path) in places]:
        raise UsageError(f"a report would overwrite {clashes[0]}, which is being judged")
    for each, path in destinations.items():
        check = files.check_folder if each.is_folder else files.check_file
        check(path, each.opening)
    return destinations


def write_reports(subject: object, destinations: Destinations) -> None:
    """Render `subject` in each format, and write it."""
    for each, path in destinations.items():
        rendered = each.render(subject)
        if isinstance(rendered, str):
            files.write_file(path, rendered)
        else:
            files.write_folder(path, rendered)


def terminal_for(destinations: Destinations) -> TextIO:
    """The stream for what a person reads: standard output, unless a report goes there."""
    return sys.stderr if files.STDOUT in destinations.values() else sys.stdout


def deliver(report: "Report", destinations: Destinations) -> int:
    """Write and print a report, and return the exit status."""
    from nqueens_conformance.reports import terminal
    from nqueens_conformance.verdict.report import EXIT_CODES

    write_reports(report, destinations)
    terminal.print_report(report, terminal_for(destinations))
    return EXIT_CODES[report.verdict]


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
