"""Follow a trace step by step, and keep the board, the arrays and the counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from nqueens_conformance.problem import Square
from nqueens_conformance.traces.layouts import Layout, layout_of
from nqueens_conformance.traces.lines import TracedCall, parse

LARGEST_BOARD = 32
MOST_STEPS = 500_000
"""How far a trace is replayed. Every program's whole run at n = 10 is shorter."""
MOST_CELLS = 150
"""How much of an array is kept. The listings declare none longer."""
OPENING_STEPS = 2 * LARGEST_BOARD**2
"""A search tries the last column of some row within this many steps, and so shows its size."""


@dataclass(frozen=True)
class Trace:
    name: str
    n: int
    lines: Sequence[bytes]
    is_cut: bool = False
    """The run goes on after these lines."""

    @cached_property
    def layout(self) -> Layout:
        return layout_of(_opening(self.lines), self.n)


def size_of(lines: Sequence[bytes]) -> int:
    """The size of the board, told by the positions that a trace tries."""
    calls = _opening(lines)
    base = layout_of(calls, 1).base
    return max([base, *(call.position for call in calls)]) + 1 - base


def attacks(one: Square, other: Square) -> bool:
    """Whether queens in two different rows share a column or a diagonal."""
    return abs(one[1] - other[1]) in (0, abs(one[0] - other[0]))


class Replay:
    """The state of a search after the calls given to `advance`. A square here is a queen and her position."""

    def __init__(self, trace: Trace) -> None:
        self.n = trace.n
        self.layout = trace.layout
        self.arrays: dict[str, tuple[str, ...]] = {}
        self.checks = 0
        # An iterative listing counts the one square of the smallest board without a step.
        self.solutions = int(self.layout.is_iterative and self.n == 1)
        self.is_solved = False
        """Whether the last call completed a solution."""
        self._on_board = range(self.layout.base, self.n + self.layout.base)
        self._last_tried: dict[int, int] = {}

    def advance(self, call: TracedCall) -> None:
        self.is_solved = False
        if call.is_put:
            kept = (array.name for array in self.layout.arrays if array.name in call.arrays)
            self.arrays = {name: call.arrays[name][:MOST_CELLS] for name in kept}
        else:
            self.checks += 1
            self._note_position(call)
        if self.is_on_board(call):
            self._last_tried[call.queen] = call.position
            if not call.is_put and call.queen == self._on_board[-1] and self.says_free(call):
                queens = [*self.queens_before(call), (call.queen, call.position)]
                self.is_solved = len(queens) == self.n and not any(attacks(*pair) for pair in combinations(queens, 2))
                self.solutions += self.is_solved

    def queens_before(self, call: TracedCall) -> list[Square]:
        """The queens that stand at a call: backtracking leaves each earlier one where she was last tried."""
        return sorted(square for square in self._last_tried.items() if square[0] < call.queen)

    def is_on_board(self, call: TracedCall) -> bool:
        return call.queen in self._on_board and call.position in self._on_board

    def says_free(self, check: TracedCall) -> bool:
        return check.is_true != self.layout.is_iterative

    def _note_position(self, check: TracedCall) -> None:
        """Java and the iterative listings store a position before they check it, which no line of a trace shows."""
        array = self.layout.positions
        if array and (self.layout.is_iterative or not self.layout.flags) and 0 <= check.queen < array.length:
            cells = self.arrays.get(array.name, ())
            cells += ("0",) * (check.queen - len(cells))
            self.arrays[array.name] = (*cells[: check.queen], str(check.position), *cells[check.queen + 1 :])


def _opening(lines: Sequence[bytes]) -> list[TracedCall]:
    return list(filter(None, map(parse, lines[:OPENING_STEPS])))
