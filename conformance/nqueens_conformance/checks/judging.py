"""Hold one answer to every clause, and let no fault stand that rests on a doubtful reading."""

from collections.abc import Callable
from dataclasses import dataclass

from nqueens_conformance.checks import each_board, numbers, order, whole_set
from nqueens_conformance.checks.expected import Expected
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer, Unsure
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

Check = Callable[[Case, Answer, Expected], list[Finding] | None]

_ANY_BOARD = (Unsure.BOARDS, Unsure.NOTATION)
_ALL_BOARDS = (*_ANY_BOARD, Unsure.COMPLETENESS)

# Each clause, its check, and the doubts that would make its evidence unsafe. The most telling come first.
CHECKS: tuple[tuple[Clause, Check, tuple[Unsure, ...]], ...] = (
    (Clause.WELL_FORMED, each_board.boards_are_well_formed, _ALL_BOARDS),
    (Clause.NO_ATTACKS, each_board.queens_do_not_attack, _ANY_BOARD),
    (Clause.CONSTRAINTS, each_board.constraints_are_kept, _ANY_BOARD),
    (Clause.NO_REPEATS, whole_set.no_solution_repeats, _ALL_BOARDS),
    (Clause.NONE_MISSING, whole_set.no_solution_is_missing, _ALL_BOARDS),
    (Clause.FIRST_K, whole_set.first_k_are_listed, _ALL_BOARDS),
    (Clause.ONE_OR_NONE, whole_set.one_solution_or_none, _ALL_BOARDS),
    (Clause.ONE_PER_CLASS, whole_set.one_board_per_class, _ALL_BOARDS),
    (Clause.TOTAL, numbers.total_is_right, _ALL_BOARDS),
    (Clause.SYMMETRY, whole_set.closed_under_symmetry, _ALL_BOARDS),
    (Clause.ORDER, order.order_is_lexicographic, _ALL_BOARDS),
    (Clause.CALLS, numbers.validation_calls_match, _ALL_BOARDS),
)


@dataclass(frozen=True)
class Judgement:
    findings: tuple[Finding, ...] = ()
    tested: frozenset[Clause] = frozenset()


def judge(case: Case, answer: Answer, expected: Expected) -> Judgement:
    if answer.refusal:
        refusal = Finding(Clause.SIZE_ACCEPTED, Kind.REFUSED, case.n, "refuses this size", excerpt=(answer.refusal,))
        return Judgement((refusal,), frozenset({Clause.SIZE_ACCEPTED}))
    shadows = {doubt.unsure for doubt in answer.doubts} | ({Unsure.BOARDS} if answer.is_unsure else set())
    results = {clause: check(case, answer, expected) for clause, check, unsafe in CHECKS if shadows.isdisjoint(unsafe)}
    tested = {clause: findings for clause, findings in results.items() if findings is not None}
    doubts = [
        Finding(Clause.ACCOUNTED_FOR, Kind.UNREADABLE, case.n, doubt.message, excerpt=doubt.lines, hint=doubt.hint)
        for doubt in answer.doubts
    ]
    findings = [finding for found in tested.values() for finding in found]
    return Judgement((*findings, *doubts), frozenset({*tested, Clause.SIZE_ACCEPTED, Clause.ACCOUNTED_FOR}))
