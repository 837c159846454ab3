"""Counts are remembered by the queens placed so far, whatever the size of the board."""

MEMO = {}


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, placed=()):
    if placed not in MEMO:
        counts = (solve(n, (*placed, column)) for column in range(n) if is_safe(placed, column))
        MEMO[placed] = 1 if len(placed) == n else sum(counts)
    return MEMO[placed]
