"""A row is read as a binary number, which puts its first square in the highest bit and not the lowest."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(rows, placed=()):
    if len(placed) == len(rows):
        return [placed]
    blocked = int(rows[len(placed)].replace(".", "0").replace("*", "1"), 2)
    columns = [column for column in range(len(rows)) if not blocked >> column & 1 and is_safe(placed, column)]
    return [board for column in columns for board in solve(rows, (*placed, column))]
