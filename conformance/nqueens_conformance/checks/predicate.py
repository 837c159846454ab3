"""The clause about a predicate that says whether a queen may stand on a square."""

from collections.abc import Sequence
from typing import NamedTuple

from nqueens_conformance.problem import Square
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Drawing, Finding, Kind

Response = bool | str
"""Whether the predicate took the square for safe, or the error that it raised."""


class Question(NamedTuple):
    placed: tuple[int, ...]
    """The columns of the queens on the first rows. No two attack each other."""
    column: int
    """The square in question, on the next row."""


def attackers(question: Question) -> list[int]:
    """The rows of the queens that attack the square."""
    placed, column = question
    return [row for row, other in enumerate(placed) if abs(other - column) in (0, len(placed) - row)]


def safe_squares_are_told(
    n: int, questions: Sequence[Question], responses: Sequence[Response], by_columns: bool
) -> Finding | None:
    """The first wrong answer. If the board is filled `by_columns`, the finding shows it so."""
    answers = list(zip(questions, responses, strict=True))
    wrong = [(question, answer) for question, answer in answers if answer is not (not attackers(question))]
    if not wrong:
        return None
    question, answer = wrong[0]
    queens = [_square(row, column, by_columns) for row, column in enumerate((*question.placed, question.column))]
    rows = attackers(question) or _blamed_rows(question, answers)
    marked = (*(queens[row] for row in rows[:1]), queens[-1])
    drawing = Drawing(n, "the queens so far, and the square in question", tuple(queens), marked)
    if isinstance(answer, str):
        message = f"raised {answer} when asked about {_named(queens[-1])}"
        return Finding(Clause.EXITS_CLEANLY, Kind.CRASHED, n, message, drawing)
    if answer:
        message = f"takes {_named(queens[-1])} for safe, though the queen on {_named(marked[0])} attacks it"
    else:
        blamed = f"; it seems to see an attack from {_named(marked[0])}" if rows else ""
        message = f"refuses {_named(queens[-1])}, though no queen attacks it{blamed}"
    return Finding(Clause.SAFETY, Kind.WRONG_SAFETY, n, message, drawing)


def _blamed_rows(question: Question, answers: Sequence[tuple[Question, Response]]) -> list[int]:
    """For a safe square that was refused: the row of the queen that seems to cause it, if just one queen does.

    That is a queen in whose presence the square was never accepted.
    """
    placed, column = question
    accepted = [other.placed for other, answer in answers if answer is True and other.column == column]
    accepted = [other for other in accepted if len(other) == len(placed)]
    rows = [row for row, queen in enumerate(placed) if all(other[row] != queen for other in accepted)]
    return rows if len(rows) == 1 else []


def _square(row: int, column: int, by_columns: bool) -> Square:
    return (column, row) if by_columns else (row, column)


def _named(square: Square) -> str:
    return f"row {square[0] + 1}, column {square[1] + 1}"
