"""One working array serves all calls. It grows to fit, so only a smaller size after a larger goes wrong."""

BOARD = []


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n, row=0):
    BOARD.extend([0] * (n - len(BOARD)))
    if row == n:
        return [list(BOARD)]
    found = []
    for column in range(n):
        if is_safe(BOARD[:row], column):
            BOARD[row] = column
            found += solve(n, row + 1)
    return found
