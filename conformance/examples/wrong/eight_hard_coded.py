"""The size is a constant, as in the articles' programs, and the argument is never read."""

QUEENS = 8


def count(n, columns=0, left=0, right=0):
    full = (1 << n) - 1
    if columns == full:
        return 1
    total, free = 0, full & ~(columns | left | right)
    while free:
        queen = free & -free
        free ^= queen
        total += count(n, columns | queen, (left | queen) << 1, (right | queen) >> 1)
    return total


print(count(QUEENS))
