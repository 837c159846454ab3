"""Write the files that the benchmark reads: `inputs.py FOLDER [NAME...]`. The named outputs are made once and kept."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import cycle
from pathlib import Path

import numpy as np
import subjects

from nqueens_conformance.truth import oracle

HERE = Path(__file__).parent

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


def write_output(name: str, folder: Path) -> None:
    path = folder / f"{name}.txt"
    if not path.exists():
        partial = path.with_suffix(".partial")
        with partial.open("w", encoding="ascii", newline="") as file:
            file.writelines(RECIPES[name]())
        partial.rename(path)


def write_saved_answers(folder: Path) -> None:
    """What subjects.py prints when it is run as a command."""
    (folder / "saved").mkdir(exist_ok=True)
    for n in range(1, 11):
        (folder / "saved" / f"{n}.txt").write_text("".join(f"{board}\n" for board in subjects.solve(n)))


def write_classes(folder: Path) -> None:
    """Each submission gets a comment of its own, so that no two share a build."""
    programs = sorted((HERE / "programs").glob("queens.*"))
    classes = (
        ("class", [HERE / "subjects.py"], 200),
        ("scripts", [HERE / "programs/queens.py"], 200),
        ("programs", programs, 40),
    )
    for part, sources, count in classes:
        (folder / part).mkdir(exist_ok=True)
        for number, source in zip(range(1, count + 1), cycle(sources)):
            comment = f"{'#' if source.suffix == '.py' else '//'} Submission {number}\n"
            (folder / part / f"{number}{source.suffix}").write_text(source.read_text() + comment)


def write_tests(folder: Path) -> None:
    functions = [f"class/{number}.py:solve" for number in range(1, 11)]
    for name, solvers in {"c": ["programs/1.c"], "1": functions[:1], "10": functions}.items():
        tests = "".join(f"test_{k} = conformance_tests({solver!r})\n" for k, solver in enumerate(solvers))
        (folder / f"test_{name}.py").write_text(f"from nqueens_conformance.testing import conformance_tests\n{tests}")


def main(folder: Path, names: list[str]) -> None:
    for name in names:
        write_output(name, folder)
    write_saved_answers(folder)
    write_classes(folder)
    write_tests(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
