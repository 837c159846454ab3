"""Put many questions to a predicate, and say what its code shows of how it wants them put."""

from __future__ import annotations

import dis
import inspect
import pickle
from base64 import b64decode
from types import CodeType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

MOST_LETTERS, LONGEST_ERROR = 4, 200
FIXED_SIZES = range(4, 33)
"""A global that holds one of these may be the size of the board."""


def apply(function: Any, n: int, pickled_arguments: str) -> dict[str, Any]:
    """Call the function with each tuple of arguments, and give the protocol's message."""
    parameters = inspect.signature(function).parameters.values()
    required = [each for each in parameters if each.default is each.empty and each.kind <= each.POSITIONAL_OR_KEYWORD]
    plain = inspect.unwrap(function)
    namespace = getattr(plain, "__globals__", {})
    steps = list(_instructions(plain.__code__)) if hasattr(plain, "__code__") else []
    read = {step.argval: namespace.get(step.argval) for step in steps if step.opname == "LOAD_GLOBAL"}
    takes_size = any(each.name.lower() in ("n", "size") for each in parameters)
    resized = [] if takes_size else _size_globals(read)
    namespace.update(dict.fromkeys(resized, n))
    return {
        "type": "applied",
        "results": [_answer(function, arguments) for arguments in pickle.loads(b64decode(pickled_arguments))],
        "parameters": len(required),
        "letters": _letters([*(step.argval for step in steps if step.opcode in dis.hasconst), *read.values()]),
        "resized": resized,
    }


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Those of a function, and of the functions and comprehensions in it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _size_globals(read: dict[str, object]) -> list[str]:
    """The one global that holds the size, as in the textbook's `N = 4`, or that only the main program sets."""
    fixed = [name for name, value in read.items() if type(value) is int and value in FIXED_SIZES]
    found = fixed + [name for name in ("n", "N") if name in read and read[name] is None]
    return found if len(found) == 1 else []


def _letters(values: list[object]) -> list[str]:
    return list(dict.fromkeys(each for each in values if isinstance(each, str) and len(each) == 1))[:MOST_LETTERS]


def _answer(function: Any, arguments: tuple[object, ...]) -> bool | str:
    try:
        return bool(function(*arguments))
    except Exception as error:
        return f"{type(error).__name__}: {error}"[:LONGEST_ERROR]
