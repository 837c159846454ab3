"""Describe the steps of a trace for the eye. The terminal and the page draw the same frames."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from nqueens_conformance.problem import Square
from nqueens_conformance.traces.lines import Arrays, TracedCall, differing_cells, parse, quoted
from nqueens_conformance.traces.replay import Replay, Trace, attacks


class Event(StrEnum):
    FREE = "free"
    ATTACKED = "attacked"
    SOLVED = "solved"
    PLACED = "placed"
    LIFTED = "lifted"
    OTHER = "other"
    """A call off the board, or a line that is no step."""


class Mark(StrEnum):
    """What a step has to do with a cell of an array."""

    READ = "read"
    BLOCKS = "blocks"
    WRITTEN = "written"
    DIFFERS = "differs"


Marks = Mapping[str, Mapping[int, Mark]]
"""The marked cells, by the array's name and the cell's index."""


@dataclass(frozen=True)
class Frame:
    """One step. Its squares are rows and columns from 0, however the listing counts."""

    call: str
    event: Event
    sentence: str
    square: Square | None
    queens: tuple[Square, ...]
    """Those that stand before the square."""
    attackers: tuple[Square, ...]
    arrays: Arrays
    marks: Marks
    checks: int
    solutions: int


def frames_of(trace: Trace, steps: range) -> Iterator[Frame]:
    """The frames of those steps, counted from 1, that the trace has."""
    replay = Replay(trace)
    last: TracedCall | None = None
    for number, line in enumerate(trace.lines[: steps.stop - 1], 1):
        if call := parse(line):
            replay.advance(call)
            last = call
        if number in steps:
            yield _frame(replay, call) if call else _frame_of_other_text(replay, line, last)


def marked_against(frame: Frame, other: Frame) -> Frame:
    """The frame, with a mark on each cell that differs in the other frame's array of the same name."""
    marks = dict(frame.marks)
    for name in frame.arrays.keys() & other.arrays.keys():
        if cells := differing_cells(frame.arrays[name], other.arrays[name]):
            marks[name] = {**marks.get(name, {}), **dict.fromkeys(cells, Mark.DIFFERS)}
    return replace(frame, marks=marks)


def _frame(replay: Replay, call: TracedCall) -> Frame:
    def on_board(square: Square) -> Square:
        queen, position = square
        return (position - 1, queen - 1) if replay.layout.is_by_columns else square

    square, queens, event = (call.queen, call.position), replay.queens_before(call), _event(replay, call)
    attackers = [] if event in (Event.OTHER, Event.LIFTED) else [each for each in queens if attacks(each, square)]
    return Frame(
        call=quoted(str(call).encode()),
        event=event,
        sentence=_sentence(replay, call, event, attackers),
        square=None if event is Event.OTHER else on_board(square),
        queens=tuple(map(on_board, queens)),
        attackers=tuple(map(on_board, attackers)),
        arrays=dict(replay.arrays),
        marks=_marks(replay, call, attackers),
        checks=replay.checks,
        solutions=replay.solutions,
    )


def _frame_of_other_text(replay: Replay, line: bytes, last: TracedCall | None) -> Frame:
    queens = _frame(replay, last).queens if last else ()
    arrays, sentence = dict(replay.arrays), "This line is not written as a step."
    return Frame(quoted(line), Event.OTHER, sentence, None, queens, (), arrays, {}, replay.checks, replay.solutions)


def _event(replay: Replay, call: TracedCall) -> Event:
    if not replay.is_on_board(call):
        return Event.OTHER
    if call.is_put:
        return Event.PLACED if call.is_true else Event.LIFTED
    if replay.is_solved:
        return Event.SOLVED
    return Event.FREE if replay.says_free(call) else Event.ATTACKED


def _sentence(replay: Replay, call: TracedCall, event: Event, attackers: list[Square]) -> str:
    """What the step does, with rows and columns numbered as the trace numbers them."""
    line, across = ("column", "row") if replay.layout.is_by_columns else ("row", "column")
    square = f"{line} {call.queen}, {across} {call.position}"
    *others, last = [str(queen) for queen, _ in attackers] or [""]
    by = f"the queens in {line}s {', '.join(others)} and {last}" if others else f"the queen in {line} {last}"
    match event, bool(attackers):
        case Event.OTHER, _:
            return f"{square.capitalize()} is off the board."
        case Event.SOLVED, _:
            return f"{square.capitalize()} is free, and completes solution {replay.solutions}."
        case Event.FREE, False:
            return f"{square.capitalize()} is free."
        case Event.FREE, True:
            return f"{square.capitalize()} is called free, but it is attacked by {by}."
        case Event.ATTACKED, True:
            return f"{square.capitalize()} is attacked by {by}."
        case Event.ATTACKED, False:
            return f"{square.capitalize()} is called attacked, but no queen attacks it."
        case Event.PLACED, _:
            return f"A queen is placed on {square}."
    return f"The queen is lifted from {square}."


def _marks(replay: Replay, call: TracedCall, attackers: list[Square]) -> Marks:
    """The cells that a put writes, or those that a check reads. A cell that says "taken" blocks the square."""
    if call.is_put:
        return {array.name: {array.index(call.queen, call.position): Mark.WRITTEN} for array in replay.layout.known}
    marks = {}
    for array in replay.layout.flags:
        index, cells = array.index(call.queen, call.position), replay.arrays.get(array.name, ())
        marks[array.name] = {index: Mark.BLOCKS if 0 <= index < len(cells) and cells[index] != "0" else Mark.READ}
    if positions := replay.layout.positions:
        # With no flags to read, a check compares the new queen's position with those of the queens before her.
        read = [] if replay.layout.flags else [*(queen for queen, _ in replay.queens_before(call)), call.queen]
        marks[positions.name] = dict.fromkeys(read, Mark.READ) | {queen: Mark.BLOCKS for queen, _ in attackers}
    return marks
