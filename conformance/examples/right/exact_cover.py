"""Exact cover: each row and column once, each diagonal at most once. Boards are lists of (row, column)."""


def cover(needed, options):
    if not needed:
        yield []
        return
    fewest = min(([square for square in options if line in options[square]] for line in sorted(needed)), key=len)
    for square in fewest:
        lines = options[square]
        rest = {other: theirs for other, theirs in options.items() if lines.isdisjoint(theirs)}
        for squares in cover(needed - lines, rest):
            yield [square, *squares]


def solve(n):
    options = {(r, c): {("row", r), ("column", c), ("up", r + c), ("down", r - c)} for r in range(n) for c in range(n)}
    needed = {(kind, index) for kind in ("row", "column") for index in range(n)}
    return [sorted(squares) for squares in cover(needed, options)]
