"""Where a function is judged in place of its main program, that program must not tell another story."""

from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace

from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.demonstration import faults_shown
from nqueens_conformance.engine.options import Options, Sizes
from nqueens_conformance.engine.reproducing import certify_command
from nqueens_conformance.engine.write_up import as_doubtful, with_doubt
from nqueens_conformance.problem import LARGEST_SMALL, SMALLEST_TELLING, Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.replies import DoesNotBuild, SkippedMain
from nqueens_conformance.solvers.target import Source
from nqueens_conformance.tasks.count import COUNT
from nqueens_conformance.tasks.fundamental import FUNDAMENTAL
from nqueens_conformance.tasks.one import ONE
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind, Report, Verdict

GLANCE_SECONDS = 1.0
"""A right function is not kept waiting for a slow demonstration."""
OTHERS_SIZES = Sizes((4, 5, 6, 7))
"""The program's other solvers may be slow, as brute force is."""
_CRASHES = (Kind.CRASHED, Kind.OUT_OF_BOUNDS)
_NEEDS_MAIN = "the whole program is right at its own size, so the function needs the rest of it"
_ENDS_WELL = "the whole program calls it with n={n} and ends well, so the function may need the rest of it"


@dataclass(frozen=True)
class MainProgram:
    """The ways to run it."""

    open: Callable[[Options], Caller]
    certify: Callable[[Caller], Report]
    certify_function: Callable[[Source, Options], Report]

    def findings(self, options: Options) -> Sequence[Finding] | None:
        """None if it cannot be judged at one size."""
        with suppress(UsageError, DoesNotBuild):
            return self.certify(self.open(options)).findings
        return None

    def output(self, options: Options, n: int) -> bytes:
        """Empty unless it ends well."""
        with suppress(UsageError, DoesNotBuild):
            reply = self.open(options).call(Case(n))
            return b"" if reply.fault else reply.all_printed()
        return b""


def held_against_main(report: Report, main: SkippedMain, options: Options, program: MainProgram) -> Report:
    """`report` is on the function. It becomes `undecided` if the program, at its own size, contradicts it."""
    command = certify_command(replace(main.function, name=None), options)
    options = replace(options, task=report.task, sizes=None, replay=None, count_calls=None, repeat=None)
    if _fails_at(report, main.size) and program.findings(options) == ():
        return as_doubtful(report, _NEEDS_MAIN)
    if (n := _size_of_crash(report, main.sizes)) and program.output(options, n):
        return as_doubtful(report, _ENDS_WELL.format(n=n))
    if report.verdict is not Verdict.CONFORMS:
        return report
    # A counter's program may show one board, which is no total of 1.
    glance = replace(options, task=None if report.task == COUNT.name else report.task, timeout=GLANCE_SECONDS)
    findings = program.findings(glance)
    faults = [each for each in findings or () if each.kind in _CRASHES]
    if not faults and (findings != () or len(main.sizes) > 1):
        output = program.output(glance, min(main.sizes, default=LARGEST_SMALL))
        faults = list(faults_shown(output, main.sizes, glance))
    faults = faults or list(_faults_of_others(main, options, program))
    if not faults:
        return report
    message = f"{main.function.name} passes on its own, but the main program may be wrong: {faults[0].message}"
    doubt = replace(faults[0], clause=Clause.ACCOUNTED_FOR, message=message, hint=None, reproduce=command)
    return with_doubt(report, doubt, f"to judge the function alone, name it as {main.function}")


def _faults_of_others(main: SkippedMain, options: Options, program: MainProgram) -> Iterator[Finding]:
    """Each other solver that the program uses must be right for some task."""
    for function in main.other_solvers:
        first, *others = (replace(options, task=x, sizes=OTHERS_SIZES) for x in (None, ONE.name, FUNDAMENTAL.name))
        fault = next((each for each in program.certify_function(function, first).findings if not each.is_doubt), None)
        if not fault or fault.kind is Kind.MALFORMED:  # A helper may return an empty board of n rows.
            continue
        if all(program.certify_function(function, each).verdict is not Verdict.CONFORMS for each in others):
            yield replace(fault, message=f"it also uses {function.name}, which is right for no task: {fault.message}")


def _fails_at(report: Report, n: int | None) -> bool:
    return n is not None and any(each.n == n for each in _fresh_faults(report))


def _size_of_crash(report: Report, sizes: Set[int]) -> int | None:
    """One of these at which the function crashes. At a small size, the program may expect that and catch it."""
    crashes = (each.n or 0 for each in _fresh_faults(report) if each.kind is Kind.CRASHED)
    return next((n for n in crashes if n in sizes and n >= SMALLEST_TELLING), None)


def _fresh_faults(report: Report) -> list[Finding]:
    """Those that need no earlier call."""
    return [each for each in report.findings if not each.is_doubt and each.clause != Clause.HISTORY]
