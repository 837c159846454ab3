"""Part an output that shows several sizes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Set
from itertools import accumulate, groupby

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.text.lines import split
from nqueens_conformance.reading.text.outlines import MEASURE, WORD, integers, outline
from nqueens_conformance.reading.text.sentences import size_in

LONGEST_HEADING = 200
CALL = re.compile(r"[\w.]+\((\d\d?)\) *(?:[:=]|->)")
"""The start of "totalNQueens(8) = 92"."""


def size_named(line: str) -> int | None:
    call = CALL.match(line)
    return int(call[1]) if call else size_in(line) and size_in(MEASURE.sub("", line))  # The first test is quicker.


def sizes_named(text: bytes) -> set[int]:
    distinct = b"\n".join(set(text.splitlines()))
    return {size for line in split(distinct) if (size := size_named(line.text))}


def heads_several_sizes(text: bytes) -> bool:
    """Like lines name different ones, as "Board size: 8" and "Population size: 50" do not."""
    named = {(line.outline, size) for line in split(text) if (size := size_named(line.text))}
    return len(named) > len(dict(named))


def wording_of(text: bytes) -> set[str]:
    """Give the kinds of line that have words."""
    return {line.outline for line in split(text) if WORD.search(line.text)}


def sections_of(text: bytes, sizes: Set[int]) -> tuple[bytes, dict[int, bytes]]:
    """Give the text above the first heading, and each size with its part. There are none if no lines fit."""
    lines = text.splitlines(keepends=True)
    due = {n for n in sizes if n >= SMALLEST_TELLING}
    for starts in sorted(_like_lines(lines), key=len, reverse=True):
        named = set(starts.values())
        if len(named) == len(starts) > 1 and due <= named <= sizes:
            ends = [*list(starts)[1:], len(lines)]
            parts = {n: b"".join(lines[start:end]) for (start, n), end in zip(starts.items(), ends, strict=True)}
            return b"".join(lines[: min(starts)]), parts
    return text, {}


def _like_lines(lines: list[bytes]) -> list[dict[int, int]]:
    """For each kind of line that has a label and a number, give where each stands and its first number.

    An answer may follow on the line of its heading, so lines that name a size are one more kind.
    """
    kinds: dict[str, dict[int, int]] = defaultdict(dict)
    texts = [as_text(line[:LONGEST_HEADING]) for line in lines]
    for index, line in enumerate(texts):
        if (WORD.search(line) or "=" in line) and (numbers := integers(line)):
            kinds[outline(line)][index] = numbers[0]
    return [*kinds.values(), {index: size for index, line in enumerate(texts) if (size := size_named(line))}]


def parts_of(text: bytes) -> list[bytes]:
    """With no sizes to go by, cut where one may change: at lines that name it, at empty lines, or with the width."""
    lines = text.strip(b"\r\n").splitlines(keepends=True)
    ways: tuple[Callable[[], Iterator[object]], ...] = (
        lambda: accumulate(int(bool(size_named(as_text(line)))) for line in lines),
        lambda: accumulate(int(line.isspace()) for line in lines),
        lambda: (len(as_text(re.sub(rb"[\r\n]", b"", line))) for line in lines),
    )
    for keys in ways:
        groups = groupby(zip(keys(), lines, strict=True), lambda pair: pair[0])
        if len(parts := [b"".join(line for _, line in group) for _, group in groups]) > 1:
            return parts
    return []
