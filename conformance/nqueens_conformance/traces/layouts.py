"""How each listing keeps its state, as the clauses `port-arrays` and `port-check-result` say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nqueens_conformance.traces.lines import TracedCall

PUBLISHED_SHIFT = 7
"""The Go listings index `c` by j-i+7 at every size, where a port for any n has j-i+n-1."""
MOST_OTHER_ARRAYS = 8


@dataclass(frozen=True)
class ArrayLayout:
    name: str
    meaning: str
    length: int
    index: Callable[[int, int], int]
    """The cell that belongs to a queen and her position."""


@dataclass(frozen=True)
class Layout:
    positions: ArrayLayout | None
    """The array that holds each queen's position."""
    flags: tuple[ArrayLayout, ...] = ()
    """The arrays that mark the lines that are taken. Java has none."""
    others: tuple[ArrayLayout, ...] = ()
    """Arrays of a user's trace that the listing does not have. They are shown, and never marked."""
    is_iterative: bool = False
    """The first square is taken unchecked, and a check returns 1 for an attacked square."""
    is_by_columns: bool = False
    """The search goes column by column, and counts from 1."""

    @property
    def base(self) -> int:
        return int(self.is_by_columns)

    @property
    def known(self) -> tuple[ArrayLayout, ...]:
        return (self.positions, *self.flags) if self.positions else self.flags

    @property
    def arrays(self) -> tuple[ArrayLayout, ...]:
        return (*self.known, *self.others)


def layout_of(opening: Sequence[TracedCall], n: int) -> Layout:
    """The listing that a trace follows, told by the arrays of its first put and by whether it starts with one."""
    put = next((call for call in opening if call.is_put), None)
    if not put:
        return Layout(ArrayLayout("chessGame", "the column of each row's queen", n, lambda i, _: i))
    is_by_columns = {"col", "row"} <= put.arrays.keys()
    positions, *flags = _by_columns(n) if is_by_columns else _by_rows(n, put)
    known = {array.name for array in (positions, *flags)}
    others = [ArrayLayout(name, "", 1, lambda *_: 0) for name in put.arrays if name not in known]
    return Layout(
        positions if positions.name in put.arrays else None,
        tuple(array for array in flags if array.name in put.arrays),
        tuple(others[:MOST_OTHER_ARRAYS]),
        is_iterative=put is opening[0],
        is_by_columns=is_by_columns,
    )


def _by_rows(n: int, first_put: TracedCall) -> tuple[ArrayLayout, ...]:
    # The first queen stands where j-i is 0, so the last cell of c that is set gives the shift.
    shift = PUBLISHED_SHIFT if len(first_put.arrays.get("c", ())) - 1 == PUBLISHED_SHIFT else n - 1
    return (
        ArrayLayout("pos", "the column of each row's queen", n, lambda i, _: i),
        ArrayLayout("a", "rows taken", n, lambda i, _: i),
        ArrayLayout("b", "columns taken", n, lambda _, j: j),
        ArrayLayout("c", "\\ diagonals taken", n + shift, lambda i, j: j - i + shift),
        ArrayLayout("d", "/ diagonals taken", 2 * n - 1, lambda i, j: i + j),
    )


def _by_columns(n: int) -> tuple[ArrayLayout, ...]:
    return (
        ArrayLayout("col", "the row of each column's queen", n + 1, lambda i, _: i),
        ArrayLayout("row", "rows taken", n + 1, lambda _, j: j),
        ArrayLayout("b", "/ diagonals taken", 2 * n + 1, lambda i, j: i + j),
        ArrayLayout("c", "\\ diagonals taken", 2 * n + 1, lambda i, j: n + i - j),
    )
