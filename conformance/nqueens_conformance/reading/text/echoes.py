"""Tell whether two notations show the same boards, as a list that is printed and then drawn does."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from nqueens_conformance.reading.text.candidates import Fit
from nqueens_conformance.reading.text.notation import Form
from nqueens_conformance.reading.text.records import Records
from nqueens_conformance.reading.text.scanning import batch_of


def echo(first: Fit, second: Fit) -> bool:
    """It does not matter whether the boards are right."""
    pairs = product(_readings(first, second), _readings(second, first))
    return any(_begin_alike(ours, theirs, first.n) for ours, theirs in pairs)


def _readings(fit: Fit, other: Fit) -> Iterator[list[list[int]]]:
    """Give its boards. A list may go by the columns of its drawing, so such a grid is read in each orientation."""
    batch, notation = batch_of(Records(fit.notation, fit.tokens, fit.n)), fit.notation
    may_turn = notation.form is Form.GRID and other.notation.form is not Form.GRID
    if batch.stretches and not may_turn:
        yield batch.boards(notation, fit.n).T.tolist()
    for column_major, bottom_up in product((False, True), repeat=2) if batch.stretches and may_turn else ():
        choices = replace(notation.choices, column_major=column_major, bottom_up=bottom_up)
        boards = batch.boards(replace(notation, choices=choices), fit.n).T.astype(int)
        yield from (boards.tolist(), (fit.n - 1 - boards).tolist())


def _begin_alike(ours: list[list[int]], theirs: list[list[int]], n: int) -> bool:
    whole = max(1, min(len(ours), len(theirs)) - 1)  # A sample may end within a board.
    return max(ours[0]) < n and ours[:whole] == theirs[:whole]
