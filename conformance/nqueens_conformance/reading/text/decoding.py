"""Decode a stream under a template.

Plain Python cuts out one board. Its shape, with the gap before it, becomes a stencil, and NumPy takes every
copy of the stencil that follows in one step. A tidy output thus costs a few cuts, however long it is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.reading.text.blocks import BLOCK, take
from nqueens_conformance.reading.text.cutting import CONTEXT_TOKENS, Cut, next_board
from nqueens_conformance.reading.text.decoys import EVERY, lookalikes
from nqueens_conformance.reading.text.template import Coordinate, Grid, Items, Template
from nqueens_conformance.reading.text.tokens import SLOT, Tokens, byte_offset, lex, text_between

TEXT_LIMIT = 1 << 20
"""The most bytes in a row with no board among them, beyond the room that one board may need."""


@dataclass(frozen=True)
class Stencil:
    shape: bytes
    board_start: int
    slots: NDArray[np.intp]
    flaw: str | None
    gap: bytes
    """The text before the board."""
    frame: tuple[bytes, ...]
    """The text between its rows."""


@dataclass(frozen=True)
class Stretch:
    stencil: Stencil
    start: int
    copies: int


@dataclass(frozen=True)
class Batch:
    """The boards of one window of the stream. Only the last batch has a `tail`."""

    tokens: Tokens
    stretches: tuple[Stretch, ...]
    tail: bytes | None = None
    is_cut_off: bool = False


def decode(template: Template, n: int, blocks: Iterator[bytes], boards_of_one: slice = EVERY) -> Iterator[Batch]:
    """At n = 1, only `boards_of_one` of all that looks like a board is taken for one."""
    is_grid = isinstance(template.layout, Grid)
    room = 64 * n * (n if is_grid else 1)
    # A board that ends this near the end of a window may go on in the next.
    reserve = CONTEXT_TOKENS + (64 * n if is_grid else 0)
    # Once glibc has freed a block this large, it reuses our temporaries' pages and stops asking the kernel for more.
    np.empty(16 * BLOCK, np.uint8)
    stencil = None
    carry = b""
    while True:
        wanted = max(BLOCK // 2, len(carry), room // 4)
        fresh = take(blocks, wanted)
        is_last = len(fresh) < wanted
        tokens = lex(carry + fresh + b"\n" * is_last, template.alphabet, n)
        limit = len(tokens.shape) - (0 if is_last else reserve)
        position = 0
        stretches: list[Stretch] = []
        starts = set(lookalikes(template, tokens)[boards_of_one]) if n == 1 else None
        while True:
            copies = _copies(stencil, tokens, position) if stencil and starts is None else 0
            if not (stencil and copies):
                if stretches and not is_last and position + 2 * len(stretches[-1].stencil.shape) > limit:
                    break  # The next window will go on copying.
                cut = next_board(template, n, tokens, position, stencil is None, starts)
                if cut is None or cut.runs[-1].end > limit:
                    break
                stencil, copies = _stencil(cut, tokens, position), 1
            stretches.append(Stretch(stencil, position, copies))
            position += copies * len(stencil.shape)
        carry = tokens.text[byte_offset(tokens, position) :]
        is_cut_off = len(carry) > TEXT_LIMIT + room
        yield Batch(tokens, tuple(stretches), carry if is_last or is_cut_off else None, is_cut_off)
        if is_last or is_cut_off:
            return


def columns_of(template: Template, n: int, batch: Batch) -> Codes:
    """Each queen's column, one board to a column of the array. A row with no one proper queen holds n or more."""
    codes = batch.tokens.codes
    width = n * (n if isinstance(template.layout, Grid) else len(template.joints))
    parts = []
    for stretch in batch.stretches:
        stencil = stretch.stencil
        if stencil.flaw:
            parts.append(np.full((width, stretch.copies), np.iinfo(codes.dtype).max, codes.dtype))
        else:
            copies = codes[stretch.start : stretch.start + stretch.copies * len(stencil.shape)]
            parts.append(copies.reshape(stretch.copies, -1).T[stencil.slots])
    slots = np.concatenate(parts, axis=1) if len(parts) > 1 else parts[0]
    slots = slots.reshape(n, width // n, -1)
    if isinstance(template.layout, Grid):
        columns = _grid_columns(template.layout, slots, template.orientation.column_major)
    else:
        columns = _item_columns(template.layout, slots, template.orientation.column_major)
    return columns[::-1] if template.orientation.bottom_up else columns


def board_at(batch: Batch, index: int) -> tuple[bytes, str | None]:
    """The text of the batch's board number `index`, and the flaw in its shape."""
    stretches = iter(batch.stretches)
    while index >= (stretch := next(stretches)).copies:
        index -= stretch.copies
    stencil = stretch.stencil
    start = stretch.start + index * len(stencil.shape)
    return text_between(batch.tokens, start + stencil.board_start, start + len(stencil.shape)), stencil.flaw


def text_without_boards(batch: Batch) -> bytes:
    """The batch's text with a mark for each board, in which to look for a second notation."""
    gaps = [
        text_between(batch.tokens, start, start + stretch.stencil.board_start) + b"~"
        for stretch in batch.stretches
        for start in range(stretch.start, len(batch.tokens.shape), len(stretch.stencil.shape))[: stretch.copies]
    ]
    return b"".join(gaps) + (batch.tail or b"")


def _stencil(cut: Cut, tokens: Tokens, position: int) -> Stencil:
    start, end = cut.runs[0].start, cut.runs[-1].end
    return Stencil(
        shape=tokens.shape[position:end],
        board_start=start - position,
        slots=np.concatenate([run.slots.ravel() for run in cut.runs]) - position,
        flaw=cut.flaw,
        gap=text_between(tokens, position, start),
        frame=tuple(text_between(tokens, above.end, below.start) for above, below in pairwise(cut.runs)),
    )


def _copies(stencil: Stencil, tokens: Tokens, position: int) -> int:
    """How many copies of the stencil stand at `position`, less the last: only what follows shows where it ends."""
    if not tokens.shape.startswith(stencil.shape * 2, position):
        return 0
    period = len(stencil.shape)
    shape = np.frombuffer(tokens.shape, np.uint8, offset=position)
    differs = shape[period:] != shape[:-period]
    first = int(differs.argmax())
    return (first if differs[first] else len(differs)) // period


def _grid_columns(grid: Grid, cells: Codes, column_major: bool) -> Codes:
    n = len(cells)
    places = np.arange(n, dtype=np.min_scalar_type(n))
    constant, per_row, per_column = grid.queen
    queen_codes = SLOT + constant + per_row * places[:, None].astype(int) + per_column * places.astype(int)
    is_queen = cells == queen_codes.astype(cells.dtype)[:, :, None]
    is_known = is_queen.copy()
    for empty in grid.empties:
        is_known |= cells == SLOT + empty
    queens = (is_queen.swapaxes(0, 1) if column_major else is_queen).view(np.uint8)
    columns: Codes = (queens * places[:, None]).sum(axis=1, dtype=places.dtype)
    columns[(queens.sum(axis=1, dtype=places.dtype) != 1) | ~is_known.all(axis=1)] = n
    return columns


def _item_columns(items: Items, slots: Codes, column_major: bool) -> Codes:
    def read(coordinate: Coordinate) -> Codes:
        # A value below the base wraps around, and so is out of range like any other.
        return slots[:, coordinate.slot] - (SLOT + coordinate.base)

    n = len(slots)
    columns = read(items.column)
    for slot, value in items.constants:
        columns[slots[:, slot] != SLOT + value] = n
    if items.row is None and not column_major:
        return columns
    rows = read(items.row) if items.row else np.broadcast_to(np.arange(n, dtype=slots.dtype)[:, None], columns.shape)
    if column_major:
        rows, columns = columns, rows
    # Row n takes the queens that are off the board. Any row that gets no queen keeps n.
    placed = np.full((n + 1, columns.shape[1]), n, columns.dtype)
    np.put_along_axis(placed, np.minimum(rows, n), columns, axis=0)
    return placed[:n]
