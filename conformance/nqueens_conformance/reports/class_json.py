"""The JSON of a class, and of one student's assignment. `json_report.SCHEMA` describes both."""

from nqueens_conformance.grading.scores import Gradebook, StudentResult
from nqueens_conformance.reports.grades import tally
from nqueens_conformance.reports.json_report import FORMAT_VERSION, document, dump
from nqueens_conformance.reports.score_wording import teacher_notes


def render(book: Gradebook) -> str:
    counts = tally(result.report for result in book.results)
    reports = [_document(book, result) for result in book.results]
    return dump({"format_version": FORMAT_VERSION, "tally": counts, "title": book.assignment.title, "reports": reports})


def render_one(book: Gradebook) -> str:
    return dump(_document(book, book.results[0]))


def _document(book: Gradebook, result: StudentResult) -> dict[str, object]:
    parts = [
        {"name": each.part.name, "score": each.score, "max_score": each.part.points, "report": document(each.report)}
        for each in result.parts
        if each.part.points is not None
    ]
    return document(result.report) | {
        "student": result.student,
        "student_id": result.student_id,
        "score": result.score,
        "max_score": book.assignment.max_score,
        "teacher_notes": teacher_notes(result),
        "parts": parts,
    }
