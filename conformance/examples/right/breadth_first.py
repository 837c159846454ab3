"""A method that grows all partial boards a row at a time, and returns them as lists of strings."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


class Solution:
    def solve(self, n):
        boards = [()]
        for _ in range(n):
            boards = [(*placed, column) for placed in boards for column in range(n) if is_safe(placed, column)]
        return [["." * column + "Q" + "." * (n - 1 - column) for column in board] for board in boards]
