"""Go through one whole output: its boards into a Listing, and every other line kept to be accounted for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

import numpy as np

from nqueens_conformance.problem.answer import Listing
from nqueens_conformance.reading.listing import Collector, listing_of
from nqueens_conformance.reading.text.blocks import TEXT_LIMIT, take_text, without_counting
from nqueens_conformance.reading.text.learning import Learnt
from nqueens_conformance.reading.text.notation import Form, Notation
from nqueens_conformance.reading.text.records import Records, Run
from nqueens_conformance.reading.text.scanning import Batch, batch_of, scan
from nqueens_conformance.reading.text.tokens import tokenise

ODDITY_LIMIT = 500
"""Reading stops after so many kinds of gap between the boards, or so many boards of a wrong shape."""
QUOTED_BYTES = 4096
"""Text that is too long to read is only quoted."""

EMPTY_ITEM = re.compile(rb"(?:[\[(]|[\])\"'],)\s*+(?=(?:\[\s*+\]|\(\)|\{\}|\"\"|'')\s*+(?:[\])]|,\s*+[^\s\d]))")
"""What comes before an empty container in a list, unless that stands beside a count as in (0, [])."""
_EMPTY_LINE = re.compile(rb"^[ \t]*+(?:\[ *\]|\(\))[ \t\r]*$", re.MULTILINE)
_PLACEHOLDER = rb"null|None|\[-1\]"
_ONLY_PLACEHOLDERS = re.compile(rb"\s*+\[(?:(?:%s)[,\s]*+)++\]\s*" % _PLACEHOLDER)


@dataclass
class Gap:
    """Some text between two boards, which stands for all the gaps of its shape."""

    text: bytes
    after: int
    """How many boards come before it."""
    times: int = 0


@dataclass(eq=False)
class Transcript:
    n: int
    listing: Listing
    second: Listing | None = None
    """The boards in the second notation."""
    head: bytes = b""
    gaps: list[Gap] = field(default_factory=list)
    """The commonest comes first."""
    tail: bytes = b""
    """With no boards, all the text is here."""
    first_board: bytes = b""
    has_grids: bool = False
    is_cut_off: bool = False
    is_returned: bool = False
    """The boards were returned, and the text holds only the numbers that came with them."""
    returned_none: bool = False
    set_aside: int = 0
    """How many boards were shown on the way to the answer, and are not in the listing."""
    log_lines: int = 0


def transcribe(learnt: Learnt | None, n: int, blocks: Iterator[bytes], model: Transcript | None = None) -> Transcript:
    """Read a stream in one pass. At n = 1, `model` is a larger size, which shows where the boards stand."""
    if not learnt or not n:
        tail = take_text(blocks)
        return _finished(Transcript(n, listing_of([], n), tail=tail, is_cut_off=len(tail) > TEXT_LIMIT), Collector(n))
    if n > 1 or not learnt.second:
        return _transcribe(learnt, n, blocks, model)
    # At n = 1 two notations may look alike. Each must show the board once, which tells which is which.
    text = take_text(blocks)
    readings = [_transcribe(learnt, n, iter([text]), model, slice(place, place + 1)) for place in range(2)]
    return min(
        readings, key=lambda each: not all(x and x.count == len(x.keys) == 1 for x in (each.listing, each.second))
    )


def _transcribe(
    learnt: Learnt, n: int, blocks: Iterator[bytes], model: Transcript | None, second_places: slice = slice(1)
) -> Transcript:
    transcript, second = Transcript(n, listing_of([], n)), Collector(n)
    if learnt.second:
        transcript.second = transcript.listing  # Until it is read, this says that there is one.
        batches = _scan_one(learnt.second, blocks, second_places) if n == 1 else scan(learnt.second, n, blocks)
        blocks = _without_boards(learnt.second, batches, second, transcript)
    places = _places_of_boards(learnt.main, model) if model else slice(None)
    _collect(
        learnt.main, _scan_one(learnt.main, blocks, places) if n == 1 else scan(learnt.main, n, blocks), transcript
    )
    transcript.second = second.listing() if learnt.second else None
    return transcript


def transcribe_sample(learnt: Learnt) -> Transcript:
    """Read an output that was learnt from whole, from the tokens that it was split into then."""
    batch = batch_of(Records(learnt.main, learnt.tokens, learnt.n))
    return _collect(learnt.main, [batch], Transcript(learnt.n, listing_of([], learnt.n)))


def _collect(notation: Notation, batches: Iterable[Batch], transcript: Transcript) -> Transcript:
    """Fill the transcript with the batches' boards and with the text around them."""
    boards, count = Collector(transcript.n), 0
    transcript.has_grids = notation.form is Form.GRID
    gaps: dict[bytes, Gap] = {}
    for batch in _while_adding(notation, batches, boards, transcript):
        for stretch in batch.stretches:
            stencil = stretch.stencil
            if count:
                shape = re.sub(rb"\n+", b"\n", stencil.shape[: stencil.board_start])
                gaps.setdefault(shape, Gap(stencil.gap, count)).times += stretch.copies
            else:
                transcript.head, transcript.first_board = stencil.gap, batch.first_board()[:TEXT_LIMIT]
            count += stretch.copies
        transcript.tail = batch.tail
        transcript.is_cut_off |= batch.is_cut_off or len(gaps) > ODDITY_LIMIT
    transcript.gaps = sorted(gaps.values(), key=lambda gap: -gap.times)
    return _finished(transcript, boards)


