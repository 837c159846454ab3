"""The cache keeps the generator, which the first caller uses up."""

from functools import cache


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


@cache
def solve(n):
    yield from extend(n)
