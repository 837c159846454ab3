"""Draw the board of one step in ASCII."""

from nqueens_conformance.reports.board_text import grid_lines, line_between, strokes
from nqueens_conformance.traces.frames import Event, Frame
from nqueens_conformance.traces.replay import Trace

_SYMBOLS = {Event.FREE: "?", Event.ATTACKED: "x", Event.SOLVED: "Q", Event.PLACED: "Q", Event.LIFTED: "."}


def board_at(trace: Trace, frame: Frame) -> list[str]:
    """The board of a frame, numbered as the trace numbers it. Brackets mark the square and its attackers."""
    symbols = dict.fromkeys(frame.queens, "Q")
    if frame.square:
        for attacker in frame.attackers:
            symbols = strokes(line_between(attacker, frame.square)) | symbols
        symbols[frame.square] = _SYMBOLS[frame.event]
    marked = [frame.square, *frame.attackers] if frame.square else []
    return grid_lines(trace.n, symbols, marked, first=trace.layout.base)
