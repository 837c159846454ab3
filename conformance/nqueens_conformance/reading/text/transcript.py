"""Go through one whole output: its boards into a Listing, and every other line kept to be accounted for."""

import re
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

from nqueens_conformance.problem.answer import Listing
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.listing import Collector
from nqueens_conformance.reading.text.blocks import take
from nqueens_conformance.reading.text.decoding import (
    TEXT_LIMIT,
    Batch,
    Stencil,
    board_at,
    columns_of,
    decode,
    text_without_boards,
)
from nqueens_conformance.reading.text.decoys import EVERY, FIRST
from nqueens_conformance.reading.text.learning import Notation
from nqueens_conformance.reading.text.masks import heft, mask
from nqueens_conformance.reading.text.template import Template

LINE_LIMIT = 2000
"""The longest line that is not boards."""
LINES_LIMIT = 5000
"""The most lines before or after the boards."""
ODDITY_LIMIT = 500
"""Reading stops after so many kinds of line among the boards, or so many boards of a wrong shape."""

# An empty container in a list, unless it stands beside a count as in (0, []).
_HOLE = re.compile(rb"(?:[\[(]|[\])\"'],)\s*(?=(?:\[\s*\]|\(\)|\{\}|\"\"|'')\s*(?:[\])]|,\s*[^\s\d]))")
# A list of nothing but placeholders, where boards are due.
_BLANK = re.compile(rb"null|None|\[-1\]")
_ONLY_BLANKS = re.compile(rb"\s*\[(?:(?:null|None|\[-1\])[,\s]*+)++\]\s*")
_EMPTY_LINE = re.compile(rb"^\s*(?:\[\s*\]|\(\))\s*$", re.MULTILINE)


@dataclass
class Transcript:
    n: int
    listing: Listing = field(init=False)
    echo: Listing | None = None
    head: list[str] = field(default_factory=list)
    tail: list[str] = field(default_factory=list)
    """With no boards, every line is here."""
    between: Counter[str] = field(default_factory=Counter)
    """For each mask, how many boards have such a line before or inside them."""
    examples: dict[str, str] = field(default_factory=dict)
    """A line for each of those masks."""
    hefts: Counter[tuple[int, int]] = field(default_factory=Counter)
    """For each heft, how many gaps between boards have it."""
    gaps: dict[tuple[int, int], list[str]] = field(default_factory=dict)
    """The lines of a gap with each of those hefts."""
    ends: tuple[bytes, bytes] = (b"", b"")
    """The head and the tail as they were printed."""
    separator: bytes = b""
    """The text between two of the boards."""
    stray_item: bool = False
    """The list of boards holds something else too, or is never closed."""
    is_cut_off: bool = False


def transcribe(notation: Notation | None, n: int, blocks: Iterator[bytes], boards_of_one: slice = EVERY) -> Transcript:
    transcript, boards, echo = Transcript(n), Collector(n), Collector(n)
    if notation and n:
        if notation.echo:
            blocks = _without(notation.echo, echo, blocks, transcript)
        head, tail = _read_boards(notation.main, decode(notation.main, n, blocks, boards_of_one), boards, transcript)
        transcript.ends = head, tail
        transcript.echo = echo.listing() if notation.echo else None
    else:
        head, tail = b"", take(blocks, TEXT_LIMIT + 1)
        transcript.is_cut_off = len(tail) > TEXT_LIMIT
    if not boards.count and n >= 4 and _ONLY_BLANKS.fullmatch(tail):
        tail = _BLANK.sub(b"[]", tail)
    transcript.head, transcript.tail = _lines(head, transcript), _lines(tail, transcript)
    if not transcript.is_cut_off:
        transcript.stray_item = bool(boards.count) and _has_stray_item(head, transcript.separator, tail)
        boards.add_empty(sum(_holes(end, boards.count > 0) for end in (head, tail)))
    transcript.listing = boards.listing()
    return transcript


def is_in_list(separator: bytes) -> bool:
    """Whether boards that are parted like this are the items of one list."""
    return bool(re.fullmatch(rb"[\s\])}\"']+,[\s\[({\"']+", separator))


