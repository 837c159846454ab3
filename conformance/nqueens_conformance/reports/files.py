"""Put a rendered report where the user asked, whole or not at all, and never in place of their own work."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports.streams import ignoring_closed_pipe

STDOUT = "-"
OPENING_BYTES = 1 << 16
"""How much of a file is read to tell whether it is an earlier report."""


def check_file(path: str, opening: bytes) -> None:
    """Refuse a path that cannot be written, or a file that is neither empty nor starts as `opening` matches."""
    if path == STDOUT:
        return
    _refuse_option(path)
    with _as_usage_error(path):
        if target := _file_to_replace(path):
            tempfile.TemporaryFile(dir=target.parent).close()
            if target.exists() and not _is_replaceable(target, opening):
                raise FileExistsError("it exists, and is no earlier report of this kind; name another file")


def check_folder(path: str, opening: bytes) -> None:
    """Refuse a folder that cannot be made or written, or that holds anything but hidden files and earlier reports."""
    folder = Path(path)
    _refuse_option(path)
    with _as_usage_error(path):
        if path in (STDOUT, ""):
            raise NotADirectoryError("give the name of a folder")
        tempfile.TemporaryFile(dir=folder if folder.exists() else folder.parent).close()
        for entry in sorted(folder.glob("[!.]*")):
            if not (entry.is_file() and _is_replaceable(entry, opening)):
                raise FileExistsError(f"it holds {entry.name}, which is no earlier report; name another folder")


def write_folder(path: str, texts: Mapping[str, str]) -> None:
    """Write each text to the file of its name, in a folder that `check_folder` has passed."""
    with _as_usage_error(path):
        Path(path).mkdir(exist_ok=True)
    for name, text in texts.items():
        write_file(os.path.join(path, name), text)


def write_file(path: str, text: str) -> None:
    """Write a text as UTF-8, to a path that `check_file` has passed."""
    with _as_usage_error(path):
        if path == STDOUT:
            with ignoring_closed_pipe(sys.stdout):
                click.echo(text.encode(), nl=False)
        elif target := _file_to_replace(path):
            _replace(target, text.encode())
        else:
            with suppress(BrokenPipeError):
                Path(path).write_bytes(text.encode())


def _is_replaceable(file: Path, opening: bytes) -> bool:
    with file.open("rb") as stream:
        head = stream.read(OPENING_BYTES)
    return not head or bool(re.match(opening, head))


def _refuse_option(path: str) -> None:
    """Where a report's name is forgotten, the next option takes its place."""
    if path.startswith("--"):
        raise UsageError(f"the report has no name: {path} is an option")


def _file_to_replace(path: str) -> Path | None:
    """The file behind any symbolic links, or None for a device or a pipe, which is written in place."""
    given = Path(path)
    with suppress(FileNotFoundError):
        given.stat()  # From Python 3.14, the questions below hide errors such as a name that is too long.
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
        raise UsageError(f"cannot write the report to '{path}': {error.strerror or error}") from error
