"""Lists the solutions round blocked squares. Each queen strikes the squares that she attacks from the rows below."""


def extend(domains):
    if not domains:
        yield []
    elif all(domains):
        for column in domains[0]:
            below = [free - {column - gap, column, column + gap} for gap, free in enumerate(domains[1:], 1)]
            yield from ([column, *rest] for rest in extend(below))


def solve(rows):
    return list(extend([{column for column, square in enumerate(row) if square == "."} for row in rows]))
