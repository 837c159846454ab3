"""Compare two outputs, two traces, or either with a golden. `diff(expected, actual)` returns a `Comparison`."""

from nqueens_conformance.comparison.comparing import Comparison, diff
from nqueens_conformance.comparison.findings import Outcome, Topic

__all__ = ["Comparison", "Outcome", "Topic", "diff"]
