"""A small library that stands in for your own."""


def is_solution(board):
    """Whether no two queens share a column or a diagonal. `board` has a column for each row."""
    return all(len({column + slope * row for row, column in enumerate(board)}) == len(board) for slope in (-1, 0, 1))


def solve(n, placed=()):
    """Yield every solution on an n × n board."""
    if len(placed) == n:
        yield placed
        return
    for column in range(n):
        if is_solution(board := (*placed, column)):
            yield from solve(n, board)
