"""Bring a returned value to the JSON form that `solvers/protocol.py` describes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum
from io import IOBase
from itertools import chain
from json import dumps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SCALARS = frozenset({type(None), bool, int, float, str})
DEEPEST_LIST, DEEPEST_OBJECT = 8, 3
"""No answer is nested deeper, but a search tree or a ring of linked cells is."""


def plain(value: Any, lists: int = DEEPEST_LIST, objects: int = DEEPEST_OBJECT) -> object:
    """A value that `json.dumps` takes, with the same structure. `lists` and `objects` say how deep it may go."""
    kind = type(value)
    if kind in SCALARS or _is_plain(value):
        return value
    if not lists or not objects or isinstance(value, IOBase):
        return _opaque(value)
    if kind not in (list, tuple):
        if (simpler := _simpler(value)) is not value:
            return plain(simpler, lists - 1, objects)
        if isinstance(value, Mapping):
            return {_key(key): plain(item, lists - 1, objects) for key, item in value.items()}
        if not isinstance(value, Iterable):
            return {**_counts_of(value), **attributes_of(value, objects - 1)} or _opaque(value)
    return [plain(item, lists - 1, objects) for item in value]


def attributes_of(instance: object, objects: int = DEEPEST_OBJECT) -> dict[str, object]:
    """The data that an instance and its class hold. A set of numbers has no order, so it is never a board."""
    slots = [name for owner in type(instance).__mro__ for name in vars(owner).get("__slots__", ())]
    shared = {name: item for name, item in vars(type(instance)).items() if type(item) in (int, list)}
    held = {**shared, **{name: getattr(instance, name, None) for name in slots}, **getattr(instance, "__dict__", {})}
    return {
        name: plain(item, DEEPEST_LIST, objects)
        for name, item in held.items()
        if not name.startswith("__") and not (isinstance(item, set) and SCALARS.issuperset(map(type, item)))
    }


def _counts_of(record: object) -> dict[str, object]:
    """The properties that give a whole number, as a total may."""
    counts: dict[str, object] = {}
    for name, member in vars(type(record)).items():
        with suppress(Exception):
            if isinstance(member, property) and type(number := getattr(record, name)) is int:
                counts[name] = number
    return counts


def _is_plain(value: Any) -> bool:
    """Whether it is a board that needs no change. This is much quicker than a look at each item."""
    if type(value) is dict:
        return SCALARS.issuperset(map(type, chain(value, value.values())))
    if type(value) not in (list, tuple):
        return False
    kinds = set(map(type, value))
    return kinds <= SCALARS or (kinds <= {list, tuple} and SCALARS.issuperset(map(type, chain.from_iterable(value))))


def _simpler(value: Any) -> object:
    """The built-in value that this one stands for, or else itself."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "_asdict"):
        return value._asdict()
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, complex):
        return [value.real, value.imag]
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace") if min(value, default=0) >= ord(" ") else list(value)
    if hasattr(value, "__index__"):
        return value.__index__()
    return float(value) if hasattr(value, "__float__") else value


def _key(key: object) -> str:
    simple = plain(key)
    return simple if isinstance(simple, str) else dumps(simple)


def _opaque(value: object) -> object:
    """A record that fits no shape, and tells the user what was returned."""
    return {"type": [[type(value).__name__], None]}
