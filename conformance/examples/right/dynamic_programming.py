"""Counts completions a row at a time, merging the partial boards that attack the same squares."""

from collections import Counter


def solve(rows):
    full, ways = (1 << len(rows)) - 1, Counter({(0, 0, 0): 1})
    for row in rows:
        if row.count("Q") > 1:
            return 0
        queens = [1 << column for column, square in enumerate(row) if square == "Q" or "Q" not in row]
        above, ways = ways, Counter()
        for (columns, left, right), count in above.items():
            for queen in queens:
                if not queen & (columns | left | right):
                    ways[columns | queen, (left | queen) << 1 & full, (right | queen) >> 1] += count
    return ways.total()
