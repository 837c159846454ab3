"""The Go article's second iterative version: column by column from 1, so its boards are the others' transposes."""

from collections.abc import Generator, Iterator

from .arrays import Array
from .events import Check, Event, Put, Solution


class Iterative2:
    def __init__(self, n: int, as_published: bool) -> None:
        self.n = n
        self.as_published = as_published
        lines, diagonals = (9, 17) if as_published else (n + 1, 2 * n + 1)
        self.col = Array("col", lines)  # the row being tried in each column
        self.row = Array("row", lines)  # 1 where a row is taken
        self.b = Array("b", diagonals)  # 1 where a ╱ diagonal is taken: version 1 calls this d
        self.c = Array("c", diagonals)  # 1 where a ╲ diagonal is taken
        self.arrays = (self.col, self.row, self.b, self.c)

    def putn(self, num: int, n: int, flag: int) -> Put:
        col = self.col
        self.row[col[num]] = flag
        self.b[num + col[num]] = flag
        self.c[n + num - col[num]] = flag
        return Put(num, col[num], flag)

    def checkPos(self, num: int, n: int) -> int:
        """1 if the square is attacked."""
        col = self.col
        if self.row[col[num]] == 1 or self.b[num + col[num]] == 1 or self.c[n + num - col[num]] == 1:
            return 1
        return 0

    def backTrackQueen(self, n: int) -> Generator[Event, None, int]:
        col = self.col
        count = 0
        num = 1
        flag = 0  # so square (1, 1) is taken unchecked
        col[1] = 1
        # Column 0 is off the board. Stepping back into it ends the search, after one more putn and checkPos.
        col[0] = 0
        while num > 0:
            if flag == 0:
                if num == n:
                    # The last queen is never marked, so stepping back starts by clearing the column before.
                    count += 1
                    yield Solution(tuple(col[column] - 1 for column in range(1, n + 1)))
                    while col[num] == n:
                        num -= 1
                        yield self.putn(num, n, 0)
                    col[num] += 1
                else:
                    yield self.putn(num, n, 1)
                    num += 1
                    col[num] = 1
            else:
                while col[num] == n:
                    num -= 1
                    yield self.putn(num, n, 0)
                col[num] += 1
            flag = self.checkPos(num, n)
            yield Check(num, col[num], flag)
        return count

    def main(self) -> Iterator[Event]:
        if self.n == 0 and not self.as_published:
            # The loop starts with a queen on the first square, which the empty board lacks.
            yield from (Solution(()), "1\n")
            return
        count = yield from self.backTrackQueen(self.n)
        yield f"{count}\n"
