"""One child process and its descendants, under limits."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import IO

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.replies import Fault, Limits
from nqueens_conformance.solvers.workspace import Workspace
from nqueens_conformance.verdict.report import Kind

POLL_SECONDS = 0.05
STDERR_TAIL = 1 << 13
STDERR_BYTES = 1 << 26
"""Standard error may take this much even where the output limit is lower."""
PATIENCE = 10
"""However busy the machine, no call outlasts this many times its limit."""


class Child:
    def __init__(self, argv: Sequence[str], workspace: Workspace, given: bytes = b"", fds: Sequence[int] = ()) -> None:
        try:
            self.process = subprocess.Popen(
                argv,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                cwd=workspace.cwd,
                env=workspace.environment,
                pass_fds=fds,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot start {argv[0]}: {getattr(error, 'strerror', error)}") from error
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self.stdout, self.stderr = self.process.stdout, self.process.stderr
        self.stderr_tail = b""
        with suppress(BrokenPipeError), self.process.stdin as stdin:
            stdin.write(given)

    def watch(self, limits: Limits, sinks: Mapping[int, IO[bytes]], is_done: Callable[[], bool]) -> Fault | None:
        """Copy each pipe to its sink until the process ends or `is_done`. A stray child may hold the pipes open."""
        meter = _Meter(self.process.pid, limits)
        written = errors = 0
        is_ending = False
        with selectors.DefaultSelector() as selector:
            for pipe in (*sinks, self.stderr.fileno()):
                selector.register(pipe, selectors.EVENT_READ)
            while True:
                is_ending = is_ending or is_done() or self._has_exited(wait=not selector.get_map())
                ready = selector.select(0 if is_ending or not selector.get_map() else POLL_SECONDS / 2)
                for key, _ in ready:
                    data = os.read(key.fd, 1 << 20)
                    if not data:
                        selector.unregister(key.fd)
                    elif key.fd in sinks:
                        written += sinks[key.fd].write(data)
                    else:
                        errors += len(data)
                        self.stderr_tail = (self.stderr_tail + data)[-STDERR_TAIL:]
                if written > limits.output_bytes or errors > max(limits.output_bytes, STDERR_BYTES):
                    stream, size = (
                        ("output", limits.output_bytes) if written > limits.output_bytes else ("error", errors)
                    )
                    return Fault(Kind.FLOOD, f"wrote more than {size >> 20} MB to standard {stream}")
                if is_ending and not ready:
                    return None
                if fault := meter.read():
                    return fault

    def close(self) -> None:
        self._kill_group()
        self.process.wait()
        self.stdout.close()
        self.stderr.close()

    def _has_exited(self, wait: bool) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(POLL_SECONDS if wait else 0)
            self._kill_group()
        return self.process.returncode is not None

    def _kill_group(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"


class _Meter:
    """The time and memory of a process tree."""

    def __init__(self, pid: int, limits: Limits) -> None:
        self.pid, self.limits = pid, limits
        self.started = self.polled = time.monotonic()
        self.excused = 0.0
        self.cpu: float | None = None

    def read(self) -> Fault | None:
        now = time.monotonic()
        if now - self.polled < POLL_SECONDS:
            return None
        memory, cpu, is_running = self._poll()
        if self.limits.is_patient and self.cpu is not None and (is_running or cpu > self.cpu):
            self.excused += now - self.polled - max(0.0, cpu - self.cpu)
        self.polled, self.cpu = now, cpu
        if memory > self.limits.memory_bytes:
            return Fault(Kind.MEMORY, f"used more than {self.limits.memory_bytes >> 20} MB of memory")
        elapsed = now - self.started
        if max(elapsed - max(self.excused, 0), elapsed / PATIENCE) > self.limits.seconds:
            return Fault(Kind.TIMEOUT, f"gave no answer within {self.limits.seconds:g} s")
        return None

    def _poll(self) -> tuple[int, float, bool]:
        import psutil  # Most calls end before the first poll.

        memory, cpu, is_running = 0, 0.0, False
        with suppress(psutil.Error):
            root = psutil.Process(self.pid)
            for process in (root, *root.children(recursive=True)):
                with suppress(psutil.Error), process.oneshot():
                    memory += process.memory_info().rss
                    cpu += sum(process.cpu_times()[:4])
                    is_running |= process.status() == psutil.STATUS_RUNNING
        return memory, cpu, is_running
