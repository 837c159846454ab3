"""Put both sides through the reader that `check` uses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import BLOCK, ReadingOptions, blocks_of, peek, read_saved
from nqueens_conformance.traces.sources import Source

_UNSTATED_SIZES_FROM = 12
_NO_CALLS = Doubt(Unsure.NOTHING, "states no count of validation calls", (), "name a group `calls` in --pattern")


@dataclass(frozen=True)
class Text:
    """A side as the reader takes it. `blocks` starts with `head`."""

    name: str
    head: bytes
    blocks: Iterator[bytes]
    options: ReadingOptions


@dataclass(frozen=True)
class Reading:
    """What a side says of one size."""

    n: int | None
    """None if neither the output nor the user gave it."""
    notation: str | None
    answer: Answer


def text_of(source: Source, options: ReadingOptions) -> Text:
    if source.is_golden:  # The options describe the user's output, and a golden is read well without them.
        options = replace(options, notation=None, pattern=None)
    return Text(source.name, *peek(blocks_of(source.stream, options.pattern), BLOCK), options)


def read_both(expected: Text, actual: Text, n: int | None) -> tuple[list[Reading], list[Reading]]:
    """One reading for each side, or one for each row of a table of sizes. A side that shows no size borrows one."""
    first, second = _read_if_sized(expected, n), _read_if_sized(actual, n)
    # The reader sets aside a number that equals n, so where no size is known it gets one that neither side states.
    unstated = (size for size in count(_UNSTATED_SIZES_FROM) if b"%d" % size not in expected.head + actual.head)
    size = next((reading.n for reading in first or second), None) or next(unstated)
    return first or _read_unsized(expected, size), second or _read_unsized(actual, size)


def _read_if_sized(text: Text, n: int | None) -> list[Reading]:
    """Nothing if the text needs a size from elsewhere. It is then short enough to be read again from its head."""
    try:
        return _read(text, text.blocks, n)
    except UsageError as error:
        if len(text.head) >= BLOCK:
            raise UsageError(f"{text.name}: {error}") from error
        return []


def _read_unsized(text: Text, size: int) -> list[Reading]:
    reading = _read(text, iter([text.head]), size)[0]
    doubts = tuple(replace(doubt, hint=f"give the size with --n N, or {doubt.hint}") for doubt in reading.answer.doubts)
    return [Reading(None, reading.notation, replace(reading.answer, doubts=doubts))]


def _read(text: Text, blocks: Iterator[bytes], n: int | None) -> list[Reading]:
    def with_doubt_of_calls(answer: Answer) -> Answer:
        if not text.options.states_calls or answer.calls is not None:
            return answer
        return replace(answer, doubts=(*answer.doubts, _NO_CALLS))

    saved = read_saved(blocks, n, text.options)
    return [Reading(each.n, each.notation, with_doubt_of_calls(each.answer)) for each in saved]
