"""What sets the sizes that fail apart from those that pass."""

from collections.abc import Sequence

from nqueens_conformance.problem import UNSOLVABLE_SIZES
from nqueens_conformance.problem.spans import spans

FEWEST_SIZES = 2
"""A rule needs so many sizes to bear it out."""
LARGEST_TRIVIAL = 4
"""Most faults show by this size, so it says nothing that the sizes below it pass."""
MOST_SPANS = 6


def size_pattern(failed: Sequence[int], passed: Sequence[int]) -> str | None:
    """Both are in rising order. The sentence speaks only of these sizes, and names them."""
    if not failed or len(passed) < FEWEST_SIZES:
        return None
    rule = _by_solvability(failed, passed) or _by_parity(failed, passed) or _by_magnitude(failed, passed)
    return rule and f"Of the sizes judged, {rule}: wrong at {_spelled(failed)}, right at {_spelled(passed)}."


def _by_solvability(failed: Sequence[int], passed: Sequence[int]) -> str | None:
    if tuple(failed) == UNSOLVABLE_SIZES:
        return "only those with no solution fail"
    if tuple(passed) == UNSOLVABLE_SIZES and len(failed) >= FEWEST_SIZES:
        return "only those with no solution pass"
    return None


def _by_parity(failed: Sequence[int], passed: Sequence[int]) -> str | None:
    parity = failed[0] % 2
    # A fault that loses or repeats solutions cannot show where there are none.
    later = [n for n in passed if n > failed[0] and n not in UNSOLVABLE_SIZES]
    alternates = all(n % 2 == parity for n in failed) and all(n % 2 != parity for n in later)
    if alternates and min(len(failed), len(later)) >= FEWEST_SIZES:
        return f"only {'odd' if parity else 'even'} ones fail"
    return None


def _by_magnitude(failed: Sequence[int], passed: Sequence[int]) -> str | None:
    if sum(n > failed[-1] for n in passed) >= FEWEST_SIZES:
        return "only one fails" if len(failed) == 1 else "only small ones fail"
    if LARGEST_TRIVIAL <= passed[-1] < failed[0]:
        return f"only the largest {'fails' if len(failed) == 1 else 'fail'}"
    return None


def _spelled(sizes: Sequence[int]) -> str:
    text = spans(sizes)
    return f"n={text}" if text.count(",") < MOST_SPANS else f"{len(sizes)} sizes from {sizes[0]} to {sizes[-1]}"
