"""One row of the grade table for each Report, whatever the format."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from nqueens_conformance.verdict.report import Finding, Kind, Report, Verdict, leading_finding


class Outcome(StrEnum):
    """The kinds, grouped as a teacher sorts a class."""

    CONFORMS = "conforms"
    WRONG = "wrong"
    CRASHED = "crashed"
    TIMED_OUT = "timed-out"
    REFUSED = "refused"
    OVER_LIMIT = "over-limit"
    UNREADABLE = "unreadable"
    NOT_RUN = "not-run"


KINDS = {
    Outcome.WRONG: (
        Kind.MALFORMED,
        Kind.INVALID,
        Kind.REPEATED,
        Kind.MISSING,
        Kind.EXTRA,
        Kind.WRONG_TOTAL,
        Kind.WRONG_ORDER,
        Kind.WRONG_CALLS,
        Kind.WRONG_SAFETY,
        Kind.ASYMMETRIC,
        Kind.STATEFUL,
        Kind.MUTATED,
        Kind.VARIES,
    ),
    Outcome.CRASHED: (Kind.CRASHED, Kind.EXITED, Kind.WAITING, Kind.OUT_OF_BOUNDS, Kind.NOT_BUILT),
    Outcome.TIMED_OUT: (Kind.TIMEOUT,),
    Outcome.REFUSED: (Kind.REFUSED,),
    Outcome.OVER_LIMIT: (Kind.FLOOD, Kind.MEMORY),
    Outcome.UNREADABLE: (Kind.UNREADABLE,),
    Outcome.NOT_RUN: (Kind.USAGE,),
}
_BY_KIND = {kind: outcome for outcome, kinds in KINDS.items() for kind in kinds}
_BY_VERDICT = {Verdict.CONFORMS: Outcome.CONFORMS, Verdict.FAILS: Outcome.WRONG, Verdict.UNDECIDED: Outcome.NOT_RUN}


@dataclass(frozen=True, kw_only=True)
class Grade:
    """The fields are the CSV's first columns, in order. Those with a default describe the leading finding."""

    file: str
    verdict: Verdict
    kind: Kind | None = None
    n: int | None = None
    message: str | None = None
    likely_cause: str | None = None
    outcome: Outcome
    counter_example: str | None = None
    clause: str | None = None
    hint: str | None = None
    reproduce: str | None = None


def grade(report: Report) -> Grade:
    finding = leading_finding(report)
    if not finding:
        return Grade(file=report.solver, verdict=report.verdict, outcome=_BY_VERDICT[report.verdict])
    return Grade(
        file=report.solver,
        verdict=report.verdict,
        kind=finding.kind,
        n=finding.n,
        message=finding.message,
        likely_cause=finding.likely_cause,
        outcome=_BY_KIND[finding.kind],
        counter_example=_counter_example(finding),
        clause=finding.clause,
        hint=finding.hint,
        reproduce=finding.reproduce,
    )


def tally(reports: Iterable[Report]) -> dict[Outcome, int]:
    counts = Counter(grade(report).outcome for report in reports)
    return {outcome: counts[outcome] for outcome in Outcome}


def _counter_example(finding: Finding) -> str | None:
    """The evidence on one line: the generated input, else the board's columns from 1, else a line of the excerpt."""
    if finding.input:
        return f"input {finding.input}"
    if finding.drawing:
        columns = " ".join(str(column + 1) for _, column in sorted(finding.drawing.queens))
        return f"{finding.drawing.caption} [{columns}]"
    lines = [line.strip() for line in finding.excerpt if line.strip()]
    # A traceback names its error last.
    return lines[-1 if finding.kind in (*KINDS[Outcome.CRASHED], Kind.REFUSED) else 0] if lines else None
