"""Find every board in a stream.

Plain Python cuts out one board. Its shape, with the gap before it, becomes a stencil, and NumPy takes every
copy of the stencil that follows in one step. A tidy output thus costs a few cuts, however long it is.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, islice

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.reading.text.blocks import BLOCK, TEXT_LIMIT, take, without_counting
from nqueens_conformance.reading.text.notation import Grid, Notation
from nqueens_conformance.reading.text.outlines import CUT_OUT, ruler_above
from nqueens_conformance.reading.text.records import CONTEXT_TOKENS, Records
from nqueens_conformance.reading.text.tokens import Tokens, tokenise

BYTES_PER_ITEM = 64
"""The most text that one queen, or one square of a grid, may take."""


@dataclass(frozen=True)
class Stencil:
    shape: bytes
    gap: bytes
    """The text before the board."""
    board_start: int
    slots: NDArray[np.intp]
    flaw: str | None


@dataclass(frozen=True)
class Stretch:
    stencil: Stencil
    start: int
    copies: int


@dataclass(frozen=True)
class Batch:
    """The boards of one window of the stream. Only the last batch has a `tail`."""

    tokens: Tokens
    stretches: list[Stretch]
    tail: bytes = b""
    is_cut_off: bool = False

    def boards(self, notation: Notation, n: int) -> Codes:
        codes = self.tokens.codes
        width = n * (n if isinstance(notation.layout, Grid) else len(notation.joints))
        parts = []
        for stretch in self.stretches:
            copies = codes[stretch.start : stretch.start + stretch.copies * len(stretch.stencil.shape)]
            if stretch.stencil.flaw:
                parts.append(np.full((width, stretch.copies), np.iinfo(codes.dtype).max, codes.dtype))
            else:
                parts.append(copies.reshape(stretch.copies, -1).T[stretch.stencil.slots])
        slots = np.concatenate(parts, axis=1) if len(parts) > 1 else parts[0]
        return notation.columns(slots.reshape(n, width // n, -1))

    def first_board(self) -> bytes:
        return self.tokens.text_between(*self._find(0)[:2])

    def quote(self, index: int) -> tuple[bytes, str | None]:
        """Give the text of the batch's board number `index`, from 0, and the flaw in its shape."""
        start, end, flaw = self._find(index)
        shape = self.tokens.shape
        if any(bracket in shape[start:end] for bracket in b"])"):  # Its first and last rows have brackets too.
            before, after = shape[max(0, start - 2) : start], shape[end : end + 2]
            start -= len(before) - len(before.rstrip(b"[('\""))
            end += len(after) - len(after.lstrip(b"])'\""))
        return self.tokens.text_between(start, end), flaw

    def _find(self, index: int) -> tuple[int, int, str | None]:
        """Give a board's first token, the one after its last, and its flaw."""
        stretches = iter(self.stretches)
        while index >= (stretch := next(stretches)).copies:
            index -= stretch.copies
        stencil = stretch.stencil
        start = stretch.start + index * len(stencil.shape)
        return start + stencil.board_start, start + len(stencil.shape), stencil.flaw

    def text_without_boards(self, notation: Notation, n: int) -> bytes:
        """Give the batch's text with a mark for each board, in which to look for a second notation."""
        gaps = [
            self.tokens.text_between(start, start + stretch.stencil.board_start)
            for stretch in self.stretches
            for start in range(stretch.start, len(self.tokens.shape), len(stretch.stencil.shape))[: stretch.copies]
        ]
        if isinstance(notation.layout, Grid) and notation.layout.has_ruler:  # It would read as a wrong vector.
            gaps = list(map(partial(ruler_above(n).sub, b""), gaps))
        # A whole list on one line would leave a line of marks that is too long to read.
        kept = (gap for key, alike in groupby(gaps) for gap in islice(alike, None if b"\n" in key else 2))
        return CUT_OUT.encode().join([*kept, self.tail])


def scan(notation: Notation, n: int, blocks: Iterator[bytes]) -> Iterator[Batch]:
    """Go through a stream of any length, a window at a time."""
    rows = n if isinstance(notation.layout, Grid) else 0
    room = BYTES_PER_ITEM * n * max(rows, 1)
    # A board that ends this near the end of a window may go on in the next.
    reserve = CONTEXT_TOKENS + BYTES_PER_ITEM * rows
    # Once glibc has freed a block this large, it reuses our temporaries' pages and stops asking the kernel for more.
    np.empty(16 * BLOCK, np.uint8)
    stencil, carry = None, b""
    while len(fresh := take(blocks, wanted := max(BLOCK // 2, len(carry), room // 4))) >= wanted:
        tokens = tokenise(carry + fresh, notation.alphabet, n)
        batch = batch_of(Records(notation, tokens, n), stencil, reserve)
        stencil = batch.stretches[-1].stencil if batch.stretches else stencil
        carry = batch.tail if len(batch.tail) <= TEXT_LIMIT + room else without_counting(batch.tail)
        if len(carry) > TEXT_LIMIT + room:
            yield replace(batch, is_cut_off=True)
            return
        yield replace(batch, tail=b"")
    yield batch_of(Records(notation, tokenise(carry + fresh + b"\n", notation.alphabet, n), n), stencil)


def batch_of(records: Records, stencil: Stencil | None = None, reserve: int = 0) -> Batch:
    """Find the boards in one window, but for any that end within `reserve` tokens of its end."""
    tokens, position = records.tokens, 0
    limit = len(tokens.shape) - reserve
    stretches: list[Stretch] = []
    while True:
        copies = _copies(stencil, tokens, position) if stencil and records.allowed is None else 0
        if not (stencil and copies):
            if reserve and stretches and position + 2 * len(stretches[-1].stencil.shape) > limit:
                break  # The next window will go on copying.
            runs, flaw = records.next_board(position)
            if not runs or runs[-1].end > limit:
                break
            start, slots = runs[0].start, np.concatenate([run.slots.ravel() for run in runs])
            slots -= position
            shape, gap = tokens.shape[position : runs[-1].end], tokens.text_between(position, start)
            stencil, copies = Stencil(shape, gap, start - position, slots, flaw), 1
        stretches.append(Stretch(stencil, position, copies))
        position += copies * len(stencil.shape)
    return Batch(tokens, stretches, tokens.text_between(position))


def _copies(stencil: Stencil, tokens: Tokens, position: int) -> int:
    """Count the copies of the stencil at `position`, less the last: only what follows shows where that one ends."""
    period = len(stencil.shape)
    if not all(tokens.shape.startswith(stencil.shape, start) for start in (position, position + period)):
        return 0
    shape = np.frombuffer(tokens.shape, np.uint8, offset=position)
    differs = shape[period:] != shape[:-period]
    first = int(differs.argmax())
    return (first if differs[first] else len(differs)) // period
