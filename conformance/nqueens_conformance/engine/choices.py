"""Try other values where a program wants more than n: a choice from a menu, or a further argument."""

from collections.abc import Callable
from dataclasses import replace

from nqueens_conformance.engine.main_program import GLANCE_SECONDS, OTHERS_SIZES
from nqueens_conformance.engine.options import Options, Sizes
from nqueens_conformance.engine.write_up import with_doubt
from nqueens_conformance.solvers.replies import Setup
from nqueens_conformance.tasks.fundamental import FUNDAMENTAL
from nqueens_conformance.tasks.one import ONE
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Report, Verdict

OTHER_CHOICES = ("2", "3")
THREADS = "3"
"""An argument after n is most often a number of threads, and few sizes share out evenly among three."""
_OF_THE_ANSWER = (Clause.WELL_FORMED, Clause.NO_ATTACKS, Clause.TOTAL)
"""A choice may show little, or end the program, but what it shows must be right."""

Rerun = Callable[[str, Options], Report]


def with_other_choices(report: Report, setup: Setup, options: Options, rerun: Rerun) -> Report:
    """`report` is on the program with n alone as its argument, and with 1 for each choice."""
    if setup.takes_arguments and not report.notation:  # It gave no answer, so it may lack an argument.
        again = rerun(THREADS, options)
        return again if again.notation else report
    if report.verdict is not Verdict.CONFORMS or not setup.has_choices:
        return report
    few = Sizes(tuple(n for n in report.sizes if n in OTHERS_SIZES.required) or report.sizes[:1])
    sizes = few if setup.takes_size else options.sizes or Sizes(report.sizes[-1:])
    glance = replace(options, sizes=sizes, timeout=GLANCE_SECONDS, replay=None, repeat=None)
    for choice in OTHER_CHOICES:
        if fault := _fault_with(choice, glance, rerun):
            message = f"is right as it was called, but not with {choice} as its choice or argument: {fault.message}"
            doubt = replace(fault, clause=Clause.ACCOUNTED_FOR, message=message, hint=None, reproduce=None)
            return with_doubt(report, doubt, "to judge one choice alone, give a command that makes it")
    return report


def _fault_with(choice: str, options: Options, rerun: Rerun) -> Finding | None:
    """Each choice may do another task."""
    first, *others = (replace(options, task=task) for task in (None, ONE.name, FUNDAMENTAL.name))
    fault = next((each for each in rerun(choice, first).findings if each.clause in _OF_THE_ANSWER), None)
    return None if not fault or any(rerun(choice, each).verdict is Verdict.CONFORMS for each in others) else fault
