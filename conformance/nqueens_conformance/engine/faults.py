"""Say what a crash, a hang or a broken limit amounts to."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import LARGEST_SMALL, SMALLEST_TELLING
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading import is_refusal
from nqueens_conformance.solvers.replies import Ending, Fault, Reply, Setup
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

REFUSAL_BYTES, REFUSAL_LINES = 400, 4
"""A refusal is brief."""

_MEANINGS = {
    Ending.TIMEOUT: (Clause.FINISHES, Kind.TIMEOUT),
    Ending.WANTS_INPUT: (Clause.FINISHES, Kind.WAITING),
    Ending.CRASHED: (Clause.EXITS_CLEANLY, Kind.CRASHED),
    Ending.EXITED: (Clause.EXITS_CLEANLY, Kind.EXITED),
    Ending.FLOOD: (Clause.WITHIN_LIMITS, Kind.FLOOD),
    Ending.MEMORY: (Clause.WITHIN_LIMITS, Kind.MEMORY),
    Ending.OUT_OF_BOUNDS: (Clause.IN_BOUNDS, Kind.OUT_OF_BOUNDS),
}
RUNNING_CLAUSES = frozenset({Clause.FINISHES, Clause.EXITS_CLEANLY, Clause.WITHIN_LIMITS})


def fault_finding(reply: Reply, fault: Fault) -> Finding:
    reply.printed.seek(0)
    printed = excerpt(as_text(reply.printed.read(REFUSAL_BYTES)).splitlines())
    said = _reason_given(fault, printed)
    if fault.is_deliberate and len(said) <= REFUSAL_LINES and is_refusal("\n".join(said)):
        message = f"refuses this size, and {fault.message}"
        return Finding(Clause.SIZE_ACCEPTED, Kind.REFUSED, reply.case.n, message, excerpt=fault.lines or printed)
    clause, kind = _MEANINGS[fault.ending]
    if fault.is_paced and reply.case.n <= LARGEST_SMALL:
        message = f"{fault.message}, but sleeps between its outputs"
        return Finding(clause, Kind.USAGE, reply.case.n, message, hint="if it animates its search, raise --timeout")
    return Finding(clause, kind, reply.case.n, fault.message, excerpt=fault.lines, hint=fault.hint)


def _reason_given(fault: Fault, printed: Sequence[str]) -> list[str]:
    """A command says why on one of its streams. A function says so in its error, or prints it and exits."""
    if fault.status:
        return [*fault.lines, *printed]
    return [fault.lines[-1].partition(":")[2], *printed] if fault.lines else []


def open_guess(setup: Setup, results: Sequence[Result]) -> str | None:
    """What is still a guess about how a source was given n, now that it has answered.

    No solver refuses every size, so one that seems to has not understood us.
    """
    passed = [each for each in results if each.case.n >= SMALLEST_TELLING and each.is_right]
    if setup.guess:
        return None if setup.doubts_n and len(passed) > 1 else setup.guess
    if setup.guess_if_alike and len(passed) <= 1 and _answers_alike(results):
        return f"it answers alike at every size, so {setup.guess_if_alike}"
    if setup.is_built and setup.takes_size and _refuses_all(results):
        return "it refuses every size, so it may want n in another form; give a command that passes {n} in that form"
    return None


def _refuses_all(results: Sequence[Result]) -> bool:
    is_refused = all(any(each.kind is Kind.REFUSED for each in result.findings) for result in results)
    return is_refused and len(results) > 1 and results[-1].case.n >= LARGEST_SMALL


def _answers_alike(results: Sequence[Result]) -> bool:
    answers = [each.answer for each in results if each.case.n >= SMALLEST_TELLING]
    counts = {each.listing.count if each.listing else each.total for each in answers if each} - {None}
    # One board at each size is no sameness if it has that size, and nor is a table.
    sized = [each for each in answers if each and (each.other_sizes or (each.listing and len(each.listing.keys)))]
    return len(counts) <= 1 < len(answers) and len(sized) <= 1


def none_exit_doubt(finding: Finding, fault: Fault) -> Finding:
    message = f"{fault.message} where there is no solution, which may be how it says so"
    return replace(finding, kind=Kind.UNREADABLE, message=message, hint=f"if it is, pass --none-exit {fault.status}")
