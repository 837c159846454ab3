"""Split an output that gives the totals of several sizes into one output for each."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.text.lines import LINES_LIMIT, Line, split
from nqueens_conformance.reading.text.numbers import Number, numbers_in
from nqueens_conformance.reading.text.outlines import WORD, symbols
from nqueens_conformance.reading.text.series import fundamental_count, solution_count
from nqueens_conformance.reading.text.transcript import Transcript
from nqueens_conformance.reading.text.words import Name

_SIZE = re.compile(r"(?<![\d.])\d\d?(?![\d]|\.\d)")


def size_label(transcript: Transcript) -> str | None:
    """If the output is a table, give what stands before the size in each row, as `rows_of` takes it."""
    for label, starts in _starts(split(transcript.tail)).items():
        sizes = list(starts.values())
        if len(sizes) > 1 and all(a < b for a, b in pairwise(sizes)) and _states_totals(rows_of(transcript, label)):
            return label
    return None


def rows_of(transcript: Transcript, label: str) -> dict[int, Transcript]:
    """Give each size, with the heading and the lines about it. Sizes that repeat or are unpublished give no table."""
    lines = split(transcript.tail)
    starts = _starts(lines).get(label, {})
    if transcript.is_cut_off or len(set(starts.values())) < len(starts) or None in map(solution_count, starts.values()):
        return {}
    # The lines before the first row go with it, and the last of them heads every row.
    first = min(starts, default=0)
    heading = [line for line in lines[:first] if WORD.search(line.text)][-1:]
    rows = {}
    for start, end in pairwise([*starts, len(lines)]):
        text = "\n".join(line.text for line in (lines[:end] if start == first else heading + lines[start:end]))
        rows[starts[start]] = Transcript(starts[start], listing_of([], starts[start]), tail=as_bytes(text))
    return rows


def _starts(lines: list[Line]) -> dict[str, dict[int, int]]:
    """For the symbols that come before any small number, give each line that has them and its number."""
    starts: dict[str, dict[int, int]] = defaultdict(dict)
    for index, line in enumerate(lines[:LINES_LIMIT]):
        for match in _SIZE.finditer(line.text[:200]):
            is_alone = line.text.isdigit()
            starts["".join(symbols(line.text[: match.start()])) + "\n" * is_alone].setdefault(index, int(match[0]))
    return starts


def _states_totals(rows: dict[int, Transcript]) -> bool:
    """Subtotals count along too, so most rows must hold their size's total, or else name a size and a total."""
    numbers = {n: numbers_in(split(row.tail), n) for n, row in rows.items()}
    large = [n for n in rows if n >= 4]
    right = Counter(
        x.position for n in large for x in numbers[n] if x.value in (solution_count(n), fundamental_count(n))
    )
    return 2 * max(right.values(), default=0) > len(large) > 1 or (
        bool(rows) and all(map(_names_both, numbers.values()))
    )


def _names_both(numbers: list[Number]) -> bool:
    sized = [number.line for number in numbers if number.name is Name.SIZE]
    return any(number.name is Name.SOLUTIONS and number.line in sized for number in numbers)
