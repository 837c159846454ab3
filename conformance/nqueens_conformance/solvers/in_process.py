"""A Python callable that is called in our own process, so that coverage and mutmut see it run.

It has no fresh start and no limit on memory or output. The calls are made by the session of the Python worker.
"""

import inspect
import io
import json
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from nqueens_conformance.problem import Case
from nqueens_conformance.solvers import protocol
from nqueens_conformance.solvers.languages.python_worker import calling, errors
from nqueens_conformance.solvers.languages.python_worker.function import Session
from nqueens_conformance.solvers.replies import Cost, Ending, Fault, Limits, Reply, Setup
from nqueens_conformance.solvers.target import Source
from nqueens_conformance.solvers.worker import reply_of


class _OutOfTime(BaseException):
    """It is no Exception, so that the solver's own handlers let it through."""


class InProcessSolver:
    setup = Setup("in the test's own process", keeps_process=True)

    def __init__(self, solver: Callable[..., object], count_calls: str | None) -> None:
        named = solver.func if isinstance(solver, partial) else solver
        self.target = Source(named.__module__, getattr(named, "__qualname__", type(named).__qualname__))
        """The name that reports give it."""
        caller = calling.Solver(SimpleNamespace(solver=solver), "solver", same_instance=False)
        self._new_session = partial(Session, caller, count_calls)
        self._session = self._new_session()
        self._globals = getattr(inspect.unwrap(solver), "__globals__", {})

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        if is_fresh:
            self._session = self._new_session()
        # The session may set the global from which a predicate reads its size, and other tests need the old value.
        numbers = {name: value for name, value in self._globals.items() if type(value) is int}
        reply = self._reply(protocol.call_request(case, pause_after), case, limits, io.BytesIO())
        if case.arguments is not None:
            self._globals.update(numbers)
        return reply

    def _reply(self, request: bytes, case: Case, limits: Limits, printed: io.BytesIO) -> Reply:
        started = time.process_time()
        message = self._serve(request, limits.seconds, printed)
        begun = Reply(case, printed, cost=Cost(time.process_time() - started))
        return reply_of(message, begun, partial(self._reply, protocol.RESUME, case, limits, printed))

    def _serve(self, request: bytes, seconds: float, printed: io.BytesIO) -> protocol.Message | Fault:
        try:
            with _own_streams(printed), _time_limit(seconds):
                message = self._session.serve(*request.decode().split())
        except _OutOfTime:
            return Fault(Ending.TIMEOUT, f"gave no answer within the limit of {seconds:g} s")
        except (Exception, SystemExit) as error:
            message = errors.describe(error)
        # The copy keeps the answer as it is now, whatever the solver does with it later.
        return protocol.parse_message(json.dumps(message).encode())


@contextmanager
def _own_streams(printed: io.BytesIO) -> Iterator[None]:
    """Collect what is printed, and give no input. A profiler that counted calls is taken off again."""
    text, profiler = io.TextIOWrapper(printed, encoding="utf-8", errors="replace"), sys.getprofile()
    try:
        with redirect_stdout(text), patch.object(sys, "stdin", io.StringIO()):
            yield
    finally:
        sys.setprofile(profiler)
        text.detach()


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Raise _OutOfTime after so much processor time. Only the main thread gets signals, so others have no limit."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise _OutOfTime

    handler = signal.signal(signal.SIGPROF, stop)
    timer = signal.setitimer(signal.ITIMER_PROF, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, *timer)
        signal.signal(signal.SIGPROF, handler)
