"""Take a record or a tuple apart into its fields."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import Any

from nqueens_conformance.reading.text.names import Name, name_in
from nqueens_conformance.reading.values.forms import FORMS, Sample, Vector, is_mapping, is_number

Path = tuple[str | int, ...]
"""The names and indexes that lead from a value to one of its fields."""

LONGEST_TUPLE = 6


class Absent(Enum):
    FIELD = auto()


def is_nothing(value: object) -> bool:
    """Whether this is one of the ways in which functions say that there is no solution."""
    return not value or value in (-1, [-1], [[-1]])


def field_at(value: Any, path: Path) -> Any:
    """A record that is None or False has nothing in any field."""
    for step in path:
        if value is None or value is False:
            return None
        has_step = step in value if isinstance(value, dict) else isinstance(value, list) and step in range(len(value))
        if not has_step:
            return Absent.FIELD
        value = value[step]
    return value


def name_of(path: Path) -> str:
    return "the value" + "".join(f"[{step!r}]" for step in path)


def fields_of(samples: Sequence[Sample], path: Path = ()) -> Iterator[tuple[Path, list[Sample]]]:
    """Each field that most of the samples have, with its values. Any other value is its own one field."""
    given = [(n, value) for n, value in samples if not is_nothing(value)]
    keys, count = next(iter(Counter(_keys(value, n) for n, value in given).most_common()), ((), 0))
    if not keys or 2 * count <= len(given):
        yield path, list(samples)
        return
    for key in keys:
        yield from fields_of([(n, value[key]) for n, value in given if _keys(value, n) == keys], (*path, key))


def numbers_at(value: object, paths: Sequence[Path]) -> tuple[tuple[str, Decimal], ...]:
    """The numbers in those fields, each after its name."""
    fields = ((" ".join(step for step in path if isinstance(step, str)), field_at(value, path)) for path in paths)
    return tuple((name, Decimal(str(field))) for name, field in fields if is_number(field) and abs(field) < math.inf)


def with_work_named(value: object, names: Sequence[str]) -> object:
    """In `return solutions, nodes`, the number becomes a record of its own. A name such as `count` says too little."""
    if not isinstance(value, list) or len(value) != len(names):
        return value
    items = zip(names, value, strict=True)
    return [{name: item} if is_number(item) and name_in(name) is Name.WORK else item for name, item in items]


def _keys(value: object, n: int) -> Path:
    """The fields of a record or a tuple. An array is a tuple if it is short, and no two items could both be boards."""
    if isinstance(value, dict):
        return () if is_mapping(value) else tuple(value)
    if not isinstance(value, list) or not 2 <= len(value) <= LONGEST_TUPLE:
        return ()
    kinds = [(_kind(item), Vector.looks_like(item, n)) for item in value if isinstance(item, str | list | dict)]
    is_tuple = len(set(kinds)) == len(kinds) and not any(form.looks_like(value, n) for form in FORMS)
    return tuple(range(len(value))) if is_tuple else ()


def _kind(value: object) -> tuple[type, ...]:
    """How a value is nested, such as a list of lists of strings."""
    if isinstance(value, list):
        return (list, *(_kind(value[0]) if value else ()))
    return (type(value),) if isinstance(value, str | dict) else ()
