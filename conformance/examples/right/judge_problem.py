"""A command for the 8 × 8 judge problem: it reads the board and counts the ways round its blocked squares."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def count(rows, placed=()):
    if len(placed) == len(rows):
        return 1
    row = rows[len(placed)]
    columns = [column for column in range(8) if row[column] == "."]
    return sum(count(rows, (*placed, column)) for column in columns if is_safe(placed, column))


print(count([input() for _ in range(8)]))
