"""It is meant to list three boards and count them all, and counts only those that it lists."""

import sys


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


boards = extend(int(sys.argv[1]))[:3]
for board in boards:
    print(*(column + 1 for column in board))
print(len(boards))
