"""Write to a terminal, a log or a pipe, whatever it can show and whether or not anybody still reads it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

import click

from nqueens_conformance.reports.escaping import without_log_commands


def echo(text: str, stream: TextIO) -> None:
    """Print text that may hold `click.style` colours. They are kept only for a terminal that wants them."""
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    lines = (text if colour else click.unstyle(text)).split("\n")
    text = "\n".join(without_log_commands(line.rstrip(" ")) for line in lines)
    with ignoring_closed_pipe(stream):
        click.echo(encodable(text, stream), stream, color=colour)


def encodable(text: str, stream: TextIO) -> str:
    """The text, with a Python escape for each character that the stream's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


@contextmanager
def ignoring_closed_pipe(stream: TextIO) -> Iterator[None]:
    """A reader that has left, as `head` does, must not change the exit status."""
    try:
        yield
    except BrokenPipeError:
        discard(stream)


def discard(stream: TextIO) -> None:
    """Send the rest of a stream nowhere, so that Python does not fail on it again as it exits."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
