"""Measure a running process and its descendants, and hold them to their limits."""

import time
from contextlib import suppress

from nqueens_conformance.solvers.replies import Cost, Ending, Fault, Limits

POLL_SECONDS = 0.05
PATIENCE = 10
"""However busy the machine, no call outlasts this many times its limit."""


class Meter:
    """The time and memory of a process tree. Time counts while it computes or sleeps, not while it queues."""

    def __init__(self, pid: int, limits: Limits) -> None:
        self._pid, self._limits = pid, limits
        self._started = self._polled = time.monotonic()
        self._seconds, self._memory = 0.0, 0
        self._cpu: float | None = None
        self._written, self._written_at, self._idle = 0, 0.0, 0.0

    def cost(self, output_bytes: int) -> Cost:
        return Cost(self._seconds + min(POLL_SECONDS, time.monotonic() - self._polled), self._memory, output_bytes)

    def read(self, output_bytes: int) -> Fault | None:
        """Take a reading, and say which limit it breaks."""
        memory, cpu, is_runnable = self._sample()
        now = time.monotonic()
        if self._cpu is None:
            self._seconds = POLL_SECONDS
        elif is_runnable or cpu > self._cpu:
            self._seconds += min(max(0.0, cpu - self._cpu), now - self._polled + POLL_SECONDS / 5)
        else:
            self._seconds += now - self._polled
            self._idle += now - self._polled
        if output_bytes > self._written:
            self._written, self._written_at = output_bytes, self._seconds
        self._polled, self._cpu, self._memory = now, cpu, max(memory, self._memory)
        if memory > self._limits.memory_bytes:
            return Fault(Ending.MEMORY, f"used more than the limit of {self._limits.memory_bytes >> 20} MB of memory")
        if max(self._seconds, (now - self._started) / PATIENCE) > self._limits.seconds:
            message = f"gave no answer within the limit of {self._limits.seconds:.3g} s"
            return Fault(Ending.TIMEOUT, message, is_paced=min(self._idle, self._written_at) > self._seconds / 2)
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
