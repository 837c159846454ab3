"""Start, watch and end processes. Every call to the operating system about them is made here."""

import os
import select
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import IO

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.solvers.replies import Cost, Ending, Fault, Limits

POLL_SECONDS = 0.05
STDERR_KEPT = 1 << 13
"""So many bytes are kept from each end of standard error."""
STDERR_BYTES = 1 << 26
"""Standard error may take this much even where the output limit is lower."""
PATIENCE = 10
"""However busy the machine, no call outlasts this many times its limit."""


@dataclass(frozen=True)
class Launch:
    """Everything that starting a process takes."""

    argv: Sequence[str]
    environment: Mapping[str, str]
    scratch: Path
    cwd: Path | None = None
    given: bytes = b""
    """All of its standard input."""
    before_exec: Callable[[], None] | None = None


@dataclass(frozen=True)
class Outcome:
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
            stdin.write(launch.given)
            stdin.seek(0)
            self._stdout, self._stderr = (ours.enter_context(_appended_file(launch.scratch)) for _ in range(2))
            requests, self._requests = _pipe(theirs, ours)
            self._replies, replies = _pipe(ours, theirs)
            fds = dict(zip(channel, (requests, replies), strict=True)) if channel else {}
            with uninterrupted():  # Or the child could be started and never ended.
                self._child = _spawn(launch, stdin, self._stdout, self._stderr, fds)
                self._ended = ours.enter_context(_exit_pipe(self._child))
                ours.callback(self._kill_group)
            self._cleanup = ours.pop_all()
        self._received = bytearray()
        self._watched = [self._ended, *[self._replies] * bool(channel)]

    def send(self, line: bytes) -> None:
        with suppress(BrokenPipeError), open(self._requests, "wb", closefd=False) as requests:
            requests.write(line + b"\n")

    def watch(self, limits: Limits, printed: IO[bytes]) -> Outcome:
        """Wait for the next line or the exit, and add to `printed` what was written meanwhile."""
        meter = _Meter(self._child.pid, limits)
        line = status = fault = None
        while line is None and status is None and not fault:
            line, status = self._next_event()
            is_done = line is not None or status is not None
            fault = self._flood(limits) or (None if is_done else meter.read())
        if fault or status is not None:
            self._kill_group()
        if not fault:
            self._stdout.seek(0)
            shutil.copyfileobj(self._stdout, printed, 1 << 20)
        outcome = Outcome(meter.cost(_size(self._stdout)), _both_ends(self._stderr), line, status, fault)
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
                return None, self._child.returncode if ready else None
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


def run(launch: Launch, limits: Limits, printed: IO[bytes]) -> Outcome:
    """Run a process to its end."""
    process = Process(launch)
    try:
        return process.watch(limits, printed)
    finally:
        process.close()


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"


def require_posix() -> None:
    if os.name != "posix":
        raise UsageError("solvers cannot be run on Windows itself: use WSL")


def usable_processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def kill_marked(variable: str, value: str) -> None:
    """End each process with this in its environment, even one that has left its session."""
    import psutil

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(variable) == value:
                process.kill()


class _Terminated(BaseException):
    """Unwinds the stack as Ctrl-C does. Hypothesis would take SystemExit for a failing test."""