def _without(template: Template, boards: Collector, blocks: Iterator[bytes], transcript: Transcript) -> Iterator[bytes]:
    # At n = 1 the two notations may look alike, and the second board is then the other's.
    for batch in decode(template, boards.n, blocks, FIRST):
        _add_batch(boards, template, batch)
        transcript.is_cut_off |= batch.is_cut_off
        yield text_without_boards(batch)


def _read_boards(
    template: Template, batches: Iterator[Batch], boards: Collector, transcript: Transcript
) -> tuple[bytes, bytes]:
    """Returns the text before the first board and after the last."""
    head, tail, misshapen, holes = None, b"", 0, 0
    collecting = _while_collecting(template, batches, boards)
    for batch in collecting:
        copies: dict[tuple[bytes, ...], tuple[Stencil, int]] = {}
        for stretch in batch.stretches:
            stencil, times = stretch.stencil, stretch.copies
            if head is None:
                head, times = stencil.gap, times - 1
                _note_lines(stencil.frame, 1, transcript)
            key = (stencil.shape, stencil.gap.translate(None, b"0123456789"))
            copies[key] = stencil, times + copies.get(key, (stencil, 0))[1]
            misshapen += bool(stencil.flaw)
        for stencil, times in copies.values():
            if times:
                _note_lines((stencil.gap, *stencil.frame), times, transcript)
                _note_gap(stencil.gap, times, transcript)
                holes += times * _holes(stencil.gap, has_boards=True)
        tail = batch.tail or b""
        transcript.is_cut_off |= batch.is_cut_off or len(transcript.between) > ODDITY_LIMIT
        if transcript.is_cut_off or misshapen > ODDITY_LIMIT:
            break
    collecting.close()
    boards.add_empty(holes)
    return head or b"", tail


def _while_collecting(template: Template, batches: Iterator[Batch], boards: Collector) -> Generator[Batch, None, None]:
    """Check each batch's boards on a second core, while the next batch is decoded."""
    first = next(batches)
    _add_batch(boards, template, first)
    yield first
    if first.tail is None:
        from concurrent.futures import ThreadPoolExecutor  # Most outputs are one batch, and need not wait for this.

        with ThreadPoolExecutor(1) as thread:
            adding = thread.submit(lambda: None)
            try:
                for batch in batches:
                    adding.result()
                    adding = thread.submit(_add_batch, boards, template, batch)
                    yield batch
            finally:
                adding.result()


def _add_batch(boards: Collector, template: Template, batch: Batch) -> None:
    if batch.stretches:
        boards.add(columns_of(template, boards.n, batch), lambda index: board_at(batch, index))


def _note_gap(gap: bytes, times: int, transcript: Transcript) -> None:
    weight = heft(as_text(gap))
    transcript.hefts[weight] += times
    transcript.gaps.setdefault(weight, _lines(gap, transcript))
    transcript.separator = gap


def _note_lines(gaps: tuple[bytes, ...], times: int, transcript: Transcript) -> None:
    lines = {mask(line): line for gap in dict.fromkeys(gaps) for line in _lines(gap, transcript)}
    for masked, line in lines.items():
        transcript.between[masked] += times
        transcript.examples.setdefault(masked, line)


def _lines(text: bytes, transcript: Transcript) -> list[str]:
    lines = [line for line in map(str.strip, as_text(text).splitlines()) if line]
    transcript.is_cut_off |= len(lines) > LINES_LIMIT or any(len(line) > LINE_LIMIT for line in lines)
    return [line[:LINE_LIMIT] for line in lines[:LINES_LIMIT]]


def _holes(text: bytes, has_boards: bool) -> int:
    """How many boards with no queens the text holds. One `[]` on its own is the empty list of boards instead."""
    lines = len(_EMPTY_LINE.findall(text))
    return len(_HOLE.findall(text)) + (lines if has_boards or lines > 1 else 0)


def _has_stray_item(head: bytes, separator: bytes, tail: bytes) -> bool:
    if sum(map((head + tail).count, b"[{")) > sum(map((head + tail).count, b"]}")):
        return True
    if not is_in_list(separator):
        return False
    closers, openers = (re.escape(b"".join(part.split())) for part in separator.split(b","))
    before, after = b"".join(head.split()), b"".join(tail.split())
    return bool(re.search(rb"[^\])],%s\Z" % openers, before) or re.match(rb"%s,[^\[\]()]" % closers, after))
