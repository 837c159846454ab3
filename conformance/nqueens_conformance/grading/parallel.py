"""Do numbered jobs in forked processes. A job that ends its process costs only its own result.

The standard library's pools do not fit: one lost process breaks them, and they cannot stop a job that has begun.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from nqueens_conformance.solvers.process import end_launchers, exit_on_termination, stopping_signals, uninterrupted

Done = TypeVar("Done")


def in_parallel(job: Callable[[int], Done], count: int, at_once: int) -> Generator[tuple[int, Done | None], None, None]:
    """Each number below `count` with its result, as they finish, or with None if its process ended.

    Closing the generator ends the jobs that are running, and waits for their clean-ups.
    """
    waiting = list(range(count))[::-1]
    workers: list[BaseProcess] = []
    idle: list[Any] = []
    busy: dict[Any, int] = {}
    try:
        while waiting or busy:
            while waiting and len(busy) < at_once:
                pipe = idle.pop() if idle else _start_worker(job, workers)
                busy[pipe] = waiting.pop()
                with suppress(OSError):  # A worker that has ended is noticed below.
                    pipe.send(busy[pipe])
            for pipe in wait(list(busy)):
                yield busy.pop(pipe), _receive(pipe, idle)
    finally:
        with uninterrupted():
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()


def _start_worker(job: Callable[[int], object], workers: list[BaseProcess]) -> Any:
    """Add a process to `workers`, and give our end of the pipe to it."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(job, theirs, ours))
    with theirs, _signals_held():
        worker.start()
        workers.append(worker)
    return ours


def _receive(pipe: Any, idle: list[Any]) -> Any:
    try:
        result = pipe.recv()
    except (EOFError, OSError):
        pipe.close()
        return None
    idle.append(pipe)
    return result


@contextmanager
def _signals_held() -> Iterator[None]:
    """A signal to us waits until the new worker is recorded, and one to the worker until it can clean up."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, stopping_signals())
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(job: Callable[[int], object], pipe: Any, parents_end: Any) -> None:
    parents_end.close()  # Or we would wait for ever if the parent were killed.
    # Only the parent acts on a signal to its group. It then sends us one SIGTERM, and no other may get in the way.
    os.setpgid(0, 0)
    for number in stopping_signals():
        signal.signal(number, signal.SIG_DFL)
    with exit_on_termination(), suppress(EOFError, ConnectionError):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, stopping_signals())
        try:
            while True:
                pipe.send(job(pipe.recv()))
        finally:
            end_launchers()
