"""The working list is stored without a copy, and backtracking then empties it."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def solve(n):
    found, placed = [], []

    def place():
        if len(placed) == n:
            found.append(placed)
        for column in range(n):
            if is_safe(placed, column):
                placed.append(column)
                place()
                placed.pop()

    place()
    return found
