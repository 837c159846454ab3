"""Which solver is meant, and how the user wants it called."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from nqueens_conformance.problem.errors import UsageError


@dataclass(frozen=True)
class Command:
    argv: tuple[str, ...]

    def __str__(self) -> str:
        return shlex.join(self.argv)

    def arguments(self) -> list[str]:
        """How it is named on our command line."""
        return ["--", *self.argv]


@dataclass(frozen=True)
class Source:
    path: str
    """A file or a folder, or the name of a Python module."""
    name: str | None = None
    """The function or method to call. With none, the solver is found by its shape."""
    search_path: tuple[str, ...] = ()
    file: str | None = None
    """The file that holds the solver, by its path within the folder."""

    def __str__(self) -> str:
        return self.naming(self.name)

    def naming(self, name: object) -> str:
        """How a function of this source is given."""
        return ":".join(str(each) for each in (self.path, self.file, name) if each)

    def arguments(self) -> list[str]:
        """How it is named on our command line."""
        return [f"./{self}" if self.path.startswith("-") else str(self)]


@dataclass(frozen=True)
class SolverOptions:
    """The options that bear on how a solver is built and called."""

    memory_bytes: int
    sizes: tuple[int, ...] | None = None
    """The sizes that the user named, if any."""
    task: str | None = None
    """The one that was named, if any."""
    takes_board: bool = False
    """The task hands over a board in place of n."""
    python: str | None = None
    count_calls: str | None = None
    same_instance: bool = False
    resize: str | None = None
    keeps_main: bool = False
    """Run a program that takes no n as it is, though it passes its size to a function."""
    choice: str | None = None
    """What a program gets for a choice of its menu, in place of 1, and for each argument after n."""
    follows_input: bool = False
    """Its answer was seen to change with its standard input, though no read was found in its source."""


Target = Command | Source
SolverLike = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | Callable[..., object] | Target

_NAMED = re.compile(r"(?P<path>.+?):(?P<name>[^\W\d][\w.]*(?:::[\w.]+)*)", re.DOTALL)


def target_of(solver: SolverLike) -> Target:
    """`solver` is PATH, PATH:NAME, MODULE:NAME, a command as a string or a list, or a function or class."""
    if isinstance(solver, Command | Source):
        return solver
    if isinstance(solver, str | os.PathLike):
        return _parse(os.fspath(solver))
    if callable(solver):
        return _locate(solver)
    if not isinstance(solver, Sequence) or not solver:
        raise UsageError("give a solver: PATH, PATH:NAME, MODULE:NAME, or a command")
    return Command(tuple(map(str, solver)))


def _parse(text: str) -> Target:
    if os.path.exists(text):
        return Source(text)
    if source := _file_of_folder(text):
        return source
    named = _NAMED.fullmatch(text)
    if named and (os.path.exists(named["path"]) or len(text.split()) == 1):
        return Source(named["path"], named["name"])
    try:
        return target_of(shlex.split(text))
    except ValueError as error:
        raise UsageError(f"cannot read the command {text!r}: {error}") from error


def _file_of_folder(text: str) -> Source | None:
    """For FOLDER:FILE and FOLDER:FILE:NAME."""
    folder, _, file = text.partition(":")
    named = _NAMED.fullmatch(file)
    for path, name in [(file, None), *([(named["path"], named["name"])] if named else [])]:
        if os.path.isdir(folder) and os.path.isfile(os.path.join(folder, path)):
            return Source(folder, name, file=os.path.normpath(path))
    return None


def _locate(solver: Callable[..., object]) -> Source:
    """A child process must import the callable afresh, so it has to be reachable by name in a file."""
    owner = getattr(solver, "__self__", None)
    name = getattr(solver, "__qualname__", "<object>")
    module = sys.modules.get(getattr(solver, "__module__", ""))
    file = getattr(module, "__file__", None)
    if "<" in name or not file:
        raise UsageError(
            f"{solver!r} cannot be imported by a child process: it is a lambda, a closure or not in a file. "
            "Define it at the top level of a file"
        )
    found = reduce(lambda parent, part: getattr(parent, part, None), name.split("."), module)
    is_configured = owner is not None and not isinstance(owner, type) and getattr(owner, "__dict__", None)
    if is_configured or getattr(found, "__func__", found) is not getattr(solver, "__func__", solver):
        raise UsageError(f"{solver!r} is not what importing {name} gives; name it as a string, FILE.py:NAME")
    return Source(file, name, tuple(sys.path))
