"""The rising diagonals are kept in 16 bits, and a shift beyond them is lost."""


def solve(n, row=0, columns=0, rising=0, falling=0):
    if row == n:
        return 1
    total = 0
    for column in range(n):
        bit, up, down = 1 << column, (1 << row + column) & 0xFFFF, 1 << n + row - column
        if not (columns & bit or rising & up or falling & down):
            total += solve(n, row + 1, columns | bit, rising | up, falling | down)
    return total
