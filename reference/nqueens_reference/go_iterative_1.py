"""The Go article's first iterative version: row by row from 0, with `pos` as its stack."""

from collections.abc import Generator, Iterator

from .arrays import Array
from .events import Check, Event, Put, Solution


class Iterative1:
    def __init__(self, n: int, as_published: bool) -> None:
        self.n = n
        self.as_published = as_published
        # The listing writes 7 to shift j - i into range.
        self.last, lines, diagonals = (7, 80, 150) if as_published else (n - 1, n, 2 * n - 1)
        self.pos = Array("pos", lines)  # the column being tried in each row
        self.b = Array("b", lines)  # 1 where a column is taken (the listing's comment says a row)
        self.c = Array("c", diagonals)  # 1 where a ╲ diagonal is taken
        self.d = Array("d", diagonals)  # 1 where a ╱ diagonal is taken
        self.arrays = (self.pos, self.b, self.c, self.d)

    def putn(self, i: int, j: int, flag: int) -> Put:
        self.b[j], self.c[j - i + self.last], self.d[i + j] = flag, flag, flag
        return Put(i, j, flag)

    def checkPos(self, i: int, j: int) -> int:
        """1 if the square is attacked."""
        if self.b[j] == 1 or self.c[j - i + self.last] == 1 or self.d[i + j] == 1:
            return 1
        return 0

    def backTrackQueen(self, n: int) -> Generator[Event, None, int]:
        """Here `n` is the last row: one less than the size of the board."""
        pos = self.pos
        count = 0
        i = 0
        conflict = 0  # so square (0, 0) is taken unchecked
        while True:
            if conflict == 0:
                if i == n:
                    # The last queen is never marked, so stepping back starts by clearing the row above.
                    count += 1
                    yield Solution(tuple(pos[row] for row in range(n + 1)))
                    while pos[i] == n:
                        i -= 1
                        # The listing comments this exit out. Only a 1 × 1 board needs it.
                        if i == -1 and not self.as_published:
                            return count
                        yield self.putn(i, pos[i], 0)
                    pos[i] += 1
                else:
                    yield self.putn(i, pos[i], 1)
                    i += 1
                    pos[i] = 0
            else:
                while pos[i] == n:
                    i -= 1
                    if i == -1:
                        return count
                    yield self.putn(i, pos[i], 0)
                pos[i] += 1
            conflict = self.checkPos(i, pos[i])
            yield Check(i, pos[i], conflict)

    def main(self) -> Iterator[Event]:
        if self.n == 0 and not self.as_published:
            # The loop starts with a queen on the first square, which the empty board lacks.
            yield from (Solution(()), "1\n")
            return
        count = yield from self.backTrackQueen(self.n - 1)
        yield f"{count}\n"
