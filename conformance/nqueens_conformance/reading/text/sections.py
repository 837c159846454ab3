"""Split an output that shows several sizes, which are known from the source, at its headings."""

from collections import defaultdict
from collections.abc import Set

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.text.outlines import WORD, integers, outline

LONGEST_HEADING = 200


def sections_of(text: bytes, sizes: Set[int]) -> tuple[bytes, dict[int, bytes]]:
    """Give the text above the first heading, and each size with its part. There are none if no lines fit."""
    lines = text.splitlines(keepends=True)
    due = {n for n in sizes if n >= SMALLEST_TELLING}
    for starts in _like_lines(lines):
        named = set(starts.values())
        if len(named) == len(starts) > 1 and due <= named <= sizes:
            ends = [*list(starts)[1:], len(lines)]
            parts = {n: b"".join(lines[start:end]) for (start, n), end in zip(starts.items(), ends, strict=True)}
            return b"".join(lines[: min(starts)]), parts
    return text, {}


def _like_lines(lines: list[bytes]) -> list[dict[int, int]]:
    """For each kind of line that has a label and a number, give where each stands and its first number."""
    kinds: dict[str, dict[int, int]] = defaultdict(dict)
    for index, line in enumerate(as_text(line[:LONGEST_HEADING]) for line in lines):
        if (WORD.search(line) or "=" in line) and (numbers := integers(line)):
            kinds[outline(line)][index] = numbers[0]
    return list(kinds.values())
