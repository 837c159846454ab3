"""Compare two outputs, two traces, or either with a golden. `diff(expected, actual)` returns a `Comparison`."""

from nqueens_conformance.comparison.comparing import diff
from nqueens_conformance.comparison.result import Comparison, Outcome, Topic

__all__ = ["Comparison", "Outcome", "Topic", "diff"]
