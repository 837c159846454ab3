"""At n = 1 a total, a running number or a ruler looks just like a board. Only its place tells it apart."""

from nqueens_conformance.reading.text.cutting import holds_queen, records_of, values_of
from nqueens_conformance.reading.text.template import Grid, Template
from nqueens_conformance.reading.text.tokens import Tokens, lex

EVERY = slice(None)
FIRST = slice(1)


def between_decoys(template: Template, head: bytes, tail: bytes) -> slice:
    """Which of the lookalikes at n = 1 are boards, given the text around the boards of a larger size."""
    # A few marks stand in for those boards, so that what touched them still touches something.
    before, after = (
        len(lookalikes(template, lex(text, template.alphabet, 1))) for text in (head + b"0~(", b")" + tail)
    )
    return slice(before, -after or None)


def lookalikes(template: Template, tokens: Tokens) -> list[int]:
    """The first token of each run that could be taken for a board of size 1."""
    grid = template.layout if isinstance(template.layout, Grid) and template.alphabet.queen else None
    found = records_of(template, 1, tokens, 0, is_first=True)
    return [run.start for run in found if not grid or holds_queen(grid, values_of(tokens, run))]
