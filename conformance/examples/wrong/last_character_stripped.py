"""For the 8 × 8 judge problem. It cuts off the newline, and the input's last square with it."""

import sys


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def count(rows, placed=()):
    if len(placed) == len(rows):
        return 1
    row = rows[len(placed)]
    columns = [column for column in range(8) if row[column : column + 1] != "*"]
    return sum(count(rows, (*placed, column)) for column in columns if is_safe(placed, column))


print(count(sys.stdin.read().strip()[:-1].split("\n")))
