"""The test of the diagonals lacks an abs(), so it sees only those that fall to the right."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and column - other != row - above for above, other in enumerate(placed))


def solve(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in solve(n, (*placed, column))]
