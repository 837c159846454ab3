"""Draw boards in ASCII."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise, zip_longest

from nqueens_conformance.problem import Square
from nqueens_conformance.verdict.report import Drawing

_STROKES = {(0, 1): "-", (1, 0): "|", (1, 1): "\\", (1, -1): "/"}


def board_lines(drawing: Drawing) -> list[str]:
    """A finding's board, numbered from 1 as the messages are. Brackets mark the fault."""
    symbols = strokes(attack_line(drawing)) | dict.fromkeys(drawing.blocked, "*") | dict.fromkeys(drawing.queens, "Q")
    return grid_lines(drawing.n, symbols, drawing.marked, first=1)


def grid_lines(n: int, symbols: Mapping[Square, str], marked: Collection[Square], first: int) -> list[str]:
    """A board whose rows and columns are numbered from `first`. A square with no symbol is a dot."""

    def cell(square: Square) -> str:
        return ("[{}]" if square in marked else " {} ").format(symbols.get(square, "."))

    heading = "   " + "".join(f"{column + first:>2} " for column in range(n))
    rows = [f"{row + first:>2} " + "".join(cell((row, column)) for column in range(n)) for row in range(n)]
    return [line.rstrip() for line in (heading, *rows)]


def attack_line(drawing: Drawing) -> list[Square]:
    """The squares from one attacking queen to the other, both included; none if the marks show no attack."""
    queens = sorted(set(drawing.marked) & set(drawing.queens))
    return line_between(*queens) if len(queens) == 2 else []


def line_between(one: Square, other: Square) -> list[Square]:
    """The squares from the upper of two squares to the lower; none unless a queen could make that move."""
    (row, column), (last_row, last_column) = sorted((one, other))
    down, across = last_row - row, last_column - column
    length = max(down, abs(across))
    if down % length or across % length:
        return []
    return [(row + step * down // length, column + step * across // length) for step in range(length + 1)]


def strokes(line: Sequence[Square]) -> dict[Square, str]:
    """The character that traces a line through each of its squares but the last."""
    return {
        (row, column): _STROKES[next_row - row, next_column - column]
        for (row, column), (next_row, next_column) in pairwise(line)
    }


def side_by_side(columns: Sequence[Sequence[str]]) -> list[str]:
    """Blocks of lines joined into one block, each padded to its own width."""
    widths = [max(map(len, column), default=0) for column in columns]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in zip_longest(*columns, fillvalue="")]
