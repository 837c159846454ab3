"""The scratch folder and environment of one certification, and the clean-up that follows it whatever happens."""

import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, TYPE_CHECKING

from nqueens_conformance.solvers import process, toolchains

if TYPE_CHECKING:
    from nqueens_conformance.solvers.confinement import Confinement

SCRATCH_VARIABLE = "NQUEENS_SCRATCH"
"""Set for every solver, so that even a process that has left its session can be found and ended."""
IN_MEMORY_BYTES = 1 << 20


@dataclass(frozen=True)
class Isolation:
    """How far a solver is kept from the rest of the machine."""

    in_scratch: bool = False
    """It starts in its scratch folder, not in our working directory."""
    confinement: "Confinement | None" = None
    readable: frozenset[Path] = frozenset()
    """If it is confined: its own files, and those that its command names."""


@dataclass(frozen=True)
class Workspace:
    scratch: Path
    isolation: Isolation
    environment: dict[str, str]
    cleanup: ExitStack
    readable: set[Path] = field(default_factory=set)
    """The files and folders that the solver needs beyond the system's: its source, and its toolchain."""
    _rulesets: dict[tuple[str, frozenset[Path]], int] = field(default_factory=dict)

    def launch(
        self,
        argv: Sequence[str],
        stdin: bytes = b"",
        cwd: Path | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> process.Launch:
        """How to start a solver or a compiler here."""
        cwd = cwd or (self.scratch if self.isolation.in_scratch else None)
        environment = {**self.environment, **(environment or {})}
        return process.Launch(argv, environment, self.scratch, cwd, stdin, self._ruleset(argv[0]))

    def new_file(self) -> IO[bytes]:
        """A file with no name, so that nothing can leave it behind."""
        return self.cleanup.enter_context(tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES))

    def files(self) -> set[Path]:
        """Those in the scratch folder, where a program starts."""
        return set(self.scratch.glob("*"))

    def _ruleset(self, program: str) -> int | None:
        """The rules are made once for each program, so what a solver does in one call cannot widen them."""
        if not (confinement := self.isolation.confinement):
            return None
        key = program, self.isolation.readable | self.readable
        if key not in self._rulesets:
            self._rulesets[key] = confinement.ruleset(*key, self.scratch, self.cleanup)
        return self._rulesets[key]


@contextmanager
def open_workspace(isolation: Isolation) -> Iterator[Workspace]:
    with process.cleaning_up() as cleanup:
        scratch = temporary_folder(cleanup)
        cleanup.enter_context(process.killing_marked(SCRATCH_VARIABLE, scratch))
        inherited = toolchains.minimal_environment() | {"HOME": scratch} if isolation.confinement else os.environ
        environment = {**inherited, SCRATCH_VARIABLE: scratch, "TMPDIR": scratch}
        yield Workspace(Path(scratch), isolation, environment, cleanup)


def temporary_folder(cleanup: ExitStack) -> str:
    return cleanup.enter_context(tempfile.TemporaryDirectory(prefix="nqueens-", ignore_cleanup_errors=True))
