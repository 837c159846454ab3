"""A finding's evidence as plain text, and the geometry of an attack."""

from itertools import pairwise

from nqueens_conformance.problem import Square
from nqueens_conformance.reports.wording import advice, visible
from nqueens_conformance.verdict.report import Drawing, Finding

_STROKES = {(0, 1): "-", (1, 0): "|", (1, 1): "\\", (1, -1): "/"}


def attack_line(drawing: Drawing) -> list[Square]:
    """The squares from one attacking queen to the other, both included; none if the marks show no attack."""
    if len(set(drawing.marked) & set(drawing.queens)) != 2:
        return []
    (row, column), *_, (last_row, last_column) = sorted(drawing.marked)
    down, across = last_row - row, last_column - column
    steps = max(down, abs(across))
    if down % steps or across % steps:
        return []
    return [(row + step * down // steps, column + step * across // steps) for step in range(steps + 1)]


def board_lines(drawing: Drawing) -> list[str]:
    """The board in ASCII, numbered from 1 as the messages are. Brackets mark the fault."""
    cells = _strokes(attack_line(drawing)) | dict.fromkeys(drawing.blocked, "*") | dict.fromkeys(drawing.queens, "Q")

    def cell(square: Square) -> str:
        return ("[{}]" if square in drawing.marked else " {} ").format(cells.get(square, "."))

    indexes = range(drawing.n)
    heading = "   " + "".join(f"{column + 1:>2} " for column in indexes)
    rows = [f"{row + 1:>2} " + "".join(cell((row, column)) for column in indexes) for row in indexes]
    return [line.rstrip() for line in (heading, *rows)]


def excerpt_lines(finding: Finding) -> list[str]:
    return [visible(line.expandtabs(4)) for line in finding.excerpt]


def detail_lines(finding: Finding) -> list[str]:
    """Everything in a finding after its message, in paragraphs that each start with an empty line."""
    paragraphs = [
        [visible(finding.drawing.caption), *board_lines(finding.drawing)] if finding.drawing else [],
        [f"> {line}" for line in excerpt_lines(finding)],
        [f"{label}: {visible(value)}" for label, value in advice(finding)],
    ]
    return [line for paragraph in paragraphs if paragraph for line in ("", *paragraph)]


def _strokes(line: list[Square]) -> dict[Square, str]:
    return {
        (row, column): _STROKES[next_row - row, next_column - column]
        for (row, column), (next_row, next_column) in pairwise(line)
    }
