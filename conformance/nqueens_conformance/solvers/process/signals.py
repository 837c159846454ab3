"""Let our clean-ups run, whichever signal stops us."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from types import FrameType

from nqueens_conformance.solvers.process.system import require_posix


class _Terminated(BaseException):
    """Unwinds the stack as Ctrl-C does. Hypothesis would take SystemExit for a failing test."""


@contextmanager
def cleaning_up() -> Iterator[ExitStack]:
    """A stack of clean-ups that run to their end, however the block is left."""
    cleanup = ExitStack()
    with exit_on_termination():
        try:
            yield cleanup
        finally:
            with uninterrupted():
                cleanup.close()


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
    with _handled(stopping_signals(), lambda number, _frame: received.append(number)):
        yield
    for number in received:
        signal.raise_signal(number)


def stopping_signals() -> tuple[int, ...]:
    """Not a constant, since Windows has no SIGHUP."""
    return signal.SIGINT, signal.SIGTERM, signal.SIGHUP


@contextmanager
def _handled(numbers: Sequence[int], handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    with ExitStack() as restore:
        for number in numbers if threading.current_thread() is threading.main_thread() else ():
            restore.callback(signal.signal, number, signal.signal(number, handler))
        yield
