"""It is meant to test every square as the Java program does, and passes over the columns that are taken."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, placed=()):
    if len(placed) == n:
        return 1
    unused = [column for column in range(n) if column not in placed]
    return sum(solve(n, (*placed, column)) for column in unused if is_safe(placed, column))
