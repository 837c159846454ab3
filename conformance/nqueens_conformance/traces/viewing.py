"""Decide what `nqueens show` shows: which traces, and the step to open at."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice, tee, zip_longest

from nqueens_conformance.checks.evidence import counted
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import BLOCK, blocks_of, peek
from nqueens_conformance.traces.divergence import Divergence, describe, first_divergence
from nqueens_conformance.traces.frames import Frame, frames_of, marked_against
from nqueens_conformance.traces.lines import FORMAT_HINT, is_trace, lines_of
from nqueens_conformance.traces.replay import LARGEST_BOARD, MOST_STEPS, OPENING_STEPS, Trace, size_of
from nqueens_conformance.traces.sources import Source, check_one_stdin, is_file_name, open_source
from nqueens_reference import PROGRAMS

DEFAULT_SIZE = 8
PAGE_STEPS = 20_000
"""How many steps a page holds up to n = 8, where every program's run is shorter. Larger boards get fewer."""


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
        room = PAGE_STEPS * DEFAULT_SIZE // max(DEFAULT_SIZE, *(trace.n for trace in self.traces))
        first = 1 if self.step <= room else self.step - room // 2
        return range(first, min(first + room, self.length + 1))

    def frames(self, steps: range) -> Iterator[tuple[Frame | None, ...]]:
        """For each step, a frame for each trace, or None for one that has ended."""
        for frames in zip_longest(*(frames_of(trace, steps) for trace in self.traces)):
            match frames:
                case (Frame() as one, Frame() as other) if one.arrays != other.arrays:
                    yield marked_against(one, other), marked_against(other, one)
                case _:
                    yield frames


@dataclass
class _Stream:
    """A trace that is read no further than is needed, since it may be very long or endless."""

    name: str
    n: int
    lines: Iterator[bytes]

    def __post_init__(self) -> None:
        if self.n > LARGEST_BOARD:
            raise UsageError(f"cannot show {self.name} at n={self.n}: boards are drawn up to n={LARGEST_BOARD}")

    def look_ahead(self) -> Iterator[bytes]:
        self.lines, ahead = tee(self.lines)
        return islice(ahead, MOST_STEPS)

    def read(self, count: int) -> Trace:
        kept = list(islice(self.lines, count))
        return Trace(self.name, self.n, kept, is_cut=next(self.lines, None) is not None)


def view_of(names: Sequence[str], n: int | None, step: int | None) -> View:
    """Each name is a file, `-`, a program or a golden. With no `n`, a program runs at the size of the other trace."""
    if step and step > MOST_STEPS:
        raise UsageError(f"only the first {MOST_STEPS:,} steps of a run can be shown")
    with ExitStack() as stack:
        streams = _open_all(names, n, stack)
        difference, remarks = _compare(*streams) if len(streams) > 1 else (None, ())
        step = step or difference or 1
        view = View(tuple(stream.read(step + PAGE_STEPS) for stream in streams), step, difference, remarks)
    if step > view.length:
        raise UsageError(f"there is no step {step}: the run has {counted(view.length, 'step')}")
    return view


def _open_all(names: Sequence[str], n: int | None, stack: ExitStack) -> list[_Stream]:
    """The saved traces are opened first, since they tell the programs what size to run at."""
    check_one_stdin(names)
    saved = [None if _is_program(name) else _saved(stack.enter_context(open_source(name)), n) for name in names]
    size = n or next((stream.n for stream in saved if stream), DEFAULT_SIZE)
    return [stream or _running(name, size) for name, stream in zip(names, saved, strict=True)]


def _is_program(name: str) -> bool:
    return name in PROGRAMS and not is_file_name(name)


def _running(program: str, n: int) -> _Stream:
    def lines() -> Iterator[bytes]:  # A generator, so that no port starts before the size has been checked.
        yield from (line.rstrip().encode() for line in PROGRAMS[program].trace(n))

    return _Stream(program, n, lines())


def _saved(source: Source, n: int | None) -> _Stream:
    head, blocks = peek(blocks_of(source.stream, None), BLOCK)
    if head.strip() and not is_trace(head):
        raise UsageError(f"{source.name} is not a trace; {FORMAT_HINT}")
    lines = lines_of(blocks)
    opening = list(islice(lines, OPENING_STEPS))
    return _Stream(source.name, n or size_of(opening), chain(opening, lines))


def _compare(one: _Stream, other: _Stream) -> tuple[int | None, tuple[str, ...]]:
    """The first step at which two traces differ, and the remarks that say how."""
    divergence = first_divergence(one.look_ahead(), other.look_ahead())
    if not isinstance(divergence, Divergence):
        extent = f" in their first {MOST_STEPS:,} steps" if divergence == MOST_STEPS else ""
        return None, (f"the traces are the same{extent}",)
    message, hint = describe(divergence, other.name)
    return divergence.step, (f"first difference: {message}", *([f"hint: {hint}"] if hint else []))
