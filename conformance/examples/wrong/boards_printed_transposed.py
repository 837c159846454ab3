"""It fills column by column, as the Go article's second iterative version does, so its grids are out of order."""

import sys


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


n = int(sys.argv[1])
for rows in extend(n):
    for row in range(n):
        print(" ".join("Q" if queen == row else "." for queen in rows))
    print()
