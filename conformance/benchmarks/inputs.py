"""The files that the benchmark reads. They are made once and kept."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np

from nqueens_conformance.truth import oracle

Rows = list[list[int]]


@cache
def boards(n: int) -> Rows:
    rows: Rows = (np.concatenate(list(oracle.solution_batches(oracle.open_board(n)))) + 1).tolist()
    return rows


def vectors(rows: Rows, separator: str = " ", form: str = "{1}\n") -> Iterator[str]:
    return (form.format(number, separator.join(map(str, row))) for number, row in enumerate(rows, 1))


def grids(rows: Rows, empty: str, queen: str, separator: str) -> Iterator[str]:
    n = len(rows[0])
    lines = [separator.join(queen if at == column else empty for at in range(n)) + "\n" for column in range(n)]
    return ("".join(lines[column - 1] for column in row) + "\n" for row in rows)


def shuffled(rows: Rows) -> Rows:
    return random.Random(1).sample(rows, len(rows))


def streamed(n: int) -> Iterator[str]:
    for batch in oracle.solution_batches(oracle.open_board(n)):
        yield "".join(vectors((batch + 1).tolist()))


def spoilt(rows: Rows) -> Rows:
    """Every board has two queens swapped."""
    return [[row[1], row[0], *row[2:]] for row in rows]


def staircase(n: int) -> Rows:
    """A solution for even n where n mod 6 is not 2."""
    return [[*range(2, n + 1, 2), *range(1, n + 1, 2)]]


RECIPES: dict[str, Callable[[], Iterable[str]]] = {
    "ordered": lambda: vectors(boards(15)),
    "shuffled": lambda: vectors(shuffled(boards(15))),
    "sorted": lambda: sorted(vectors(boards(15))),
    "tabs": lambda: vectors(boards(15), "\t", "{1}\t\r\n"),
    "brackets": lambda: vectors(boards(15), ", ", "[{1}]\n"),
    "numbered": lambda: vectors(boards(15), " ", "Solution {0}: {1}\n"),
    "one-missing": lambda: vectors(shuffled(boards(15))[1:]),
    "all-wrong": lambda: vectors(spoilt(boards(15))),
    "grids": lambda: grids(boards(14), ".", "Q", " "),
    "bit-grids": lambda: grids(boards(14), "0", "1", ""),
    "json": lambda: [str(boards(14))],
    "sixteen": lambda: streamed(16),
    "million": lambda: vectors(staircase(10**6)),
    "pairs": lambda: [str(list(enumerate(staircase(10**6)[0], 1)))],
    "eight": lambda: vectors(boards(8)),
    "ten": lambda: vectors(boards(10)),
    "ten-shuffled": lambda: vectors(shuffled(boards(10))),
}


def made(name: str, folder: Path) -> Path:
    path = folder / f"{name}.txt"
    if not path.exists():
        partial = path.with_suffix(".partial")
        with partial.open("w", encoding="ascii", newline="") as file:
            file.writelines(RECIPES[name]())
        partial.rename(path)
    return path


if __name__ == "__main__":
    import sys

    for wanted in sys.argv[2:]:
        made(wanted, Path(sys.argv[1]))
