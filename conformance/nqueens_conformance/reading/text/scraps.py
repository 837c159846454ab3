"""Find what is left of a board, or of a total, in lines that were not read as one."""

import re
from collections import defaultdict
from itertools import chain, pairwise

from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.text import names, sentences
from nqueens_conformance.reading.text.drawings import blank_board, like_rows
from nqueens_conformance.reading.text.line_kinds import Kind
from nqueens_conformance.reading.text.lines import Line, Place
from nqueens_conformance.reading.text.names import Name
from nqueens_conformance.reading.text.notation import Form, Notation
from nqueens_conformance.reading.text.outlines import (
    MEASURE,
    NULL,
    counts_along,
    integers,
    is_ruler,
)
from nqueens_conformance.reading.text.phrases import any_of
from nqueens_conformance.reading.text.tokens import Alphabet
from nqueens_conformance.reading.text.vocabulary import is_plain

_names_a_place = any_of(r"queen|\brow|\bcol", "皇后 行 列")


def scraps_in(lines: list[Line], n: int, starts_blank: bool) -> dict[Line, Kind]:
    """Find what is left of a board with a line for each queen, and a last label that no total follows.

    `starts_blank`: the solver draws a blank board even where it has no solution to draw.
    """
    loose = [line for line in lines if line.text.isdigit() and line.place is not Place.FRAME]
    closing = [line for line in lines if line.after and line.place is Place.OUTSIDE]
    head = [line.text for line in lines if not line.after]
    scraps = dict.fromkeys(loose if len(loose) > max(3, n // 2) else (), Kind.LIKE_A_BOARD)
    drawn = lines[len(head) :] if starts_blank or any(map(sentences.announces_a_blank, head)) else lines
    return (
        scraps
        | like_rows(drawn, n)
        | blank_board(drawn, n)
        | {x: Kind.NO_TOTAL for x in closing[-1:] if sentences.sums_up_with_no_number(x.text)}
    )


def broken_list(lines: list[Line]) -> dict[Line, Kind]:
    """Find lines that go through the queens in turn, as "Queen 1: column 977" begins to, but do not read as a board."""
    alike = defaultdict(list)
    for line in lines:
        if line.shape[1] > 1 and _names_a_place(line.text) and not names.name_in(line.text):
            alike[line.shape, line.after].append(line)
    return dict.fromkeys(chain(*filter(_are_a_list, alike.values())), Kind.LIKE_A_BOARD)


def _are_a_list(lines: list[Line]) -> bool:
    """A list comes with every board, or has rows that move evenly. Those of a search go to and fro."""
    rows = [row for line in lines for row in integers(line.text)[:1]]
    moves_evenly = len(rows) > 2 and len({b - a for a, b in pairwise(rows)}) == 1
    return moves_evenly or counts_along(rows) or sum(line.place is Place.FRAME for line in lines) > 1


def frames_nothing(line: Line) -> bool:
    """Tell whether every board comes with a value that is missing, as in "Queens: []"."""
    return line.place is Place.FRAME and bool(re.search(rf"\b{NULL}\b|[:=]\s*(?:\[ *\]|\( *\)|{{ *}})", line.text))


def holds_a_square(line: Line, n: int) -> bool:
    """Tell whether the line has a row and a column, which may be all that is left of a second notation."""
    pairs = re.findall(r"[\[(](\d\d?), ?(\d\d?)[\])]", line.text)
    return not line.is_log and any(max(map(int, pair)) <= n for pair in pairs)


def is_miscounted(line: Line) -> bool:
    """A running total may follow every board, and must then end at their number."""
    is_total = names.name_in(line.text) is Name.SOLUTIONS and (names.sums_up(line.text) or is_plain(line.text))
    numbers = integers(line.text) if is_total and line.place is Place.FRAME and line.after > 1 else []
    return len(numbers) == 1 and numbers != [line.after]


def holds_half_a_board(line: Line, n: int, notation: Notation | None) -> bool:
    text, is_list = line.text, _is_list(line)
    if is_ruler(text, n) and not is_list:
        return False
    # A counter's row of n, total, classes and time is short too, so without a notation only n or more count.
    enough = max(3, n // 2 + 1) if notation else max(n, 6)
    is_grid = notation is not None and notation.form is Form.GRID
    for numbers in map(integers, re.split(r"[^\W\d_]{2,}", MEASURE.sub("time", text))):
        is_long = sum(number <= n + 1 for number in numbers) >= enough or (is_grid and len(numbers) == n >= 4)
        if is_long and (is_list or not counts_along(numbers)):
            return True
    return notation is not None and _empties_beside_a_queen(text, notation.alphabet) >= enough


def _is_list(line: Line) -> bool:
    """No ruler stands in brackets, has a label below its board, or has other letters before its numbers."""
    has_squares = len(set(re.findall(r"\b([a-zA-Z])\d", line.text))) > 1
    is_labelled = line.after and re.search(r"[^\W\d]{3}[\s:=]+\d+[ ,]+\d", line.text)
    return bool(is_labelled or has_squares or re.search(r"[\[(]\d+, ?\d", line.text))


def _empties_beside_a_queen(text: str, alphabet: Alphabet) -> int:
    # Letters of an ordinary word are no cells.
    cells = as_bytes(re.sub(r"[^\W\d_]{3,}", lambda word: word[0] * (len(set(word[0])) < 4), text))
    has_queen = alphabet.queen and alphabet.queen.strip() in cells
    return sum(cells.count(empty) for empty in alphabet.empties if empty.strip()) if has_queen else 0
