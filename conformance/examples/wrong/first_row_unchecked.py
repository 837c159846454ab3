"""The loop over the queens above starts at 1, as if rows were counted from 1."""


def is_safe(placed, column):
    row = len(placed)
    return all(abs(column - placed[above]) not in (0, row - above) for above in range(1, row))


def solve(n, placed=()):
    if len(placed) == n:
        return 1
    return sum(solve(n, (*placed, column)) for column in range(n) if is_safe(placed, column))
