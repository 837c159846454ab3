"""Reach the verdict, and write it up as a Report."""

from collections.abc import Callable
from dataclasses import replace

from nqueens_conformance.checks.causes import likely_cause
from nqueens_conformance.engine.advice import fitting_flag
from nqueens_conformance.engine.coverage import applicable_clauses, clause_results, not_tested
from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.problem import Task
from nqueens_conformance.solvers.target import Target
from nqueens_conformance.verdict import spec
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import DOUBTS, Finding, Kind, Report, Verdict


def usage_report(name: str, options: Options, error: Exception) -> Report:
    finding = Finding(Clause.ACCOUNTED_FOR, Kind.USAGE, None, str(error))
    return Report(name, Verdict.UNDECIDED, options.task or Task.ALL, spec.VERSION, options.seed, findings=(finding,))


def write_up(
    name: str,
    options: Options,
    task: Task,
    target: Target | None,
    notation: str | None,
    examination: Examination,
    reproduce: Callable[[Finding], str],
) -> Report:
    results = examination.results
    findings = _explained([finding for result in results for finding in result.findings], task, results)
    findings = sorted([*findings, *examination.findings], key=lambda finding: finding.n or 0)
    tested = examination.tested.union(*(result.tested for result in results))
    answers = [(result.case.n, result.answer) for result in results if result.answer]
    sentences = [f'n={n}: "{each.sentence}" was read as no solution.' for n, each in answers if each.sentence]
    has_total = any(answer.total is not None or answer.classes is not None for _, answer in answers)
    is_faulty = any(finding.kind not in DOUBTS for finding in findings)
    return Report(
        solver=name,
        verdict=Verdict.FAILS if is_faulty else Verdict.UNDECIDED if findings else Verdict.CONFORMS,
        task=task,
        spec_version=spec.VERSION,
        seed=options.seed,
        sizes=tuple(sorted(result.case.n for result in results)),
        skipped_sizes=examination.skipped,
        notation=notation or ("total" if has_total else None),
        findings=tuple(replace(finding, reproduce=reproduce(finding)) for finding in findings),
        clauses=clause_results(applicable_clauses(options, task, target), findings, tested),
        not_tested=not_tested(options, task, target, tested),
        notes=(*examination.notes, *sentences),
    )


def _explained(findings: list[Finding], task: Task, results: list[Result]) -> list[Finding]:
    """Give the smallest fault its likely cause, and the flag that would fit the solver."""
    index = next((index for index, finding in enumerate(findings) if finding.kind not in DOUBTS), None)
    if index is None:
        return findings
    first = findings[index]
    is_answered = any(result.answer and first in result.findings for result in results)
    cause = likely_cause(task, [(each.case, each.answer) for each in results if each.answer]) if is_answered else None
    hint = "; ".join(filter(None, [first.hint, fitting_flag(task, results)])) or None
    return [*findings[:index], replace(first, likely_cause=cause, hint=hint), *findings[index + 1 :]]
