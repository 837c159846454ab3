"""What the articles claim about their arrays, tested with Hypothesis."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from nqueens_reference import GO_ITERATIVE_1, GO_ITERATIVE_2, GO_PSEUDOCODE, GO_RECURSIVE, PROGRAMS, Put
from nqueens_reference.go_iterative_1 import Iterative1
from nqueens_reference.go_iterative_2 import Iterative2
from nqueens_reference.go_pseudocode import Pseudocode
from nqueens_reference.go_recursive import Recursive
from nqueens_reference.java import Queen8Example

repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=40)
sizes = st.integers(1, 40)


def taken(array):
    return {index for index, flag in enumerate(array) if flag}


def lines_through(program, n, queens):
    if program is GO_ITERATIVE_2:
        return {
            "row": {j for _, j in queens},
            "b": {i + j for i, j in queens},
            "c": {n + i - j for i, j in queens},
        }
    return {"b": {j for _, j in queens}, "c": {j - i + n - 1 for i, j in queens}, "d": {i + j for i, j in queens}}


@st.composite
def boards_with_a_free_square(draw):
    """A size, and queens in the first rows that leave each other alone. The last one's square is the free one."""
    n = draw(sizes, label="n")
    queens = []
    for i in range(draw(st.integers(1, n), label="rows")):
        free = [j for j in range(n) if all(abs(j - column) not in (0, i - row) for row, column in queens)]
        if not free:
            break
        queens.append((i, draw(st.sampled_from(free), label=f"column in row {i}")))
    return n, queens


def mark(run, i, j, flag):
    """Call any Go port's putn on a 0-based square."""
    if isinstance(run, Iterative2):
        run.col[i + 1] = j + 1
        run.putn(i + 1, run.n, flag)
    else:
        run.putn(i, j, flag)


def occupancy(run):
    return {array.name: list(array.values()) for array in run.arrays if array.name not in ("pos", "col")}


@pytest.mark.parametrize("program", [GO_RECURSIVE, GO_ITERATIVE_1, GO_ITERATIVE_2, GO_PSEUDOCODE], ids=lambda p: p.name)
@repeatable
@given(n=sizes, length=st.integers(1, 1000))
def test_at_every_step_the_arrays_mark_exactly_the_lines_of_the_marked_queens(program, n, length):
    queens = set()
    for step in islice(program.steps(n), length):
        if isinstance(step.call, Put):
            (queens.add if step.call.flag else queens.discard)((step.call.queen, step.call.position))
        lines = lines_through(program, n, queens)
        assert {name: taken(step.arrays[name]) for name in lines} == lines


@pytest.mark.parametrize("listing", [Recursive, Iterative1, Iterative2, Pseudocode])
@repeatable
@given(board=boards_with_a_free_square())
def test_on_a_free_square_set_then_clear_restores_the_occupancy_arrays(listing, board):
    n, (*queens, square) = board
    run = listing(n, as_published=False)
    for queen in queens:
        mark(run, *queen, 1)
    before = occupancy(run)
    mark(run, *square, 1)
    assert occupancy(run) != before
    mark(run, *square, 0)
    assert occupancy(run) == before


@repeatable
@given(board=boards_with_a_free_square())
def test_set_then_clear_leaves_the_column_in_pos(board):
    n, (*_, (i, j)) = board
    run = Recursive(n, as_published=False)
    run.putn(i, j, 1)
    run.putn(i, j, 0)
    assert run.pos[i] == j


@repeatable
@given(n=sizes, length=st.integers(1, 3000))
def test_the_row_array_is_redundant(n, length):
    with_a, without = ([step.call for step in islice(p.steps(n), length)] for p in (GO_PSEUDOCODE, GO_RECURSIVE))
    assert with_a == without


@settings(repeatable, max_examples=15)
@given(n=st.integers(0, 11), length=st.integers(1, 60))
def test_all_five_agree_on_solutions_and_order(n, length):
    assert len({tuple(islice(program.solutions(n), length)) for program in PROGRAMS.values()}) == 1


class PartialBoards(RuleBasedStateMachine):
    """Add and remove queens in all five ports at once, in any order that a search could."""

    @initialize(n=st.integers(1, 16))
    def start(self, n):
        self.n = n
        self.queens = []
        self.java = Queen8Example(n, as_published=False)
        self.go = [listing(n, as_published=False) for listing in (Recursive, Pseudocode, Iterative1, Iterative2)]

    def is_valid(self, j):
        self.java.chessGame[len(self.queens)] = j
        return self.java.isValid(len(self.queens))

    def free_columns(self):
        return [j for j in range(self.n) if len(self.queens) < self.n and self.is_valid(j)]

    @precondition(free_columns)
    @rule(data=st.data())
    def add_a_queen(self, data):
        i, j = len(self.queens), data.draw(st.sampled_from(self.free_columns()), label="column")
        self.java.chessGame[i] = j
        self.queens.append(j)
        for run in self.go:
            mark(run, i, j, 1)

    @precondition(lambda self: self.queens)
    @rule()
    def remove_the_last_queen(self):
        j = self.queens.pop()
        for run in self.go:
            mark(run, len(self.queens), j, 0)

    @precondition(lambda self: len(self.queens) < self.n)
    @invariant()
    def check_pos_agrees_with_is_valid_along_the_next_row(self):
        recursive, pseudocode, first, second = self.go
        i = len(self.queens)
        for j in range(self.n):
            free = self.is_valid(j)
            second.col[i + 1] = j + 1
            assert recursive.checkPos(i, j) == pseudocode.checkPos(i, j) == free
            assert first.checkPos(i, j) == second.checkPos(i + 1, self.n) == (not free)


TestCheckPosAgreesWithIsValidOnAnyPartialBoard = PartialBoards.TestCase
TestCheckPosAgreesWithIsValidOnAnyPartialBoard.settings = repeatable
