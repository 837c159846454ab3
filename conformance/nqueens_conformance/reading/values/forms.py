"""The three forms that one returned board can take: a vector of columns, pairs, or a grid."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any, ClassVar, Self

from nqueens_conformance.reading.text.notation import Choices, Form

Sample = tuple[int, Any]
"""A size, and a value that was given for it."""

FILLERS = (0, -1, None)
"""What a program leaves in a slot that holds no column."""
USUAL_SIZE = 8
"""A solver that ignores n gives boards of this size."""
_NUMBERED_KEY = re.compile(r"[^\d\[-]{0,8}(-?\d{1,9})")
_SQUARE_KEY = re.compile(r"[\[(]?(-?\d{1,9}), ?(-?\d{1,9})[\])]?")


class Malformed(Exception):
    """The value stands for a board and is none. The message reads on from "board 3 "."""


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def is_mapping(value: object) -> bool:
    """Whether this is an object whose keys are rows or squares, and not the names of fields."""
    return isinstance(value, dict) and all(_NUMBERED_KEY.fullmatch(key) or _SQUARE_KEY.fullmatch(key) for key in value)


def items_of(value: object) -> list[Any] | None:
    """The items of an array, or of a mapping that only numbers them."""
    if isinstance(value, dict):
        return list(value.values()) if is_mapping(value) else None
    return value if isinstance(value, list) else None


@dataclass(frozen=True)
class Vector:
    """The column of each row's queen, such as [1, 3, 0, 2]."""

    form: ClassVar = Form.VECTOR
    base: int
    skips_first: bool
    """The array counts from 1, and its slot 0 is unused."""

    @staticmethod
    def looks_like(value: object, n: int) -> bool:
        if not isinstance(value, list):
            return False
        largest = max(n, len(value)) + 1
        is_in_range = all(item is None or (is_number(item) and -1 <= item <= largest) for item in value)
        return is_in_range and (not value or n - 1 <= len(value) <= max(2 * n, USUAL_SIZE))

    @classmethod
    def learn(cls, samples: Sequence[Sample], choices: Choices) -> Self:
        is_longer = all(len(board) == n + 1 and board[0] in FILLERS for n, board in samples)
        base = _base(((n, board[is_longer:]) for n, board in samples), choices)
        return cls(base, is_longer and base == 1)

    def describe(self) -> str:
        return f"{self.base}-based"

    def columns(self, value: object, n: int) -> list[int]:
        if not isinstance(value, list):
            raise Malformed("is not a list of columns")
        if self.skips_first and value:
            if value[0] not in FILLERS:
                raise Malformed("has a queen in slot 0, which is unused on other boards")
            value = value[1:]
        if len(value) != n:
            raise Malformed(f"has {len(value)} queens, not {n}")
        return _from_zero(value, self.base, n, "column")


@dataclass(frozen=True)
class Pairs:
    """A row and a column for each queen, in any order: [[0, 1], ...], [{"row": 0, "col": 1}, ...] or {"0": 1, ...}."""

    form: ClassVar = Form.PAIRS
    row_base: int
    base: int

    @staticmethod
    def looks_like(value: object, n: int) -> bool:
        with suppress(Malformed):
            rows, columns = _squares(value)
            is_in_range = Vector.looks_like(rows, n) and Vector.looks_like(columns, n)
            return is_in_range and 0 < len(rows) <= 2 * n
        return False

    @classmethod
    def learn(cls, samples: Sequence[Sample], choices: Choices) -> Self:
        squares = [(n, _squares(board)) for n, board in samples]
        row_base = _base(((n, rows) for n, (rows, _) in squares), Choices())
        return cls(row_base, _base(((n, columns) for n, (_, columns) in squares), choices))

    def describe(self) -> str:
        return f"{self.base}-based"

    def columns(self, value: object, n: int) -> list[int]:
        rows, columns = _squares(value)
        if len(rows) != n:
            raise Malformed(f"has {len(rows)} queens, not {n}")
        return by_row(_from_zero(rows, self.row_base, n, "row"), _from_zero(columns, self.base, n, "column"))


@dataclass(frozen=True)
class Grid:
    """A row of cells for each row of the board, as a string or an array."""

    form: ClassVar = Form.GRID
    empties: frozenset[object]
    queens: frozenset[object] | None
    """None if the queens are numbered."""
    is_spaced: bool
    """Blanks part the cells of a string."""
    skips_first: bool
    """The arrays count from 1, and row 0 and column 0 are unused."""

    @staticmethod
    def looks_like(value: object, n: int) -> bool:
        rows = _rows(value, n) or []
        if len(rows) > max(2 * n, USUAL_SIZE) ** 2:
            return False  # It is a long list of boards, and a look at each would be slow.
        with suppress(Malformed):
            cells = [_cells(row, _is_spaced(rows)) for row in rows]
            is_square = 2 * sum(-1 <= len(row) - len(rows) <= 2 for row in cells) > len(rows) >= n - 1
            counts = sorted(Counter(chain(*cells)).values())
            # Columns take many values, each as often as the next. Cells take few, or are mostly empty.
            return is_square and bool(counts) and (len(counts) <= 3 or 2 * counts[-1] > sum(counts))
        return False

    @classmethod
    def learn(cls, samples: Sequence[Sample], _choices: Choices) -> Self:
        n = samples[0][0]
        boards = [_rows(board, n) or [] for size, board in samples if size == n]
        is_spaced = _is_spaced(boards[0])
        grids = [[_cells(row, is_spaced) for row in board] for board in boards]
        counts = Counter(chain.from_iterable(chain(*grids)))
        # A mark that is well over one to a row cannot be the queen's. A chequered board has two such marks.
        empties = frozenset(cell for cell, count in counts.items() if 3 * count > 4 * n * len(grids))
        marks = [cell for cell, _ in counts.most_common() if cell not in empties]
        is_numbered = len(marks) > 2 and all(str(mark).isdigit() for mark in marks)
        queens = None if is_numbered else frozenset(marks[:1])
        return cls(empties, queens, is_spaced, all(_has_margin(grid, n, empties) for grid in grids))

    def describe(self) -> str:
        return ""

    def columns(self, value: object, n: int) -> list[int]:
        rows = _rows(value, n)
        if rows is None:
            raise Malformed("is not a list of rows")
        if self.skips_first and rows:
            grid = [_cells(row, self.is_spaced) for row in rows]
            if not _has_margin(grid, n, self.empties):
                raise Malformed("lacks the empty row 0 and column 0 of other boards")
            rows = [row[1:] for row in grid[1:]]
        if len(rows) != n:
            raise Malformed(f"has {len(rows)} rows, not {n}")
        return [self._column(_cells(row, self.is_spaced), number, n) for number, row in enumerate(rows, 1)]

    def _column(self, cells: Sequence[Any], row: int, n: int) -> int:
        if len(cells) != n:
            raise Malformed(f"has {len(cells)} squares in row {row}, not {n}")
        marks = set(cells) - self.empties
        if len(marks) != 1 or cells.count(mark := marks.pop()) != 1:
            raise Malformed(f"does not have exactly one queen in row {row}")
        if not (str(mark).isdigit() if self.queens is None else mark in self.queens):
            raise Malformed(f"has {mark!r} in row {row}, which is neither a queen nor an empty square")
        return cells.index(mark)


