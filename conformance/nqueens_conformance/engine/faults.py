"""Say what a crash, a hang or a broken limit amounts to."""

import re

from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading.text.vocabulary import REFUSAL
from nqueens_conformance.solvers.replies import Fault, Reply
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

STDERR_LINES = 15

_CLAUSES = {
    Kind.TIMEOUT: Clause.FINISHES,
    Kind.WAITING: Clause.FINISHES,
    Kind.CRASHED: Clause.EXITS_CLEANLY,
    Kind.EXITED: Clause.EXITS_CLEANLY,
    Kind.FLOOD: Clause.WITHIN_LIMITS,
    Kind.MEMORY: Clause.WITHIN_LIMITS,
    Kind.REFUSED: Clause.SIZE_ACCEPTED,
}
RUNNING_CLAUSES = frozenset(_CLAUSES.values())

_END_OF_INPUT = re.compile(rb"EOFError|NoSuchElementException|UnexpectedEof")
_STACK_TRACE = re.compile(rb"Traceback|Exception|panic|Error:|\n\s+at ")
_HINTS: dict[Kind, str] = {
    Kind.WAITING: "a solver gets the case and then the end of input; a command with {n} gets n as an argument only",
    Kind.MEMORY: "if it needs that much, pass --memory MB",
    Kind.TIMEOUT: "if it is only slow, pass --timeout SECONDS",
}


def is_tidy_exit(fault: Fault) -> bool:
    """Whether the command chose its non-zero status, as some do to say "no solution"."""
    return 0 < (fault.status or 0) < 126 and not _STACK_TRACE.search(fault.stderr) and not REFUSAL.search(fault.stderr)


def fault_finding(run: Reply, fault: Fault, says_none: bool, options: Options) -> Finding:
    n = run.case.n
    lines = excerpt(as_text(fault.stderr).splitlines()[-STDERR_LINES:])
    if says_none and not options.none_exit:
        message = f"{fault.message} where there is no solution, which may be how it says so"
        flag = f"if it is, pass --none-exit {fault.status}"
        return Finding(Clause.EXITS_CLEANLY, Kind.UNREADABLE, n, message, excerpt=lines, hint=flag)
    run.printed.seek(0)
    printed = run.printed.read(300)
    kind, message = fault.kind, fault.message
    if kind is Kind.CRASHED and _END_OF_INPUT.search(fault.stderr):
        kind, message = Kind.WAITING, "waits for more input than the case"
    elif kind in (Kind.CRASHED, Kind.EXITED) and _is_refusal(fault, printed):
        kind, message = Kind.REFUSED, f"refuses this size, and {message}"
        lines = lines or excerpt(as_text(printed).splitlines())
    hint = _HINTS.get(kind)
    if kind is Kind.CRASHED and is_tidy_exit(fault) and not lines:
        hint = "any status but 0 is a failure; in C, main must end with return 0"
    if re.search(rb"argv|Index 0 out of bounds for length 0", fault.stderr) and kind is Kind.CRASHED:
        hint = "if it takes the size as an argument, put {n} in the command"
    if b"ModuleNotFoundError" in fault.stderr:
        hint = "if the solver has an environment of its own, name its interpreter with --python PATH"
    return Finding(_CLAUSES[kind], kind, n, message, excerpt=lines, hint=hint)


def _is_refusal(fault: Fault, printed: bytes) -> bool:
    """A few words about what is allowed, and no crash: an exit with a message, or a ValueError that names a bound."""
    if fault.message.startswith(("raised ValueError", "raised AssertionError", "raised SystemExit")):
        return bool(re.search(r"must|at least|at most|support|should|too (small|large|big)", fault.message))
    said = fault.stderr + printed
    is_brief = said.count(b"\n") <= 4 and not _STACK_TRACE.search(said.replace(b"Error:", b""))
    return is_brief and 0 < (fault.status or 0) != 139 and bool(REFUSAL.search(said)) and b"rror while" not in said
