"""Read the golden files. Every certification imports this, so it loads neither NumPy nor the ports."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from nqueens_conformance.problem.errors import UsageError

FOLDER = Path(__file__).parent / "golden"
CAPTURED_RUNS = "captured/runs.json"
PUBLISHED_VALUES = "published/values.json"
VALIDATION_CALLS = "derived/validation-calls.json"


class GoldenError(UsageError):
    """A golden does not exist, cannot be read, or could not be confirmed."""


def solution_count(n: int) -> int | None:
    """The published number of solutions, or None beyond what is published."""
    return _published_count("solutions", n)


def fundamental_count(n: int) -> int | None:
    """The published number of symmetry classes, or None beyond what is published."""
    # The sequence starts at n = 1; the empty board is a class of its own.
    return 1 if n == 0 else _published_count("fundamental_solutions", n)


def validation_calls(n: int, like: str = "java") -> int | None:
    """How often the any-n port of the program `like` tests a square, or None beyond the derived sizes."""
    by_program: dict[str, dict[str, int]] = load(VALIDATION_CALLS)
    if like not in by_program:
        raise GoldenError(f"no program is named {like!r}; choose from {', '.join(by_program)}")
    return by_program[like].get(str(n))


def read(file: str) -> bytes:
    """The bytes of a file in the golden folder."""
    try:
        return (FOLDER / file).read_bytes()
    except OSError as error:
        raise GoldenError(f"cannot read the golden file {file}: {error.strerror}") from error


def load(file: str) -> Any:
    """The contents of a JSON file in the golden folder."""
    try:
        return json.loads(read(file))
    except ValueError as error:
        raise GoldenError(f"the golden file {file} is damaged: {error}") from error


def _published_count(sequence: str, n: int) -> int | None:
    by_n: dict[str, int] = _published(FOLDER)[sequence]["by_n"]
    return by_n.get(str(n))


@cache
def _published(_folder: Path) -> Any:
    """Each case asks for these several times, so a golden folder's are read once."""
    return load(PUBLISHED_VALUES)
