"""The arrays have room for eight queens, as in the Go article's second iterative version."""


def solve(n):
    columns, rising, falling = [False] * 8, [False] * 15, [False] * 15

    def place(row):
        if row == n:
            return 1
        total = 0
        for column in range(n):
            up, down = row + column, column - row + n - 1
            if not (columns[column] or rising[up] or falling[down]):
                columns[column] = rising[up] = falling[down] = True
                total += place(row + 1)
                columns[column] = rising[up] = falling[down] = False
        return total

    return place(0)
