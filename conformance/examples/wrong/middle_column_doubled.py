"""Half of the first row is searched and the count doubled, the middle column's share included."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def count(n, placed=()):
    if len(placed) == n:
        return 1
    return sum(count(n, (*placed, column)) for column in range(n) if is_safe(placed, column))


def solve(n):
    if n == 1:
        return 1
    return 2 * sum(count(n, (first,)) for first in range((n + 1) // 2))
