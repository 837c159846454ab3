"""What a verdict covers: the clauses that apply, how each fared, and what was not tested."""

from collections.abc import Collection, Sequence

from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem import BOARD_MARKS, Task
from nqueens_conformance.solvers.target import Command, Function, Target
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import DOUBTS, ClauseResult, Finding, Status


def applicable_clauses(options: Options, task: Task, target: Target | None) -> list[Clause]:
    """With no target, the output was saved."""
    lists_all = task is Task.ALL and not options.first
    conditions = {
        Clause.FINISHES: target,
        Clause.EXITS_CLEANLY: target,
        Clause.WITHIN_LIMITS: target,
        Clause.CONSTRAINTS: task in BOARD_MARKS,
        Clause.NO_REPEATS: task is not Task.ONE,
        Clause.NONE_MISSING: lists_all or task in BOARD_MARKS,
        Clause.TOTAL: task is not Task.ONE,
        Clause.FIRST_K: options.first,
        Clause.ONE_OR_NONE: task is Task.ONE,
        Clause.ONE_PER_CLASS: task is Task.FUNDAMENTAL,
        Clause.SYMMETRY: lists_all,
        Clause.ORDER: options.order,
        Clause.CALLS: options.validation_calls or options.count_calls,
        Clause.HISTORY: isinstance(target, Function),
        Clause.STAYS_PUT: isinstance(target, Function),
        Clause.RUNS_AGREE: isinstance(target, Command),
    }
    return [clause for clause in Clause if conditions.get(clause, True)]


def clause_results(
    clauses: Sequence[Clause], findings: Sequence[Finding], tested: Collection[Clause]
) -> tuple[ClauseResult, ...]:
    def status(clause: str) -> Status:
        kinds = [finding.kind for finding in findings if finding.clause == clause]
        if not kinds:
            return Status.HELD if clause in tested else Status.UNTESTED
        return Status.UNDECIDED if all(kind in DOUBTS for kind in kinds) else Status.BROKEN

    cited = dict.fromkeys([*clauses, *(finding.clause for finding in findings)])
    return tuple(ClauseResult(str(clause), status(clause)) for clause in cited)


def not_tested(options: Options, task: Task, target: Target | None, tested: Collection[Clause]) -> tuple[str, ...]:
    gaps = {
        "any other size": True,
        "the order of the boards (--order lex)": Clause.NO_REPEATS in tested and not options.order,
        "repeated calls": not {Clause.HISTORY, Clause.RUNS_AGREE} & set(tested),
        "a second call on the same instance": isinstance(target, Function) and "." in target.name,
        "that it computes: a lookup table would pass (--task blocked defeats one)": task not in BOARD_MARKS,
    }
    return tuple(gap for gap, is_open in gaps.items() if is_open)
