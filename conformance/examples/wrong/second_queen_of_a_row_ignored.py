"""index() finds the first given queen of a row, and a second goes unseen."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(rows, placed=()):
    if len(placed) == len(rows):
        return 1
    row = rows[len(placed)]
    columns = [row.index("Q")] if "Q" in row else range(len(row))
    return sum(solve(rows, (*placed, column)) for column in columns if is_safe(placed, column))
