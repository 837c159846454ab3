"""What this machine offers, and the processes that run on it."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from nqueens_conformance.problem.errors import UsageError


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"


def require_posix() -> None:
    if os.name != "posix":
        raise UsageError("solvers cannot be run on Windows itself: use WSL")


def usable_processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def killing_marked(variable: str, value: str) -> Iterator[None]:
    """On leaving, end each new process with this in its environment, even one that has left its session."""
    import psutil

    older = set(psutil.pids())
    try:
        yield
    finally:
        for pid in set(psutil.pids()) - older:
            with suppress(psutil.Error, OSError):
                if (process := psutil.Process(pid)).environ().get(variable) == value:
                    process.kill()
