"""The search takes the last row's index, as the Go article's first iterative version does, and is given n."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def count(last, placed=()):
    if len(placed) > last:
        return 1
    return sum(count(last, (*placed, column)) for column in range(last + 1) if is_safe(placed, column))


def solve(n):
    return count(n)
