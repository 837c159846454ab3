"""Decide what `nqueens show` shows: which traces, and the step to open at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from nqueens_conformance.checks.evidence import counted
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import BLOCK, blocks_of, peek
from nqueens_conformance.traces.divergence import Divergence, describe, first_divergence
from nqueens_conformance.traces.frames import Frame, frames_of, marked_against
from nqueens_conformance.traces.lines import FORMAT_HINT, is_trace, lines_of
from nqueens_conformance.traces.replay import LARGEST_BOARD, MOST_STEPS, Trace, size_of
from nqueens_conformance.traces.sources import check_one_stdin, is_file_name, open_source
from nqueens_reference import PROGRAMS

DEFAULT_SIZE = 8
PAGE_STEPS = 25_000
"""How many steps a page holds. Every program's whole run at n = 8 is shorter."""


@dataclass(frozen=True)
class View:
    traces: tuple[Trace, ...]
    step: int
    """The step to draw, or to open the page at, counted from 1."""
    difference: int | None = None
    """The first step at which two traces differ."""
    remarks: tuple[str, ...] = ()
    """How two traces compare."""

    @property
    def length(self) -> int:
        return max(len(trace.lines) for trace in self.traces)

    @property
    def page_steps(self) -> range:
        """The steps that a page holds: the first ones, or those around `step` if that is not among them."""
        first = 1 if self.step <= PAGE_STEPS else self.step - PAGE_STEPS // 2
        return range(first, min(first + PAGE_STEPS, self.length + 1))

    def frames(self, steps: range) -> Iterator[tuple[Frame | None, ...]]:
        """For each step, a frame for each trace, or None for one that has ended."""
        for frames in zip_longest(*(frames_of(trace, steps) for trace in self.traces)):
            match frames:
                case (Frame() as one, Frame() as other) if one.arrays != other.arrays:
                    yield marked_against(one, other), marked_against(other, one)
                case _:
                    yield frames


def view_of(names: Sequence[str], n: int | None, step: int | None) -> View:
    """Each name is a file, `-`, a program or a golden. With no `n`, a program runs at the size of the other trace."""
    check_one_stdin(names)
    if step and step > MOST_STEPS:
        raise UsageError(f"only the first {MOST_STEPS:,} steps of a run can be shown")
    if n and n > LARGEST_BOARD:
        raise UsageError(f"boards are drawn up to n={LARGEST_BOARD}")
    wanted = MOST_STEPS if len(names) > 1 else min((step or 1) + PAGE_STEPS, MOST_STEPS)
    saved = {name: _read(name, n, wanted) for name in names if name not in PROGRAMS or is_file_name(name)}
    size = n or next((trace.n for trace in saved.values()), DEFAULT_SIZE)
    traces = tuple(saved.get(name) or _run(name, size, wanted) for name in names)
    difference, remarks = _compare(*traces) if len(traces) > 1 else (None, ())
    view = View(traces, step or difference or 1, difference, remarks)
    if view.step > view.length:
        raise UsageError(f"there is no step {view.step}: the run has {counted(view.length, 'step')}")
    return view


def _run(program: str, n: int, wanted: int) -> Trace:
    return _trace(program, n, (line.rstrip().encode() for line in PROGRAMS[program].trace(n)), wanted)


def _read(name: str, n: int | None, wanted: int) -> Trace:
    with open_source(name) as source:
        head, blocks = peek(blocks_of(source.stream, None), BLOCK)
        if head.strip() and not is_trace(head):
            raise UsageError(f"{source.name} is not a trace; {FORMAT_HINT}")
        return _trace(source.name, n, lines_of(blocks), wanted)


def _trace(name: str, n: int | None, lines: Iterator[bytes], wanted: int) -> Trace:
    kept = list(islice(lines, wanted))
    size = n or size_of(kept)
    if size > LARGEST_BOARD:
        raise UsageError(f"{name} is for n={size}, and boards are drawn up to n={LARGEST_BOARD}")
    return Trace(name, size, kept, is_cut=next(lines, None) is not None)


def _compare(one: Trace, other: Trace) -> tuple[int | None, tuple[str, ...]]:
    divergence = first_divergence(one.lines, other.lines)
    if not isinstance(divergence, Divergence):
        extent = f" in their first {MOST_STEPS:,} steps" if one.is_cut or other.is_cut else ""
        return None, (f"the traces are the same{extent}",)
    message, hint = describe(divergence, other.name)
    return divergence.step, (f"first difference: {message}", *([f"hint: {hint}"] if hint else []))
