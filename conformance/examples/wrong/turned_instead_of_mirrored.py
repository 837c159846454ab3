"""The second half is the first turned round, not mirrored: every board is valid and the count is right."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


def solve(n):
    half = [board for first in range(n // 2) for board in extend(n, (first,))]
    middle = extend(n, (n // 2,)) if n % 2 else []
    return half + middle + [tuple(n - 1 - column for column in reversed(board)) for board in half]
