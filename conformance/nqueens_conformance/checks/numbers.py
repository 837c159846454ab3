"""The clauses about stated numbers. A check returns None where its clause does not apply."""

from decimal import Decimal

from nqueens_conformance.checks.evidence import shown
from nqueens_conformance.checks.expected import Expected
from nqueens_conformance.problem import Case, Task
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind


def total_is_right(case: Case, answer: Answer, expected: Expected) -> list[Finding] | None:
    total, classes, listing = answer.total, answer.classes, answer.listing
    wants_classes = expected.task is Task.FUNDAMENTAL
    if wants_classes and classes is not None:
        # Beside a count of classes, a total counts all solutions, or the classes again.
        beside = [] if total in (None, expected.classes) else _compare(case, total, expected.solutions, "solutions")
        return _compare(case, classes, expected.classes, "classes") or beside
    if wants_classes:
        return None if total is None else _compare(case, total, expected.classes, "classes")
    if total is not None:
        return _compare(case, total, expected.solutions, "solutions") or _doubt_classes(case, classes, expected)
    if classes is not None:
        # "92 distinct solutions" is a total. Beside a full list, "12 distinct solutions" is true as well.
        is_aside = listing and expected.task is not Task.COUNT and classes == expected.classes
        return [] if is_aside else _compare(case, classes, expected.solutions, "solutions")
    if expected.task is Task.COUNT and listing and not answer.doubts:
        return _compare(case, Decimal(listing.count), expected.solutions, "solutions", "lists")
    return None


def validation_calls_match(case: Case, answer: Answer, expected: Expected) -> list[Finding] | None:
    if expected.calls is None:
        return None
    if answer.calls is None:
        hint = "say where it stands with a group named calls in --pattern; a Python solver may use --count-calls NAME"
        return [Finding(Clause.CALLS, Kind.UNREADABLE, case.n, "found no count of validation calls", hint=hint)]
    if answer.calls == expected.calls:
        return []
    message = f"makes {shown(answer.calls)} validation calls, not {expected.calls}"
    return [Finding(Clause.CALLS, Kind.WRONG_CALLS, case.n, message)]


def _compare(case: Case, stated: Decimal | None, due: int | None, what: str, verb: str = "counts") -> list[Finding]:
    if stated == due:
        return []
    return [
        Finding(Clause.TOTAL, Kind.WRONG_TOTAL, case.n, f"{verb} {shown(stated)}, but the number of {what} is {due}")
    ]


def _doubt_classes(case: Case, classes: Decimal | None, expected: Expected) -> list[Finding]:
    """Solvers differ on what "unique" means, so a wrong such number beside a right total is only a doubt."""
    if classes in (None, expected.classes, expected.solutions):
        return []
    message = f"the total is right, but {shown(classes)} is neither it nor the number of symmetry classes"
    return [Finding(Clause.TOTAL, Kind.UNREADABLE, case.n, message, hint="single out the total with --pattern REGEX")]
