"""Tell whether two notations show the same boards, as a list that is printed and then drawn does."""

from dataclasses import replace
from itertools import product

from nqueens_conformance.reading.text.candidates import Fit
from nqueens_conformance.reading.text.notation import Form
from nqueens_conformance.reading.text.records import Records
from nqueens_conformance.reading.text.scanning import batch_of


def echo(first: Fit, second: Fit) -> bool:
    """It does not matter whether the boards are right."""
    ours, theirs = _boards(first), _boards(second)
    whole = max(1, min(len(ours), len(theirs)) - 1)  # A sample may end within a board.
    return bool(ours) and max(ours[0]) < first.n and ours[:whole] == theirs[:whole]


def turned_like(other: Fit, fit: Fit) -> Fit:
    """Read a grid in the orientation of a list. Two queens may then share one of its rows, as they do in the list."""
    notation = fit.notation
    if notation.form is not Form.GRID or other.notation.form is Form.GRID or notation.choices.orientation_words:
        return fit
    ways = (replace(notation.choices, column_major=a, bottom_up=b) for a, b in product((False, True), repeat=2))
    turned = (replace(fit, notation=replace(notation, choices=each)) for each in ways)
    return next((each for each in turned if echo(each, other)), fit)


def _boards(fit: Fit) -> list[list[int]]:
    batch = batch_of(Records(fit.notation, fit.tokens, fit.n))
    return batch.boards(fit.notation, fit.n).T.tolist() if batch.stretches else []
