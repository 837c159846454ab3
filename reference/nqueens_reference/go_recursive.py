"""The Go article's recursive version: one flag per column and diagonal, and a grid printed for each solution."""

from collections.abc import Iterator

from .arrays import Array
from .events import Check, Event, Put, Solution


class Recursive:
    def __init__(self, n: int, as_published: bool) -> None:
        self.n = n
        self.count = 0
        # The listing writes 7 for the last row, both where it stops and where it shifts j - i into range.
        self.last, lines, diagonals = (7, 80, 150) if as_published else (n - 1, n, 2 * n - 1)
        self.pos = Array("pos", lines)  # the column of each row's queen
        self.b = Array("b", lines)  # 1 where a column is taken
        self.c = Array("c", diagonals)  # 1 where a ╲ diagonal is taken
        self.d = Array("d", diagonals)  # 1 where a ╱ diagonal is taken
        self.arrays = (self.pos, self.b, self.c, self.d)

    def putn(self, i: int, j: int, n: int) -> Put:
        """Here `n` is the flag. Clearing writes `pos` too, so `pos` is never restored."""
        self.pos[i], self.b[j], self.c[j - i + self.last], self.d[i + j] = j, n, n, n
        return Put(i, j, n)

    def checkPos(self, i: int, j: int) -> int:
        """1 if the square is free: the opposite of both iterative versions."""
        if self.b[j] == 1 or self.c[j - i + self.last] == 1 or self.d[i + j] == 1:
            return 0
        return 1

    def printQueen(self, n: int) -> Iterator[str]:
        for i in range(n):
            yield "".join("1" if self.pos[i] == j else "0" for j in range(n)) + "\n"
        yield "==================\n"

    def queen(self, i: int, n: int) -> Iterator[Event]:
        if i > self.last:
            self.count += 1
            yield Solution(tuple(self.pos[row] for row in range(i)))
            yield from self.printQueen(n)
            return
        for j in range(n):
            free = self.checkPos(i, j)
            yield Check(i, j, free)
            if free == 1:
                yield self.putn(i, j, 1)
                yield from self.queen(i + 1, n)
                yield self.putn(i, j, 0)

    def main(self) -> Iterator[Event]:
        yield from self.queen(0, self.n)
        yield f"{self.count}\n"
