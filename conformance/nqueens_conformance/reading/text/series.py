"""Tell what each number is from the series that it makes across the sizes, and only then from its words."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from functools import cache
from itertools import pairwise
from operator import truediv

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.reading.text.names import Name, names_boards
from nqueens_conformance.reading.text.numbers import Number, is_year
from nqueens_conformance.reading.text.vocabulary import is_plain, mentions_a_result
from nqueens_conformance.truth import goldens

solution_count, fundamental_count = cache(goldens.solution_count), cache(goldens.fundamental_count)


class Role(Enum):
    """What a number is. Each value gives the rule that says so."""

    SIZE = "the size: it goes with n"
    TIME = "a time: it has a fraction"
    KNOWN = "the known answer: it is named so, and does not count for the solver"
    TOTAL = "the total: it follows the total across the sizes"
    NAMED_TOTAL = "the total: it is named so, or is a multiple of the total"
    CLASSES = "the number of classes: it follows that, or is named so"
    SUBTOTAL = "a subtotal or its label: such lines add up to the total"
    CALLS = "the number of validation calls: it is named so"
    CONSTANT = "a constant: it is the same at every size"
    EFFORT = "passed over: it is named as work or as a fact about the run"
    NEAR = "unexplained, and near the total"
    UNKNOWN = "unexplained"


_BY_NAME = {
    Name.SIZE: Role.SIZE,
    Name.SOLUTIONS: Role.NAMED_TOTAL,
    Name.CLASSES: Role.CLASSES,
    Name.CALLS: Role.CALLS,
    Name.WORK: Role.EFFORT,
    Name.CIRCUMSTANCE: Role.EFFORT,
}
_SIZES: tuple[Callable[[int], int], ...] = (lambda n: n, lambda n: n * n, lambda n: n - 1, lambda n: n + 1)


@dataclass(frozen=True, eq=False)
class Statement:
    """The numbers that one output states, and how many boards it lists."""

    n: int
    numbers: list[Number]
    listed: int | None
    lists_all: bool
    """The boards are as many as the total should be."""


Series = list[tuple[Statement, Number]]


def series_of(number: Number, statement: Statement, samples: list[Statement]) -> Series:
    """Give the numbers at this one's position in `samples`, which are at rising sizes from 4, or else itself."""
    seen = [(sample, other) for sample in samples for other in sample.numbers if other.position == number.position]
    return seen or [(statement, number)]


def name_of(series: Series) -> Name:
    """Small numbers coincide with n and blur the words around them, so the name is that at the largest size.

    A number that looks like a year is none if it changes, so its name comes from another size.
    """
    statement, number = next((each for each in reversed(series) if not is_year(each[1].value)), series[-1])
    total = solution_count(statement.n) or 0
    # Words alone fail a solver only if they are plain: "Solution space: 40320" mentions solutions too.
    is_like_total = number.value == total or (len(series) == 1 and _is_near(number.value, total))
    is_mere_mention = not (is_plain(number.line.text) or is_like_total)
    is_of_classes = number.name is Name.CLASSES and number.value != fundamental_count(statement.n)
    is_varying = len({each.value for _, each in series}) > 1
    needs_plain_words = number.name is Name.SOLUTIONS or (is_of_classes and is_varying)
    return Name.LABEL if needs_plain_words and is_mere_mention else number.name


def role_of(series: Series) -> Role:
    name = name_of(series)
    values = [number.value for _, number in series]
    sizes = [statement.n for statement, _ in series]
    if name is Name.KNOWN and values == list(map(solution_count, sizes)):
        return Role.KNOWN
    # One size is too little to go by, so there a number is n, or is n² and has words beside it.
    forms = _SIZES if len(series) > 1 else _SIZES[: 1 if name is Name.NONE else 2]
    if series[-1][1].name is not Name.SOLUTIONS and any(values == list(map(form, sizes)) for form in forms):
        return Role.SIZE
    if role := _role_by_movement(series) if len(series) > 1 else _role_at_one_size(*series[0]):
        return role
    if _is_like_a_time(values) and not _is_named_as_a_count(series[-1][1]):
        return Role.TIME
    return Role.CONSTANT if len(set(values)) == 1 < len(values) else _BY_NAME.get(name, Role.UNKNOWN)


