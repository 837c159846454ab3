"""What the specification says that a port holds and prints, worked out without running one."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple

from nqueens_conformance.truth import goldens
from nqueens_reference import Put, Step


def arrays_hold(name: str, n: int, queens: list[int], step: Step) -> bool:
    """Whether the arrays of a step are right for these queens, given as a column for each of the first rows."""

    def marks(length: int, taken: Iterable[int]) -> tuple[int, ...]:
        indices = set(taken)
        return tuple(int(index in indices) for index in range(length))

    def stack(array: str, base: int) -> tuple[int, ...]:
        """The marked queens, amid the stale entries that the array holds outside them."""
        held = step.arrays.get(array, ())
        return (*held[:base], *(j + base for j in queens), *held[base + len(queens) : n + base])

    differences, sums = [j - i for i, j in enumerate(queens)], [i + j for i, j in enumerate(queens)]
    if name == "java":
        due = {"chessGame": stack("chessGame", 0)}
    elif name == "go-iterative-2":
        due = {
            "col": stack("col", 1),
            "row": marks(n + 1, (j + 1 for j in queens)),
            "b": marks(2 * n + 1, (total + 2 for total in sums)),
            "c": marks(2 * n + 1, (n - difference for difference in differences)),
        }
    else:
        due = {"a": marks(n, range(len(queens)))} if name == "go-pseudocode" else {"pos": stack("pos", 0)}
        due["b"] = marks(n, queens)
        due["c"] = marks(2 * n - 1, (difference + n - 1 for difference in differences))
        due["d"] = marks(2 * n - 1, sums)
    return list(step.arrays.items()) == list(due.items())


def puts_due(name: str, nodes: Sequence[int]) -> tuple[int, int]:
    """How many calls of putn set, and how many clear."""
    if name == "java" or len(nodes) == 1:
        return 0, 0
    marked = sum(nodes[1:-1] if name.startswith("go-iterative") else nodes[1:])
    return marked, marked + (name == "go-iterative-2")


def line_due(step: Step) -> str:
    """The line that stands for a step in a trace."""
    words = ["put" if isinstance(step.call, Put) else "check", *map(json.dumps, astuple(step.call))]
    if isinstance(step.call, Put):
        words += [re.sub(r"(,?\b0)+$", "", f"{name}={','.join(map(str, held))}") for name, held in step.arrays.items()]
    return " ".join(words) + "\n"


def output_due(name: str, n: int, boards: Sequence[tuple[int, ...]]) -> str:
    """All that a program prints, given the solutions of its size."""
    if name == "java":
        rows = "".join("\t".join([*(str(column + 1) for column in board), "\n"]) for board in boards)
        totals = f"位置共【{len(boards)}】种解法", f"需要验证是否已经皇后冲突存在【{goldens.validation_calls(n)}】次"
        return rows + "".join(f"摆放{n}皇后游戏{total}\n" for total in totals)
    grids = ([*(("0" * column + "1").ljust(n, "0") for column in board), "=" * 18] for board in boards)
    lines = [line for grid in grids for line in grid] if name == "go-recursive" else []
    return "".join(f"{line}\n" for line in [*lines, len(boards)])
