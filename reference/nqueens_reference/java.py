"""The Java article's `Queen8Example`: recursion that compares each new queen with every queen above it."""

from collections.abc import Iterator

from .arrays import Array
from .events import Check, Event, Solution


class Queen8Example:
    def __init__(self, n: int, as_published: bool) -> None:
        self.MAX_QUEEN = n
        # The totals spell out "8 queens" whatever MAX_QUEEN is.
        self.title = f"摆放{8 if as_published else n}皇后游戏"
        # Static in Java, where a second game would add to them.
        self.playCount = 0
        self.validCount = 0
        self.chessGame = Array("chessGame", n)  # the column of each row's queen
        self.arrays = (self.chessGame,)

    def main(self) -> Iterator[Event]:
        yield from self.play(0)
        yield f"{self.title}位置共【{self.playCount}】种解法\n"
        yield f"{self.title}需要验证是否已经皇后冲突存在【{self.validCount}】次\n"

    def play(self, n: int) -> Iterator[Event]:
        """Try each column of row `n`. Here and below, `n` is a row and not the size of the board."""
        if n == self.MAX_QUEEN:
            yield self.print()
            self.playCount += 1
            yield Solution(tuple(self.chessGame.values()))
            return
        for i in range(self.MAX_QUEEN):
            self.chessGame[n] = i
            valid = self.isValid(n)
            yield Check(n, i, valid)
            if valid:
                yield from self.play(n + 1)

    def isValid(self, n: int) -> bool:
        self.validCount += 1
        chessGame = self.chessGame
        for i in range(n):
            if chessGame[i] == chessGame[n] or abs(n - i) == abs(chessGame[n] - chessGame[i]):
                return False
        return True

    def print(self) -> str:
        return "".join(f"{i + 1}\t" for i in self.chessGame.values()) + "\n"
