"""The clauses that every listed board must keep."""

import numpy as np

from nqueens_conformance.checks.check import Check
from nqueens_conformance.checks.evidence import draw, flaw_of, spell_board, such_boards
from nqueens_conformance.checks.expected import Expected
from nqueens_conformance.checks.orientation import orientation_hint
from nqueens_conformance.problem import BLOCKED, Case, allowed_columns, marked_squares
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.boards import Codes, Flags, attacking_rows, board_of, unpack
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind


def boards_are_well_formed(case: Case, answer: Answer, _expected: Expected) -> Finding | None:
    assert answer.listing
    bad = next((example for example in answer.listing.examples if example.flaw), None)
    if not bad:
        return None
    message = flaw_of(bad) + such_boards(answer.listing.malformed)
    return Finding(Clause.WELL_FORMED, Kind.MALFORMED, case.n, message, excerpt=bad.lines)


def queens_do_not_attack(case: Case, answer: Answer, _expected: Expected) -> Finding | None:
    assert answer.listing
    bad = next((example for example in answer.listing.examples if not example.flaw), None)
    rows = bad and attacking_rows(np.array(bad.columns))
    if not bad or not rows:
        return None
    first, second = ((row, bad.columns[row]) for row in rows)
    line = "a column" if first[1] == second[1] else "a diagonal"
    message = f"board {bad.number}: the queens in rows {rows[0] + 1} and {rows[1] + 1} share {line}"
    drawing = draw(case, bad.columns, f"board {bad.number}", (first, second))
    message += such_boards(answer.listing.attacked)
    return Finding(Clause.NO_ATTACKS, Kind.INVALID, case.n, message, drawing, () if drawing else bad.lines)


def constraints_are_kept(case: Case, answer: Answer, _expected: Expected) -> Finding | None:
    assert answer.listing
    boards = unpack(answer.listing.keys, case.n)
    strays = _strays(case, boards)
    if not strays.any():
        return None
    index = int(strays.any(axis=0).argmax())
    row, board = int(strays[:, index].argmax()), board_of(answer.listing.keys, index, case.n)
    breach = "puts a queen on a blocked square" if marked_squares(case, BLOCKED) else "leaves out a given queen"
    drawing = draw(case, board, "the solver's board", ((row, board[row]),))
    hint = None if answer.listing.examples else orientation_hint(boards, lambda turned: not _strays(case, turned).any())
    message = f"the board {spell_board(board)} {breach} in row {row + 1}"
    return Finding(Clause.CONSTRAINTS, Kind.INVALID, case.n, message, drawing, hint=hint)


def _strays(case: Case, boards: Codes) -> Flags:
    """Which queens stand where the case does not allow them."""
    strays: Flags = np.array(allowed_columns(case), np.int64)[:, None] >> boards & 1 == 0
    return strays


WELL_FORMED = Check(Clause.WELL_FORMED, boards_are_well_formed)
NO_ATTACKS = Check(Clause.NO_ATTACKS, queens_do_not_attack, needs_whole_list=False)
CONSTRAINTS = Check(Clause.CONSTRAINTS, constraints_are_kept, needs_whole_list=False)
