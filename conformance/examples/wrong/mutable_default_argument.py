"""Solutions collect in a default argument, which all calls share."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, placed=(), found=[]):  # noqa: B006
    if len(placed) == n:
        found.append(placed)
    for column in range(n):
        if is_safe(placed, column):
            solve(n, (*placed, column), found)
    return found
