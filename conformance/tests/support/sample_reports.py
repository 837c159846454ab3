"""Reports for the tests of each format."""

import io
import json
import re
from dataclasses import replace
from html import unescape

import jsonschema

from nqueens_conformance.engine.options import Options
from nqueens_conformance.grading.assignment import Assignment, AssignmentPart
from nqueens_conformance.grading.scores import Gradebook, PartResult, StudentResult
from nqueens_conformance.reports import json_report
from nqueens_conformance.verdict.report import ClauseResult, Drawing, Finding, Kind, Report, Status, Timing, Verdict

SCHEMA = json.loads(json_report.SCHEMA.read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
ATTACK = Finding(
    "queens-do-not-attack",
    Kind.INVALID,
    4,
    "two queens share a diagonal",
    Drawing(4, "board 2", ((0, 0), (1, 2), (2, 0), (3, 3)), marked=((0, 0), (3, 3))),
    excerpt=("0 2 0 3",),
    likely_cause="one diagonal is not checked",
    hint="look at the marked queens",
    reproduce="nqueens certify --sizes 4 queens.py:solve",
)
CRASH = Finding("solver-exits-cleanly", Kind.CRASHED, 9, "raised", excerpt=("Traceback", "IndexError: 15", ""))
DOUBT = Finding("output-accounted-for", Kind.UNREADABLE, 1, "cannot read line 3", excerpt=("", "1 ? 2", "3 ? 4"))
RIGHT = Report(
    "right.py",
    Verdict.CONFORMS,
    "all",
    "1.0",
    7,
    sizes=(1, 2, 3, 4, 10),
    skipped_sizes=(11, 12),
    notation="vectors",
    clauses=(ClauseResult("solver-finishes", Status.HELD), ClauseResult("runs-agree", Status.UNTESTED)),
    not_tested=("the method",),
    notes=("it warns on stderr",),
    timings=(Timing(4, 0.25), Timing(10, 1.0)),
)
WRONG = replace(
    RIGHT,
    solver="queens.py:solve",
    verdict=Verdict.FAILS,
    findings=(DOUBT, ATTACK),
    clauses=(
        *RIGHT.clauses,
        ClauseResult(DOUBT.clause, Status.UNDECIDED),
        ClauseResult(ATTACK.clause, Status.BROKEN),
    ),
)


def failing(*findings, **changes):
    return replace(WRONG, findings=findings, **changes)


def gradebook(*reports, points=None):
    """A class whose assignment has one part. Each student is named as their report's solver."""
    part = AssignmentPart("the part", Options(), points)
    results = (StudentResult(report.solver, (PartResult(part, report, report),)) for report in reports)
    return Gradebook(Assignment((part,)), tuple(results))


def printed(printer, subject, stream_class=io.StringIO):
    stream = stream_class()
    printer(subject, stream)
    return stream.getvalue()


def page_text(page):
    return unescape(re.sub(r"<[^>]*>", "", page))
