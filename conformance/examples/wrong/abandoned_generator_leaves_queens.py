"""The queens stand in a global, which is empty again only once the generator has been read to its end."""

PLACED = []


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, row=0):
    if row == n:
        yield tuple(PLACED)
        return
    for column in range(n):
        if is_safe(PLACED, column):
            PLACED.append(column)
            yield from solve(n, row + 1)
            PLACED.pop()
