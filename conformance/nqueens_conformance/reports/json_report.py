"""The JSON of one report. `SCHEMA` describes it, and the documents of `class_json.py` too."""

import json
from dataclasses import asdict
from pathlib import Path

from nqueens_conformance.reports.escaping import LOG_COMMAND
from nqueens_conformance.reports.grades import grade
from nqueens_conformance.verdict.report import Report

FORMAT_VERSION = 1
SCHEMA = Path(__file__).with_name(f"report-{FORMAT_VERSION}.schema.json")


def render(report: Report) -> str:
    return dump(document(report))


def document(report: Report) -> dict[str, object]:
    return {"format_version": FORMAT_VERSION, **asdict(report), "outcome": grade(report).outcome}


def dump(value: object) -> str:
    """JSON in ASCII. It keeps its meaning, and holds nothing that a CI log would obey."""
    return LOG_COMMAND.sub(r"\\u0023", json.dumps(_well_formed(value), indent=2)) + "\n"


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
