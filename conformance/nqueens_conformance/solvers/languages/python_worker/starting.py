"""What the worker for functions and the one for programs both do before any of the solver's code runs."""

from __future__ import annotations

import os
import sys


def open_channel() -> tuple[int, int]:
    """The descriptors of requests and of replies. No program that the solver starts inherits them."""
    requests, replies = (int(os.environ.pop(name)) for name in ("NQUEENS_REQUESTS", "NQUEENS_REPLIES"))
    os.set_inheritable(requests, False)
    os.set_inheritable(replies, False)
    return requests, replies


def new_main(file: str, name: str, package: str | None) -> dict[str, object]:
    """Make a new module the main one, so that `multiprocessing` finds the solver's file, and give its namespace."""
    module = sys.modules["__main__"] = sys.modules[name] = type(sys)(name)
    module.__file__, module.__package__ = file, package or None
    return vars(module)
