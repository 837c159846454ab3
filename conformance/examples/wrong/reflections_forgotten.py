"""Boards are taken to be of one class only if one is the other turned."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


def turns(board):
    for _ in range(4):
        board = tuple(board.index(column) for column in reversed(range(len(board))))
        yield board


def solve(n):
    return len({min(turns(board)) for board in extend(n)})
