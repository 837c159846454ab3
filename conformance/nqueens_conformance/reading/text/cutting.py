"""Find the next board in the tokens, by its shape and its surroundings and never by its worth."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.text.masks import counts_along, mask
from nqueens_conformance.reading.text.template import Context, Grid, RowGap, Template
from nqueens_conformance.reading.text.tokens import QUEEN, SLOT, SLOT_SHAPE, Tokens, text_between

CONTEXT_TOKENS = 200
"""How far from a record its lead and trail are looked for."""
OPENERS, CLOSERS = frozenset("[({\"'"), frozenset("])}\"'")

# Blanks are tokens only in a compact alphabet, where one between two slots parts two records.
_LEAD = re.compile(rb"(?s).*([\[({])\n*\Z|.*(?:([\])}\[({\"',;|/])|\n|[ \t]\Z)")
_TRAIL = re.compile(rb"\A,?\n*([\])}])|([\])}\[({\"',;|/])|\n|\A[ \t]\x80")


@dataclass(frozen=True)
class Run:
    """As many items in a row as there are: the tokens from `start` to `end`."""

    start: int
    end: int
    slots: NDArray[np.intp]
    """The token of each slot, one item to a row, without the margins."""


@dataclass(frozen=True)
class Cut:
    """The records of one board, and what is wrong with their number or length."""

    runs: tuple[Run, ...]
    flaw: str | None


def runs(template: Template, tokens: Tokens, position: int, shortest: int) -> Iterator[Run]:
    free = rb"\n*+" if template.wraps else b""
    *inner, separator = (
        free + b"".join(re.escape(bytes([byte])) + free for byte in joint) for joint in template.joints
    )
    item = SLOT_SHAPE + b"".join(joint + SLOT_SHAPE for joint in inner)
    before, after = template.margins
    pattern = re.compile(b"%s(?:%s%s){%d,}+" % (item, separator, item, shortest + before + after - 1))
    shape = np.frombuffer(tokens.shape, np.uint8)
    for match in pattern.finditer(tokens.shape, position):
        start, end = match.span()
        slots = (np.flatnonzero(shape[start:end] == SLOT) + start).reshape(-1, len(template.joints))
        yield Run(start, end, slots[before : len(slots) - after])


def values_of(tokens: Tokens, run: Run) -> Codes:
    return tokens.codes[run.slots] - SLOT


def lead_of(tokens: Tokens, run: Run, position: int = 0) -> Context:
    start = max(position, run.start - CONTEXT_TOKENS)
    found = _LEAD.match(tokens.shape, start, run.start)
    return _context(found, text_between(tokens, found.end() if found else start, run.start))


def trail_of(tokens: Tokens, run: Run) -> Context:
    following = tokens.shape[run.end : run.end + CONTEXT_TOKENS]
    found = _TRAIL.search(following)
    return _context(found, text_between(tokens, run.end, run.end + (found.start() if found else len(following))))


def row_gap(tokens: Tokens, above: Run, below: Run) -> RowGap:
    gap = as_text(text_between(tokens, above.end, below.start))
    return tuple(filter(None, map(mask, gap.splitlines()))), sum(map(gap.count, "])}"))


def line_ends(tokens: Tokens, above: Run, below: Run) -> int:
    return tokens.shape.count(b"\n", above.end, below.start)


def next_board(
    template: Template, n: int, tokens: Tokens, position: int, is_first: bool, starts: set[int] | None
) -> Cut | None:
    """If `starts` are given, no other run is a record."""
    records = (
        run for run in records_of(template, n, tokens, position, is_first) if starts is None or run.start in starts
    )
    if isinstance(template.layout, Grid):
        return _next_grid(template.layout, n, tokens, records)
    for record in records:
        length = len(record.slots)
        if length == n:
            return Cut((record,), None)
        if values_of(tokens, record)[:, template.layout.column.slot].max() <= _reach(template, max(n, length)):
            return Cut((record,), f"has {length} queens, not {n}")
    return None


def _reach(template: Template, size: int) -> int:
    """The highest value that a miscounted board might hold. Beyond it, a short run is taken for other numbers."""
    assert not isinstance(template.layout, Grid)
    return template.layout.column.base + size


def _context(found: re.Match[bytes] | None, text: bytes) -> Context:
    delimiter = found and (found[1] or found[2])
    return delimiter.decode() if delimiter else "", mask(as_text(text))


def records_of(template: Template, n: int, tokens: Tokens, position: int, is_first: bool) -> Iterator[Run]:
    """The runs that stand where this solver's records do, and are too long to be a total or a label."""
    leads = template.leads | {template.prompt} if is_first else template.leads
    is_enclosed = all(delimiter in OPENERS for delimiter, _ in template.leads)
    digits_touch = template.alphabet.compact and not template.alphabet.queen.strip(b"0123456789")
    shortest = 2 if is_enclosed or len(template.joints) > 1 else max(3, n - 2) if digits_touch else 3
    for run in runs(template, tokens, position, max(1, min(n, shortest))):
        if lead_of(tokens, run, position) in leads and trail_of(tokens, run) in template.trails:
            yield run


def _next_grid(grid: Grid, n: int, tokens: Tokens, records: Iterator[Run]) -> Cut | None:
    def has_queen(row: Run) -> bool:
        return holds_queen(grid, values_of(tokens, row))

    rows = (row for row in records if _is_row(grid, values_of(tokens, row).ravel().tolist()))
    board: list[Run] = []
    for row in rows:
        follows = bool(board) and row_gap(tokens, board[-1], row) == grid.row_gap
        has_begun = any(map(has_queen, board))
        if has_queen(row):
            if has_begun and not follows:
                break
            board = [*board, row] if has_begun else [row]
        # With no queen it may be a rule drawn in the empty square's glyph, so it counts only inside a board.
        elif len(row.slots) == n > 1 and (follows or not has_begun):
            board = [*board, row] if follows else [row]
        if len(board) == n:
            board = _up_to_blank_line(grid, tokens, board, rows)
            break
    if len(board) < n and not any(map(has_queen, board)):
        return None
    return Cut(tuple(board), _grid_flaw(board, n)) if board else None


def holds_queen(grid: Grid, values: Codes) -> bool:
    cells = set(values.ravel().tolist())
    return QUEEN in cells if grid.queen[0] == QUEEN else not cells.issubset(grid.empties)


def _is_row(grid: Grid, values: list[int]) -> bool:
    """Whether the values are cells, and not a ruler or some other numbers."""
    if counts_along(values) and len(values) > 2:
        return False
    return grid.queen[0] != QUEEN or not {QUEEN, *grid.empties}.isdisjoint(values)


def _up_to_blank_line(grid: Grid, tokens: Tokens, board: list[Run], rows: Iterator[Run]) -> list[Run]:
    """An empty line inside n rows is a stray one, unless the rows go straight on: then it ended a short board."""
    if grid.blank_lines_above is None:
        return board
    pairs = list(pairwise(chain(board, islice(rows, 1))))
    parted = [line_ends(tokens, *pair) > grid.blank_lines_above for pair in pairs]
    if len(pairs) < len(board) or parted[-1] or True not in parted or row_gap(tokens, *pairs[-1]) != grid.row_gap:
        return board
    return board[: parted.index(True) + 1]


def _grid_flaw(board: list[Run], n: int) -> str | None:
    for row in board:
        if len(row.slots) != n:
            return f"has a row of {len(row.slots)} squares, not {n}"
    return None if len(board) == n else f"has {len(board)} rows with a queen, not {n}"
