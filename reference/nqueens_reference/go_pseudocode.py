"""The sketch that opens the Go article: the recursive version, with the row array `a` that the article then drops.

It names no functions and declares no arrays, so those follow the recursive version.
"""

from collections.abc import Iterator

from .arrays import Array
from .events import Check, Event, Put, Solution


class Pseudocode:
    def __init__(self, n: int, as_published: bool) -> None:
        self.as_published = as_published
        self.count = 0
        # The sketch takes no size. It also looks at a ninth row, so as published its arrays need room to spare.
        self.n, lines, diagonals = (8, 80, 150) if as_published else (n, n, 2 * n - 1)
        self.last = self.n - 1
        self.a = Array("a", lines)  # 1 where a row is taken
        self.b = Array("b", lines)  # 1 where a column is taken
        self.c = Array("c", diagonals)  # 1 where a ╲ diagonal is taken
        self.d = Array("d", diagonals)  # 1 where a ╱ diagonal is taken
        self.arrays = (self.a, self.b, self.c, self.d)

    def putn(self, i: int, j: int, flag: int) -> Put:
        self.a[i], self.b[j], self.c[j - i + self.last], self.d[i + j] = flag, flag, flag, flag
        return Put(i, j, flag)

    def checkPos(self, i: int, j: int) -> int:
        """1 if the square is free."""
        return int(self.a[i] == 0 and self.b[j] == 0 and self.c[j - i + self.last] == 0 and self.d[i + j] == 0)

    def queen(self, i: int, placed: tuple[int, ...]) -> Iterator[Event]:
        if i > self.last and not self.as_published:
            yield self.found(placed)
            return
        for j in range(self.n):
            # The sketch counts here, inside the loop, and so once per column.
            if i > self.last:
                yield self.found(placed)
            free = self.checkPos(i, j)
            yield Check(i, j, free)
            if free == 1:
                yield self.putn(i, j, 1)
                yield from self.queen(i + 1, (*placed, j))
                yield self.putn(i, j, 0)

    def found(self, placed: tuple[int, ...]) -> Solution:
        self.count += 1
        return Solution(placed)

    def main(self) -> Iterator[Event]:
        yield from self.queen(0, ())
        yield f"{self.count}\n"
