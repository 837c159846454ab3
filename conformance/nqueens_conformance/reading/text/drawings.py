"""Find what was meant as a grid, in lines that were not read as one."""

import re
from collections import Counter, defaultdict
from itertools import chain, groupby

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.reading.text.line_kinds import Kind
from nqueens_conformance.reading.text.lines import Line, Place, split
from nqueens_conformance.reading.text.notation import USUAL_QUEENS
from nqueens_conformance.reading.text.outlines import CUT_OUT, FRAME_RULE, MEASURE, ROW_LABEL, WORD, integers

MOST_RULES = 3
"""One may close a board, one part it from the next, and one open that."""

_OPENS_OR_CLOSES = re.compile(r"[\[({\s]+|[\])},;\s]+")
_NO_SQUARE = re.compile(r"[][(){}\s|,'\"+\u2500-\u257f]")


def broken_drawing(lines: list[Line], n: int) -> dict[Line, Kind]:
    """Find lines of the same few glyphs, or a queen with no word."""
    alike = defaultdict(list)
    for line in (each for each in lines if not (FRAME_RULE.match(each.text) or _is_figures(each.text))):
        squares = _squares(line) or ""
        if (_are_mixed(squares) and len(squares) >= n // 2) or (len(squares) == n and set(squares) <= USUAL_QUEENS):
            alike[frozenset(squares)].append(line)
    drawn = (rows for glyphs, rows in alike.items() if len(rows) >= max(3, n // 2) or glyphs & USUAL_QUEENS)
    return dict.fromkeys(chain(*drawn) if n >= 4 else (), Kind.LIKE_A_BOARD)


def like_rows(lines: list[Line], n: int) -> dict[Line, Kind]:
    """Find a drawing by its height, whatever it lacks: more lines of the same glyphs stand together than rules do.

    A title may be drawn in large letters, so above the boards the lines must be the same but for their labels.
    """
    rows: list[Line] = []
    for (_, are_rows), together in groupby(lines, lambda line: (line.after, _could_be_row(line))):
        alike = defaultdict(list)
        for line in together if are_rows else ():
            may_be_title = not line.after and line.place is Place.OUTSIDE
            alike[ROW_LABEL.sub("", line.text) if may_be_title else frozenset(line.symbols)].append(line)
        rows += chain(*(each for each in alike.values() if len(each) > MOST_RULES))
    return dict.fromkeys(rows if n >= 4 else (), Kind.LIKE_A_BOARD)


def blank_board(lines: list[Line], n: int) -> dict[Line, Kind]:
    """Find n rows of n like squares."""
    rows = [line for line in lines if _is_blank_row(line.text, n) or _is_blank_row(ROW_LABEL.sub("", line.text), n)]
    return dict.fromkeys(rows if len(rows) >= n >= 4 else (), Kind.LIKE_A_BOARD)


def holds_a_drawing(text: bytes) -> bool:
    """Tell whether any of the text looks like a grid of some size, however broken."""
    lines = split(text)
    return any(find(lines, SMALLEST_TELLING) for find in (broken_drawing, like_rows))


def starts_with_a_blank_board(lines: list[Line]) -> bool:
    rows = [line for line in lines if not WORD.search(line.text)]
    return len(rows) > 1 and all(_is_blank_row(row.text, len(rows)) for row in rows)


def _are_mixed(squares: str) -> bool:
    """A row has two glyphs, or light and dark squares and one queen."""
    counts = sorted(Counter(squares).values())
    return len(counts) == 2 or (len(counts) == 3 and counts[0] == 1 < counts[1])


def _is_figures(text: str) -> bool:
    """A row of a table, such as "8: 92", has two glyphs too."""
    return len(set(integers(text))) > 1 and USUAL_QUEENS.isdisjoint(text)


def _could_be_row(line: Line) -> bool:
    logs_numbers = line.is_log and "#" in line.symbols
    is_no_row = line.text == CUT_OUT or _OPENS_OR_CLOSES.fullmatch(line.text)
    return _squares(line) is not None and not (logs_numbers or is_no_row)


def _squares(line: Line) -> str | None:
    """Give a character for each square, or None for prose. Two words that recur are squares, as True and False are."""
    row = ROW_LABEL.sub("", line.text)
    text = re.sub(r"\d+", "0", MEASURE.sub("", row))
    words = _NO_SQUARE.sub(" ", text).split()
    if len(words) > 2 >= len(set(words)) and all(map(str.isalpha, words)):
        return "".join(word[0] for word in words)
    is_drawn_in_letters = words == [row] and len(set(text)) <= 2
    return "".join(words) if is_drawn_in_letters or not WORD.search(row) else None


def _is_blank_row(text: str, n: int) -> bool:
    """The squares are the words of the line, or else its characters."""
    words = re.findall(r"[^][\s|,']+", text)
    squares = words if len(words) > 1 else "".join(words)
    return len(squares) == n and len(set(squares)) == 1
