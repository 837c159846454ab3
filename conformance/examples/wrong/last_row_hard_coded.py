"""The Go article's recursive version: it stops after row 7 whatever n is."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, placed=()):
    if len(placed) > 7:
        return 1
    return sum(solve(n, (*placed, column)) for column in range(n) if is_safe(placed, column))
