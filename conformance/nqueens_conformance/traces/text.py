"""Draw one step for a terminal."""

from collections.abc import Iterator

from nqueens_conformance.reports.board_text import side_by_side
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.terminal import joined
from nqueens_conformance.traces.board import board_at
from nqueens_conformance.traces.frames import Frame, Mark
from nqueens_conformance.traces.layouts import ArrayLayout
from nqueens_conformance.traces.replay import Trace
from nqueens_conformance.traces.viewing import View

_BRACKETS = {None: " {} ", Mark.READ: "({})", Mark.BLOCKS: "[{}]", Mark.WRITTEN: "[{}]", Mark.DIFFERS: "<{}>"}


def render(view: View) -> str:
    """The view's step in each of its traces: what happens, the board, the arrays and the counts."""
    (frames,) = view.frames(range(view.step, view.step + 1))
    paragraphs = [list(view.remarks)]
    for trace, frame in zip(view.traces, frames, strict=True):
        paragraphs += _paragraphs(trace, frame, view.step)
    return joined(map(visible, lines) for lines in paragraphs)


def _paragraphs(trace: Trace, frame: Frame | None, step: int) -> Iterator[list[str]]:
    heading = f"{trace.name}, n={trace.n}"
    if not frame:
        yield [f"{heading}: the trace has ended"]
        return
    yield [f"{heading}, step {step}{'' if trace.is_cut else f' of {len(trace.lines)}'}: {frame.call}", frame.sentence]
    yield [f"  {line}" for line in board_at(trace, frame)]
    rows = [(f"  {array.name}", _cells(array, frame), array.meaning) for array in trace.layout.arrays]
    yield side_by_side(list(zip(*rows, strict=True)))
    yield [f"  checks: {frame.checks}; solutions: {frame.solutions}"]


def _cells(array: ArrayLayout, frame: Frame) -> str:
    cells, marks = frame.arrays.get(array.name, ()), frame.marks.get(array.name, {})
    cells += ("0",) * (array.length - len(cells))
    return "".join(_BRACKETS[marks.get(index)].format(cell) for index, cell in enumerate(cells))
