"""find() gives one blocked square in each row, and the others stay open."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(rows, placed=()):
    if len(placed) == len(rows):
        return 1
    row = rows[len(placed)]
    columns = [column for column in range(len(row)) if column != row.find("*")]
    return sum(solve(rows, (*placed, column)) for column in columns if is_safe(placed, column))
