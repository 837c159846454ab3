"""It shuffles until the board is a solution, and never gives up."""

import random


def solve(n):
    board = list(range(n))
    while any(len({column + slope * row for row, column in enumerate(board)}) < n for slope in (1, -1)):
        random.shuffle(board)
    return board
