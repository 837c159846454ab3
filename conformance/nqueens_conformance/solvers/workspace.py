"""The scratch folder and environment of one certification, and the clean-up that follows it whatever happens."""

import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from nqueens_conformance.solvers import process

SCRATCH_VARIABLE = "NQUEENS_SCRATCH"
"""Set for every solver, so that even a process that has left its session can be found and ended."""
IN_MEMORY_BYTES = 1 << 20


@dataclass(frozen=True)
class Isolation:
    """How far a solver is kept from the rest of the machine."""

    in_scratch: bool = False
    """It starts in its scratch folder, not in our working directory."""


@dataclass(frozen=True)
class Workspace:
    scratch: Path
    isolation: Isolation
    environment: dict[str, str]
    cleanup: ExitStack
    readable: set[Path] = field(default_factory=set)
    """The files and folders that the solver needs beyond the system's: its source, and its toolchain."""

    def launch(
        self,
        argv: Sequence[str],
        given: bytes = b"",
        cwd: Path | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> process.Launch:
        """How to start a solver or a compiler here."""
        cwd = cwd or (self.scratch if self.isolation.in_scratch else None)
        return process.Launch(argv, {**self.environment, **(environment or {})}, self.scratch, cwd, given)

    def new_file(self) -> IO[bytes]:
        """A file with no name, so that nothing can leave it behind."""
        return self.cleanup.enter_context(tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES))


@contextmanager
def open_workspace(isolation: Isolation) -> Iterator[Workspace]:
    cleanup = ExitStack()
    with process.exit_on_termination():
        try:
            scratch = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="nqueens-", ignore_cleanup_errors=True))
            cleanup.callback(process.kill_marked, SCRATCH_VARIABLE, scratch)
            environment = os.environ | {SCRATCH_VARIABLE: scratch, "TMPDIR": scratch}
            yield Workspace(Path(scratch), isolation, environment, cleanup)
        finally:
            with process.uninterrupted():
                cleanup.close()
