"""The scratch folder of one certification, and the clean-up that follows it whatever happens."""

import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from types import FrameType
from typing import IO

from nqueens_conformance.solvers.replies import SCRATCH_VARIABLE

IN_MEMORY_BYTES = 1 << 20


@dataclass(frozen=True)
class Workspace:
    cwd: str | None
    environment: dict[str, str]
    cleanup: ExitStack

    def new_file(self) -> IO[bytes]:
        """A file with no name, so that nothing can leave it behind."""
        return self.cleanup.enter_context(tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES))


@contextmanager
def open_workspace(run_inside: bool) -> Iterator[Workspace]:
    with ExitStack() as cleanup:
        cleanup.enter_context(exit_on_termination())
        scratch = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="nqueens-", ignore_cleanup_errors=True))
        cleanup.callback(_kill_strays, scratch)
        settings = {SCRATCH_VARIABLE: scratch, "TMPDIR": scratch, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}
        yield Workspace(scratch if run_inside else None, os.environ | settings, cleanup)


@contextmanager
def exit_on_termination() -> Iterator[None]:
    """Make SIGTERM and SIGHUP unwind the stack, as Ctrl-C does, where they would have ended us on the spot."""

    def unwind(number: int, _frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    with ExitStack() as restore:
        for number in (signal.SIGTERM, signal.SIGHUP):
            if threading.current_thread() is threading.main_thread() and signal.getsignal(number) is signal.SIG_DFL:
                restore.callback(signal.signal, number, signal.signal(number, unwind))
        yield


def _kill_strays(scratch: str) -> None:
    """End the descendants that started a session of their own, and so outlived their process group."""
    import psutil

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(SCRATCH_VARIABLE) == scratch:
                process.kill()
