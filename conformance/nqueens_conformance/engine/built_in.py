"""Find the one size that a program with no n answers for."""

from contextlib import suppress

from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.limits import LARGEST_SMALL
from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import blocks_of, read_saved
from nqueens_conformance.solvers.replies import Ending, Reply
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind


def built_in_size(caller: Caller) -> int:
    """The boards show it, or else the source does. It is never inferred from a total."""
    suggested = caller.solver.setup.built_in_size
    reply = caller.call(Case(suggested or LARGEST_SMALL))
    if reply.fault and (suggested or reply.fault.ending in (Ending.CRASHED, Ending.OUT_OF_BOUNDS)):
        return reply.case.n
    if shown := _size_shown(reply, caller.options):
        return shown
    if not suggested:
        raise UsageError("the program takes no n and shows no boards: give its size with --sizes N")
    # A constant may hold n + 1 or a capacity, so no failure may rest on it alone.
    if Judge([reply], caller.options).result(reply).findings:
        raise UsageError(
            f"the program takes no n and shows no boards, and its answer does not fit n={suggested}, "
            f"which its source suggests: if that is its size, pass --sizes {suggested}"
        )
    return suggested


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
