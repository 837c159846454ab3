"""Each call sets a global size, so a generator that is resumed after another call goes on at that call's size."""

size = 0


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(placed):
    if len(placed) == size:
        yield placed
    for column in range(size):
        if is_safe(placed, column):
            yield from extend((*placed, column))


def solve(n):
    global size
    size = n
    return extend(())
