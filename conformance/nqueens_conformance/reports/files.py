"""Put a rendered report where the user asked, whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports.wording import visible

STDOUT = "-"


def check_writable(path: str) -> None:
    if path == STDOUT:
        return
    with _as_usage_error(path):
        if target := _file_to_replace(path):
            tempfile.TemporaryFile(dir=target.parent).close()


def write(path: str, text: str) -> None:
    with _as_usage_error(path):
        if path == STDOUT:
            click.echo(text.encode(), nl=False)
        elif target := _file_to_replace(path):
            _replace(target, text.encode())
        else:
            Path(path).write_bytes(text.encode())


def _file_to_replace(path: str) -> Path | None:
    """The file behind any symbolic links, or None for a device or a pipe, which is written in place."""
    given = Path(path)
    if given.is_dir() or path.endswith(os.sep):
        raise IsADirectoryError("it names a folder; give a file name")
    if given.exists() and not os.access(given, os.W_OK):
        raise PermissionError("it is read-only")
    return None if given.exists() and not given.is_file() else Path(os.path.realpath(given))


def _replace(target: Path, content: bytes) -> None:
    # A file made in a temporary folder gets the usual permissions; a temporary file would be private.
    with tempfile.TemporaryDirectory(prefix=".nqueens-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


@contextmanager
def _as_usage_error(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write the report to '{visible(path)}': {error.strerror or error}") from error
