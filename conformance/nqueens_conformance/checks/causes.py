"""Name the known fault that would give exactly a solver's wrong answers. A cause never changes a verdict."""

from collections.abc import Sequence

from nqueens_conformance.notation.answer import Answer
from nqueens_conformance.problem import Case, Task


def likely_cause(task: Task, answers: Sequence[tuple[Case, Answer]]) -> str | None:
    """`answers` are all that one solver gave, right and wrong, each from a fresh start."""
    return None
