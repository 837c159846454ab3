"""The grade table for a spreadsheet."""

import csv
import io
import re
from dataclasses import astuple, fields

from nqueens_conformance.grading.scores import Gradebook
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.grades import Grade, grade
from nqueens_conformance.reports.score_wording import number, teacher_notes

# Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon too.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;)(?! ))(?=[\s"]*[-=+@－＝＋＠])')


def render(book: Gradebook) -> str:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow([*(field.name for field in fields(Grade)), "student", "score", "max_score", "student_id", "note"])
    for result in book.results:
        scores = (None if points is None else number(points) for points in (result.score, book.assignment.max_score))
        own = (result.student, *scores, result.student_id, "; ".join(teacher_notes(result)))
        writer.writerow(map(_cell, (*astuple(grade(result.report)), *own)))
    text = table.getvalue()
    # Without a byte order mark, Excel reads UTF-8 as the local code page.
    return text if text.isascii() else "\ufeff" + text


def _cell(value: object) -> str:
    return "" if value is None else _BEFORE_FORMULA.sub("'", visible(str(value)))
