"""Split an output that gives the totals of several sizes into one output for each."""

import re
from collections import Counter, defaultdict
from itertools import islice, pairwise

from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.text.lines import Line, split, split_at_prompt
from nqueens_conformance.reading.text.names import Name
from nqueens_conformance.reading.text.numbers import Number, numbers_in
from nqueens_conformance.reading.text.outlines import WORD, symbols
from nqueens_conformance.reading.text.sentences import is_prompt
from nqueens_conformance.reading.text.series import fundamental_count, solution_count
from nqueens_conformance.reading.text.transcript import Transcript

LONGEST_TABLE = 300
MOST_FIELDS = 4
"""n, the total, the classes and a time. A line with more may be a numbered board."""

_SIZE = re.compile(r"(?<![\d.])\d\d?(?![\d]|\.\d)")


def size_label(text: bytes) -> str | None:
    """If the text is a table, give what stands before the size in each row, as `rows_of` takes it."""
    for label, starts in _starts(_lines(text)).items():
        sizes = list(starts.values())
        if len(sizes) > 1 and all(a < b for a, b in pairwise(sizes)) and _states_totals(rows_of(text, label)):
            return label
    return None


def rows_of(text: bytes, label: str | None) -> dict[int, Transcript]:
    """Give each size, with the heading and the lines about it. Sizes that repeat or are unpublished give no table."""
    if label is None:
        return {}
    lines = _lines(text)
    starts = _starts(lines).get(label, {})
    if len(set(starts.values())) < len(starts) or None in map(solution_count, starts.values()):
        return {}
    # The lines before the first row go with it, and the last of them heads every row.
    first = min(starts, default=0)
    heading = [line for line in lines[:first] if WORD.search(line.text)][-1:]
    rows = {}
    for start, end in pairwise([*starts, len(lines)]):
        row = "\n".join(line.text for line in (lines[:end] if start == first else heading + lines[start:end]))
        rows[starts[start]] = Transcript(starts[start], listing_of([], starts[start]), tail=as_bytes(row))
    return rows


def _lines(text: bytes) -> list[Line]:
    """A prompt runs into the first row."""
    lines = []
    for line in split(text):
        first, *rest = split_at_prompt(line)
        lines += [first, *rest] if is_prompt(first.text) and not first.shape[1] else [line]
    return lines


def _starts(lines: list[Line]) -> dict[str, dict[int, int]]:
    """For the symbols that come before any small number, give each line that has them and its number."""
    starts: dict[str, dict[int, int]] = defaultdict(dict)
    for index, line in enumerate(lines if len(lines) <= LONGEST_TABLE else []):
        for match in islice(_SIZE.finditer(line.text), 3):
            is_alone = line.text.isdigit()
            starts["".join(symbols(line.text[: match.start()])) + "\n" * is_alone].setdefault(index, int(match[0]))
    return starts


def _states_totals(rows: dict[int, Transcript]) -> bool:
    """Subtotals and queens count along too, so most rows must hold their size's total, or all must name one."""
    numbers = {n: numbers_in(split(row.tail), n) for n, row in rows.items()}
    large = [n for n in rows if n >= 4]
    right = [x for n in large for x in numbers[n] if x.value in (solution_count(n), fundamental_count(n))]
    counts = Counter(number.position for number in right)
    # A total that is greater than every size cannot be a column.
    is_right = any(2 * counts[x.position] > len(large) > 1 and x.value > max(rows) for x in right)
    return is_right or (bool(rows) and all(map(_names_both, numbers, numbers.values())) and not _ends_in_sum(numbers))


def _ends_in_sum(rows: dict[int, list[Number]]) -> bool:
    """Tell whether the last number adds up those before it, as a total does its subtotals."""
    *parts, last = (x for row in rows.values() for x in row if x.name is Name.SOLUTIONS)
    return len(parts) == len(rows) and last.value == sum(each.value for each in parts)


def _names_both(n: int, numbers: list[Number]) -> bool:
    crowding = Counter(number.line for number in numbers)
    sized = [x.line for x in numbers if x.name is Name.SIZE and x.value == n and crowding[x.line] <= MOST_FIELDS]
    return any(number.name is Name.SOLUTIONS and number.line in sized for number in numbers)
