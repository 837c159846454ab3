"""Which solver is meant: a command, or a callable in a Python file or module."""

import ast
import os
import re
import shlex
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError


@dataclass(frozen=True)
class Command:
    argv: tuple[str, ...]


@dataclass(frozen=True)
class Function:
    source: str
    """A file, or the name of a module."""
    name: str
    search_path: tuple[str, ...] = ()


Target = Command | Function
SolverLike = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | Callable[..., object] | Target

_NAMED = re.compile(r"(?P<source>.+\.pyw?|[^\W\d][\w.]*|[^\s]+):(?P<name>[^\W\d][\w.]*)", re.DOTALL | re.IGNORECASE)


def target_of(solver: SolverLike) -> Target:
    """`solver` is FILE.py:NAME, MODULE:NAME, a command as a string or a list, or a function or class."""
    if isinstance(solver, Command | Function):
        return solver
    if isinstance(solver, str | os.PathLike):
        return _parse(os.fspath(solver))
    if callable(solver):
        return _locate(solver)
    if not isinstance(solver, Sequence) or not solver:
        raise UsageError("give a solver: FILE.py:NAME, MODULE:NAME, or a command")
    return Command(tuple(map(str, solver)))


def arguments_for(target: Target) -> list[str]:
    """How the target is named on our command line."""
    return ["--", *target.argv] if isinstance(target, Command) else [f"{target.source}:{target.name}"]


def name_of(target: Target) -> str:
    return shlex.join(target.argv) if isinstance(target, Command) else arguments_for(target)[0]


def is_file(source: str) -> bool:
    return source.lower().endswith((".py", ".pyw")) or os.sep in source or Path(source).is_file()


def candidates(file: str) -> str:
    """Advice on which names in a Python file could be its solver."""
    try:
        tree = ast.parse(Path(file).read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError):
        tree = ast.Module([], [])
    names = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            methods = [each.name for each in node.body if isinstance(each, ast.FunctionDef)]
            names += [node.name, *(f"{node.name}.{m}" for m in methods if isinstance(node, ast.ClassDef))]
    public = ", ".join(name for name in names if "__" not in name) or "none"
    return f"Candidates: {public}. To run the file as a script: -- python {shlex.quote(file)} {{n}}"


def _parse(text: str) -> Target:
    if named := _NAMED.fullmatch(text):
        return Function(named["source"], named["name"])
    if text.rstrip(":").lower().endswith(".py") and (" " not in text or Path(text.rstrip(":")).is_file()):
        return Function(text.rstrip(":"), "")
    try:
        return target_of(shlex.split(text))
    except ValueError as error:
        raise UsageError(f"cannot read the command {text!r}: {error}") from error


def _locate(solver: Callable[..., object]) -> Function:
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
    return Function(file, name, tuple(sys.path))
