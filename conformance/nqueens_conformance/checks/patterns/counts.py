"""How the wrong numbers stand to the right ones: the same throughout, or off by a constant or by a factor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from nqueens_conformance.checks.patterns.traits import WrongAnswer, at_sizes
from nqueens_conformance.problem.answer import Answer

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


Relation = Callable[[Sequence[Count]], str | None]
"""Gives the words that follow "the total is", if they are true of every count and worth saying."""


def total_pattern(answers: Sequence[WrongAnswer]) -> str | None:
    counts = _counts(answers, _stated_number)
    return _sentence("the total", counts, (_constant, _factor, _times_n, _offset, _direction))


def board_count_pattern(answers: Sequence[WrongAnswer]) -> str | None:
    """The direction is left out, since a finding about boards all but gives it."""
    counts = _counts(answers, lambda answer: answer.listing.count if answer.listing else 0)
    return _sentence("the number of boards", counts, (_constant, _factor, _times_n, _offset))


def _counts(answers: Sequence[WrongAnswer], number_of: Callable[[Answer], int | None]) -> list[Count]:
    numbers = ((each.n, number_of(each.answer), each.due) for each in answers)
    return [Count(n, given, due) for n, given, due in numbers if given is not None and due is not None]


def _stated_number(answer: Answer) -> int | None:
    """None if two numbers are stated, since either may be the wrong one."""
    numbers = [number for number in {answer.total, answer.classes} if number is not None]
    is_plain = len(numbers) == 1 and -LARGEST_NUMBER < numbers[0] < LARGEST_NUMBER and numbers[0] % 1 == 0
    return int(numbers[0]) if is_plain else None


def _sentence(subject: str, counts: Sequence[Count], relations: Sequence[Relation]) -> str | None:
    words = next(filter(None, (relation(counts) for relation in relations)), None) if counts else None
    return words and f"{at_sizes(count.n for count in counts)} {subject} is {words}."


def _constant(counts: Sequence[Count]) -> str | None:
    if len({count.due for count in counts}) > 1 and _common(counts, lambda count: count.given) is not None:
        return f"always {counts[0].given}"
    return None


def _factor(counts: Sequence[Count]) -> str | None:
    factors = {Fraction(1): "right"}
    for term in range(2, LARGEST_TERM + 1):
        factors[Fraction(term)] = f"exactly {term} times the right one"
        factors[Fraction(1, term)] = f"exactly 1/{term} of the right one"
    return next((words for factor, words in factors.items() if _scales(counts, [factor] * len(counts))), None)


def _times_n(counts: Sequence[Count]) -> str | None:
    return "exactly n times the right one" if _scales(counts, [Fraction(count.n) for count in counts]) else None


def _scales(counts: Sequence[Count], factors: Sequence[Fraction]) -> bool:
    """Whether each count is off by its factor, on more evidence than one small number."""
    is_telling = len({count.due for count in counts} - {0}) > 1 or counts[-1].due >= TELLING_COUNT
    return is_telling and all(count.given == factor * count.due for count, factor in zip(counts, factors, strict=True))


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
