"""A blocked square is treated as a wall that shields a queen."""


def is_safe(rows, placed, column):
    for slope in (-1, 0, 1):
        for distance, above in enumerate(reversed(range(len(placed))), 1):
            square = column + slope * distance
            if not 0 <= square < len(rows) or rows[above][square] == "*":
                break
            if placed[above] == square:
                return False
    return True


def solve(rows, placed=()):
    if len(placed) == len(rows):
        return 1
    row = rows[len(placed)]
    columns = [column for column, square in enumerate(row) if square == "."]
    return sum(solve(rows, (*placed, column)) for column in columns if is_safe(rows, placed, column))
