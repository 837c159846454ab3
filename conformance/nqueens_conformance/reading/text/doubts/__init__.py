"""The doubts that the boards themselves raise. A new one is a function of the Evidence, and a line in `_DOUBTS`."""

from collections.abc import Callable

from nqueens_conformance.problem.answer import Doubt
from nqueens_conformance.reading.text.doubts import lookalikes, notations, numbering, searches
from nqueens_conformance.reading.text.doubts.evidence import Evidence

__all__ = ["Evidence", "widest_doubt"]

_DOUBTS: tuple[Callable[[Evidence], Doubt | None], ...] = (
    notations.run_together,
    notations.stray_item,
    notations.two_that_disagree,
    notations.digits_beside_grid,
    searches.blank_for_none,
    searches.tries,
    lookalikes.rows_of_numbers,
    notations.examples_of_one_square,
    lookalikes.other_list,
    notations.other_view,
    notations.second_list,
    searches.marked_tries,
    searches.log_beside_solutions,
    searches.log_above_a_heading,
    searches.steps,
    lookalikes.rule_above,
    notations.two_layouts,
    lookalikes.long_number,
    lookalikes.blank_squares,
    notations.named_columns,
    lookalikes.other_sizes,
    lookalikes.list_of_rows,
    notations.swapped_glyphs,
    lookalikes.banner,
    notations.unset_squares,
    notations.doubled_queen,
    numbering.running_numbers,
    searches.fruitless_method,
)


def widest_doubt(evidence: Evidence) -> Doubt | None:
    """The first of those that leave most unsure. A narrower one would let a fault stand that this one explains."""
    doubts = filter(None, (doubt(evidence) for doubt in _DOUBTS))
    return max(doubts, key=lambda each: each.unsure.value, default=None)
