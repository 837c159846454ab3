"""Find the one size that a program with no n answers for."""

from contextlib import suppress
from dataclasses import replace

from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.faults import REFUSAL_BYTES, fault_finding
from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import LARGEST_SMALL, Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading import blocks_of, read_saved
from nqueens_conformance.solvers.replies import BuiltIn, Ending, HasCandidates, Reply
from nqueens_conformance.truth import goldens
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

FEWEST_ROWS = 4
"""An output of fewer lines hides no grid that could tell us anything."""


def built_in_size(caller: Caller, built_in: BuiltIn) -> int | Finding:
    """The size that the boards show, or else the source. It is never inferred from a total.

    A crash is a fault whatever the size, so its finding comes back where the size cannot be told.
    """
    reply = caller.call(Case(built_in.size or LARGEST_SMALL))
    if shown := _size_shown(reply, caller.options):
        return shown
    if reply.fault and built_in.is_stated:
        return reply.case.n
    if reply.fault and reply.fault.ending in (Ending.CRASHED, Ending.OUT_OF_BOUNDS):
        return replace(fault_finding(reply, reply.fault), n=None)
    message = "the program takes no n and shows no boards"
    if reply.fault or not built_in.size:
        raise UsageError(f"{message}: give its size with --sizes N")
    result = Judge([reply], caller.options).result(reply)
    if not result.findings or (built_in.is_stated and _fits_no_size(result)):
        return built_in.size
    message += f", and its answer does not fit n={built_in.size}, which its source suggests"
    message += f": if that is its size, pass --sizes {built_in.size}"
    if built_in.functions and _shows_no_answer(reply, result):
        raise HasCandidates(message, built_in.functions)
    raise UsageError(message)


def _fits_no_size(result: Result) -> bool:
    """A constant may hold n + 1 or a capacity, so a total is wrong only if it is that of no size up to there."""
    totals = {goldens.solution_count(n) for n in range(result.case.n + 2)}
    answer = result.answer
    return bool(answer and answer.total is not None and answer.total not in totals and not answer.doubts)


def _shows_no_answer(reply: Reply, result: Result) -> bool:
    """Whether the program only tests or times its function: it says a few words, with no total and no list."""
    reply.printed.seek(0)
    said = as_text(reply.printed.read(REFUSAL_BYTES))
    is_brief = said.count("\n") < FEWEST_ROWS and not reply.printed.read(1)
    return is_brief and all(finding.is_doubt for finding in result.findings) and "[" not in said


def other_size_refused(reply: Reply, options: Options) -> Finding | None:
    """The fault of a program with no n, if it was asked one size and showed the boards of another."""
    shown = None if reply.fault else _size_shown(reply, options)
    if shown in (None, reply.case.n):
        return None
    return Finding(Clause.SIZE_ACCEPTED, Kind.REFUSED, reply.case.n, f"takes no n, and always answers for n={shown}")


def _size_shown(reply: Reply, options: Options) -> int | None:
    """The size of the boards, if most of them are well formed."""
    reading = options.for_reading()
    reply.printed.seek(0)
    with suppress(UsageError):
        saved = read_saved(blocks_of(reply.printed, reading.pattern), None, reading)[-1]
        listing = saved.answer.listing
        if listing and 2 * listing.malformed < listing.count:
            return saved.n
    return None
