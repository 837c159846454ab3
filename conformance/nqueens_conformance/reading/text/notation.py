"""How one solver writes a board, whatever its size, and how the board's columns follow from that."""

from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading.text.tokens import SLOT, Alphabet

USUAL_QUEENS, _USUAL_EMPTIES = frozenset("Qq♛♕♚♔👑👸"), frozenset(".-_·□")


class Form(StrEnum):
    VECTOR = "vector"
    DIGITS = "digits"
    PAIRS = "pairs"
    SQUARES = "squares"
    GRID = "grid"
    TOTAL = "total"


@dataclass(frozen=True)
class Choices:
    """What `--notation` has settled."""

    form: Form | None = None
    base: int | None = None
    column_major: bool = False
    bottom_up: bool = False

    @property
    def orientation_words(self) -> list[str]:
        return ["column-major"] * self.column_major + ["bottom-up"] * self.bottom_up


def parse_notation(text: str | None) -> Choices:
    """Take the words of `--notation`, such as "vector,1-based". Any other word is a UsageError."""
    words = set((text or "").lower().replace(",", " ").split())
    forms = [form for form in Form if form in words]
    bases = [base for base in (0, 1) if f"{base}-based" in words]
    known = [*Form, "0-based", "1-based", "row-major", "column-major", "bottom-up"]
    if words - set(known) or len(forms) > 1 or len(bases) > 1:
        raise UsageError(f"--notation takes a form, a base and an orientation, from: {', '.join(known)}")
    return Choices(next(iter(forms), None), next(iter(bases), None), "column-major" in words, "bottom-up" in words)


@dataclass(frozen=True)
class Coordinate:
    """Which slot of an item gives a queen's row or column, and the value that stands for the first."""

    slot: int
    base: int


@dataclass(frozen=True)
class Items:
    """A board is one record, with an item for each queen. With no `row`, an item's place is its row."""

    column: Coordinate
    row: Coordinate | None = None
    zeros: tuple[int, ...] = ()
    """The slots after a decimal point, as in `3.0`."""


@dataclass(frozen=True)
class Grid:
    """A board is a record for each row, with an item for each square."""

    empties: tuple[int, ...]
    queen: tuple[int, int, int]
    """A queen's value is a + b * row + c * column, since some solvers draw her as a number."""
    row_gap: tuple[str, ...] = ()
    """What stands between two rows, as `Records.gap` gives it."""
    row_height: int = 1
    """How many line ends stand between two rows."""
    is_parted: bool = True
    """Something stands between two boards that does not stand between two rows."""
    rule: bytes = b""
    """A row with no queen is a rule drawn in the empty square's glyph if its text holds this."""
    has_ruler: bool = False
    """The numbers of the columns stand above each board."""


@dataclass(frozen=True)
class Notation:
    """A *record* is a run of items of one shape, in the surroundings that this solver gives it."""

    alphabet: Alphabet
    joints: tuple[bytes, ...]
    """The shape that follows each slot of an item. The last one separates the items."""
    wraps: bool
    """The record is in brackets, so line ends inside it mean nothing."""
    choices: Choices
    layout: Items | Grid = Items(Coordinate(0, 0))
    margins: tuple[int, int] = (0, 0)
    """How many items at each end of a run are labels or timings."""
    leads: frozenset[tuple[str, str]] = frozenset()
    """What may stand before a record: the nearest delimiter, and the outline of the text from there."""
    trails: frozenset[tuple[str, str]] = frozenset()
    prompt: tuple[str, str] | None = None
    """The lead of the first record, where a prompt with no line end runs into it."""

    @property
    def is_enclosed(self) -> bool:
        return all(delimiter and delimiter in "[({\"'" for delimiter, _ in self.leads)

    @property
    def form(self) -> Form:
        if isinstance(self.layout, Grid):
            return Form.GRID
        if self.layout.row:
            return Form.SQUARES if self.alphabet.letters else Form.PAIRS
        return Form.DIGITS if self.alphabet.compact else Form.VECTOR

    def __str__(self) -> str:
        """Give the words that `--notation` would take, and a grid's glyphs."""
        turned = "".join(f",{word}" for word in self.choices.orientation_words)
        if isinstance(self.layout, Items):
            return self.form + f",{self.layout.column.base}-based" * (not self.alphabet.letters) + turned
        queen = as_text(self.alphabet.queen).strip() or "a number"
        empties = " and ".join(as_text(empty).strip() or "blanks" for empty in self.alphabet.empties)
        return excerpt([f"grid{turned} ({queen} on {empties})"])[0]

    def columns(self, slots: Codes) -> Codes:
        """Turn codes, indexed by row, slot and board, into boards. A row with no one proper queen gets n or more."""
        if isinstance(self.layout, Grid):
            columns = _grid_columns(self.layout, slots, self.choices.column_major)
        else:
            columns = _item_columns(self.layout, slots, self.choices.column_major)
        return columns[::-1] if self.choices.bottom_up else columns


def are_swapped(queens: Set[object], empties: Set[object]) -> bool:
    """The queen is learnt as the rare glyph, which is a mistake if a solver has swapped the two."""
    return not (_USUAL_EMPTIES.isdisjoint(queens) and USUAL_QUEENS.isdisjoint(empties))


def _grid_columns(grid: Grid, cells: Codes, column_major: bool) -> Codes:
    n = len(cells)
    places = np.arange(n, dtype=np.min_scalar_type(n + 1))
    constant, per_row, per_column = grid.queen
    queen_codes = SLOT + constant + per_row * places[:, None].astype(int) + per_column * places.astype(int)
    is_queen = cells == queen_codes.astype(cells.dtype)[:, :, None]
    is_known = is_queen.copy()
    for empty in grid.empties:
        is_known |= cells == SLOT + empty
    queens = (is_queen.swapaxes(0, 1) if column_major else is_queen).view(np.uint8)
    columns: Codes = (queens * places[:, None]).sum(axis=1, dtype=places.dtype)
    counts = queens.sum(axis=1, dtype=places.dtype)
    columns[counts == 0] = n + 1
    columns[(counts > 1) | ~is_known.all(axis=1)] = n
    return columns


def _item_columns(items: Items, slots: Codes, column_major: bool) -> Codes:
    def read(coordinate: Coordinate) -> Codes:
        # A value below the base wraps around, and so is out of range like any other.
        return slots[:, coordinate.slot] - (SLOT + coordinate.base)

    n = len(slots)
    columns = read(items.column)
    for slot in items.zeros:
        columns[slots[:, slot] != SLOT] = n
    if items.row is None and not column_major:
        return columns
    rows = read(items.row) if items.row else np.broadcast_to(np.arange(n, dtype=slots.dtype)[:, None], columns.shape)
    if column_major:
        rows, columns = columns, rows
    # Row n takes the queens that are off the board. Any row that gets no queen keeps n.
    placed = np.full((n + 1, columns.shape[1]), n, columns.dtype)
    np.put_along_axis(placed, np.minimum(rows, n), columns, axis=0)
    return placed[:n]
