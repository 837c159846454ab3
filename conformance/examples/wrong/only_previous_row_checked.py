"""A new queen is compared with the last one placed, and with no other."""


def is_safe(placed, column):
    return not placed or abs(column - placed[-1]) > 1


def solve(n, placed=()):
    if len(placed) == n:
        return 1
    return sum(solve(n, (*placed, column)) for column in range(n) if is_safe(placed, column))
