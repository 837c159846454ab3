"""The Go article's pseudo-code taken literally: a finished board is counted once for each column."""


def solve(n):
    columns, rising, falling = [False] * n, [False] * 2 * n, [False] * 2 * n

    def place(row):
        total = 0
        for column in range(n):
            if row == n:
                total += 1
            up, down = row + column, column - row + n
            if not (columns[column] or rising[up] or falling[down]):
                columns[column] = rising[up] = falling[down] = True
                total += place(row + 1)
                columns[column] = rising[up] = falling[down] = False
        return total

    return place(0)