BoardForm = Vector | Pairs | Grid
FORMS: tuple[type[BoardForm], ...] = (Grid, Pairs, Vector)


def by_row(rows: Sequence[int], columns: Sequence[int]) -> list[int]:
    """The columns in the order of their rows. Raises Malformed if two queens share a row."""
    board = [-1] * len(rows)
    for row, column in zip(rows, columns, strict=True):
        if board[row] >= 0:
            raise Malformed(f"has two queens in row {row + 1}")
        board[row] = column
    return board


def _base(samples: Iterable[Sample], choices: Choices) -> int:
    """Numbers count from 1 if more of them are n than are 0."""
    return int(sum(each.count(n) - each.count(0) for n, each in samples) > 0) if choices.base is None else choices.base


def _from_zero(numbers: list[Any], base: int, n: int, what: str) -> list[int]:
    if not set(map(type, numbers)) <= {int} or min(numbers, default=base) < base or max(numbers, default=0) >= n + base:
        for number in numbers:
            if not is_number(number) or number % 1 or not base <= number < n + base:
                raise Malformed(f"has {number!r:.40} for a {what}, which is none of {base}..{n + base - 1}")
        numbers = list(map(int, numbers))
    return [number - base for number in numbers] if base else numbers


def _squares(value: object) -> tuple[list[Any], list[Any]]:
    """The rows and the columns of a board of pairs, as they were given."""
    if isinstance(value, dict):
        pairs = [pair for key, item in value.items() if (pair := _entry(key, item))]
    elif isinstance(value, list):
        pairs = [item if type(item) is list else _named_pair(item) for item in value]
    else:
        raise Malformed("is not a list of squares")
    if not set(map(len, pairs)) <= {2}:
        raise Malformed("has an item that is not a row and a column")
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


def _entry(key: str, item: object) -> list[Any] | None:
    """The square of one entry of a mapping: a row to its column, a queen to her square, or a square to its mark."""
    if numbered := _NUMBERED_KEY.fullmatch(key):
        return item if isinstance(item, list) else [int(numbered[1]), item]
    if square := _SQUARE_KEY.fullmatch(key):
        return [int(square[1]), int(square[2])] if item else None
    raise Malformed("has a key that is neither a row nor a square")


def _named_pair(item: object) -> list[Any]:
    """Some languages sort the fields of a record, so one that is named as the row is put first."""
    fields = item if isinstance(item, dict) else {}
    return [fields[name] for name in sorted(fields, key=lambda name: name.lower().strip("_") not in ("row", "r"))]


def _rows(grid: object, n: int) -> list[Any] | None:
    """The rows of a grid, which may be padded with blanks, or stand end to end in one list of n * n cells."""
    items = items_of(grid)
    if items and all(isinstance(row, str) and len(row) > len(row.strip()) == n for row in items):
        return [row.strip() for row in items]
    if not items or len(items) != n * n or not all(_is_cell(item) for item in items):
        return items
    return [items[start : start + n] for start in range(0, n * n, n)]


def _is_cell(item: object) -> bool:
    return isinstance(item, int) or (isinstance(item, str) and len(item) == 1)


def _is_spaced(rows: Sequence[object]) -> bool:
    """In "[ ][Q]" the blanks are squares, and part nothing."""
    cells = rows[0].split() if rows and isinstance(rows[0], str) else []
    return len(cells) >= max(2, len(rows) - 1) and all(len(cell) == len(cells[0]) or cell.isalnum() for cell in cells)


def _cells(row: object, is_spaced: bool) -> Sequence[Any]:
    if isinstance(row, str):
        return row.split() if is_spaced else row.rstrip("\n")
    if not isinstance(row, list) or not {list, dict}.isdisjoint(map(type, row)):
        raise Malformed("has a row that is not a list of squares")
    return row


def _has_margin(grid: Sequence[Sequence[Any]], n: int, empties: frozenset[object]) -> bool:
    is_larger = len(grid) == n + 1 and all(len(row) == n + 1 for row in grid)
    return is_larger and empties.issuperset([*grid[0], *(row[0] for row in grid)])
