"""Find the totals that a demonstration states so plainly that each can be judged by its line alone."""

import re
from collections.abc import Iterator
from decimal import Decimal

from nqueens_conformance.reading.text.lines import Line, split
from nqueens_conformance.reading.text.names import Name, in_words, sums_up
from nqueens_conformance.reading.text.numbers import Number, numbers_in
from nqueens_conformance.reading.text.sections import CALL, size_named
from nqueens_conformance.reading.text.sentences import denies
from nqueens_conformance.reading.text.vocabulary import is_plain


def plain_totals(text: bytes) -> Iterator[tuple[str, int | None, Decimal]]:
    """Give each line that plainly states a total or denies a solution, the size that it names, and that total."""
    for line in split(text):
        size = size_named(line.text)
        total = Decimal(0) if denies(line.text, None) else _total_in(line.text, size)
        if total is not None:
            yield line.text, size, total


def _total_in(line: str, size: int | None) -> Decimal | None:
    """It is the line's only number but the size. Beside a size it needs no name, as in "n = 8: 92"."""
    words = in_words(line)
    if size and re.fullmatch(rf"[^,]*\b{size}\b[^,]*: *{size}", line) and is_plain(words):
        return Decimal(size)  # It is the length of a board, in the place of the total.
    match [each for each in numbers_in([Line(line)], size or 0) if each.name is not Name.SIZE]:
        case [Number(value, Name.SOLUTIONS)] if is_plain(words) and sums_up(words):
            return value
        case [Number(value, Name.NONE | Name.LABEL | Name.PROSE)] if size and value == int(value):
            return value if is_plain(words) or CALL.match(line) else None
    return None
