"""Run a Python program again and again, each time in a fork of one interpreter.

    __main__.py program FILE PACKAGE MODULES [FOLDER...]

MODULES are imported beforehand, and the FOLDERs go first on the program's path. Each request is a line with the
program's arguments, and then a line with its standard input in hexadecimal. The reply is its exit status.
Every import here costs each certification its time, so there are few.
"""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from types import CodeType

from . import starting


def serve() -> list[str]:
    """Return only in a fork, with the arguments for one run."""
    request_fd, reply_fd = starting.open_channel()
    with open(request_fd, "rb") as requests, open(reply_fd, "wb", buffering=0) as replies:
        replies.write(b'{"type": "hello", "protocol": 1}\n')
        for arguments in requests:
            # Standard input is a file, which each run reads from its start.
            os.ftruncate(0, 0)
            os.pwrite(0, bytes.fromhex(requests.readline().decode()), 0)
            os.lseek(0, 0, os.SEEK_SET)
            if (pid := os.fork()) == 0:
                return arguments.decode().split()
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            end_strays()
            replies.write(b"%d\n" % status)
    raise SystemExit


def end_strays() -> None:
    """End what a run has left behind in our process group, which could write into the next run's output."""
    if os.getpgrp() == os.getpid():
        handler = signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.killpg(os.getpid(), signal.SIGTERM)
        signal.signal(signal.SIGTERM, handler)


def run(code: CodeType, package: str) -> object:
    """Run the program as the main module, and give what it would pass to `sys.exit`."""
    try:
        exec(code, starting.new_main(code.co_filename, "__main__", package))
    except SystemExit as stop:
        return stop.code
    except Exception as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        return 1
    return None


def leave(status: object, has_imported: bool) -> None:
    """The interpreter's own exit takes ten times as long as a fork, so it is skipped where it has nothing to do.

    It has, if there may be threads to join, `atexit` functions to call, or files and other objects to finalize.
    """
    is_plain = sys.stdout is sys.__stdout__ and not has_imported and {"threading", "atexit"}.isdisjoint(sys.modules)
    if (
        status not in (None, 0)
        or not is_plain
        or any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))
    ):
        raise SystemExit(status)
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(0)


def main() -> None:
    file, package, modules, *folders = sys.argv[1:]
    for name in modules.split():
        __import__(name)
    with open(file, "rb") as source:
        text = source.read()
    code = compile(text, file, "exec", dont_inherit=True)
    if b"sleep" in text and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # As on a terminal, or an animation would look like a hang.
    loaded = len(sys.modules)
    gc.freeze()  # Otherwise each fork's collector would touch, and so copy, all of our memory.
    sys.argv = [file, *serve()]
    sys.path[:0] = folders
    status = run(code, package)
    leave(status, has_imported=len(sys.modules) > loaded)
