"""The evidence of a finding, or of a difference, as plain text."""

from collections.abc import Iterable, Sequence

from nqueens_conformance.reports.board_text import board_lines, side_by_side
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.wording import Labelled, advice
from nqueens_conformance.verdict.report import Drawing, Finding


def detail_lines(finding: Finding) -> list[str]:
    """Everything in a finding after its message."""
    return evidence_lines([finding.drawing] if finding.drawing else [], finding.excerpt, advice(finding))


def evidence_lines(
    drawings: Sequence[Drawing], excerpt: Iterable[str], labelled: Labelled, table: Sequence[str] = ()
) -> list[str]:
    """Boards, quoted lines, a table and labelled values, as paragraphs that each start with an empty line."""
    paragraphs = [
        side_by_side([[visible(drawing.caption), *board_lines(drawing)] for drawing in drawings]),
        [f"> {line}" for line in excerpt_lines(excerpt)],
        table,
        [f"{label}: {value}" for label, value in labelled],
    ]
    return [visible(line) for paragraph in paragraphs if paragraph for line in ("", *paragraph)]


def excerpt_lines(excerpt: Iterable[str]) -> list[str]:
    return [line.expandtabs(4) for line in excerpt]
