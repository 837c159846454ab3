"""The record that describes a task."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from nqueens_conformance.checks.check import Check
from nqueens_conformance.checks.expected import Demands, Expected, counts_due
from nqueens_conformance.problem import Case
from nqueens_conformance.verdict.clauses import Clause

LARGEST_COUNTED = 27
"""The published counts end here."""


class Due(Enum):
    """What an answer holds."""

    EVERY_BOARD = auto()
    TOTAL = auto()
    ONE_BOARD = auto()
    CLASSES = auto()
    SAFETY = auto()


@dataclass(frozen=True)
class Climb:
    """Sizes to go on to, for as long as the solver is quick."""

    sizes: tuple[int, ...] = (9, 10, 11, 12, 13)
    is_erratic: bool = False
    """The time of one size says nothing about that of the next."""


@dataclass(frozen=True)
class Boards:
    """The boards that a task hands to a solver in place of n. Both functions take a seed last."""

    mark: str
    thorough: Callable[[tuple[int, ...], int], Sequence[Case]]
    """For the required sizes, smallest first."""
    few: Callable[[int, int], Sequence[Case]]
    """For one size of the climb."""


@dataclass(frozen=True)
class Task:
    name: str
    due: Due
    checks: tuple[Check, ...]
    """The most telling come first. An option such as `--order` is allowed where its check is listed."""
    largest_size: int = LARGEST_COUNTED
    first_case: Callable[[int], Case] = Case
    """The case that stands for a size."""
    expected: Callable[[Case, Demands], Expected] = counts_due
    climbs: Callable[[int], tuple[Climb, ...]] = lambda _seed: (Climb(),)
    boards: Boards | None = None
    own_clauses: tuple[Clause, ...] = ()
    """Clauses that it tests on something other than an Answer."""

    def checks_for(self, demands: Demands) -> tuple[Check, ...]:
        return tuple(check for check in self.checks if check.applies(demands))