def is_size_of_search(series: Series) -> bool:
    """Tell whether the numbers count the nodes of the usual search, with or without its root, or the squares tested."""
    sizes = zip(*(_search_sizes(statement.n) for statement, _ in series), strict=False)
    return tuple(number.value for _, number in series) in sizes


def _search_sizes(n: int) -> tuple[int, ...]:
    """Each inner node tests n squares."""
    tested = goldens.validation_calls(n) if n >= SMALLEST_TELLING else None
    nodes = tested and tested // n + (solution_count(n) or 0)
    return (nodes, nodes - 1, tested) if tested and nodes else ()


def _role_by_movement(series: Series) -> Role | None:
    values = [number.value for _, number in series]
    if len(set(values)) == 1:
        return None
    totals, earlier, later = (_known(solution_count, series, step) for step in (0, -1, 1))
    counts_boards = series[-1][1].name is not Name.CLASSES
    listed = [(statement.listed or 0) * statement.lists_all for statement, _ in series]
    if _follows(values, totals) or (counts_boards and _follows(values, listed)) or values in (earlier, later):
        return Role.TOTAL
    if _follows(values, _known(fundamental_count, series)):
        return Role.CLASSES
    if all(totals) and len(set(map(truediv, values, totals))) == 1:
        return Role.NAMED_TOTAL
    return Role.NEAR if name_of(series) is not Name.SOLUTIONS and _is_in_step(values, totals) else None


def _role_at_one_size(statement: Statement, number: Number) -> Role | None:
    if number.name in (Name.SIZE, Name.SOLUTIONS, Name.CLASSES) or statement.n < 4 or _has_fraction([number.value]):
        return None
    # A bare row holds n, the total, the classes and the time, in that order.
    if number.name is Name.NONE and number.position[2] == 2 and number.value == fundamental_count(statement.n):
        return Role.CLASSES
    if number.name is Name.NONE and number.value == statement.listed == solution_count(statement.n):
        return Role.NAMED_TOTAL
    targets = (solution_count(statement.n) or 0, statement.listed or 0)
    return Role.NEAR if any(_is_near(number.value, target) for target in targets) else None


def _follows(values: list[Decimal], targets: list[int]) -> bool:
    """Tell whether the values equal the targets at most sizes, or differ from them by a constant."""
    equal = [target for value, target in zip(values, targets, strict=True) if value == target]
    shifts = {value - target for value, target in zip(values, targets, strict=True)}
    # Times and sizes are small too, so a match in a few small numbers is chance.
    is_shifted = len(shifts) == 1 and (len(values) > 2 or shifts == {0} or max(targets) > 2)
    return is_shifted or (2 * len(equal) > len(values) and max(equal) > 2)


def _is_near(value: Decimal, target: int) -> bool:
    return 0 < target <= 2 * value <= 4 * target


def _is_in_step(values: list[Decimal], totals: list[int]) -> bool:
    """Tell whether whole values rise and fall with the totals, and end near them."""
    steps = zip(pairwise(values), pairwise(totals), strict=True)
    is_near = len(values) > 2 and all(map(_is_near, values[-2:], totals[-2:])) and not _has_fraction(values)
    return is_near and all((a < b) == (c < d) for (a, b), (c, d) in steps)


def _known(count: Callable[[int], int | None], series: Series, step: int = 0) -> list[int]:
    return [count(statement.n + step) or 0 for statement, _ in series]


def _is_named_as_a_count(number: Number) -> bool:
    has_its_words = names_boards(number.line.text) or mentions_a_result(number.line.text)
    is_only_number = number.name is Name.LABEL and number.line.shape[1] == 1
    return number.name in (Name.SOLUTIONS, Name.CLASSES) or (is_only_number and has_its_words)


def _is_like_a_time(values: list[Decimal]) -> bool:
    """A count that is printed in the format of a fraction comes out as 0.000000."""
    return _has_fraction(values) and any(values)


def _has_fraction(values: list[Decimal]) -> bool:
    """A count may be written as 92.0, but 0.0 and 1.0 are times."""
    has_point = any("." in str(value) for value in values)
    return any(value != value.to_integral() for value in values) or (has_point and max(values) <= 1)
