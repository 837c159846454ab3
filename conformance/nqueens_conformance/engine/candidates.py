"""Give one verdict on a source in which several functions or programs could be the solver."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.write_up import usage_report
from nqueens_conformance.solvers.replies import HasCandidates
from nqueens_conformance.verdict.report import Report, Verdict


def joint_report(name: str, options: Options, reason: HasCandidates, reports: Sequence[Report]) -> Report:
    """A verdict stands if it holds whichever of them is meant. `reason` is why the source itself was not judged."""
    first, *others = reports
    verdicts = "; ".join(f"{each.solver}: {each.verdict}" for each in reports)
    is_unfair = reason.may_be_helpers and first.verdict is Verdict.FAILS
    if is_unfair or any(each.verdict != first.verdict for each in others):
        return replace(usage_report(name, options, reason), notes=(f"Each was judged. {verdicts}.",))
    note = f"Each that could be the solver was judged, and this report is on the first. {verdicts}."
    return replace(first, solver=name, notes=(*[note] * bool(others), *first.notes))
