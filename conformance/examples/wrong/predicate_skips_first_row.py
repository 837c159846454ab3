"""The walk up the left diagonal stops before it reaches the first row."""


def is_safe(board, row, column):
    for above in range(row):
        if board[above][column]:
            return False
    for above, left in zip(range(row - 1, 0, -1), range(column - 1, -1, -1), strict=False):
        if board[above][left]:
            return False
    for above, right in zip(range(row - 1, -1, -1), range(column + 1, len(board)), strict=False):
        if board[above][right]:
            return False
    return True
