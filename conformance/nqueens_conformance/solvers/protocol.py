"""The lines that pass between us and a worker: the process that calls a function for us, in any language.

They travel on two descriptors of their own, whose numbers are in the environment variables of `CHANNEL`, so that
nothing that the solver prints can be mistaken for one. A worker flushes standard output before each message.

A request is words, which any language can split. Each gets one message back.

    load                      load the solver
    call N [ROW...]           call it with N, or with the rows of a board if there are any
    begin K N [ROW...]        the same, but leave a generator half-read after K items (feature "pause")
    resume                    finish the oldest generator that was left so (feature "pause")
    apply N ARGUMENTS         call a predicate with each tuple of a list, pickled and in base 64 (feature "apply")

A message is a JSON object. Its "type" is the name of one of the classes of `Message` in lower case, and its other keys
are that class's fields. A worker sends `hello` unasked, before it runs any of the solver's code.

A returned value is JSON: null, a boolean, a number, a string, an array for any sequence or set, and an object for
a record with named fields or a mapping. A key that is no string is written as its JSON, such as "3" or "[0, 1]".
"""

import json
import pickle
from base64 import b64encode
from dataclasses import dataclass
from typing import get_args

from nqueens_conformance.problem import Case
from nqueens_conformance.solvers.replies import Applied

VERSION = 1
CHANNEL = ("NQUEENS_REQUESTS", "NQUEENS_REPLIES")
PICKLE_VERSION = 4
"""Every interpreter that a worker runs on can read this one."""
LOAD, RESUME = b"load", b"resume"


@dataclass(frozen=True)
class Hello:
    protocol: int
    pause: bool = False
    reload: bool = False
    """A second `load` is a fresh start. Any other worker is ended and started again."""
    apply: bool = False


@dataclass(frozen=True)
class Loaded:
    pass


@dataclass(frozen=True)
class Value:
    """The call returned. The fields are those of `Returned` and `Reply`."""

    value: object
    attributes: dict[str, object] | None = None
    calls: int | None = None
    changed: int | None = None


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Raised:
    """The solver raised an error. A worker may instead let it end the process."""

    message: str
    trace: str = ""
    ending: str = "CRASHED"
    """The name of an `Ending`."""
    is_deliberate: bool = False
    is_out_of_stack: bool = False


@dataclass(frozen=True)
class Unusable:
    """The solver cannot be called as we were told to call it. That is no fault of its code."""

    message: str


@dataclass(frozen=True)
class Ended:
    """The process in which a reloading worker ran the solver has ended."""

    status: int


Message = Hello | Loaded | Value | Applied | Paused | Raised | Unusable | Ended
_TYPES: dict[str, type[Message]] = {each.__name__.lower(): each for each in get_args(Message)}


def call_request(case: Case, pause_after: int | None) -> bytes:
    if case.arguments is not None:
        return b"apply %d %b" % (case.n, b64encode(pickle.dumps(list(case.arguments), PICKLE_VERSION)))
    verb = "call" if pause_after is None else f"begin {pause_after}"
    return " ".join([verb, str(case.n), *(case.rows or ())]).encode()


def parse_message(line: bytes) -> Message:
    try:
        fields = json.loads(line.decode(errors="replace"), strict=False)
        return _TYPES[fields.pop("type")](**fields)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Unusable(f"cannot read this message from the process that calls the solver: {line[:80]!r}")
