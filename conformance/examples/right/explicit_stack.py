"""A command with no recursion, which prints the first three boards and then the total."""

import sys


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


n, total, stack = int(sys.argv[1]), 0, [()]
while stack:
    placed = stack.pop()
    if len(placed) == n:
        total += 1
        if total <= 3:
            print(*(column + 1 for column in placed))
    stack += [(*placed, column) for column in reversed(range(n)) if is_safe(placed, column)]
print(total)
