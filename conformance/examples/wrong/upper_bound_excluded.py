"""Rows and columns are counted from 1, and both still stop before n."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, row=1, placed=()):
    if row >= n:
        return 1
    return sum(solve(n, row + 1, (*placed, column)) for column in range(1, n) if is_safe(placed, column))
