"""Serve calls to a Python function. Each sequence of calls runs in a fork that loads the solver afresh.

    __main__.py function SETTINGS

It speaks the protocol of `solvers/protocol.py`. SETTINGS is a JSON object, which `python.py` writes.
"""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from itertools import islice
from json import dumps, loads  # Bound now, since a solver may replace what the module holds.

from . import calling, errors, loading, starting, values

TYPE_CHECKING = False  # Importing typing would cost each start more than the rest of the worker.
if TYPE_CHECKING:
    from typing import IO, Any

RELOAD = 213
"""A fork's exit status when it has been asked for a fresh start."""
WATCHED_VALUES = 3
"""So many of the latest returned values are watched for a change by a later call."""


class Session:
    """The calls that are made between one fresh start and the next."""

    def __init__(self, solver: calling.Solver, counted_name: str | None) -> None:
        self._solver, self._counted_name = solver, counted_name
        self._paused: list[tuple[int, list[object], Iterator[object], list[int]]] = []
        self._earlier: list[tuple[int, object]] = []

    def serve(self, verb: str, *words: str) -> dict[str, Any]:
        if verb == "apply":
            from . import predicate  # Its imports would slow every other solver's start.

            return predicate.apply(self._solver.function(int(words[0])), int(words[0]), words[1])
        watched = [(n, value, _snapshot(value)) for n, value in self._earlier]
        message = self._resume() if verb == "resume" else self._call(*words if verb == "begin" else ("", *words))
        if message["type"] == "value":
            message["changed"] = next((n for n, value, before in watched if _snapshot(value) != before), None)
        return message

    def _call(self, pause_after: str, size: str, *rows: str) -> dict[str, Any]:
        n, calls = int(size), [0]
        self._count_calls(calls)
        value, instance = self._solver.call(list(rows) or n)
        if isinstance(value, Iterator) and pause_after:
            self._paused.append((n, list(islice(value, int(pause_after))), value, calls))
            sys.setprofile(None)
            return {"type": "paused"}
        return self._finish(n, list(value) if isinstance(value, Iterator) else value, instance, calls)

    def _resume(self) -> dict[str, Any]:
        n, items, rest, calls = self._paused.pop(0)
        self._count_calls(calls)
        return self._finish(n, [*items, *rest], None, calls)

    def _finish(self, n: int, value: object, instance: object, calls: list[int]) -> dict[str, Any]:
        sys.setprofile(None)
        self._earlier = [*self._earlier, (n, value)][-WATCHED_VALUES:]
        may_keep_answer = instance is not None and (value is None or isinstance(value, bool))
        return {
            "type": "value",
            "value": values.plain(value),
            "attributes": values.attributes_of(instance) if may_keep_answer else None,
            "calls": calls[0] if self._counted_name else None,
        }

    def _count_calls(self, calls: list[int]) -> None:
        """A profiler sees nested functions and early-bound names, which patching the module would miss."""
        wanted = f".{self._counted_name}"
        last_part = wanted.rpartition(".")[2]

        def count(frame: Any, event: str, _argument: object) -> None:
            if event == "call" and frame.f_code.co_name == last_part:
                qualified = getattr(frame.f_code, "co_qualname", wanted).replace(".<locals>", "")
                calls[0] += f".{qualified}".endswith(wanted)

        if self._counted_name:
            sys.setprofile(count)


def _snapshot(value: object) -> str:
    return dumps(values.plain(value))


def run_session(loader: loading.Loader, requests: IO[bytes], replies: IO[bytes]) -> None:
    own_pid, library_path = os.getpid(), sys.path[:]

    def send(message: dict[str, Any]) -> None:
        for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
            if stream and not getattr(stream, "closed", False):
                getattr(stream, "flush", object)()
        if os.getpid() != own_pid:
            os._exit(0)  # The solver forked, and both halves came back here.
        replies.write(dumps(message).encode() + b"\n")
        replies.flush()

    try:
        solver = calling.Solver(*loader.load(), loader.settings["same_instance"])
        session = Session(solver, loader.settings["count_calls"])
        send({"type": "loaded"})
        while (words := requests.readline().decode().split()) != ["load"]:
            send(session.serve(*words))
        os._exit(RELOAD)
    except BaseException as error:
        sys.setprofile(None)
        sys.path[:] = library_path  # The solver's folder may hold a module with the name of one that we need now.
        send(errors.describe(error, loader.unset))


def main() -> None:
    settings = loads(sys.argv[1])
    request_fd, reply_fd = starting.open_channel()
    for name in settings.get("preloaded", ()):
        __import__(name)
    loader = loading.Loader(settings)
    gc.freeze()
    os.write(reply_fd, b'{"type": "hello", "protocol": 1, "pause": true, "reload": true, "apply": true}\n')
    with open(request_fd, "rb") as requests, open(reply_fd, "wb") as replies:
        status = RELOAD if requests.readline() else 0
        while status == RELOAD:
            if (pid := os.fork()) == 0:
                try:
                    run_session(loader, requests, replies)
                finally:
                    os._exit(1)
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        replies.write(dumps({"type": "ended", "status": status}).encode() + b"\n")
