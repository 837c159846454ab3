"""A solver that is a function, called through a worker that speaks `protocol.py`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import IO

from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.solvers import protocol
from nqueens_conformance.solvers.process import Launch, Observation, Process, describe_status
from nqueens_conformance.solvers.replies import Applied, Cost, Ending, Fault, Limits, Reply, Returned, Setup
from nqueens_conformance.solvers.workspace import Workspace

START_SECONDS = 10

Diagnose = Callable[[Fault, str], Fault]
"""Takes the fault of a process that died and its standard error, and gives the fault with what that adds."""


class Worker:
    """A process that says hello and then answers each request with a line. It is started again after a `stop`."""

    def __init__(self, workspace: Workspace) -> None:
        self._process: Process | None = None
        workspace.cleanup.callback(self.stop)

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self, launch: Launch, limits: Limits) -> protocol.Hello:
        """Raises UsageError if it does not start, since none of the solver's code has run yet."""
        self._process = Process(launch, protocol.CHANNEL)
        # The time limit is for the solver, and a short one must not cut an interpreter's start short.
        outcome = self._process.watch(replace(limits, seconds=max(limits.seconds, START_SECONDS)), BytesIO())
        hello = outcome.line and protocol.parse_message(outcome.line)
        if isinstance(hello, protocol.Unusable):
            raise UsageError(hello.message)
        if not isinstance(hello, protocol.Hello) or hello.protocol != protocol.VERSION:
            said = " ".join(excerpt(outcome.stderr.splitlines()[:3]))
            raise UsageError(f"{launch.argv[0]} did not start the program that calls the solver. {said}".strip())
        return hello

    def ask(self, request: bytes, limits: Limits, printed: IO[bytes]) -> Observation:
        assert self._process
        self._process.send(request)
        return self._process.watch(limits, printed)

    def stop(self) -> None:
        if self._process:
            self._process.close()
            self._process = None


def reply_of(message: protocol.Message | Fault, begun: Reply, resume: Callable[[], Reply]) -> Reply:
    """Add what a worker said about a call to the reply that holds its case, output and cost."""
    match _as_fault(message):
        case protocol.Value(value, attributes, calls, changed):
            return replace(begun, returned=Returned(value, attributes), calls=calls, changed=changed)
        case Applied() as applied:
            return replace(begun, applied=applied)
        case protocol.Paused():
            return replace(begun, resume=resume)
        case Fault() as fault:
            return replace(begun, fault=fault)
    raise UsageError(f"the process that calls the solver answered a call with {message}")


def _as_fault(message: protocol.Message | Fault) -> protocol.Message | Fault:
    """An error of the solver's becomes a Fault, and one in our way of calling it a UsageError."""
    match message:
        case protocol.Unusable(reason):
            raise UsageError(reason)
        case protocol.Raised(summary, trace, ending, is_deliberate, is_out_of_stack):
            fault = Fault(Ending[ending], f"raised {summary}", excerpt(trace.splitlines()))
            return replace(fault, is_deliberate=is_deliberate, is_out_of_stack=is_out_of_stack)
    return message


class WorkerSolver:
    """With `types_n`, each call is made in a new process, which finds n on its standard input too."""

    def __init__(
        self, argv: Sequence[str], setup: Setup, workspace: Workspace, diagnose: Diagnose, types_n: bool = False
    ) -> None:
        self.setup, self._types_n = setup, types_n
        self._argv, self._workspace, self._diagnose = argv, workspace, diagnose
        self._worker = Worker(workspace)
        self._hello = protocol.Hello(protocol.VERSION)

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        if (is_fresh or not self._worker.is_running) and (fault := self._load(case, limits)):
            return Reply(case, BytesIO(), fault=replace(fault, message=f"{fault.message} while it was being loaded"))
        if case.arguments is not None and not self._hello.apply:
            raise UsageError("--task safe is for a Python function, named as FILE.py:NAME")
        request = protocol.call_request(case, pause_after if self._hello.pause else None)
        return self._reply(request, case, limits, self._workspace.new_file())

    def _load(self, case: Case, limits: Limits) -> Fault | None:
        """Bring the solver to a fresh start. What it prints meanwhile is no answer."""
        if self._types_n or not self._hello.reload:
            self._worker.stop()
        if not self._worker.is_running:
            typed = b"%d\n" % case.n if self._types_n else b""
            self._hello = self._worker.start(self._workspace.launch(self._argv, typed), limits)
        message, _ = self._exchange(protocol.LOAD, limits, BytesIO())
        return message if isinstance(message, Fault) else None

    def _reply(self, request: bytes, case: Case, limits: Limits, printed: IO[bytes]) -> Reply:
        message, cost = self._exchange(request, limits, printed)
        return reply_of(
            message, Reply(case, printed, cost=cost), partial(self._reply, protocol.RESUME, case, limits, printed)
        )

    def _exchange(self, request: bytes, limits: Limits, printed: IO[bytes]) -> tuple[protocol.Message | Fault, Cost]:
        """Send one request and wait for its message. After a fault the worker is ended."""
        outcome = self._worker.ask(request, limits, printed)
        said = protocol.Ended(outcome.status or 0) if outcome.line is None else protocol.parse_message(outcome.line)
        message = _as_fault(outcome.fault or said)
        if isinstance(message, protocol.Ended):
            ending = Ending.CRASHED if message.status else Ending.EXITED
            died = Fault(ending, f"{describe_status(message.status)} instead of returning")
            message = self._diagnose(died, outcome.stderr)
        if isinstance(message, Fault):
            self._worker.stop()
        return message, outcome.cost
