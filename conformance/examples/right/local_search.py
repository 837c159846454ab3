"""Min-conflicts with restarts. It gives a different solution each time."""

import random
from collections import Counter


def repair(n):
    board = random.sample(range(n), n)
    lines = Counter((slope, column + slope * row) for row, column in enumerate(board) for slope in (-1, 0, 1))

    def queens_seen(row, column):
        return lines[-1, column - row] + lines[0, column] + lines[1, column + row]

    for _ in range(10 * n):
        attacked = [row for row in range(n) if queens_seen(row, board[row]) > 3]
        if not attacked:
            return board
        row = random.choice(attacked)
        lines.subtract((slope, board[row] + slope * row) for slope in (-1, 0, 1))
        board[row] = min(random.sample(range(n), n), key=lambda column: queens_seen(row, column))
        lines.update((slope, board[row] + slope * row) for slope in (-1, 0, 1))
    return None


def solve(n):
    while n not in (2, 3):
        if board := repair(n):
            return board
    return None
