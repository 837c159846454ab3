"""Serve calls to a Python solver. Each sequence of calls runs in a fork that imports the solver afresh.

It speaks the protocol of `solvers/protocol.py`.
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

    from nqueens_conformance.solvers.languages.python_worker import loading, values
else:
    import loading
    import values

RELOAD = 213
"""A fork's exit status when it has been asked for a fresh start."""
WATCHED_VALUES = 3
ENDINGS = ((SystemExit, "EXITED"), (MemoryError, "MEMORY"), (EOFError, "WANTS_INPUT"), (BaseException, "CRASHED"))


class Session:
    def __init__(self, settings: dict[str, Any]) -> None:
        self.solver = loading.load(settings)
        self.counted_name = settings["count_calls"]
        self.paused: list[tuple[int, list[object], Iterator[object], list[int]]] = []
        self.earlier: list[tuple[int, object]] = []

    def serve(self, verb: str, *words: str) -> dict[str, Any]:
        self.watched = [(n, kept, json.dumps(values.plain(kept))) for n, kept in self.earlier]
        if verb == "resume":
            n, items, rest, calls = self.paused.pop(0)
            self._count_calls(calls)
            return self._finish(n, [*items, *rest], calls)
        pause_after, size, *rows = words if verb == "begin" else ("", *words)
        n, calls = int(size), [0]
        self._count_calls(calls)
        value = self.solver(rows or n)
        if isinstance(value, Iterator) and pause_after:
            self.paused.append((n, list(islice(value, int(pause_after))), value, calls))
            return {"type": "paused"}
        return self._finish(n, list(value) if isinstance(value, Iterator) else value, calls)

    def _finish(self, n: int, value: object, calls: list[int]) -> dict[str, Any]:
        sys.setprofile(None)
        attributes = None
        if isinstance(value, loading.Kept):
            value, attributes = value.value, values.attributes_of(value.instance)
        changed = next((size for size, kept, was in self.watched if json.dumps(values.plain(kept)) != was), None)
        self.earlier = [*self.earlier, (n, value)][-WATCHED_VALUES:]
        count = calls[0] if self.counted_name else None
        return {
            "type": "value",
            "value": values.plain(value),
            "attributes": attributes,
            "calls": count,
            "changed": changed,
        }

    def _count_calls(self, calls: list[int]) -> None:
        """A profiler sees nested functions and early-bound names, which patching the module would miss."""
        wanted = f".{self.counted_name}"
        last_part = wanted.rpartition(".")[2]

        def count(frame: Any, event: str, _argument: object) -> None:
            if event == "call" and frame.f_code.co_name == last_part:
                qualified = getattr(frame.f_code, "co_qualname", wanted).replace(".<locals>", "")
                calls[0] += f".{qualified}".endswith(wanted)

        if self.counted_name:
            sys.setprofile(count)


def describe(error: BaseException) -> dict[str, Any]:
    """The error with the solver's own frames only."""
    import traceback

    if isinstance(error, loading.NotCallable):
        return {"type": "unusable", "message": str(error)}
    ours = (os.path.dirname(os.path.abspath(__file__)), "<frozen importlib")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    summary = traceback.format_exception_only(type(error), error)
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames[-20:])] if frames else []
    return {
        "type": "raised",
        "message": summary[-1].strip()[:300],
        "trace": "".join(lines + summary)[-8000:],
        "ending": next(ending for kind, ending in ENDINGS if isinstance(error, kind)),
        "is_deliberate": isinstance(error, (ValueError, AssertionError, SystemExit)),
    }


def run_session(settings: dict[str, Any], requests: IO[bytes], replies: IO[bytes]) -> None:
    own_pid, dumps = os.getpid(), json.dumps

    def send(message: dict[str, Any]) -> None:
        for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
            if stream and not getattr(stream, "closed", False):
                getattr(stream, "flush", object)()
        if os.getpid() != own_pid:
            os._exit(0)  # The solver forked, and both halves came back here.
        replies.write(dumps(message).encode() + b"\n")
        replies.flush()

    try:
        session = Session(settings)
        send({"type": "loaded"})
        while (words := requests.readline().decode().split()) != ["load"]:
            send(session.serve(*words))
        os._exit(RELOAD)
    except BaseException as error:
        sys.setprofile(None)
        send(describe(error))


def main() -> None:
    settings = json.loads(sys.argv[1])
    request_fd, reply_fd = (int(os.environ.pop(name)) for name in ("NQUEENS_REQUESTS", "NQUEENS_REPLIES"))
    # The solver's own modules may have the names of ours.
    del sys.path[0], sys.modules["loading"], sys.modules["values"]
    os.write(reply_fd, b'{"type": "hello", "protocol": 1, "pause": true, "reload": true}\n')
    with open(request_fd, "rb") as requests, open(reply_fd, "wb") as replies:
        status = RELOAD if requests.readline() else 0
        while status == RELOAD:
            if (pid := os.fork()) == 0:
                try:
                    run_session(settings, requests, replies)
                finally:
                    os._exit(1)
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        replies.write(json.dumps({"type": "ended", "status": status}).encode() + b"\n")


if __name__ == "__main__":
    main()
