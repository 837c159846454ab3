"""New queens are tested against all the others, but the given ones never against each other."""


def count(n, queens):
    row = next((row for row in range(n) if all(row != other for other, _ in queens)), None)
    if row is None:
        return 1
    safe = [column for column in range(n) if all(abs(column - c) not in (0, abs(row - r)) for r, c in queens)]
    return sum(count(n, [*queens, (row, column)]) for column in safe)


def solve(rows):
    given = [(row, column) for row, text in enumerate(rows) for column, square in enumerate(text) if square == "Q"]
    return count(len(rows), given)
