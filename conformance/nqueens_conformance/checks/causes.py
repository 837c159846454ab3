"""Name the known fault that would give exactly a solver's wrong answers. A cause never changes a verdict."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import StrEnum
from functools import partial

import numpy as np

from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.boards import Codes, Keys, class_keys, pack
from nqueens_conformance.truth import goldens

Model = Callable[[int, Answer], bool | None]
"""Whether a fault gives this answer at this size. None where that cannot be told."""

LARGEST_SEARCHED = 9
MOST_PARTIAL_BOARDS = 50_000
CLASS_SAMPLE = 2048

# The columns that a queen is seen to attack, as so many steps to the right for each row down.
COLUMN, DIAGONALS, EVERY_LINE = (0,), (-1, 1), (-1, 0, 1)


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
    ALIASED = "One board is stored again and again without a copy, and the search goes on changing it."
    ALWAYS_EIGHT = "n is ignored: the answer is the one for 8."
    EIGHT_ROWS = "The search stops after 8 rows, whatever n is."
    ONE_LARGER = "The answer is the one for n + 1."
    ONE_SMALLER = "The answer is the one for n - 1."
    WRAPPED = "The total wraps at 32 bits."


def likely_cause(answers: Sequence[tuple[Case, Answer]]) -> str | None:
    """`answers` are all that one solver gave, right and wrong, each from a fresh start."""
    clear = [
        (case.n, answer)
        for case, answer in answers
        if _count(answer) is not None and not answer.doubts and not answer.is_unsure
    ]
    # Solvers often treat the trivial boards apart, so a right answer there rules nothing out.
    telling = [(n, answer) for n, answer in clear if n > 1 or not _is_right(n, answer)]
    if not all(answer.total in (None, _count(answer)) for _, answer in telling):
        return None
    causes = {cause for cause, model in _models() if _explains(model, telling)}
    return causes.pop().value if len(causes) == 1 else None


def _models() -> list[tuple[Cause, Model]]:
    return [
        (Cause.NO_COLUMNS, partial(_checks_only, DIAGONALS, DIAGONALS)),
        (Cause.ONE_DIAGONAL, partial(_checks_only, (0, 1), (0, 1))),
        (Cause.ONE_DIAGONAL, partial(_checks_only, (0, -1), (0, -1))),
        (Cause.NO_DIAGONALS, partial(_checks_only, COLUMN, COLUMN)),
        (Cause.PREVIOUS_ROW, partial(_checks_only, EVERY_LINE, ())),
        (Cause.SHORT_DIAGONALS, partial(_checks_only, EVERY_LINE, COLUMN)),
        (Cause.MIDDLE_DOUBLED, partial(_has_middle_column, 2)),
        (Cause.MIDDLE_DROPPED, partial(_has_middle_column, 0)),
        (Cause.FIRST_ONLY, lambda n, answer: _has_solutions(answer, min(_solutions(n), 1))),
        (Cause.CLASSES, _has_one_per_class),
        (Cause.ALIASED, _is_one_board_throughout),
        (Cause.ALWAYS_EIGHT, lambda n, answer: _is_for_size(8, n, answer)),
        (Cause.EIGHT_ROWS, _fills_eight_rows),
        (Cause.ONE_LARGER, lambda n, answer: _is_for_size(n + 1, n, answer)),
        (Cause.ONE_SMALLER, lambda n, answer: _is_for_size(n - 1, n, answer)),
        (Cause.WRAPPED, lambda n, answer: _has_solutions(answer, _solutions(n) % 2**32)),
        (Cause.WRAPPED, lambda n, answer: _has_solutions(answer, (_solutions(n) + 2**31) % 2**32 - 2**31)),
    ]


def _explains(model: Model, answers: list[tuple[int, Answer]]) -> bool:
    """It must fit wherever it can be compared, on some wrong answer, and on more than zeros, which any fault gives."""
    fitted = []
    for n, answer in answers:
        fits = model(n, answer)
        if fits is False:
            return False
        if fits:
            fitted.append((n, answer))
    return any(_count(answer) for _, answer in fitted) and not all(_is_right(*each) for each in fitted)


def _checks_only(previous: tuple[int, ...], earlier: tuple[int, ...], n: int, answer: Answer) -> bool | None:
    boards = _search(n, n, previous, earlier)
    return None if boards is None else _has_boards(answer, boards)


def _has_middle_column(times: int, n: int, answer: Answer) -> bool | None:
    if n % 2 == 0:
        return _is_right(n, answer)
    boards = _search(n, n, EVERY_LINE, EVERY_LINE)
    return None if boards is None else _has_boards(answer, boards.repeat(np.where(boards[0] == n // 2, times, 1), 1))


def _fills_eight_rows(n: int, answer: Answer) -> bool | None:
    boards = _search(8, n, EVERY_LINE, EVERY_LINE)
    return None if boards is None else _count(answer) == boards.shape[1]


def _has_one_per_class(n: int, answer: Answer) -> bool:
    if not _has_solutions(answer, goldens.fundamental_count(n)):
        return False
    return not answer.listing or _are_distinct(np.sort(class_keys(answer.listing.keys[:CLASS_SAMPLE], n)))


def _is_one_board_throughout(n: int, answer: Answer) -> bool | None:
    listing = answer.listing
    if not listing or listing.count != _solutions(n):
        return False
    if listing.count < 2:
        return None
    if listing.malformed:
        is_alike = len({example.lines for example in listing.examples}) == 1
        return is_alike and listing.malformed == listing.count
    return bool(listing.keys[0] == listing.keys[-1])


def _is_for_size(size: int, n: int, answer: Answer) -> bool:
    """Boards of another size are all malformed, so only their number can be compared."""
    if size == n:
        return _is_right(n, answer)
    return _count(answer) == goldens.solution_count(size) and not (answer.listing and len(answer.listing.keys))


def _search(rows: int, n: int, previous: tuple[int, ...], earlier: tuple[int, ...]) -> Codes | None:
    """The boards, in order, on which no queen is on those lines from the `previous` row's queen or an `earlier` one."""
    if n > LARGEST_SEARCHED:
        return None
    boards, columns = np.zeros((0, 1), np.int8), np.arange(n, dtype=np.int8)
    for _ in range(rows):
        if boards.shape[1] > MOST_PARTIAL_BOARDS:
            return None
        is_free = np.ones((n, boards.shape[1]), bool)
        for distance, queens in enumerate(boards[::-1], 1):
            for step in previous if distance == 1 else earlier:
                is_free &= columns[:, None] != queens + step * distance
        parents, chosen = np.nonzero(is_free.T)
        boards = np.vstack([boards[:, parents], columns[chosen]])
    return boards.view(np.uint8)


def _has_boards(answer: Answer, boards: Codes) -> bool:
    listing = answer.listing
    return _count(answer) == boards.shape[1] and (not listing or np.array_equal(listing.keys, pack(boards)))


def _has_solutions(answer: Answer, count: int | None) -> bool:
    listing = answer.listing
    return _count(answer) == count and (not listing or (not listing.examples and _are_distinct(listing.keys)))


def _is_right(n: int, answer: Answer) -> bool:
    return _has_solutions(answer, _solutions(n))


def _are_distinct(sorted_keys: Keys) -> bool:
    return bool((sorted_keys[1:] != sorted_keys[:-1]).all())


def _count(answer: Answer) -> Decimal | int | None:
    if answer.listing:
        return answer.listing.count
    return answer.classes if answer.total is None else answer.total


def _solutions(n: int) -> int:
    count = goldens.solution_count(n)
    assert count is not None
    return count
