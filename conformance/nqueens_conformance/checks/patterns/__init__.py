"""Say what a solver's wrong answers share. A pattern is a fact about all the evidence at the sizes that it names."""

from collections.abc import Callable, Collection, Sequence

from nqueens_conformance.checks.patterns.attacks import attack_pattern
from nqueens_conformance.checks.patterns.counts import board_count_pattern, total_pattern
from nqueens_conformance.checks.patterns.sizes import size_pattern
from nqueens_conformance.checks.patterns.solutions import missing_pattern, repeat_pattern
from nqueens_conformance.checks.patterns.traits import WrongAnswer
from nqueens_conformance.verdict.clauses import Clause

__all__ = ["WrongAnswer", "pattern"]

_DESCRIBERS: dict[str, tuple[Callable[[Sequence[WrongAnswer]], str | None], ...]] = {
    Clause.WELL_FORMED: (board_count_pattern,),
    Clause.NO_ATTACKS: (attack_pattern, board_count_pattern),
    Clause.NO_REPEATS: (repeat_pattern, board_count_pattern),
    Clause.NONE_MISSING: (missing_pattern, board_count_pattern),
    Clause.TOTAL: (total_pattern,),
}
"""For each clause, the ways to describe its evidence. The first that has something to say is used."""


def pattern(
    clause: str, answers: Sequence[WrongAnswer], failed: Collection[int], passed: Collection[int]
) -> str | None:
    """Describe the `answers` that break a clause, smallest first, and the sizes at which the solver fails."""
    shared = next(filter(None, (describe(answers) for describe in _DESCRIBERS.get(clause, ()))), None)
    return " ".join(filter(None, [shared, size_pattern(sorted(failed), sorted(passed))])) or None
