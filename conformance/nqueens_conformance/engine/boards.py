"""Generated boards for `blocked` and `completion`, which no lookup table can answer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import numpy as np

from nqueens_conformance.engine.drawing import examples, shrink
from nqueens_conformance.engine.examiner import Examiner
from nqueens_conformance.engine.replay import spell_steps
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import BOARD_MARKS, Case, Square, Task, board_case, marked_squares
from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.solvers.replies import Step
from nqueens_conformance.truth import oracle
from nqueens_conformance.verdict.report import Finding, Kind

DRAWN_BOARDS = 40
"""Shared among the sizes."""
FEW_BOARDS = 3
LARGEST_COVERED = 10
UNSOLVABLE_SIZES = (2, 3)


def check_boards(examiner: Examiner, cases: Sequence[Case], is_optional: bool = False) -> list[Finding]:
    def failure_of(case: Case) -> Result | None:
        result = examiner.ask(case, is_optional)
        is_slow = is_optional and any(finding.kind is Kind.TIMEOUT for finding in result.findings)
        return result if result.findings and not is_slow else None

    for case in cases:
        if failure := failure_of(case):
            if failure.findings[0].kind is not Kind.TIMEOUT:
                sizes = [n for n in UNSOLVABLE_SIZES if n < case.n and any(each.n == n for each in cases)]
                failure = next(filter(None, map(failure_of, _sparse_boards(examiner.task, sizes))), failure)
                case, failure = shrink(
                    failure.case, failure, lambda each: _fewer_marks(each, examiner.task), failure_of
                )
            given = spell_steps([Step(case)])
            return [replace(finding, input=given) for finding in failure.findings]
    return []


@cache
def generated_boards(task: Task, sizes: tuple[int, ...], seed: int) -> list[Case]:
    """Smallest size first: drawn boards, boards on which each square matters, and boards with no way out."""
    solvable = [n for n in sizes if n >= 4]
    cases = []
    for n in filter(None, sizes):
        is_covered = 4 <= n <= LARGEST_COVERED
        cases += drawn_boards(task, n, max(FEW_BOARDS, is_covered * DRAWN_BOARDS // max(1, len(solvable))), seed)
        if is_covered:
            cases += _covering(task, n, random.Random(seed))
        if n in (1, *solvable[:1], *solvable[-1:]):
            cases += _dead_ends(task, n, random.Random(seed))
    return list(dict.fromkeys(cases))


def drawn_boards(task: Task, n: int, count: int, seed: int) -> list[Case]:
    from nqueens_conformance import strategies

    boards = strategies.blocked_boards(n) if task is Task.BLOCKED else strategies.completion_boards(n)
    return [Case(n, tuple(rows)) for rows in examples(boards, count, seed)]


def _covering(task: Task, n: int, chooser: random.Random) -> Iterator[Case]:
    """Boards on which overlooking any one mark changes the count, until every square has borne such a mark."""
    solutions = np.concatenate(list(oracle.solution_batches(oracle.open_board(n))))
    squares = [(row, column) for row in range(n) for column in range(n)]
    # A block where no solution has a queen can never matter.
    waiting = [(r, c) for r, c in chooser.sample(squares, n * n) if task is Task.COMPLETION or c in solutions[:, r]]
    while waiting:
        marks = waiting[:1]
        for square in waiting[1:]:
            if _each_matters(task, solutions, [*marks, square]):
                marks.append(square)
        waiting = [square for square in waiting if square not in marks]
        yield board_case(n, frozenset(marks), BOARD_MARKS[task])


def _each_matters(task: Task, solutions: Codes, marks: list[Square]) -> bool:
    """Whether some solution remains, and each mark is the only one to rule out some other."""
    rows, columns = zip(*marks, strict=True)
    rules_out = (solutions[:, rows] == columns) == (task is Task.BLOCKED)
    objections = rules_out.sum(axis=1)
    return bool((objections == 0).any() and rules_out[objections == 1].any(axis=0).all())


def _dead_ends(task: Task, n: int, chooser: random.Random) -> Iterator[Case]:
    """A blocked row or column; or a queen of a solution with a second in her row, column or either diagonal."""
    solution = next(oracle.solutions(oracle.open_board(n)))
    row = chooser.randrange(n)
    column = solution[row]
    everywhere = [(r, c) for r in range(n) for c in range(n)]
    directions = [(0, 1), (1, 0)] + [(1, 1), (1, -1)] * (task is Task.COMPLETION)
    for down, across in directions:
        line = [(r, c) for r, c in everywhere if (r - row) * across == (c - column) * down]
        others = [square for square in line if square != (row, column)]
        if task is Task.BLOCKED:
            yield board_case(n, frozenset(line), "*")
        else:
            # One on each side, for the solver that keeps only the first queen of a row or only the last.
            yield from (board_case(n, frozenset({(row, column), other}), "Q") for other in others[:1] + others[-1:])


def _sparse_boards(task: Task, sizes: list[int]) -> Iterator[Case]:
    """Every board with one or two marks. Few are drawn at the sizes with no solution, yet a fault may start there."""
    for n, count in product(sizes, (1, 2)):
        for marks in combinations(product(range(n), range(n)), count):
            yield board_case(n, frozenset(marks), BOARD_MARKS[task])


def _fewer_marks(case: Case, task: Task) -> Iterator[Case]:
    mark = BOARD_MARKS[task]
    squares = frozenset(marked_squares(case, mark))
    return (board_case(case.n, squares - {square}, mark) for square in sorted(squares, reverse=True))
