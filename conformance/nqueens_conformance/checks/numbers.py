"""The clauses about stated numbers."""

from dataclasses import replace
from decimal import Decimal

from nqueens_conformance.checks.check import Check, always
from nqueens_conformance.checks.evidence import spell_number
from nqueens_conformance.checks.expected import Expected
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.truth import goldens
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind


def stated_total_is_right(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    if answer.total is not None:
        return _compare(case, answer.total, expected.solutions) or _doubt_classes(case, answer.classes, expected)
    # "92 distinct solutions" is a total. Beside a full list, "12 distinct solutions" is true as well.
    is_aside = answer.listing and answer.classes == expected.classes
    return None if is_aside else _compare(case, answer.classes, expected.solutions)


def count_is_right(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    """A list that states no total gives one by its length."""
    if _states_total(answer) or not answer.listing:
        return stated_total_is_right(case, replace(answer, listing=None), expected)
    return _compare(case, Decimal(answer.listing.count), expected.solutions, verb="lists")


def class_total_is_right(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    if answer.classes is None:
        return _compare(case, answer.total, expected.classes, "classes")
    # Beside a count of classes, a total counts all solutions, or the classes again.
    beside = None if answer.total in (None, expected.classes) else _compare(case, answer.total, expected.solutions)
    return _compare(case, answer.classes, expected.classes, "classes") or beside


def validation_calls_match(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    due = goldens.validation_calls(case.n, expected.demands.calls_like or "")
    if due is None:
        raise UsageError(f"validation calls are known up to n=16, not at n={case.n}")
    if answer.calls is None:
        hint = "say where it stands with a group named calls in --pattern; a Python solver may use --count-calls NAME"
        return Finding(Clause.CALLS, Kind.UNREADABLE, case.n, "found no count of validation calls", hint=hint)
    if answer.calls == due:
        return None
    message = f"makes {spell_number(answer.calls)} validation calls, not {due}"
    return Finding(Clause.CALLS, Kind.WRONG_CALLS, case.n, message)


def _states_total(answer: Answer) -> bool:
    return answer.total is not None or answer.classes is not None


def _gives_count(answer: Answer) -> bool:
    return _states_total(answer) or bool(answer.listing and not answer.doubts)


def _compare(
    case: Case, stated: Decimal | None, due: int | None, what: str = "solutions", verb: str = "counts"
) -> Finding | None:
    if stated == due:
        return None
    message = f"{verb} {spell_number(stated)}, but the number of {what} is {due}"
    return Finding(Clause.TOTAL, Kind.WRONG_TOTAL, case.n, message)


def _doubt_classes(case: Case, classes: Decimal | None, expected: Expected) -> Finding | None:
    """Solvers differ on what "unique" means, so a wrong such number beside a right total is only a doubt."""
    if classes in (None, expected.classes, expected.solutions):
        return None
    message = f"the total is right, but {spell_number(classes)} is neither it nor the number of symmetry classes"
    return Finding(Clause.TOTAL, Kind.UNREADABLE, case.n, message, hint="single out the total with --pattern REGEX")


STATED_TOTAL = Check(Clause.TOTAL, stated_total_is_right, _states_total)
COUNT = Check(Clause.TOTAL, count_is_right, _gives_count)
CLASS_TOTAL = Check(Clause.TOTAL, class_total_is_right, _states_total)
CALLS = Check(Clause.CALLS, validation_calls_match, always, lambda demands: bool(demands.calls_like))
