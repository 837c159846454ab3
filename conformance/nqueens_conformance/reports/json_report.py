"""Reports for programs. `SCHEMA` describes both documents."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from nqueens_conformance.reports.grades import grade, tally
from nqueens_conformance.verdict.report import Report

FORMAT_VERSION = 1
SCHEMA = Path(__file__).with_name(f"report-{FORMAT_VERSION}.schema.json")


def render(report: Report) -> str:
    return _dump(_document(report))


def render_grades(reports: Sequence[Report]) -> str:
    return _dump({"format_version": FORMAT_VERSION, "tally": tally(reports), "reports": list(map(_document, reports))})


def _document(report: Report) -> dict[str, object]:
    return {"format_version": FORMAT_VERSION, **asdict(report), "outcome": grade(report).outcome}


def _dump(document: object) -> str:
    return json.dumps(_well_formed(document), indent=2) + "\n"


def _well_formed(value: object) -> object:
    """Spells out lone surrogates, which strict JSON parsers refuse."""
    match value:
        case str():
            return value.encode(errors="backslashreplace").decode()
        case dict():
            return {key: _well_formed(item) for key, item in value.items()}
        case list() | tuple():
            return list(map(_well_formed, value))
    return value
