"""Every call clears and refills the list that the call before it returned."""

FOUND = []


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


def solve(n):
    FOUND.clear()
    FOUND.extend(extend(n))
    return FOUND
