"""The words for scores that the class's and the student's reports share."""

from nqueens_conformance.grading.scores import StudentResult
from nqueens_conformance.reports.wording import qualifier

UNSCORED = "A part that could not be decided has no score yet. It is not a zero: a person has to look at it."


def number(points: float) -> str:
    """3 for 3.0, and 0.3 for the sum of 0.1 and 0.2."""
    return f"{points:.12g}"


def out_of(score: float | None, most: float, between: str = " of ") -> str:
    return f"{'?' if score is None else number(score)}{between}{number(most)}"


def teacher_notes(result: StudentResult) -> list[str]:
    """What the teacher should know of a row beyond its leading finding."""
    limited = [f"judged {limit.strip(' ()')}"] if (limit := qualifier(result.report)) else []
    unscored = [f"'{each.part.name}' is undecided" for each in result.undecided]
    # Where every part is undecided, the row's outcome says so already.
    return [*result.notes, *limited, *(unscored if len(unscored) < len(result.parts) else ())]
