"""Fixed-length arrays that check their bounds, as Go's and Java's do."""

from typing import NoReturn


class Panic(Exception):
    """A listing, run as published, indexed an array out of range. The compiled Go program dies at the same step."""


class Array(dict[int, int]):
    """A named array of zeros. It is a dict because a list would silently wrap a negative index."""

    def __init__(self, name: str, length: int) -> None:
        super().__init__(dict.fromkeys(range(length), 0))
        self.name = name

    def __missing__(self, index: int) -> NoReturn:
        # Worded as Go's runtime words it, which leaves the length out for a negative index.
        length = f" with length {len(self)}" if index >= len(self) else ""
        raise Panic(f"array {self.name}: index out of range [{index}]{length}")

    def __setitem__(self, index: int, value: int) -> None:
        if index not in self:
            self.__missing__(index)
        super().__setitem__(index, value)
