"""The classes are right, but a class's number is then used as an index among all the solutions."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def extend(n, placed=()):
    if len(placed) == n:
        return [placed]
    return [board for column in range(n) if is_safe(placed, column) for board in extend(n, (*placed, column))]


def images(board):
    for _ in range(4):
        board = tuple(board.index(column) for column in reversed(range(len(board))))
        yield board
        yield board[::-1]


def solve(n):
    boards = extend(n)
    classes = sorted({min(images(board)) for board in boards})
    return [boards[index] for index, _ in enumerate(classes)]
