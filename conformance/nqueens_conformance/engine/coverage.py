"""What a verdict covers: the clauses that apply, how each fared, and what was and was not tested."""

from collections.abc import Collection, Sequence

from nqueens_conformance.checks.judging import READING_CLAUSES
from nqueens_conformance.engine.faults import RUNNING_CLAUSES
from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.repeats import PROCESS_CLAUSES
from nqueens_conformance.solvers.replies import Setup
from nqueens_conformance.solvers.target import Command, Target
from nqueens_conformance.tasks.task import Due, Task
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import ClauseResult, Finding, Status


def applicable_clauses(options: Options, task: Task, setup: Setup | None) -> list[Clause]:
    """With no setup, the output was saved."""
    if task.own_clauses:
        return [clause for clause in Clause if clause in {*RUNNING_CLAUSES, *task.own_clauses}]
    clauses = {*READING_CLAUSES, *(check.clause for check in task.checks_for(options.demands()))}
    if setup:
        clauses |= {*RUNNING_CLAUSES, Clause.RUNS_AGREE, *setup_clauses(setup)}
        clauses |= PROCESS_CLAUSES if setup.keeps_process else set()
    return [clause for clause in Clause if clause in clauses]


def possible_clauses(options: Options, target: Target) -> list[Clause]:
    """The clauses that may apply, as far as can be told before the solver is opened."""
    is_source = not isinstance(target, Command)
    setup = Setup(is_built=is_source, keeps_process=is_source, checks_bounds=is_source)
    return applicable_clauses(options, options.task_for(), setup)


def setup_clauses(setup: Setup) -> set[Clause]:
    """The clauses that are tested by the way in which the solver was built."""
    return {*[Clause.BUILDS] * setup.is_built, *[Clause.IN_BOUNDS] * setup.checks_bounds}


def clause_results(
    clauses: Sequence[Clause], findings: Sequence[Finding], tested: Collection[Clause]
) -> tuple[ClauseResult, ...]:
    def status(clause: str) -> Status:
        citing = [finding for finding in findings if finding.clause == clause]
        if not citing:
            return Status.HELD if clause in tested else Status.UNTESTED
        return Status.UNDECIDED if all(finding.is_doubt for finding in citing) else Status.BROKEN

    cited = dict.fromkeys([*clauses, *(finding.clause for finding in findings)])
    return tuple(ClauseResult(str(clause), status(clause)) for clause in cited)


def checked(tested: Collection[Clause]) -> tuple[str, ...]:
    """The report's words for the clauses on answers that were tested."""
    phrases = {
        Clause.NO_ATTACKS: "every board",
        Clause.CONSTRAINTS: "that each board keeps to the marked squares",
        Clause.NONE_MISSING: "that no solution is missing or repeated",
        Clause.FIRST_K: "that as many boards are listed as were asked for",
        Clause.ONE_OR_NONE: "that a board is given wherever there is a solution",
        Clause.ONE_PER_CLASS: "one board for each symmetry class",
        Clause.TOTAL: "the total",
        Clause.ORDER: "the order of the boards",
        Clause.CALLS: "the number of validation calls",
        Clause.IN_BOUNDS: "array bounds",
    }
    return tuple(phrase for clause, phrase in phrases.items() if clause in tested)


def not_tested(task: Task, tested: Collection[Clause], states_calls: bool) -> tuple[str, ...]:
    """The report's words for what the verdict does not cover. `states_calls`: the solver counts its checks."""
    is_list_judged = any(clause in tested for clause in (Clause.NONE_MISSING, Clause.FIRST_K, Clause.ONE_PER_CLASS))
    can_check_calls = states_calls and any(check.clause is Clause.CALLS for check in task.checks)
    can_be_looked_up = task.due is not Due.SAFETY and not task.boards
    gaps = {
        "any other size": True,
        "the order of the boards (--order lex)": is_list_judged and Clause.ORDER not in tested,
        "the number of validation calls (--validation-calls)": can_check_calls and Clause.CALLS not in tested,
        "repeated calls": Clause.RUNS_AGREE not in tested,
        "that it computes: a lookup table would pass (--task blocked defeats one)": can_be_looked_up,
    }
    return tuple(gap for gap, is_open in gaps.items() if is_open)
