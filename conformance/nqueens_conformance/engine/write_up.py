"""Reach the verdict, and write it up as a Report."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from nqueens_conformance.engine import coverage
from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.solvers.replies import DoesNotBuild, Setup
from nqueens_conformance.tasks.task import Task
from nqueens_conformance.verdict import spec
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind, Report, Status, Verdict


def usage_report(name: str, options: Options, error: Exception) -> Report:
    """The report on a solver that could not be called as asked."""
    return _report(name, options, options.task_for(), [Finding(Clause.ACCOUNTED_FOR, Kind.USAGE, None, str(error))])


def build_report(name: str, options: Options, error: DoesNotBuild, reproduce: str) -> Report:
    findings = [Finding(Clause.BUILDS, Kind.NOT_BUILT, None, str(error), excerpt=error.lines, reproduce=reproduce)]
    clauses = coverage.clause_results([Clause.BUILDS], findings, ())
    return replace(_report(name, options, options.task_for(), findings), clauses=clauses)


def write_up(
    name: str,
    options: Options,
    task: Task,
    setup: Setup | None,
    notation: str | None,
    examination: Examination,
    advise: Callable[[], str | None],
    reproduce: Callable[[Finding], str],
) -> Report:
    """`setup` is None for saved output. `advise` gives the flag that would fit a solver with findings."""
    results = examination.results
    findings = list(dict.fromkeys(finding for result in results for finding in result.findings))
    findings = sorted(
        [*_explained(findings, task, examination, advise), *examination.findings], key=lambda each: each.n or 0
    )
    findings = [replace(finding, reproduce=reproduce(finding)) for finding in findings or _unread(results)]
    if setup and setup.guess:
        findings = [_as_doubt(finding, setup.guess) for finding in findings]
    tested = examination.tested.union(*(result.tested for result in results), coverage.setup_clauses(setup or Setup()))
    has_total = Clause.TOTAL in tested
    return replace(
        _report(name, options, task, findings),
        sizes=tuple(sorted({n for result in results for n in result.sizes})),
        skipped_sizes=examination.skipped,
        notation=notation or ("total" if has_total else None),
        clauses=coverage.clause_results(coverage.applicable_clauses(options, task, setup), findings, tested),
        checked=(*coverage.checked(tested), *dict.fromkeys(examination.checked)),
        not_tested=coverage.not_tested(task, tested, _states_calls(results)),
        notes=(*examination.notes, *_sentences(results)),
    )


def as_doubtful(report: Report, reason: str) -> Report:
    """The same report, once its faults have turned out to rest on how we called the solver."""
    findings = tuple(_as_doubt(finding, reason) for finding in report.findings)
    clauses = tuple(replace(x, status=Status.UNDECIDED) if x.status is Status.BROKEN else x for x in report.clauses)
    return replace(report, verdict=Verdict.UNDECIDED, findings=findings, clauses=clauses)


def with_doubt(report: Report, finding: Finding, hint: str) -> Report:
    """The same report, with a fault from elsewhere that may or may not be the solver's."""
    clauses = tuple(replace(x, status=Status.UNDECIDED) if x.clause == finding.clause else x for x in report.clauses)
    return replace(report, verdict=Verdict.UNDECIDED, findings=(_as_doubt(finding, hint),), clauses=clauses)


def _report(name: str, options: Options, task: Task, findings: Sequence[Finding]) -> Report:
    is_faulty = any(not finding.is_doubt for finding in findings)
    verdict = Verdict.FAILS if is_faulty else Verdict.UNDECIDED if findings else Verdict.CONFORMS
    return Report(name, verdict, task.name, spec.VERSION, options.seed, findings=tuple(findings))


def _explained(
    findings: list[Finding], task: Task, examination: Examination, advise: Callable[[], str | None]
) -> list[Finding]:
    """Give the smallest fault its cause. It, or else the smallest doubt, also gets the flag that would fit."""
    if not findings:
        return findings
    from nqueens_conformance.engine.diagnosis import diagnosed  # A right solver need not wait for the patterns.

    first = min(findings, key=lambda each: each.is_doubt)
    explained = first if first.is_doubt else diagnosed(first, task, examination.results, examination.findings)
    explained = replace(explained, hint="; ".join(filter(None, [first.hint, advise()])) or None)
    return [explained if each is first else each for each in findings]


def _as_doubt(finding: Finding, guess: str) -> Finding:
    hint = f"{guess}; {finding.hint}" if finding.is_doubt and finding.hint else guess
    return replace(finding, kind=Kind.USAGE, hint=hint, likely_cause=None, pattern=None)


def _unread(results: Sequence[Result]) -> list[Finding]:
    """An answer can be left unread for a doubt at a size that is not being judged. It must not conform."""
    sizes = [result.case.n for result in results if result.answer and result.answer.is_unsure]
    message = "cannot be read, because the solver's output at a larger size is in doubt"
    return [Finding(Clause.ACCOUNTED_FOR, Kind.UNREADABLE, n, message) for n in sizes[:1]]


def _states_calls(results: Sequence[Result]) -> bool:
    return any(result.answer and result.answer.calls is not None for result in results)


def _sentences(results: Sequence[Result]) -> list[str]:
    """A note for each sentence that was taken to mean "no solution", so that the user can check it."""
    said = ((result.case.n, result.answer and result.answer.sentence) for result in results)
    return [f'n={n}: "{sentence}" was read as no solution.' for n, sentence in said if sentence]