def _while_adding(
    notation: Notation, batches: Iterable[Batch], boards: Collector, transcript: Transcript
) -> Iterator[Batch]:
    """Pass the batches on, and check each one's boards on a second core while the next is scanned."""

    def add(batch: Batch) -> None:
        if batch.stretches:
            boards.add(batch.boards(notation, boards.n), batch.quote)

    misshapen = 0
    with ThreadPoolExecutor(1) as thread:
        adding = None
        for batch in batches:
            if adding:
                adding.result()
            # The last batch has nothing to wait beside, and a thread would hold memory of its own for it.
            if batch.tail:
                add(batch)
            else:
                adding = thread.submit(add, batch)
            yield batch
            misshapen += sum(bool(stretch.stencil.flaw) for stretch in batch.stretches)
            if misshapen > ODDITY_LIMIT or transcript.is_cut_off:
                break
    if adding:
        adding.result()


def _finished(transcript: Transcript, boards: Collector) -> Transcript:
    """Add the boards that have no queens, which show only as empty containers. Each notation may show an empty list."""
    kept = QUOTED_BYTES if transcript.is_cut_off else None
    transcript.head, transcript.tail = (without_counting(text[:kept]) for text in (transcript.head, transcript.tail))
    if not boards.count and transcript.n >= 4 and _ONLY_PLACEHOLDERS.fullmatch(transcript.tail):
        transcript.tail = re.sub(_PLACEHOLDER, b"[]", transcript.tail)
    empty: Counter[re.Pattern[bytes]] = Counter()
    for gap in (Gap(transcript.head, 0, 1), *transcript.gaps, Gap(transcript.tail, 0, 1)):
        empty.update({pattern: gap.times * len(pattern.findall(gap.text)) for pattern in (EMPTY_ITEM, _EMPTY_LINE)})
    if not transcript.is_cut_off:
        are_lists = not boards.count and empty[_EMPTY_LINE] <= (2 if transcript.second else 1)
        boards.add_empty(empty.total() - empty[_EMPTY_LINE] * are_lists)
    transcript.listing = boards.listing()
    return transcript


def _without_boards(
    notation: Notation, batches: Iterable[Batch], boards: Collector, transcript: Transcript
) -> Iterator[bytes]:
    for batch in _while_adding(notation, batches, boards, transcript):
        transcript.is_cut_off |= batch.is_cut_off
        yield batch.text_without_boards(notation, boards.n)


def _scan_one(notation: Notation, blocks: Iterator[bytes], places: slice) -> Iterator[Batch]:
    """At n = 1 a total, a running number or a ruler looks just like a board. Only these places hold boards."""
    text = take_text(blocks)
    records = Records(notation, tokenise(text + b"\n", notation.alphabet, 1), 1)
    batch = batch_of(replace(records, allowed=frozenset(_lookalikes(records)[places])))
    yield replace(batch, is_cut_off=len(text) > TEXT_LIMIT)


def _places_of_boards(notation: Notation, model: Transcript) -> slice:
    # A few marks stand in for the model's boards, so that what touched them still touches something.
    before, after = (
        len(_lookalikes(Records(notation, tokenise(text, notation.alphabet, 1), 1)))
        for text in (model.head + b"0~(", b")" + model.tail)
    )
    return slice(before, -after or None)


def _lookalikes(records: Records) -> list[int]:
    """Give the first token of each run that could be taken for a board of size 1."""
    notation = records.notation
    runs = (run for run in records.records(0) if not notation.alphabet.queen or records.has_queen(run))
    # A ruler shrinks to one number, which is too short for a row that has a label.
    return [run.start for run in runs if not (any(notation.margins) and _is_ruler(records, run))]


def _is_ruler(records: Records, run: Run) -> bool:
    return len(run.slots) > 1 and bool((np.diff(records.values(run).ravel()) == 1).all())
