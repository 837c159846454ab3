"""The grade table for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import astuple, fields

from nqueens_conformance.reports.grades import Grade, grade
from nqueens_conformance.reports.wording import visible
from nqueens_conformance.verdict.report import Report

# Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon too.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;)(?! ))(?=[\s"]*[-=+@－＝＋＠])')


def render_grades(reports: Sequence[Report]) -> str:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(field.name for field in fields(Grade))
    writer.writerows(map(_cell, astuple(grade(report))) for report in reports)
    text = table.getvalue()
    # Without a byte order mark, Excel reads UTF-8 as the local code page.
    return text if text.isascii() else "\ufeff" + text


def _cell(value: object) -> str:
    return "" if value is None else _BEFORE_FORMULA.sub("'", visible(str(value)))
