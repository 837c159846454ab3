"""Compare two traces as far as the first step that differs, and show both sides of that step."""

from collections.abc import Iterator

from nqueens_conformance.checks.evidence import counted
from nqueens_conformance.comparison.result import Comparison, Observation, Topic
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reports.board_text import side_by_side
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.traces.board import board_at
from nqueens_conformance.traces.divergence import Divergence, describe, first_divergence
from nqueens_conformance.traces.frames import frames_of
from nqueens_conformance.traces.lines import differing_cells, lines_of, parse, quoted
from nqueens_conformance.traces.replay import LARGEST_BOARD, Trace, size_of

CELLS = 24
"""A longer array is shown around its first differing cell."""
MOST_ARRAYS = 12
ROLES = ("expected", "actual")


def compare_traces(expected: Iterator[bytes], actual: Iterator[bytes]) -> Comparison:
    """Each side is the blocks of a trace."""
    divergence = first_divergence(lines_of(expected), lines_of(actual))
    if not isinstance(divergence, Divergence):
        whole = f"a trace of {counted(divergence, 'step')}"
        return Comparison(whole, whole)
    message, hint = describe(divergence, "actual")
    context = [f"step {number}: {quoted(line)}" for number, line in divergence.context]
    blocks = (context, _step_table(divergence), _boards(divergence))
    table = tuple(line for block in blocks if block for line in ("", *block))[1:]
    return Comparison("a trace", "a trace", (Observation(Topic.STEP, message, table=table, hint=hint),))


def _boards(divergence: Divergence) -> list[str]:
    """The board of each side at the step. One board stands for both if they are alike."""
    if not divergence.starts:
        return []
    boards = {}
    for role, line, start in zip(ROLES, divergence.lines, divergence.starts, strict=True):
        trace = Trace(role, size_of(start), start)
        if line and parse(line) and trace.n <= LARGEST_BOARD:
            (frame,) = frames_of(trace, range(divergence.step, divergence.step + 1))
            boards[role] = board_at(trace, frame)
    if len(boards) == 2 and boards["expected"] == boards["actual"]:
        return [f"both at step {divergence.step}", *boards["actual"]]
    return side_by_side([[f"{role} at step {divergence.step}", *board] for role, board in boards.items()])


def _step_table(divergence: Divergence) -> list[str]:
    """The two calls side by side, and below them each array with its differing cells in brackets."""
    calls = [line and parse(line) for line in divergence.lines]
    texts = [_call_text(line) for line in divergence.lines]
    expected, actual = (call.arrays if call else {} for call in calls)
    rows = [("", *ROLES, ""), (f"step {divergence.step}", *texts, "")]
    rows += [_array_row(name, expected.get(name), actual.get(name)) for name in [*{**expected, **actual}][:MOST_ARRAYS]]
    return side_by_side([["".join(excerpt([visible(cell)])) for cell in column] for column in zip(*rows, strict=True)])


def _call_text(line: bytes | None) -> str:
    return str(parse(line) or quoted(line)) if line else "(end of trace)"


def _array_row(name: str, expected: tuple[str, ...] | None, actual: tuple[str, ...] | None) -> tuple[str, ...]:
    differing = [] if expected is None or actual is None else differing_cells(expected, actual)
    length = max(len(expected or ()), len(actual or ()), 1)
    start = max(0, differing[0] - CELLS // 2) if differing and length > CELLS else 0
    shown = range(start, min(length, start + CELLS))

    def cells(array: tuple[str, ...] | None) -> str:
        if array is None:
            return "-"
        padded = array + ("0",) * (length - len(array))
        marked = (f"[{padded[index]}]" if index in differing else padded[index] for index in shown)
        return "… " * (start > 0) + " ".join(marked) + " …" * (shown.stop < length)

    places = ", ".join(str(index) for index in shown if index in differing)
    return name, cells(expected), cells(actual), places and f"at {places}"
