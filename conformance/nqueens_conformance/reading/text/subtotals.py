"""Find the lines on which a solver gives its total in parts, as it may for each thread or first column."""

from collections import defaultdict

from nqueens_conformance.reading.text.names import Name
from nqueens_conformance.reading.text.numbers import Number
from nqueens_conformance.reading.text.series import Statement, solution_count

Column = tuple[str, int]
"""The outline of some lines, and which number of each."""


def subtotals_in(statement: Statement, samples: list[Statement]) -> list[Number]:
    """Give the parts, and the numbers that label them. The largest sample shows that they are more than one."""
    shared = _shared_out(statement).union(*map(_shared_out, samples[-1:]))
    columns = _columns(statement)
    parts = [key for key, numbers in columns.items() if key in shared and _add_up(numbers, statement)]
    outlines = {outline for outline, _ in parts}
    labels = [key for key, numbers in columns.items() if key[0] in outlines and _are_labels(numbers)]
    return [number for key in (*parts, *labels) for number in columns[key]]


def _columns(statement: Statement) -> dict[Column, list[Number]]:
    columns = defaultdict(list)
    for number in statement.numbers:
        outline, _, index = number.position
        columns[outline, index].append(number)
    return columns


def _shared_out(statement: Statement) -> set[Column]:
    """The total beside a 0 may be two methods, of which one is wrong."""
    columns = _columns(statement).items()
    return {key for key, numbers in columns if sum(x.value > 0 for x in numbers) > 1 and _add_up(numbers, statement)}


def _add_up(numbers: list[Number], statement: Statement) -> bool:
    """Tell whether they make the right total, and the solver states that too."""
    due = solution_count(statement.n)
    others = (x for x in statement.numbers if x.line.outline != numbers[0].line.outline and x.name is not Name.KNOWN)
    return sum(each.value for each in numbers) == due and any(each.value == due for each in others)


def _are_labels(numbers: list[Number]) -> bool:
    """Threads may report in any order."""
    values = sorted(each.value for each in numbers)
    return any(values == list(range(first, first + len(values))) for first in (0, 1))
