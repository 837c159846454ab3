"""Start confined processes for the suite, one at a time. This is a script, and imports nothing of ours.

A child confines itself between fork and exec, and a fork costs in proportion to the parent's memory: for the suite
itself, several times what a compiled solver takes to run. So this small process is the parent. It is not confined,
and so its children can reach it no more than they can the suite.

Standard input is a socket. A request holds the command, environment, folder and the names of the descriptors to pass.
With it come descriptors: the ruleset, the three standard streams and those to pass. The reply is the child's id and
then its exit status, or else a message that says why it could not be started.
"""

import ctypes
import os
import pickle
import socket
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

MESSAGE_BYTES = 1 << 18
MOST_DESCRIPTORS = 8

_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION_3 = 0x20080522
_SYS_LANDLOCK_RESTRICT_SELF = 446


def spawn(
    argv: Sequence[str],
    environment: Mapping[str, str],
    cwd: str | os.PathLike[str] | None,
    streams: Sequence[int],
    passed: Mapping[str, int],
    before_exec: Callable[[], None] | None = None,
) -> subprocess.Popen[bytes] | str:
    """Start a process in a session of its own, or say why that cannot be done."""
    stdin, stdout, stderr = streams
    try:
        return subprocess.Popen(
            argv,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=cwd,
            env={**environment, **{name: str(fd) for name, fd in passed.items()}},
            pass_fds=tuple(passed.values()),
            start_new_session=True,
            preexec_fn=before_exec,
        )
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        return f"cannot start {argv[0]}: {getattr(error, 'strerror', error)}"


def confiner() -> Callable[[int], None]:
    """A function that holds its caller to a ruleset. All that it needs is made here, once and before any fork."""
    libc = ctypes.CDLL(None, use_errno=True)
    header, none = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0), (ctypes.c_uint32 * 6)()
    keep_from_gaining = partial(libc.prctl, _PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    # Root gives up its capabilities too, since many of them would get round Landlock.
    drop_capabilities = partial(libc.capset, header, none)
    restrict = partial(libc.syscall, ctypes.c_long(_SYS_LANDLOCK_RESTRICT_SELF))

    def confine(ruleset: int) -> None:
        if keep_from_gaining() or drop_capabilities() or restrict(ruleset, 0):
            raise OSError(ctypes.get_errno(), "cannot confine it")

    return confine


def serve(line: socket.socket) -> None:
    confine = confiner()
    while True:
        request, fds, _, _ = socket.recv_fds(line, MESSAGE_BYTES, MOST_DESCRIPTORS)
        if not request:
            return
        argv, environment, cwd, names = pickle.loads(request)
        ruleset, streams, passed = fds[0], fds[1:4], dict(zip(names, fds[4:], strict=True))
        child = spawn(argv, environment, cwd, streams, passed, partial(confine, ruleset))
        for fd in fds:
            os.close(fd)
        if isinstance(child, str):
            line.send(pickle.dumps(child))
        else:
            line.send(pickle.dumps(child.pid))
            line.send(pickle.dumps(child.wait()))


if __name__ == "__main__":
    with suppress(ConnectionError):
        serve(socket.socket(fileno=0))
