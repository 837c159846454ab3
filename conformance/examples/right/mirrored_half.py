"""A command that searches half of the first row, mirrors the boards, and prints grids."""

import sys


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


n = int(sys.argv[1])
half = [board for first in range(n // 2) for board in extend(n, (first,))]
middle = extend(n, (n // 2,)) if n % 2 else []
mirrored = [[n - 1 - column for column in board] for board in half]
for number, board in enumerate(half + middle + mirrored, 1):
    print(f"Solution {number}:")
    for queen in board:
        print(" ".join("Q" if column == queen else "." for column in range(n)))
