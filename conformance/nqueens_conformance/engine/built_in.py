"""Find the one size that a program with no n answers for."""

from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.limits import LARGEST_SMALL
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import blocks_of, read_saved


def built_in_size(caller: Caller) -> int:
    """The source shows it, or the boards do. It is never inferred from a total."""
    if caller.solver.setup.built_in_size is not None:
        return caller.solver.setup.built_in_size
    reply, options = caller.call(Case(LARGEST_SMALL)), caller.options.for_reading()
    reply.printed.seek(0)
    try:
        return read_saved(blocks_of(reply.printed, options.pattern), None, options)[-1].n
    except UsageError:
        raise UsageError("the program takes no n and shows no boards: give its size with --sizes N") from None
