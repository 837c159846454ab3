"""How the wrong numbers stand to the right ones: the same throughout, or off by a constant or by a factor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from nqueens_conformance.checks.patterns.traits import WrongAnswer, at_sizes

LARGEST_NUMBER = 2**64
"""A solver may print a number of any length, and a pattern must stay short."""
TELLING_COUNT = 40
"""From this many solutions on, an exact factor at a single size is unlikely to be chance."""
LARGEST_TERM = 8
"""A factor is worth naming if it is as simple as 2, 8 or 1/2. The board has eight symmetries."""
TREND_SIZES = 3
"""So many sizes must agree before their direction alone is worth naming."""


@dataclass(frozen=True)
class Count:
    n: int
    given: int
    due: int


def total_pattern(answers: Sequence[WrongAnswer]) -> str | None:
    counts = []
    for each in answers:
        numbers = {each.answer.total, each.answer.classes} - {None}
        # Where two numbers are stated, either may be the wrong one.
        stated = numbers.pop() if len(numbers) == 1 else None
        if (
            stated is not None
            and each.due is not None
            and -LARGEST_NUMBER < stated < LARGEST_NUMBER
            and stated == int(stated)
        ):
            counts.append(Count(each.n, int(stated), each.due))
    return _sentence("the total", counts)


def board_count_pattern(answers: Sequence[WrongAnswer]) -> str | None:
    listed = ((each, each.answer.listing.count if each.answer.listing else 0) for each in answers)
    return _sentence(
        "the number of boards", [Count(each.n, count, each.due) for each, count in listed if each.due is not None]
    )


def _sentence(subject: str, counts: Sequence[Count]) -> str | None:
    relations = (_constant, _factor, _offset, _direction) if counts else ()
    relation = next(filter(None, (relation(counts) for relation in relations)), None)
    return relation and f"{at_sizes(count.n for count in counts)} {subject} is {relation}."


def _constant(counts: Sequence[Count]) -> str | None:
    if len({count.due for count in counts}) > 1 and _common(counts, lambda count: count.given) is not None:
        return f"always {counts[0].given}"
    return None


def _factor(counts: Sequence[Count]) -> str | None:
    is_telling = len({count.due for count in counts} - {0}) > 1 or counts[-1].due >= TELLING_COUNT
    if not is_telling:
        return None
    factor = Fraction(sum(count.given for count in counts), sum(count.due for count in counts))
    is_simple = factor > 0 and max(factor.as_integer_ratio()) <= LARGEST_TERM and 1 in factor.as_integer_ratio()
    if is_simple and all(count.given == factor * count.due for count in counts):
        return "right" if factor == 1 else f"exactly {factor} {'times' if factor > 1 else 'of'} the right one"
    return "exactly n times the right one" if all(count.given == count.n * count.due for count in counts) else None


def _offset(counts: Sequence[Count]) -> str | None:
    offset = _common(counts, lambda count: count.given - count.due)
    return f"always {abs(offset)} too {'high' if offset > 0 else 'low'}" if offset and len(counts) > 1 else None


def _direction(counts: Sequence[Count]) -> str | None:
    sign = _common(counts, lambda count: (count.given > count.due) - (count.given < count.due))
    return f"always too {'high' if sign > 0 else 'low'}" if sign and len(counts) >= TREND_SIZES else None


def _common(counts: Sequence[Count], measure: Callable[[Count], int]) -> int | None:
    """The measure, if it is the same for all."""
    values = set(map(measure, counts))
    return values.pop() if len(values) == 1 else None
