"""Give one verdict on a source in which several functions could be the solver."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.write_up import TOTAL_ONLY, usage_report
from nqueens_conformance.solvers.replies import HasCandidates
from nqueens_conformance.tasks.all_solutions import ALL
from nqueens_conformance.verdict.report import Kind, Report, Verdict


def joint_report(name: str, options: Options, reason: HasCandidates, reports: Sequence[Report]) -> Report:
    """A verdict stands if it holds whichever of them is meant. `reason` is why the source itself was not judged."""
    first, *others = fit = _fit_for_task(reports, options) or reports
    verdicts = "; ".join(f"{each.solver}: {each.verdict if each in fit else 'only counts'}" for each in reports)
    is_unfair = reason.may_be_helpers and first.verdict is Verdict.FAILS
    if is_unfair or any(each.verdict != first.verdict for each in others):
        return replace(usage_report(name, options, reason), notes=(f"Each was judged. {verdicts}.",))
    note = f"Each possible solver was judged, and this report is on the first that fits. {verdicts}."
    return replace(first, solver=name, notes=(*[note] * (len(reports) > 1), *first.notes))


def _fit_for_task(reports: Sequence[Report], options: Options) -> list[Report]:
    """Where boards are asked for, a counter is not what is meant. A wrong total may come from a broken lister."""
    return [each for each in reports if not (options.task == ALL.name and _only_counts(each))]


def _only_counts(report: Report) -> bool:
    return report.notation == TOTAL_ONLY and all(each.kind is Kind.MISSING for each in report.findings)
