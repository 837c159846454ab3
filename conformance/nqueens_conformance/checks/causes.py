"""Name the known fault that would give exactly a solver's wrong answers. A cause never changes a verdict."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from enum import StrEnum
from functools import partial

import numpy as np

from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.boards import Codes, Keys, class_keys, count_distinct, pack
from nqueens_conformance.truth import goldens, oracle
from nqueens_conformance.verdict.clauses import Clause

FaultTest = Callable[[int, Answer], bool | None]
"""Takes a size and an answer, and says whether one fault gives that answer. None where that cannot be told."""
Slopes = tuple[int, ...]
"""The lines on which a solver sees an attack, each as so many steps to the right for each row down."""

EXPLAINED_CLAUSES = (Clause.WELL_FORMED, Clause.NO_ATTACKS, Clause.NO_REPEATS, Clause.NONE_MISSING, Clause.TOTAL)
COLUMN, DIAGONALS, EVERY_LINE = (0,), (-1, 1), (-1, 0, 1)

LARGEST_SEARCHED, MOST_PARTIAL_BOARDS = 9, 50_000
"""A faulty search is imitated only while it is this small."""
LARGEST_PROFILED = 12
"""Above this size, counting the nodes of the search takes seconds."""
CLASS_SAMPLE = 2048
"""So many boards are compared to tell whether each is of another symmetry class."""
TELLING_NUMBER, TELLING_BOARDS = 90, 5
"""One wrong size names a cause only if its numbers are this large, or it lists this many boards. Less may be chance."""


class Cause(StrEnum):
    NO_COLUMNS = "Columns are not checked."
    ONE_DIAGONAL = "Only one of the two diagonals is checked."
    NO_DIAGONALS = "Neither diagonal is checked."
    PREVIOUS_ROW = "A queen is checked only against the previous row."
    SHORT_DIAGONALS = "The diagonals are checked only against the previous row."
    MIDDLE_DOUBLED = "Mirroring counts the middle column twice when n is odd."
    MIDDLE_DROPPED = "Mirroring drops the middle column when n is odd."
    FIRST_ONLY = "The search stops at the first solution."
    CLASSES = "Symmetry classes are counted in place of solutions."
    PARTIAL_BOARDS = "Every partial board of the search is counted, and not only the full ones."
    ALIASED = "One board is stored again and again without a copy, and the search goes on changing it."
    ALWAYS_EIGHT = "n is ignored: the answer is the one for 8."
    EIGHT_ROWS = "The search stops after 8 rows, whatever n is."
    ONE_LARGER = "The answer is the one for n + 1."
    ONE_SMALLER = "The answer is the one for n - 1."
    WRAPPED = "The total wraps at 32 bits."


def likely_cause(answers: Mapping[int, Answer]) -> str | None:
    """The one cause that fits. `answers` are by size: all that were read without doubt, right and wrong."""
    counted = {n: answer for n, answer in answers.items() if _count(answer) is not None}
    # Solvers often treat the trivial boards apart, so a right answer there rules nothing out.
    compared = {n: answer for n, answer in counted.items() if n > 1 or not _is_right(n, answer)}
    if not all(answer.total in (None, _count(answer)) for answer in compared.values()):
        return None
    causes = {cause for cause, test in _known_faults() if _explains(test, compared)}
    return causes.pop().value if len(causes) == 1 else None


def _known_faults() -> list[tuple[Cause, FaultTest]]:
    return [
        (Cause.NO_COLUMNS, partial(_checks_only, DIAGONALS, DIAGONALS)),
        (Cause.ONE_DIAGONAL, partial(_checks_only, (0, 1), (0, 1))),
        (Cause.ONE_DIAGONAL, partial(_checks_only, (0, -1), (0, -1))),
        (Cause.NO_DIAGONALS, partial(_checks_only, COLUMN, COLUMN)),
        (Cause.PREVIOUS_ROW, partial(_checks_only, EVERY_LINE, ())),
        (Cause.SHORT_DIAGONALS, partial(_checks_only, EVERY_LINE, COLUMN)),
        (Cause.MIDDLE_DOUBLED, partial(_counts_middle_column, 2)),
        (Cause.MIDDLE_DROPPED, partial(_counts_middle_column, 0)),
        (Cause.FIRST_ONLY, lambda n, answer: _has_solutions(answer, min(_solution_count(n), 1))),
        (Cause.CLASSES, _has_one_per_class),
        (Cause.PARTIAL_BOARDS, partial(_counts_partial_boards, 0)),
        (Cause.PARTIAL_BOARDS, partial(_counts_partial_boards, 1)),
        (Cause.ALIASED, _repeats_one_board),
        (Cause.ALWAYS_EIGHT, lambda n, answer: _is_for_size(8, n, answer)),
        (Cause.EIGHT_ROWS, _fills_eight_rows),
        (Cause.ONE_LARGER, lambda n, answer: _is_for_size(n + 1, n, answer)),
        (Cause.ONE_SMALLER, lambda n, answer: _is_for_size(n - 1, n, answer)),
        (Cause.WRAPPED, lambda n, answer: _has_solutions(answer, _solution_count(n) % 2**32)),
        (Cause.WRAPPED, lambda n, answer: _has_solutions(answer, (_solution_count(n) + 2**31) % 2**32 - 2**31)),
    ]


def _explains(test: FaultTest, answers: Mapping[int, Answer]) -> bool:
    """Whether a fault fits wherever it can be compared, and on enough wrong answers to rule out a coincidence."""
    fitted = {}
    for n, answer in answers.items():
        fits = test(n, answer)
        if fits is False:
            return False
        if fits:
            fitted[n] = answer
    wrong = [(n, answer) for n, answer in fitted.items() if not _is_right(n, answer)]
    if len(wrong) == 1:
        return _is_telling_alone(*wrong[0])
    # Any fault can give zeros.
    return bool(wrong) and any(map(_count, fitted.values()))


def _is_telling_alone(n: int, answer: Answer) -> bool:
    count = _count(answer)
    if not count:
        return False
    return max(count, _solution_count(n)) >= TELLING_NUMBER or bool(answer.listing and count >= TELLING_BOARDS)


def _checks_only(previous_row: Slopes, earlier_rows: Slopes, n: int, answer: Answer) -> bool | None:
    boards = _faulty_search(n, n, previous_row, earlier_rows)
    return None if boards is None else _has_boards(answer, boards)


def _counts_middle_column(times: int, n: int, answer: Answer) -> bool | None:
    """Whether each solution that starts in the middle column comes so many times, and each other one once."""
    if n % 2 == 0:
        return _is_right(n, answer)
    boards = _faulty_search(n, n, EVERY_LINE, EVERY_LINE)
    return None if boards is None else _has_boards(answer, boards.repeat(np.where(boards[0] == n // 2, times, 1), 1))


def _counts_partial_boards(fewest_queens: int, n: int, answer: Answer) -> bool | None:
    if n > LARGEST_PROFILED:
        return None
    return not answer.listing and _count(answer) == sum(oracle.nodes_per_depth(n)[fewest_queens:])


def _fills_eight_rows(n: int, answer: Answer) -> bool | None:
    if n == 8:
        return _is_right(n, answer)
    boards = _faulty_search(8, n, EVERY_LINE, EVERY_LINE)
    return None if boards is None else _has_other_boards(answer, boards.shape[1])


def _has_one_per_class(n: int, answer: Answer) -> bool:
    if not _has_solutions(answer, goldens.fundamental_count(n)):
        return False
    return not answer.listing or _are_distinct(np.sort(class_keys(answer.listing.keys[:CLASS_SAMPLE], n)))


def _repeats_one_board(n: int, answer: Answer) -> bool | None:
    """Whether there are as many boards as solutions, all alike."""
    listing = answer.listing
    if not listing or listing.count != _solution_count(n):
        return False
    if listing.count < 2:
        return None
    if listing.malformed:
        is_alike = len({example.lines for example in listing.examples}) == 1
        return is_alike and listing.malformed == listing.count
    return bool(listing.keys[0] == listing.keys[-1])


def _is_for_size(size: int, n: int, answer: Answer) -> bool:
    return _is_right(n, answer) if size == n else _has_other_boards(answer, goldens.solution_count(size))


def _faulty_search(rows: int, n: int, previous_row: Slopes, earlier_rows: Slopes) -> Codes | None:
    """The boards, in order, of a search that fills so many rows and sees only these attacks. None if too large."""
    if n > LARGEST_SEARCHED:
        return None
    boards, columns = np.zeros((0, 1), np.int8), np.arange(n, dtype=np.int8)
    for _ in range(rows):
        if boards.shape[1] > MOST_PARTIAL_BOARDS:
            return None
        is_free = np.ones((n, boards.shape[1]), bool)
        for distance, queens in enumerate(boards[::-1], 1):
            for slope in previous_row if distance == 1 else earlier_rows:
                is_free &= columns[:, None] != queens + slope * distance
        parents, chosen = np.nonzero(is_free.T)
        boards = np.vstack([boards[:, parents], columns[chosen]])
    return boards.view(np.uint8)


def _has_boards(answer: Answer, boards: Codes) -> bool:
    listing = answer.listing
    return _count(answer) == boards.shape[1] and (not listing or np.array_equal(listing.keys, pack(boards)))


def _has_other_boards(answer: Answer, count: int | None) -> bool:
    """Boards of another size are all malformed, so only their number can be compared."""
    return _count(answer) == count and not (answer.listing and len(answer.listing.keys))


def _has_solutions(answer: Answer, count: int | None) -> bool:
    listing = answer.listing
    return _count(answer) == count and (not listing or (not listing.examples and _are_distinct(listing.keys)))


def _is_right(n: int, answer: Answer) -> bool:
    return _has_solutions(answer, _solution_count(n))


def _are_distinct(sorted_keys: Keys) -> bool:
    return count_distinct(sorted_keys) == len(sorted_keys)


def _count(answer: Answer) -> Decimal | int | None:
    """The number of boards listed, or else the number stated."""
    if answer.listing:
        return answer.listing.count
    return answer.classes if answer.total is None else answer.total


def _solution_count(n: int) -> int:
    count = goldens.solution_count(n)
    assert count is not None
    return count
