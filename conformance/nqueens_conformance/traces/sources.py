"""Open what `diff` and `show` read: a file, standard input, a golden, or bytes."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import IO

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.truth.goldens import GoldenError

SourceLike = str | os.PathLike[str] | bytes
STDIN = "-"


@dataclass(frozen=True)
class Source:
    name: str
    stream: IO[bytes]
    is_golden: bool = False


@contextmanager
def open_source(source: SourceLike) -> Iterator[Source]:
    """Only a string can name standard input or a golden. A file of that name wins; a folder does not."""
    if isinstance(source, bytes):
        yield Source("<bytes>", BytesIO(source))
    elif source == STDIN:
        if sys.stdin is None:
            raise UsageError("cannot read standard input: it is closed")
        yield Source("<stdin>", sys.stdin.buffer)
    elif isinstance(source, str) and (golden := _golden(source)):
        yield golden
    else:
        with _opened(os.fspath(source)) as stream:
            yield Source(os.fspath(source), stream)


def check_one_stdin(sources: Sequence[SourceLike]) -> None:
    if sources.count(STDIN) > 1:
        raise UsageError("only one side can be standard input")


def is_file_name(name: str) -> bool:
    """Whether a name stands for a file, and so for no golden or program."""
    return bool(os.path.dirname(name)) or (os.path.lexists(name) and not os.path.isdir(name))


def _golden(name: str) -> Source | None:
    if is_file_name(name):
        return None
    # This loads the ports, which a comparison of two files need not wait for.
    from nqueens_conformance.truth.catalogue import golden_bytes

    try:
        return Source(name, BytesIO(golden_bytes(name)), is_golden=True)
    except GoldenError as error:
        raise UsageError(f"there is no file {name!r}, and {error}") from error


def _opened(path: str) -> IO[bytes]:
    try:
        return open(path, "rb")
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
