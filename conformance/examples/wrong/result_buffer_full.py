"""There is room for 1,000 solutions, and the rest are dropped in silence."""

from itertools import islice

MAX_SOLUTIONS = 1000


def extend(n, placed, rising, falling):
    row = len(placed)
    if row == n:
        yield placed
    for column in range(n):
        if column not in placed and row + column not in rising and row - column not in falling:
            yield from extend(n, (*placed, column), {*rising, row + column}, {*falling, row - column})


def solve(n):
    return list(islice(extend(n, (), set(), set()), MAX_SOLUTIONS))
