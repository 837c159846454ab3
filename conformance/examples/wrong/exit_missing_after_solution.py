"""As in the Go article's first iterative version, stepping back from a solution never tests for the end."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n):
    total, board = 0, [0]
    while True:
        if is_safe(board[:-1], board[-1]):
            if len(board) < n:
                board.append(0)
                continue
            total += 1
            while board[-1] == n - 1:
                board.pop()
        while board[-1] == n - 1:
            board.pop()
            if not board:
                return total
        board[-1] += 1
