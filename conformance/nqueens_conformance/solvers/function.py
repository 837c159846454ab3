"""A solver that is a Python callable, reached through `worker.py` in a child process."""

import io
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.child import Child, describe_status
from nqueens_conformance.solvers.replies import Fault, Limits, Reply, Returned, Step
from nqueens_conformance.solvers.target import Function, candidates, is_file
from nqueens_conformance.solvers.workspace import Workspace
from nqueens_conformance.verdict.report import Kind

WORKER = Path(__file__).with_name("worker") / "main.py"

Message = dict[str, Any]


class _Stopped(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class FunctionSolver:
    def __init__(self, function: Function, workspace: Workspace, python: str | None, count_calls: str | None) -> None:
        self.function, self.workspace, self.python = function, workspace, python or sys.executable
        if is_file(function.source) and not Path(function.source).is_file():
            raise UsageError(f"there is no file {function.source}")
        if not function.name:
            raise UsageError(f"name the solver as {function.source}:NAME. {candidates(function.source)}")
        self.settings = {
            "file" if is_file(function.source) else "module": function.source,
            "name": function.name,
            "search_path": [os.getcwd(), *function.search_path],
            "count_calls": count_calls,
        }
        if "file" in self.settings:
            self.settings["file"] = os.path.abspath(function.source)
        self.worker: _Worker | None = None
        workspace.cleanup.callback(self._stop_worker)

    def run(self, steps: Sequence[Step], limits: Callable[[Case], Limits]) -> list[Reply]:
        first = next(step.case for step in steps if step.case)
        finished: dict[int, Reply] = {}
        paused: list[tuple[int, Reply]] = []
        run = Reply(first, self.workspace.new_file())
        try:
            self._request({"begin": self.settings, "watch": len(steps) > 1}, limits(first), io.BytesIO())
            for index, step in enumerate(steps):
                if step.case:
                    run = Reply(step.case, self.workspace.new_file())
                    request = {"call": index, "given": _argument(step.case), "pause_after": step.pause_after}
                elif paused:
                    index, run = paused.pop(0)
                    request = {"resume": index}
                else:
                    continue
                reply, run = self._call(request, run, limits(run.case))
                if reply.get("paused"):
                    paused.append((index, run))
                else:
                    finished[index] = run
            changed = self._request({"end": True}, limits(run.case), io.BytesIO())["changed"]
        except _Stopped as stopped:
            self._stop_worker()
            return [*finished.values(), replace(run, fault=stopped.fault)]
        return [replace(run, has_changed=index in changed) for index, run in finished.items()]

    def _call(self, request: Message, run: Reply, limits: Limits) -> tuple[Message, Reply]:
        returned = self.workspace.new_file()
        started = time.monotonic()
        reply = self._request(request, limits, run.printed, returned)
        kind = reply.get("returned")
        # What an object kept in its attributes is its answer only if it gave no other.
        has_value = kind == "value" or (kind == "kept" and not run.printed.tell())
        returned.seek(0)
        return reply, replace(
            run,
            returned=Returned(returned.read().decode() if has_value else None),
            seconds=time.monotonic() - started,
            calls=reply.get("calls"),
        )

    def _request(
        self, request: Message, limits: Limits, printed: IO[bytes], returned: IO[bytes] | None = None
    ) -> Message:
        self.worker = self.worker or _Worker(self.python, self.workspace)
        reply = self.worker.exchange(request, limits, printed, returned or printed)
        if "usage" in reply:
            advice = f" {candidates(self.function.source)}" if is_file(self.function.source) else ""
            raise UsageError(f"{reply['usage']}.{advice}")
        if "raised" in reply:
            kind = {"SystemExit": Kind.EXITED, "MemoryError": Kind.MEMORY}.get(reply["type"], Kind.CRASHED)
            when = " while it was being imported" * ("begin" in request)
            raise _Stopped(Fault(kind, f"raised {reply['raised']}{when}", reply["traceback"].encode(errors="replace")))
        return reply

    def _stop_worker(self) -> None:
        if self.worker:
            self.worker.pipes.close()
            self.worker = None


class _Worker:
    """The pipes to one worker: requests to it; replies and returned values from it."""

    def __init__(self, python: str, workspace: Workspace) -> None:
        with ExitStack() as pipes, ExitStack() as far_ends:
            (requests, self.requests), (self.replies, replies), (self.values, values) = (os.pipe() for _ in range(3))
            for ours, theirs in ((self.requests, requests), (self.replies, replies), (self.values, values)):
                pipes.callback(os.close, ours)
                far_ends.callback(os.close, theirs)
            fds = requests, replies, values
            self.child = Child([python, str(WORKER), *map(str, fds)], workspace, fds=fds)
            pipes.callback(self.child.close)
            self.pipes = pipes.pop_all()
        self.python = python
        self.has_greeted = False

    def exchange(self, request: Message, limits: Limits, printed: IO[bytes], returned: IO[bytes]) -> Message:
        """Send one request and wait for its reply. Anything else that happens is the solver's fault."""
        self.child.stderr_tail = b""
        with suppress(BrokenPipeError):
            os.write(self.requests, json.dumps(request).encode() + b"\n")
        replies = io.BytesIO()
        sinks = {self.child.stdout.fileno(): printed, self.values: returned, self.replies: replies}
        fault = self.child.watch(limits, sinks, lambda: replies.getvalue().endswith(b"\n"))
        # The worker greets with a blank before it touches the solver.
        self.has_greeted |= replies.getvalue().startswith(b" ")
        if not fault and not self.has_greeted:
            said = self.child.stderr_tail.decode(errors="replace").strip()[-300:]
            raise UsageError(f"{self.python} does not run as Python 3.9 or later. {said}")
        reply: Message = {"status": self.child.process.returncode or 0}
        with suppress(ValueError, IndexError, TypeError):
            reply = dict(json.loads(replies.getvalue().splitlines()[0]))
        if not fault and "status" in reply:
            kind = Kind.CRASHED if reply["status"] else Kind.EXITED
            fault = Fault(kind, f"{describe_status(reply['status'])} instead of returning")
        if fault:
            raise _Stopped(replace(fault, stderr=self.child.stderr_tail))
        return reply


def _argument(case: Case) -> int | list[str]:
    return case.n if case.rows is None else list(case.rows)
