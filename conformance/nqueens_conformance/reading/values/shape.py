"""The shape of a function's returned values: learnt from its first ones, and held at every size."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from nqueens_conformance.problem import LARGEST_SMALL, SMALLEST_TELLING
from nqueens_conformance.reading.text.notation import Choices
from nqueens_conformance.reading.values.fields import Path, field_at, fields_of, is_nothing
from nqueens_conformance.reading.values.forms import Sample, is_number
from nqueens_conformance.reading.values.holders import Holder, holders_in

_NAMED_AS_ANSWER = re.compile(r"sol|res|ans|total|count|ways|found", re.IGNORECASE)


class _Kind(Enum):
    """What a field that holds no boards is."""

    NUMBER = auto()
    FLAG = auto()
    TEXT = auto()
    EMPTY = auto()
    REMARK = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Shape:
    """What each field of a value is. A value that is no record or tuple is its own one field."""

    holders: tuple[Holder, ...] = ()
    """The first has the answer. Any other may only show some of the same boards again."""
    numbers: tuple[Path, ...] = ()
    flags: tuple[Path, ...] = ()
    """Booleans that say whether a board was found."""
    texts: tuple[Path, ...] = ()
    """Strings, and lists of strings that are in none of the forms."""
    empties: tuple[Path, ...] = ()
    """Lists that are empty at every size."""
    unknown: tuple[Path, ...] = ()

    @property
    def has_lone_board(self) -> bool:
        return bool(self.holders) and self.holders[0].is_lone

    @property
    def has_boards(self) -> bool:
        """A list that is always empty, with nothing beside it that could be boards, is a list of no boards."""
        return bool(self.holders or (self.empties and not self.texts and not self.unknown))


def telling(samples: Sequence[Sample]) -> list[Sample]:
    """The samples to learn from, with the best first."""
    large = [(n, value) for n, value in samples if n >= SMALLEST_TELLING]
    chosen = large or [(n, value) for n, value in samples if n]
    return sorted(chosen, key=lambda each: -each[0] if each[0] <= LARGEST_SMALL else each[0])


def shape_of_values(samples: Sequence[Sample], choices: Choices, one_board: bool) -> Shape:
    """Where `one_board` is due, a lone board comes before a collection, which may be the log of a search."""
    shape = _classify(samples, choices)
    lone = [holder for holder in shape.holders if holder.is_lone]
    if one_board and lone:
        return replace(shape, holders=tuple(lone))

    def size(holder: Holder) -> int:
        return sum(len(holder.items(field_at(value, holder.path), n) or ()) for n, value in samples)

    return replace(shape, holders=tuple(sorted(shape.holders, key=size, reverse=True)))


def shape_of_attributes(samples: Sequence[Sample], choices: Choices, is_found: bool) -> Shape:
    """An instance holds its working state beside its answer, so only the likeliest attributes are read.

    A lone board is working state, unless one board `is_found`: the method says so, or the task asks for no more.
    """
    shape = _classify(samples, choices)
    collections = [holder for holder in shape.holders if not holder.is_lone]
    numbers = [path for path in shape.numbers if _NAMED_AS_ANSWER.search(str(path[-1]))]
    if collections or (is_found and shape.holders):
        return Shape(holders=tuple(collections or shape.holders))
    return Shape(numbers=tuple(numbers))


def text_of(value: Any) -> str | None:
    """A string as it is, and a list of strings as their lines. None for any other value."""
    if not isinstance(value, list):
        return value if isinstance(value, str) else None
    parts = [text for item in value if (text := text_of(item)) is not None]
    if len(parts) < len(value):
        return None
    is_squares = all(len(part) <= len("a10") for part in parts)
    return (" " if is_squares else "\n\n" if any("\n" in part for part in parts) else "\n").join(parts)


def _classify(samples: Sequence[Sample], choices: Choices) -> Shape:
    holders: list[Holder] = []
    paths: dict[_Kind, tuple[Path, ...]] = dict.fromkeys(_Kind, ())
    for path, fields in fields_of(samples):
        if found := list(holders_in(path, fields, choices)):
            holders += found
        else:
            paths[_kind_of([value for _, value in fields], is_in_record=bool(path))] += (path,)
    kinds = (_Kind.NUMBER, _Kind.FLAG, _Kind.TEXT, _Kind.EMPTY, _Kind.UNKNOWN)
    return Shape(tuple(holders), *(paths[kind] for kind in kinds))


def _kind_of(values: Sequence[object], is_in_record: bool) -> _Kind:
    """One line in a record, such as the name of a method, is a remark."""
    given = [value for value in values if not is_nothing(value)]
    if any(map(is_number, values)) and all(map(is_number, given)):
        return _Kind.NUMBER
    if not given:
        return _Kind.EMPTY if [] in values else _Kind.REMARK
    if all(value is True for value in given):
        return _Kind.FLAG
    if is_in_record and all(isinstance(value, str) and "\n" not in value for value in given):
        return _Kind.REMARK
    return _Kind.TEXT if any(map(text_of, given)) else _Kind.UNKNOWN
