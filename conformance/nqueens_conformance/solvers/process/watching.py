"""Run a process within limits, and collect what it writes."""

import os
import select
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.solvers.process.meter import POLL_SECONDS, Meter
from nqueens_conformance.solvers.process.signals import uninterrupted
from nqueens_conformance.solvers.process.starting import Launch, start
from nqueens_conformance.solvers.process.system import require_posix
from nqueens_conformance.solvers.replies import Cost, Ending, Fault, Limits

STDERR_KEPT = 1 << 13
"""So many bytes are kept from each end of standard error."""
STDERR_BYTES = 1 << 26
"""Standard error may take this much even where the output limit is lower."""


@dataclass(frozen=True)
class Observation:
    """What a process did while it was watched. It sent a line, or exited with a status, or broke a limit."""

    cost: Cost
    stderr: str
    line: bytes | None = None
    status: int | None = None
    fault: Fault | None = None


class Process:
    """A child and its descendants, in a session of their own.

    Their output goes to files, because Node drops what it has not yet written to a pipe when it exits.
    With a `channel`, the child finds two more descriptors in the environment variables of those names:
    one to read lines from, and one to write lines to.
    """

    def __init__(self, launch: Launch, channel: tuple[str, str] | None = None) -> None:
        require_posix()
        with ExitStack() as ours, ExitStack() as theirs:
            stdin = theirs.enter_context(tempfile.TemporaryFile(dir=launch.scratch))
            stdin.write(launch.stdin)
            stdin.seek(0)
            self._stdout, self._stderr = (ours.enter_context(_appended_file(launch.scratch)) for _ in range(2))
            requests, self._requests = _pipe(theirs, ours)
            self._replies, replies = _pipe(ours, theirs)
            fds = dict(zip(channel, (requests, replies), strict=True)) if channel else {}
            streams = [file.fileno() for file in (stdin, self._stdout, self._stderr)]
            with uninterrupted():  # Or the child could be started and never ended.
                self._child = ours.enter_context(start(launch, streams, fds))
                ours.callback(self._kill_group)
            self._cleanup = ours.pop_all()
        self._received = bytearray()
        self._watched = [self._child.ended, *[self._replies] * bool(channel)]

    def send(self, line: bytes) -> None:
        with suppress(BrokenPipeError), open(self._requests, "wb", closefd=False) as requests:
            requests.write(line + b"\n")

    def watch(self, limits: Limits, printed: IO[bytes]) -> Observation:
        """Wait for the next line or the exit, and add to `printed` what was written meanwhile."""
        meter = Meter(self._child.pid, limits)
        line = status = fault = None
        while line is None and status is None and not fault:
            line, status = self._next_event()
            is_done = line is not None or status is not None
            fault = self._flood(limits) or (None if is_done else meter.read(_size(self._stdout)))
        if fault or status is not None:
            self._kill_group()
        if not fault:
            self._stdout.seek(0)
            shutil.copyfileobj(self._stdout, printed, 1 << 20)
        outcome = Observation(meter.cost(_size(self._stdout)), _both_ends(self._stderr), line, status, fault)
        self._stdout.truncate(0)
        self._stderr.truncate(0)
        return outcome

    def close(self) -> None:
        self._cleanup.close()

    def _next_event(self) -> tuple[bytes | None, int | None]:
        """A line from the channel, or else the exit status, or neither once it is time to read the meter."""
        deadline, searched = time.monotonic() + POLL_SECONDS, 0
        while (end := self._received.find(b"\n", searched)) < 0:
            searched = len(self._received)
            ready = _readable(self._watched, deadline - time.monotonic())
            if self._replies not in ready:
                return None, self._child.wait() if ready else None
            if data := os.read(self._replies, 1 << 20):
                self._received += data
            else:
                self._watched.remove(self._replies)
        line = bytes(self._received[:end])
        del self._received[: end + 1]
        return line, None

    def _flood(self, limits: Limits) -> Fault | None:
        streams = (
            ("standard output", _size(self._stdout), limits.output_bytes),
            ("standard error", _size(self._stderr), max(limits.output_bytes, STDERR_BYTES)),
            ("its returned value", len(self._received), limits.output_bytes),
        )
        broken = (f"wrote more than {most >> 20} MB to {name}" for name, size, most in streams if size > most)
        return next((Fault(Ending.FLOOD, message) for message in broken), None)

    def _kill_group(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)


def run(launch: Launch, limits: Limits, printed: IO[bytes]) -> Observation:
    """Run a process to its end."""
    process = Process(launch)
    try:
        return process.watch(limits, printed)
    finally:
        process.close()


@contextmanager
def _appended_file(folder: Path) -> Iterator[IO[bytes]]:
    """A file with no name. The child always writes at its end, wherever we read and however we empty it."""
    import fcntl

    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        fcntl.fcntl(file, fcntl.F_SETFL, os.O_APPEND)
        yield file


def _pipe(reader: ExitStack, writer: ExitStack) -> tuple[int, int]:
    ends = os.pipe()
    reader.callback(os.close, ends[0])
    writer.callback(os.close, ends[1])
    return ends


def _readable(fds: Sequence[int], seconds: float) -> list[int]:
    if seconds <= 0:
        return []
    poll = select.poll()
    for fd in fds:
        poll.register(fd, select.POLLIN)
    return [fd for fd, _ in poll.poll(1000 * seconds)]


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _both_ends(file: IO[bytes]) -> str:
    """A stack trace names its error first in some languages, and last in others."""
    head = os.pread(file.fileno(), STDERR_KEPT, 0)
    return as_text(head + os.pread(file.fileno(), STDERR_KEPT, max(len(head), _size(file) - STDERR_KEPT)))
