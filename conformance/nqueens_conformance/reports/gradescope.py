"""One student's results.json for Gradescope: a test for each part of the assignment."""

import click

from nqueens_conformance.grading.scores import Gradebook, PartResult
from nqueens_conformance.reports import json_report, terminal
from nqueens_conformance.reports.feedback import score_lines
from nqueens_conformance.verdict.report import Verdict


def render(book: Gradebook) -> str:
    """Gradescope needs a score, so with an undecided part it gets the points so far, and says that they are."""
    result = book.results[0]
    return json_report.dump(
        {
            "extra_data": {"generator": "nqueens", "needs_teacher": bool(result.undecided)},
            "score": result.points_so_far,
            "output": click.unstyle("\n".join(score_lines(book, result))),
            "output_format": "text",
            "tests": list(map(_test, result.parts)),
        }
    )


def _test(result: PartResult) -> dict[str, object]:
    is_scored = result.score is not None
    return {
        "name": result.part.name + ("" if is_scored else " (not scored yet)"),
        **({"score": result.score} if is_scored else {}),
        "max_score": result.part.points,
        "status": "passed" if result.report.verdict is Verdict.CONFORMS else "failed",
        "output": click.unstyle(terminal.render(result.student_report)),
        "output_format": "text",
    }
