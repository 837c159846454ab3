"""The search returns as soon as one branch succeeds."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, placed=()):
    if len(placed) == n:
        return [placed]
    for column in range(n):
        if is_safe(placed, column) and (found := solve(n, (*placed, column))):
            return found
    return []
