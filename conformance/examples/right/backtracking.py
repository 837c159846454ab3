"""Backtracking row by row, with sets of the columns and diagonals that are taken."""


def solve(n):
    solutions, board = [], []
    unused, rising, falling = set(range(n)), set(), set()

    def place(row):
        if row == n:
            solutions.append(board.copy())
        for column in sorted(unused):
            if row + column not in rising and row - column not in falling:
                board.append(column)
                unused.remove(column)
                rising.add(row + column)
                falling.add(row - column)
                place(row + 1)
                board.pop()
                unused.add(column)
                rising.remove(row + column)
                falling.remove(row - column)

    place(0)
    return solutions
