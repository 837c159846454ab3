"""Says whether a queen may stand on a square, given the column of the queen in each row above."""


def is_safe(board, row, column):
    return all(abs(board[above] - column) not in (0, row - above) for above in range(row))