@contextmanager
def exit_on_termination() -> Iterator[None]:
    """Make SIGTERM and SIGHUP run our clean-ups, where they would have ended us on the spot."""
    require_posix()
    numbers = [number for number in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(number) is signal.SIG_DFL]
    received: list[int] = []

    def unwind(number: int, _frame: FrameType | None) -> None:
        received.append(number)
        if len(received) == 1:  # A second signal must not cut the clean-ups short.
            raise _Terminated(number)

    try:
        with _handled(numbers, unwind):
            yield
    except _Terminated as terminated:
        raise SystemExit(128 + terminated.args[0]) from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off Ctrl-C, SIGTERM and SIGHUP until the end of the block."""
    received: list[int] = []
    with _handled([signal.SIGINT, signal.SIGTERM, signal.SIGHUP], lambda number, _frame: received.append(number)):
        yield
    for number in received:
        signal.raise_signal(number)


@contextmanager
def _handled(numbers: Sequence[int], handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    with ExitStack() as restore:
        for number in numbers if threading.current_thread() is threading.main_thread() else ():
            restore.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _spawn(
    launch: Launch, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes], fds: dict[str, int]
) -> "subprocess.Popen[bytes]":
    try:
        return subprocess.Popen(
            launch.argv,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=launch.cwd,
            env={**launch.environment, **{name: str(fd) for name, fd in fds.items()}},
            pass_fds=tuple(fds.values()),
            start_new_session=True,
            preexec_fn=launch.before_exec,
        )
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise UsageError(f"cannot start {launch.argv[0]}: {getattr(error, 'strerror', error)}") from error


@contextmanager
def _exit_pipe(child: "subprocess.Popen[bytes]") -> Iterator[int]:
    """A descriptor that becomes readable when the child has exited. Leaving the block waits for that."""
    ended, alive = os.pipe()

    def wait() -> None:
        child.wait()
        os.close(alive)

    waiter = threading.Thread(target=wait, daemon=True)
    waiter.start()
    try:
        yield ended
    finally:
        waiter.join()
        os.close(ended)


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


class _Meter:
    """The time and memory of a process tree. Time counts while it computes or sleeps, not while it queues."""

    def __init__(self, pid: int, limits: Limits) -> None:
        self._pid, self._limits = pid, limits
        self._started = self._polled = time.monotonic()
        self._seconds, self._memory = 0.0, 0
        self._cpu: float | None = None

    def cost(self, output_bytes: int) -> Cost:
        return Cost(self._seconds + min(POLL_SECONDS, time.monotonic() - self._polled), self._memory, output_bytes)

    def read(self) -> Fault | None:
        """Take a reading, and say which limit it breaks."""
        memory, cpu, is_runnable = self._sample()
        now = time.monotonic()
        if self._cpu is None:
            self._seconds = POLL_SECONDS
        elif is_runnable or cpu > self._cpu:
            self._seconds += min(max(0.0, cpu - self._cpu), now - self._polled + POLL_SECONDS / 5)
        else:
            self._seconds += now - self._polled
        self._polled, self._cpu, self._memory = now, cpu, max(memory, self._memory)
        if memory > self._limits.memory_bytes:
            return Fault(Ending.MEMORY, f"used more than the limit of {self._limits.memory_bytes >> 20} MB of memory")
        if max(self._seconds, (now - self._started) / PATIENCE) > self._limits.seconds:
            return Fault(Ending.TIMEOUT, f"gave no answer within the limit of {self._limits.seconds:.3g} s")
        return None

    def _sample(self) -> tuple[int, float, bool]:
        """The tree's memory and processor time, and whether any of it wants a processor."""
        import psutil  # Most calls end before the first reading.

        tree, memory, shared_out, cpu, is_runnable = [], 0, 0, 0.0, False
        with suppress(psutil.Error):
            tree = [root := psutil.Process(self._pid), *root.children(recursive=True)]
        for process in tree:
            with suppress(psutil.Error), process.oneshot():
                memory += process.memory_info().rss
                cpu += sum(process.cpu_times()[:4])
                # On macOS every process is reported as running.
                is_runnable |= psutil.LINUX and process.status() == psutil.STATUS_RUNNING
        if memory <= self._limits.memory_bytes or len(tree) == 1:
            return memory, cpu, is_runnable
        # That sum counts a shared page once for each process. The true figure is slower to get.
        for process in tree:
            with suppress(psutil.Error):
                pages = process.memory_full_info()
                shared_out += getattr(pages, "pss", pages.uss)
        return shared_out, cpu, is_runnable
