"""Show what each line of one output was taken for."""

from collections.abc import Iterator

from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading.text.answers import Interpreter
from nqueens_conformance.reading.text.line_kinds import Kind
from nqueens_conformance.reading.text.transcript import Transcript

TEXT_WIDTH = 40
LINES_SHOWN = 60


def explanation(interpreter: Interpreter, transcript: Transcript, notation: str | None) -> Iterator[str]:
    """Give the first board and the lines that are not boards, each beside the rule that says what it is."""
    count, lines = transcript.listing.count, interpreter.lines(transcript)
    statement = interpreter.statement(transcript)
    kinds = interpreter.remarks.kinds(lines, transcript.n, count > 0, bool(interpreter.totals.claims(statement)))
    notes = interpreter.totals.notes(statement)
    shown = 0
    if transcript.log_lines:
        yield _beside("...", f"lines of a search's log, above the answer: {transcript.log_lines}")
    if transcript.set_aside:
        yield _beside("...", f"boards that are shown on the way, and are not the answer: {transcript.set_aside}")
    for line, kind in list(zip(lines, kinds, strict=True))[:LINES_SHOWN]:
        yield from _boards(transcript, shown, line.after, notation)
        shown = line.after
        its_notes = list(dict.fromkeys(note for number, note in notes if number.line == line))
        is_plain = its_notes and kind in (Kind.BANNER, Kind.TALK)
        yield _beside(line.text, "numbers: each is judged by itself" if is_plain else kind.value)
        yield from (_beside("", note) for note in its_notes)
    if len(lines) > LINES_SHOWN:
        yield _beside("...", "more lines that are not boards")
    yield from _boards(transcript, shown, count, notation)


def _boards(transcript: Transcript, shown: int, end: int, notation: str | None) -> Iterator[str]:
    if not shown and end and transcript.first_board:
        for text in excerpt(as_text(transcript.first_board).splitlines()):
            yield _beside(text, f"board 1: it fits the notation {notation}")
        shown = 1
    if end > shown:
        yield _beside("...", f"boards {shown + 1} to {end}" if end > shown + 1 else f"board {end}")


def _beside(text: str, note: str) -> str:
    return f"{''.join(excerpt([text])):{TEXT_WIDTH}}  <- {note}"
