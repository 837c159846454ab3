"""Serve calls to a Python solver. Each sequence of calls runs in a fork that imports the solver afresh.

Requests and replies are lines of JSON. Returned values go down a third pipe, as text for the one reader.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from itertools import islice

TYPE_CHECKING = False  # Importing typing would cost each start more than the rest of the worker.
if TYPE_CHECKING:
    from typing import IO, Any

    from nqueens_conformance.solvers.worker import loading, values
else:
    import loading
    import values

ENDED_IN_ORDER = 213
"""A fork's exit status once it has sent its last reply. A solver that exits with it is seen to time out."""


class Session:
    def __init__(self, settings: dict[str, Any], watch: bool, value_pipe: IO[bytes]) -> None:
        self.solver = loading.load(settings)
        self.counted_name = settings["count_calls"]
        self.watch, self.value_pipe = watch, value_pipe
        self.paused: dict[int, tuple[list[object], Iterator[object]]] = {}
        self.answers: dict[int, tuple[object, bytes]] = {}
        self.calls: dict[int, int] = {}

    def serve(self, request: dict[str, Any]) -> dict[str, Any]:
        index = request["call"] if "call" in request else request["resume"]
        self.calls.setdefault(index, 0)
        if self.counted_name:
            self._count_calls(index)
        if "resume" in request:
            items, rest = self.paused.pop(index)
            value: object = [*items, *rest]
        else:
            value = self.solver(request["given"])
        if isinstance(value, Iterator):
            if request["pause_after"] is not None:
                self.paused[index] = list(islice(value, request["pause_after"])), value
                return {"paused": True}
            value = list(value)
        sys.setprofile(None)
        kind, text = values.serialise(value)
        self.value_pipe.write(text)
        self.value_pipe.flush()
        if self.watch:
            self.answers[index] = value, values.serialise(value)[1]
        return {"returned": kind, "calls": self.calls[index] if self.counted_name else None}

    def changed(self) -> list[int]:
        return [index for index, (value, text) in self.answers.items() if values.serialise(value)[1] != text]

    def _count_calls(self, index: int) -> None:
        """A profiler sees nested functions and early-bound names, which patching the module would miss."""
        wanted = "." + self.counted_name
        last_part = wanted.rpartition(".")[2]

        def count(frame: Any, event: str, _argument: object) -> None:
            if event == "call" and frame.f_code.co_name == last_part:
                qualified = getattr(frame.f_code, "co_qualname", wanted).replace(".<locals>", "")
                self.calls[index] += f".{qualified}".endswith(wanted)

        sys.setprofile(count)


def describe(error: BaseException) -> dict[str, Any]:
    """The error with the solver's own frames only."""
    import traceback

    if isinstance(error, loading.NotCallable):
        return {"usage": str(error)}
    ours = (os.path.dirname(os.path.abspath(__file__)), "<frozen importlib")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    summary = traceback.format_exception_only(type(error), error)
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames[-20:])] if frames else []
    name = type(error).__name__
    return {"raised": summary[-1].strip()[:300], "type": name, "traceback": "".join(lines + summary)[-8000:]}


def run_session(first: dict[str, Any], requests: IO[bytes], replies: int, value_pipe: IO[bytes]) -> None:
    own_pid, dumps = os.getpid(), json.dumps

    def send(reply: dict[str, Any]) -> None:
        for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
            if stream and not getattr(stream, "closed", False):
                getattr(stream, "flush", object)()
        if os.getpid() != own_pid:
            os._exit(0)  # The solver forked, and both halves came back here.
        os.write(replies, dumps(reply).encode() + b"\n")

    try:
        session = Session(first["begin"], first["watch"], value_pipe)
        send({})
        while "end" not in (request := json.loads(requests.readline())):
            send(session.serve(request))
        send({"changed": session.changed()})
    except BaseException as error:
        sys.setprofile(None)
        send(describe(error))


def main() -> None:
    request_fd, replies, value_fd = map(int, sys.argv[1:])
    # The solver's own modules may have the names of ours.
    del sys.path[0], sys.modules["loading"], sys.modules["values"]
    os.write(replies, b" ")
    with open(request_fd, "rb") as requests, open(value_fd, "wb") as value_pipe:
        for line in requests:
            first = json.loads(line)
            if (pid := os.fork()) == 0:
                try:
                    run_session(first, requests, replies, value_pipe)
                    os._exit(ENDED_IN_ORDER)
                finally:
                    os._exit(1)
            if (status := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])) != ENDED_IN_ORDER:
                os.write(replies, json.dumps({"status": status}).encode() + b"\n")


if __name__ == "__main__":
    main()
