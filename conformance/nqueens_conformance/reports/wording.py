"""The words that the formats share, and the escaping that keeps a solver's text harmless."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

from nqueens_conformance.verdict.report import Finding, Report

# Controls, format characters (bidi among them), surrogates, non-characters, and line and paragraph breaks.
_HIDDEN = {"Cc", "Cf", "Cs", "Cn", "Zl", "Zp"}


def visible(text: str) -> str:
    """The text on one line, with whatever a display would hide or obey spelled as a Python escape."""
    return "".join(ascii(char)[1:-1] if unicodedata.category(char) in _HIDDEN else char for char in text)


def spans(sizes: Iterable[int]) -> str:
    """The sizes as `--sizes` takes them: 1..8,10."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sizes), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def scope(report: Report) -> list[tuple[str, str]]:
    """What the verdict is about, as labels and values."""
    return _stated(("task", report.task), ("sizes", spans(report.sizes) or "none"), ("notation", report.notation))


def headline(finding: Finding) -> str:
    return finding.message if finding.n is None else f"n={finding.n}: {finding.message}"


def advice(finding: Finding) -> list[tuple[str, str]]:
    """What follows a finding's evidence, as labels and values."""
    return _stated(
        ("input", finding.input),
        ("likely cause", finding.likely_cause),
        ("hint", finding.hint),
        ("reproduce", finding.reproduce),
    )


def _stated(*pairs: tuple[str, str | None]) -> list[tuple[str, str]]:
    return [(label, value) for label, value in pairs if value]
