"""A negative index, at which Go panics, wraps in Python: two diagonals share each flag of a list that is too short."""


def solve(n):
    columns, rising, falling = [False] * n, [False] * 2 * n, [False] * n

    def place(row):
        if row == n:
            return 1
        total = 0
        for column in range(n):
            up, down = row + column, column - row
            if not (columns[column] or rising[up] or falling[down]):
                columns[column] = rising[up] = falling[down] = True
                total += place(row + 1)
                columns[column] = rising[up] = falling[down] = False
        return total

    return place(0)
