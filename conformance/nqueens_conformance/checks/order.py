"""The clause about the order of the boards."""

from itertools import islice

import numpy as np

from nqueens_conformance.checks.check import Check, has_no_bad_board
from nqueens_conformance.checks.evidence import draw, spell_board
from nqueens_conformance.checks.expected import Expected
from nqueens_conformance.checks.orientation import orientation_hint
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.boards import CHUNK, Codes, board_of, pack, unpack
from nqueens_conformance.truth import oracle
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind


def order_is_lexicographic(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    listing = answer.listing
    if not listing:
        message = "lists no boards, so they cannot be in order"
        return Finding(Clause.ORDER, Kind.MISSING, case.n, message) if expected.solutions else None
    if listing.descent:
        number, earlier, later = listing.descent
        message = f"board {number}, {spell_board(later)}, should come before board {number - 1}, {spell_board(earlier)}"
        hint = None if listing.printed is None else orientation_hint(unpack(listing.printed[:CHUNK], case.n), _ascend)
        return Finding(Clause.ORDER, Kind.WRONG_ORDER, case.n, message, draw(case, later, f"board {number}"), hint=hint)
    first_k = islice(oracle.solutions(oracle.open_board(case.n)), min(expected.demands.first or 0, listing.count))
    for index, due in enumerate(first_k):
        if (listed := board_of(listing.keys, index, case.n)) != due:
            message = f"board {index + 1} is {spell_board(listed)}, but {spell_board(due)} comes before it"
            return Finding(Clause.ORDER, Kind.WRONG_ORDER, case.n, message, draw(case, due, "the board that is due"))
    return None


def _ascend(boards: Codes) -> bool:
    keys = pack(boards)
    return bool(np.all(keys[1:] > keys[:-1]))


ORDER = Check(Clause.ORDER, order_is_lexicographic, has_no_bad_board, applies=lambda demands: demands.in_order)
