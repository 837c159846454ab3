"""The first square is taken untested, as in the Go article's first iterative version: 15,719 calls, not 15,720."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, placed=()):
    if len(placed) == n:
        return 1
    columns = [column for column in range(n) if (not placed and column == 0) or is_safe(placed, column)]
    return sum(solve(n, (*placed, column)) for column in columns)
