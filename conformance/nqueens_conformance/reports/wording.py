"""The words that the formats share."""

from collections.abc import Sequence

from nqueens_conformance.problem.spans import spans
from nqueens_conformance.verdict.report import Finding, Report

Labelled = list[tuple[str, str]]
"""Labels and their values."""


def qualifier(report: Report) -> str:
    """What must be read together with the verdict, such as " (at n=8 only)". Usually it is empty."""
    return "" if report.built_in_size is None else f" (at n={report.built_in_size} only)"


def scope(report: Report) -> Labelled:
    """What the verdict is about."""
    return _stated(("task", report.task), ("sizes", spans(report.sizes) or "none"), ("notation", report.notation))


def scope_line(report: Report) -> str:
    """Such as "task all; sizes 1..8; notation vector,0-based"."""
    return "; ".join(f"{label} {value}" for label, value in scope(report))


def remarks(report: Report) -> Labelled:
    """How the solver was run, and what was and was not tested."""
    return joint_remarks([report])


def joint_remarks(reports: Sequence[Report]) -> Labelled:
    """The remarks of several reports, each only once, with those of one label together."""
    by_label: dict[str, list[str | None]] = {
        "called": [report.called for report in reports],
        "confinement": [report.confinement for report in reports],
        "checked": [each for report in reports for each in report.checked],
        "skipped sizes": [spans(report.skipped_sizes) for report in reports],
        "note": [each for report in reports for each in report.notes],
        "not tested": [each for report in reports for each in report.not_tested],
    }
    return _stated(*((label, value) for label, values in by_label.items() for value in dict.fromkeys(values)))


def headline(finding: Finding) -> str:
    return finding.message if finding.n is None else f"n={finding.n}: {finding.message}"


def advice(finding: Finding) -> Labelled:
    """What follows a finding's evidence."""
    return _stated(
        ("input", finding.input),
        ("pattern", finding.pattern),
        ("likely cause", finding.likely_cause),
        ("hint", finding.hint),
        ("reproduce", finding.reproduce),
    )


def _stated(*pairs: tuple[str, str | None]) -> Labelled:
    return [(label, value) for label, value in pairs if value]
