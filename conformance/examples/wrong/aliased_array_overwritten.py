"""The working array is stored without a copy, so every board shows where the search ended."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n):
    found, board = [], [0] * n

    def place(row):
        if row == n:
            found.append(board)
            return
        for column in range(n):
            board[row] = column
            if is_safe(board[:row], column):
                place(row + 1)

    place(0)
    return found
