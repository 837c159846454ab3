"""A generator that keeps the permutations with no two queens on a diagonal."""

from itertools import permutations


def solve(n):
    for board in permutations(range(n)):
        if all(len({column + slope * row for row, column in enumerate(board)}) == n for slope in (1, -1)):
            yield board
