"""Everything that knows a programming language: one file for each, beside its driver's template."""

import re
from dataclasses import replace

from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.solvers.replies import Ending, Fault
from nqueens_conformance.solvers.target import SolverOptions

STDERR_LINES = 15

_END_OF_INPUT = re.compile(r"EOFError|NoSuchElementException|UnexpectedEof")
_STACK_TRACE = re.compile(r"Traceback|[Ee]xception|panic|\wError:|\n\s+at ")


def environment(options: SolverOptions) -> dict[str, str]:
    """What every solver finds in its environment, since a command may start any runtime."""
    return {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}


def diagnose(fault: Fault, stderr: str) -> Fault:
    """Add to the fault of a process that died what its standard error says."""
    is_deliberate = 0 < (fault.status or 0) < 126 and not _STACK_TRACE.search(stderr)
    fault = replace(fault, lines=excerpt(stderr.splitlines()[-STDERR_LINES:]), is_deliberate=is_deliberate)
    if _END_OF_INPUT.search(stderr):
        return replace(fault, ending=Ending.WANTS_INPUT, message="waits for more input than the case")
    return fault
