"""Read an output that shows a little of several sizes, where nothing says in advance which part is which."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import accumulate, groupby

from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.text.lines import Line, split
from nqueens_conformance.reading.text.names import Name, in_words, sums_up
from nqueens_conformance.reading.text.numbers import Number, numbers_in
from nqueens_conformance.reading.text.outlines import MEASURE
from nqueens_conformance.reading.text.sentences import denies, size_in
from nqueens_conformance.reading.text.vocabulary import is_plain

_CALL = re.compile(r"[\w.]+\((\d\d?)\) *(?:[:=]|->)")
"""The start of "totalNQueens(8) = 92"."""


def sizes_named(text: bytes) -> set[int]:
    return {size for line in split(text) if (size := _size_of(line.text))}


def plain_totals(text: bytes) -> Iterator[tuple[str, int | None, Decimal]]:
    """Give each line that plainly states a total or denies a solution, the size that it names, and that total."""
    for line in split(text):
        size = _size_of(line.text)
        total = Decimal(0) if denies(line.text, None) else _total_in(line.text, size)
        if total is not None:
            yield line.text, size, total


def _total_in(line: str, size: int | None) -> Decimal | None:
    """It is the line's only number but the size. Beside a size it needs no name, as in "n = 8: 92"."""
    words = in_words(line)
    match [each for each in numbers_in([Line(line)], size or 0) if each.name is not Name.SIZE]:
        case [Number(value, Name.SOLUTIONS)] if is_plain(words) and sums_up(words):
            return value
        case [Number(value, Name.NONE | Name.LABEL | Name.PROSE)] if size and value == int(value):
            return value if is_plain(words) or _CALL.match(line) else None
    return None


def parts_of(text: bytes) -> list[bytes]:
    """Cut the text where its size may change: at lines that name one, or at empty lines, or where the width does."""
    lines = text.strip(b"\r\n").splitlines(keepends=True)
    ways: tuple[Callable[[], Iterator[object]], ...] = (
        lambda: accumulate(int(bool(_size_of(as_text(line)))) for line in lines),
        lambda: accumulate(int(line.isspace()) for line in lines),
        lambda: (len(as_text(re.sub(rb"[\r\n]", b"", line))) for line in lines),
    )
    for keys in ways:
        groups = groupby(zip(keys(), lines, strict=True), lambda pair: pair[0])
        if len(parts := [b"".join(line for _, line in group) for _, group in groups]) > 1:
            return parts
    return []


def _size_of(line: str) -> int | None:
    call = _CALL.match(line)
    return int(call[1]) if call else size_in(MEASURE.sub("", line))
