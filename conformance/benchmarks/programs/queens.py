import sys


def place(n, board):
    if len(board) == n:
        print(*board)
    for column in range(n):
        if all(abs(other - column) not in (0, len(board) - row) for row, other in enumerate(board)):
            place(n, [*board, column])


place(int(sys.argv[1]), [])
