"""Half of the first row is searched and mirrored. On an odd board the middle column is in neither half."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


def solve(n):
    half = [board for first in range(n // 2) for board in extend(n, (first,))]
    return half + [tuple(n - 1 - column for column in board) for board in half]
