import json
import random
from itertools import permutations

import pytest
from fakes import solutions

from nqueens_conformance.problem import allowed_columns, board_case
from nqueens_conformance.truth import goldens, oracle

MUTATED = "oracle"

PUBLISHED = json.loads(goldens.read(goldens.PUBLISHED_VALUES))


def boards(mark, count=25):
    chooser = random.Random(1)
    for _ in range(count):
        n = chooser.randint(1, 7)
        squares = [(row, column) for row in range(n) for column in range(n)]
        yield n, frozenset(chooser.sample(squares, chooser.randint(0, n if mark == "*" else min(n, 2))))


def count(n, squares, mark):
    return oracle.count(allowed_columns(board_case(n, frozenset(squares), mark)))


@pytest.mark.parametrize("n", range(8))
def test_the_oracle_lists_what_brute_force_finds_in_the_same_order(n):
    def diagonals(board, slope):
        return len({column + slope * row for row, column in enumerate(board)})

    assert solutions(n) == [
        board for board in permutations(range(n)) if diagonals(board, 1) == diagonals(board, -1) == n
    ]
    assert list(oracle.solutions(oracle.open_board(n))) == solutions(n)
    assert oracle.count(oracle.open_board(n)) == len(solutions(n))


def test_the_oracle_agrees_with_the_published_values_across_many_chunks():
    for n in (0, 3, 8, 12):
        assert oracle.nodes_per_depth(n) == PUBLISHED["nodes_per_depth"]["by_n"][str(n)]
    listed = list(oracle.solutions(oracle.open_board(12)))
    assert listed == sorted(set(listed))
    assert len(listed) == PUBLISHED["solutions"]["by_n"]["12"]
    assert [column + 1 for column in listed[0]] == PUBLISHED["first_solution_1_based"]["by_n"]["12"]


@pytest.mark.parametrize(("mark", "keeps"), [("*", frozenset.isdisjoint), ("Q", frozenset.issubset)])
def test_the_oracle_agrees_with_brute_force_on_marked_boards(mark, keeps):
    for n, squares in boards(mark):
        due = [board for board in solutions(n) if keeps(squares, enumerate(board))]
        assert list(oracle.solutions(allowed_columns(board_case(n, squares, mark)))) == due
        assert count(n, squares, mark) == len(due)


@pytest.mark.parametrize("mark", "*Q")
def test_turning_or_mirroring_a_board_keeps_its_count(mark):
    for n, squares in boards(mark):
        turned, mirrored = {(c, n - 1 - r) for r, c in squares}, {(r, n - 1 - c) for r, c in squares}
        assert count(n, squares, mark) == count(n, turned, mark) == count(n, mirrored, mark)


def test_one_more_blocked_square_takes_away_just_the_solutions_through_it():
    for n, squares in boards("*"):
        allowed = allowed_columns(board_case(n, squares, "*"))
        through = oracle.count((allowed[0] & 1 << n // 2, *allowed[1:]))
        assert count(n, squares | {(0, n // 2)}, "*") == count(n, squares, "*") - through


def test_the_squares_of_a_row_sum_to_the_whole():
    for n, squares in boards("Q"):
        row = n // 2
        assert sum(count(n, squares | {(row, c)}, "Q") for c in range(n)) == count(n, squares, "Q")


def test_boards_come_a_byte_to_a_queen():
    assert {batch.dtype.name for n in (0, 5) for batch in oracle.solution_batches(oracle.open_board(n))} == {"uint8"}
