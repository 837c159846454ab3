"""Find the next board in the tokens, by its shape and its surroundings and never by its worth."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.text.notation import Grid, Items, Notation
from nqueens_conformance.reading.text.outlines import MEASURE, NULL, RULE_GLYPHS, counts_along, outline
from nqueens_conformance.reading.text.tokens import EMPTY, QUEEN, SLOT, SLOT_SHAPE, Tokens

CONTEXT_TOKENS = 200
"""How far from a record its lead and trail are looked for."""

# Blanks are tokens only in a compact alphabet, where one between two slots parts two records.
_LEAD = re.compile(rb"(?s).*([\[({])\n*\Z|.*(?:([\])}\[({\"',;|/])|\n|[ \t]\Z)")
_TRAIL = re.compile(rb"\A,?\n*([\])}])|([\])}\[({\"',;|/])|\n|\A[ \t]\x80")
_NULL_BEFORE = re.compile(NULL.encode() + rb"(?:[\"']?,\n?[\[(\"']?|[ ;|]?)\Z")
_NULL_AFTER = re.compile(rb"(?:[\"']?,\n?[\"']?|[ ;|]?)" + NULL.encode())


@dataclass(frozen=True)
class Run:
    """As many items in a row as there are: the tokens from `start` to `end`."""

    start: int
    end: int
    slots: NDArray[np.intp]
    """The token of each slot, one item to a row, without the margins."""


@dataclass(frozen=True)
class Records:
    """The records that some tokens hold, in one notation."""

    notation: Notation
    tokens: Tokens
    n: int
    allowed: frozenset[int] | None = None
    """If given, only a run that starts at one of these tokens is a record."""

    def runs(self, position: int, shortest: int) -> Iterator[Run]:
        free = rb"\n*+" if self.notation.wraps else b""
        *inner, separator = (
            free + b"".join(re.escape(bytes([byte])) + free for byte in joint) for joint in self.notation.joints
        )
        item = SLOT_SHAPE + b"".join(joint + SLOT_SHAPE for joint in inner)
        before, after = self.notation.margins
        pattern = re.compile(b"%s(?:%s%s){%d,}+" % (item, separator, item, shortest + before + after - 1))
        shape = np.frombuffer(self.tokens.shape, np.uint8)
        for match in pattern.finditer(self.tokens.shape, position):
            start, end = match.span()
            slots = (np.flatnonzero(shape[start:end] == SLOT) + start).reshape(-1, len(inner) + 1)
            yield Run(start, end, slots[before : len(slots) - after])

    def values(self, run: Run) -> Codes:
        return self.tokens.codes[run.slots] - SLOT

    def lead(self, run: Run, position: int = 0) -> tuple[str, str]:
        start = max(position, run.start - CONTEXT_TOKENS)
        found = _LEAD.match(self.tokens.shape, start, run.start)
        return self._context(found, found.end() if found else start, run.start)

    def trail(self, run: Run) -> tuple[str, str]:
        following = self.tokens.shape[run.end : run.end + CONTEXT_TOKENS]
        found = _TRAIL.search(following)
        return self._context(found, run.end, run.end + (found.start() if found else len(following)))

    def gap(self, above: Run, below: Run) -> tuple[str, ...]:
        """Give the outlines of the lines between two rows of a grid, and a "]" for each bracket that closes."""
        text = as_text(self.tokens.text_between(above.end, below.start))
        return *filter(None, map(outline, text.splitlines())), *"]" * sum(map(text.count, "])}"))

    def height(self, above: Run, below: Run) -> int:
        return self.tokens.shape.count(b"\n", above.end, below.start)

    def has_queen(self, row: Run) -> bool:
        grid, cells = self.notation.layout, set(self.values(row).ravel().tolist())
        return not isinstance(grid, Grid) or (
            QUEEN in cells if grid.queen[0] == QUEEN else cells > cells & {*grid.empties}
        )

    def records(self, position: int) -> Iterator[Run]:
        """Give the runs that stand where this solver's records do, and are too long to be a total or a label."""
        notation, leads = self.notation, {*self.notation.leads, self.notation.prompt}
        digits_touch = notation.alphabet.compact and not notation.alphabet.queen.strip(b"0123456789")
        shortest = 2 if notation.is_enclosed or len(notation.joints) > 1 else max(3, self.n - 2) if digits_touch else 3
        for run in self.runs(position, max(1, min(self.n, shortest))):
            is_placed = self.lead(run, position) in leads and self.trail(run) in notation.trails
            if is_placed and (self.allowed is None or run.start in self.allowed):
                yield run

    def next_board(self, position: int) -> tuple[list[Run], str | None]:
        """Give the next board's records, if there is a board, and what is wrong with their number or length."""
        layout, shape = self.notation.layout, self.tokens.shape
        runs, flaw = (
            self._next_grid(layout, position) if isinstance(layout, Grid) else self._next_list(layout, position)
        )
        start, end = (runs[0].start, runs[-1].end) if runs else (0, 0)
        if runs and (_NULL_BEFORE.search(shape, max(position, start - 20), start) or _NULL_AFTER.match(shape, end)):
            flaw = "has a null item"
        return runs, flaw

    def _next_list(self, items: Items, position: int) -> tuple[list[Run], str | None]:
        for record in self.records(position):
            length = len(record.slots)
            if length == 3 and MEASURE.fullmatch(as_text(self.tokens.text_between(record.start, record.end)).strip()):
                continue  # A date has the shape of a board of size 3 with dashes between its columns.
            if length == self.n:
                return [record], None
            if self.n >= 4 and length % self.n == 0:
                continue  # Several boards may share a line, which is left as a doubt.
            # A run of another length that reaches past any such board is some other numbers.
            if self.values(record)[:, items.column.slot].max() <= items.column.base + max(self.n, length):
                return [record], f"has {length} queens, not {self.n}"
        return [], None

    def _next_grid(self, grid: Grid, position: int) -> tuple[list[Run], str | None]:
        n = self.n
        rows = (row for row in self.records(position) if self._is_row(grid, row))
        ahead: list[Run] = []
        while ahead := ahead + list(islice(rows, 2 * n - len(ahead))):
            board = ahead[: self._rows_of_first_board(grid, ahead)]
            if len(board) >= n or any(map(self.has_queen, board)):
                if odd := [len(row.slots) for row in board if len(row.slots) != n]:
                    return board, f"has a row of {odd[0]} squares, not {n}"
                too_few = f"has {len(board)} rows, not {n}" if len(board) < n else None
                return board, f"has more than {n} rows" if len(board) > n else too_few
            ahead = ahead[len(board) :]
        return [], None

    def _rows_of_first_board(self, grid: Grid, rows: list[Run]) -> int:
        """Count the rows that belong with the first. An empty line among just n rows is a stray one."""
        joined = next((i for i in range(1, len(rows)) if self.gap(*rows[i - 1 : i + 1]) != grid.row_gap), len(rows))
        breaks = [i for i in range(1, joined) if self.height(*rows[i - 1 : i + 1]) > grid.row_height]
        if joined <= self.n:
            return joined
        are_two_boards = joined == 2 * self.n == 2 * len(rows[0].slots) and not breaks and self.has_queen(rows[self.n])
        return self.n if self.n in breaks or are_two_boards or not grid.is_parted else min([*breaks, self.n + 1])

    def _is_row(self, grid: Grid, run: Run) -> bool:
        """Tell whether the run is a row of cells, and not a rule, a ruler or some other numbers."""
        values = self.values(run).ravel().tolist()
        if self._is_ruler_or_stars(run, values) or self._is_several_or_a_vector(values):
            return False
        if self.has_queen(run):
            # Where queens are numbers among dots, so is a date, but it has more numbers than dots.
            odd = sum(value not in grid.empties for value in values)
            is_full_row = len(values) == self.n and (EMPTY not in grid.empties or 2 * odd <= self.n)
            return grid.queen[0] == QUEEN or odd == 1 or is_full_row
        is_rule = grid.rule and grid.rule in self.tokens.text_between(run.start, run.end)
        is_mostly_empty = 2 * sum(value in grid.empties for value in values) > len(values)
        return 1 < self.n <= len(values) <= self.n + 1 and is_mostly_empty and not is_rule

    def _is_several_or_a_vector(self, values: list[int]) -> bool:
        """Several grids may stand side by side, which is left as a doubt. Numbers that all differ are columns."""
        return self.n >= 4 and (len(values) >= 2 * self.n or len(set(values)) == len(values) == self.n)

    def _context(self, found: re.Match[bytes] | None, start: int, end: int) -> tuple[str, str]:
        delimiter = (found and (found[1] or found[2])) or b""
        return delimiter.decode(), outline(as_text(self.tokens.text_between(start, end)))

    def _is_ruler_or_stars(self, run: Run, values: list[int]) -> bool:
        """A rule, with or without a running number, may be drawn in the queen's own glyph.

        But n of them that stand apart are a row of queens.
        """
        queen = self.notation.alphabet.queen
        are_stars = (
            set(values[:2] + values[-2:]) == {QUEEN}
            and values.count(QUEEN) >= len(values) - 1
            and EMPTY not in values
            and as_text(queen) in RULE_GLYPHS
            and (len(values) != self.n or queen * 2 in self.tokens.text_between(run.start, run.end))
        )
        return len(values) > 2 and (are_stars or counts_along(values))
