"""Put both sides through the one reader."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from nqueens_conformance.comparison.sources import Source
from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import BLOCK, blocks_of, peek, read_saved

_UNSTATED_SIZES_FROM = 12


@dataclass(frozen=True)
class Text:
    """A side as the reader takes it. `blocks` starts with `head`."""

    name: str
    head: bytes
    blocks: Iterator[bytes]
    options: Options


@dataclass(frozen=True)
class Reading:
    n: int | None
    """None if neither the boards nor the user gave it."""
    notation: str | None
    answer: Answer


def text_of(source: Source, options: Options) -> Text:
    if source.is_golden:  # The options describe the user's output, and a golden is read well without them.
        options = replace(options, notation=None, pattern=None)
    return Text(source.name, *peek(blocks_of(source.stream, options.for_reading().pattern), BLOCK), options)


def read_both(expected: Text, actual: Text, n: int | None) -> tuple[Reading, Reading]:
    first, second = _read_if_sized(expected, n), _read_if_sized(actual, n)
    sized = first or second
    # The reader sets aside a number that equals n, so where no size is known it gets one that neither side states.
    unstated = (size for size in count(_UNSTATED_SIZES_FROM) if b"%d" % size not in expected.head + actual.head)
    size = (sized and sized.n) or next(unstated)
    return first or _read_unsized(expected, size), second or _read_unsized(actual, size)


def _read_if_sized(text: Text, n: int | None) -> Reading | None:
    """None if the text needs a size from elsewhere. It is then short enough to be read again from its head."""
    try:
        return _read(text, text.blocks, n)
    except UsageError as error:
        if len(text.head) >= BLOCK:
            raise UsageError(f"{text.name}: {error}") from error
        return None


def _read_unsized(text: Text, size: int) -> Reading:
    reading = _read(text, iter([text.head]), size)
    doubts = tuple(replace(doubt, hint=f"give the size with --n N, or {doubt.hint}") for doubt in reading.answer.doubts)
    return Reading(None, reading.notation, replace(reading.answer, doubts=doubts))


def _read(text: Text, blocks: Iterator[bytes], n: int | None) -> Reading:
    brief = text.options.for_reading()
    saved = read_saved(blocks, n, brief)[-1]
    answer = saved.answer
    if brief.states_calls and answer.calls is None:
        hint = "say where it stands with a group named calls in --pattern"
        answer = replace(
            answer, doubts=(*answer.doubts, Doubt(Unsure.NOTHING, "found no count of validation calls", (), hint))
        )
    return Reading(saved.n, saved.notation, answer)
