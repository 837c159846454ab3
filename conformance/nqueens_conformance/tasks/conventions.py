"""The ways in which a predicate such as `is_safe(board, row, col)` may want a question put."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations, product

from nqueens_conformance.checks.predicate import Question

BOARD, ROW, COLUMN, SIZE = "board", "row", "column", "n"
_PARAMETERS = ((BOARD, ROW, COLUMN), (BOARD, COLUMN), (BOARD, ROW), (BOARD,))
"""Each may have the size as well. With no column, the queen in question already stands on the board."""

Queens = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Form:
    name: str
    build: Callable[[Queens, int, int], object]
    """Takes the queens' squares, the length of a side, and the index of its first square."""
    is_matrix: bool = False
    """Filling it by columns gives another board. A vector is the same either way."""


@dataclass(frozen=True)
class Convention:
    parameters: tuple[str, ...]
    form: Form
    by_columns: bool = False
    base: int = 0
    """With 1, rows and columns count from 1, and index 0 of the board is unused."""

    def __str__(self) -> str:
        filling = f", filled by {'columns' if self.by_columns else 'rows'}" * self.form.is_matrix
        placed = ", with the new queen on it" * (COLUMN not in self.parameters)
        return f"({', '.join(self._names())}); the board is {self.form.name}{filling}{placed}; {self.base}-based"

    def arguments(self, n: int, question: Question) -> tuple[object, ...]:
        columns = question.placed if COLUMN in self.parameters else (*question.placed, question.column)
        queens = [(row + self.base, column + self.base) for row, column in enumerate(columns)]
        board = self.form.build([queen[::-1] for queen in queens] if self.by_columns else queens, n, self.base)
        values = {BOARD: board, ROW: len(question.placed) + self.base, COLUMN: question.column + self.base, SIZE: n}
        return tuple(values[name] for name in self.parameters)

    def _names(self) -> list[str]:
        swapped = {ROW: COLUMN, COLUMN: ROW} if self.by_columns else {}
        return [swapped.get(name, name) for name in self.parameters]


def conventions(parameter_count: int, letters: Sequence[str], base: int) -> Iterator[Convention]:
    """The most usual first. `letters` are the characters in the predicate's source, which may draw its board."""
    choices = [names for plain in _PARAMETERS for names in (plain, (*plain, SIZE)) if len(names) == parameter_count]
    orders = [order for names in choices for order in permutations(names)]
    for form, order in product(_forms(letters), orders):
        yield from (Convention(order, form, by_columns, base) for by_columns in (False, True)[: 1 + form.is_matrix])


def _forms(letters: Sequence[str]) -> Iterator[Form]:
    yield Form("a list of the columns so far", lambda queens, _n, base: [0] * base + [column for _, column in queens])
    for unused in (-1, None):
        yield Form(f"a list of n columns, {unused} where there is no queen", partial(_vector, unused))
    yield Form("a matrix of 1 and 0", partial(_matrix, 1, 0, list), is_matrix=True)
    yield Form("a matrix of True and False", partial(_matrix, True, False, list), is_matrix=True)
    for queen, empty in product(dict.fromkeys(["Q", *letters]), dict.fromkeys([".", *letters])):
        if queen != empty:
            yield Form(f"a matrix of {queen!r} and {empty!r}", partial(_matrix, queen, empty, list), is_matrix=True)
            yield Form(f"n strings of {queen!r} and {empty!r}", partial(_matrix, queen, empty, "".join), is_matrix=True)
    yield Form("a list of (row, column) pairs", lambda queens, _n, _base: list(queens))
    yield Form("a mapping from rows to columns", lambda queens, _n, _base: dict(queens))


def _vector(unused: object, queens: Queens, n: int, base: int) -> object:
    return [unused] * base + [column for _, column in queens] + [unused] * (n - len(queens))


def _matrix(queen: object, empty: object, as_row: Callable[..., object], queens: Queens, n: int, base: int) -> object:
    rows = [[empty] * (n + base) for _ in range(n + base)]
    for row, column in queens:
        rows[row][column] = queen
    return list(map(as_row, rows))
