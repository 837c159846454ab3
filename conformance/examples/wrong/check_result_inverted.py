"""In the Go article, checkPos returns 1 for free in one version and for attacked in the next. This mixes the two."""


def check_pos(placed, column):
    return int(any(abs(column - other) in (0, len(placed) - above) for above, other in enumerate(placed)))


def solve(n, placed=()):
    if len(placed) == n:
        return 1
    return sum(solve(n, (*placed, column)) for column in range(n) if check_pos(placed, column) == 1)
