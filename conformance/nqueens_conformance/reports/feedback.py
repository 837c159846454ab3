"""What one student is told: as a page or in the terminal. Both show only each part's `student_report`."""

import re
from collections import Counter
from dataclasses import replace
from itertools import starmap
from typing import TextIO

import click

from nqueens_conformance.grading.scores import Gradebook, PartResult, StudentResult
from nqueens_conformance.reports import junit, score_wording, terminal
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.score_wording import UNSCORED, out_of
from nqueens_conformance.reports.streams import echo
from nqueens_conformance.reports.wording import joint_remarks
from nqueens_conformance.verdict.report import Report

LONGEST_FILE_NAME = 50
"""In characters, each of which may take four of the 255 bytes that a name can have."""


def render_pages(book: Gradebook) -> dict[str, str]:
    """Each student's page, by a file name that differs from the others even where case does not count."""
    pages = {}
    seen: Counter[str] = Counter()
    for result in book.results:
        stem = _file_stem(result)
        seen[stem.casefold()] += 1
        # No stem holds a dot, so a numbered name is nobody else's.
        number = f".{count}" if (count := seen[stem.casefold()]) > 1 else ""
        pages[f"{stem}{number}.html"] = _page(book, result)
    return pages


def render_page(book: Gradebook) -> str:
    return _page(book, book.results[0])


def render_junit(book: Gradebook) -> str:
    return junit.render(book.results[0].report)


def print_feedback(book: Gradebook, stream: TextIO) -> None:
    result = book.results[0]
    paragraphs = [[_part_line(each), terminal.render(_without_remarks(each.student_report))] for each in result.parts]
    shared = joint_remarks([each.student_report for each in result.parts])
    echo(terminal.joined([*paragraphs, starmap(terminal.remark_line, shared), score_lines(book, result)]), stream)


def score_lines(book: Gradebook, result: StudentResult) -> list[str]:
    """The total, and a warning if a part is undecided."""
    title, most = book.assignment.title or "Score", book.assignment.max_score or 0
    line = click.style(f"{visible(title)}: {out_of(result.score, most)}", bold=True)
    return [line, UNSCORED] if result.undecided else [line]


def _without_remarks(report: Report) -> Report:
    """The parts mostly have the same remarks, so those are printed once, at the end."""
    return replace(report, called=None, confinement=None, checked=(), skipped_sizes=(), notes=(), not_tested=())


def _page(book: Gradebook, result: StudentResult) -> str:
    from nqueens_conformance.reports.html import fill_template  # Jinja is slow to import.

    return fill_template("feedback.html", assignment=book.assignment, result=result, words=score_wording)


def _file_stem(result: StudentResult) -> str:
    student = re.sub(r"[^\w-]+", "_", result.student).strip("_-")[:LONGEST_FILE_NAME] or "student"
    return f"{student}_{result.student_id[:20]}" if result.student_id else student


def _part_line(result: PartResult) -> str:
    return click.style(f"{visible(result.part.name)}: {out_of(result.score, result.part.points or 0)}", bold=True)
