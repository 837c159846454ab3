"""The record that describes a language, and what passes between it and the code that all languages share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from nqueens_conformance.solvers import process
from nqueens_conformance.solvers.command import Run
from nqueens_conformance.solvers.outline import Function, Outline, Program
from nqueens_conformance.solvers.target import SolverOptions, Source
from nqueens_conformance.solvers.workspace import Workspace


@dataclass(frozen=True)
class Sources:
    """The user's code. Files are named by their paths from `folder`."""

    source: Source
    folder: Path
    files: Mapping[str, bytes]
    """The file that was named, or the language's files in the folder that was named."""
    beside: Mapping[str, bytes] = field(default_factory=dict)
    """Other files that a build may need, such as headers. No solver is looked for in them."""
    left_out: tuple[str, ...] = ()
    """The files of a folder that were taken for tests or tools, and whose programs are not run."""
    is_changed: bool = False
    """`--resize` has changed `files`, so the originals must not be run."""

    def all_files(self) -> dict[str, bytes]:
        return {**self.beside, **self.files}


@dataclass(frozen=True)
class Job:
    """One thing to build."""

    sources: Sources
    outline: Outline
    entry: Function | Program
    options: SolverOptions
    workspace: Workspace
    is_checked: bool = True
    """Seeing an access out of bounds matters more than speed."""


@dataclass(frozen=True)
class Built:
    argv: tuple[str, ...]
    """The command of a program, without its arguments. For a function, a worker that speaks `protocol.py`."""
    summary: str
    """Such as "built with cc"."""
    checks_bounds: bool = False
    notes: tuple[str, ...] = ()
    run: Run = process.run
    """How a program is run."""
    names: Mapping[str, str] = field(default_factory=dict)
    """The user's name for each file that was built under another."""
    guess: str | None = None
    """Why a fault may come from this build, and not from the code."""


@dataclass(frozen=True)
class Symptoms:
    """Regular expressions for lines that a language's runtime writes to standard error."""

    error: str | None = None
    """Names an error that ended the process. The group `what`, if there is one, is the telling part."""
    notice: str | None = None
    """Says nothing about the solver."""
    end_of_input: str | None = None
    out_of_bounds: str | None = None
    undefined: str | None = None
    """The code does something that the language forbids, though some builds survive it. Its group says what."""
    optional_check: str | None = None
    """The code fails a check that the language lets a build leave out, and is well defined without it."""
    optional_check_advice: str = ""
    out_of_memory: str | None = None
    out_of_stack: str | None = None
    missing_argument: str | None = None
    missing_package: str | None = None
    """The last group that matched names the package."""
    package_advice: str = "install it"


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    """In lower case, with the dot."""
    outline: Callable[[Sources], Outline]
    build: Callable[[Job], Built]
    """Raises DoesNotBuild if the user's code is at fault, and otherwise UsageError."""
    read: Callable[[Path], bytes] = Path.read_bytes
    """Gives the code that a file holds."""
    companions: tuple[str, ...] = ()
    """Patterns for the files that go in `Sources.beside`, such as "*.h"."""
    borrowed_suffixes: tuple[str, ...] = ()
    """Other languages' suffixes, under which its code is often saved."""
    has_checked_build: bool = False
    """`Job.is_checked` makes a difference."""
    finds_names: bool = False
    """Its worker looks a name up as it runs, so PATH:NAME may name what the outline lacks."""
    looks_inside: bool = False
    """Its worker can count a solver's calls and try its predicate, on an interpreter of the user's choice."""
    environment: Callable[[SolverOptions], Mapping[str, str]] = lambda _options: {}
    """What its runtime should find in the environment. Every solver gets it, since a command may start any."""
    symptoms: Symptoms = Symptoms()
