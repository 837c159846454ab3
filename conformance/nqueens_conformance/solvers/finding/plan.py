"""What the search for a solver comes to."""

from dataclasses import dataclass

from nqueens_conformance.solvers.outline import Function, Program
from nqueens_conformance.solvers.replies import BuiltIn, SkippedMain


@dataclass(frozen=True)
class Plan:
    """How a solver is to be called. The fields that `Setup` has too mean what they do there."""

    entry: Function | Program
    reason: str
    keeps_process: bool = False
    built_in: BuiltIn | None = None
    meant_sizes: range | None = None
    skipped_main: SkippedMain | None = None
    guess: str | None = None
    doubts_n: bool = False
    advice: str | None = None
    """How to test more."""
    types_n: bool = False
    """The function takes nothing, and reads n from standard input."""
