"""Start a process: by ourselves, or through a launcher if it is to be confined."""

import atexit
import os
import pickle
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.process import launcher


@dataclass(frozen=True)
class Launch:
    """Everything that starting a process takes."""

    argv: Sequence[str]
    environment: Mapping[str, str]
    scratch: Path
    cwd: Path | None = None
    stdin: bytes = b""
    ruleset: int | None = None
    """The descriptor of the Landlock rules that confine it."""


@dataclass(frozen=True)
class Child:
    pid: int
    ended: int
    """A descriptor that becomes readable when it has exited."""
    wait: Callable[[], int]
    """Gives its exit status."""


def start(launch: Launch, streams: Sequence[int], passed: Mapping[str, int]) -> AbstractContextManager[Child]:
    """`streams` are its three standard ones, and it finds each of `passed` in the environment variable of that name.

    Leaving the block waits for its exit.
    """
    if launch.ruleset is None:
        return _own_child(launch, streams, passed)
    return _launchers_child(launch, [launch.ruleset, *streams, *passed.values()], list(passed))


@contextmanager
def _own_child(launch: Launch, streams: Sequence[int], passed: Mapping[str, int]) -> Iterator[Child]:
    child = launcher.spawn(launch.argv, launch.environment, launch.cwd, streams, passed)
    if isinstance(child, str):
        raise UsageError(child)
    ended, alive = os.pipe()

    def wait() -> None:
        child.wait()
        os.close(alive)

    waiter = threading.Thread(target=wait, daemon=True)
    waiter.start()
    try:
        yield Child(child.pid, ended, child.wait)
    finally:
        waiter.join()
        os.close(ended)


class _Launcher:
    """A running `launcher.py`, which has one child at a time."""

    def __init__(self) -> None:
        self._line, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            argv = [sys.executable, "-I", "-S", "-X", f"utf8={sys.flags.utf8_mode}", launcher.__file__]
            self._process = subprocess.Popen(argv, stdin=theirs.fileno(), start_new_session=True)

    def start(self, launch: Launch, fds: Sequence[int], names: Sequence[str]) -> Child:
        request = list(launch.argv), dict(launch.environment), os.path.abspath(launch.cwd or os.curdir), names
        try:
            socket.send_fds(self._line, [pickle.dumps(request)], fds)
        except OSError as error:
            raise UsageError(f"cannot start {launch.argv[0]}: {error.strerror}") from error
        # The status stays on the line until `finish`, so that an interrupt cannot lose it.
        return Child(self._receive(), self._line.fileno(), partial(self._receive, socket.MSG_PEEK))

    def finish(self) -> bool:
        """Wait for the child's exit, and tell whether the launcher can start another."""
        with suppress(UsageError):
            self._receive()
            return True
        return False

    def close(self) -> None:
        self._line.close()
        self._process.kill()
        self._process.wait()

    def _receive(self, flags: int = 0) -> int:
        try:
            reply: int | str = pickle.loads(self._line.recv(launcher.MESSAGE_BYTES, flags))
        except (OSError, EOFError):
            reply = "the process that starts the solver was ended"
        if isinstance(reply, str):
            raise UsageError(reply)
        return reply


_idle: list[_Launcher] = []


@atexit.register
def end_launchers() -> None:
    """They are kept for the next process until then. A fork of ours must call this itself."""
    while _idle:
        _idle.pop().close()


@contextmanager
def _launchers_child(launch: Launch, fds: Sequence[int], names: Sequence[str]) -> Iterator[Child]:
    parent = _idle.pop() if _idle else _Launcher()
    is_ready = False
    try:
        yield parent.start(launch, fds, names)
        is_ready = parent.finish()
    finally:
        if is_ready:
            _idle.append(parent)
        else:
            parent.close()
