from itertools import combinations, product

import pytest
from fakes import solutions

from nqueens_conformance import strategies
from nqueens_conformance.tasks.sampling import examples

USUAL_EXAMPLES = 100


def attacks(board):
    """Each attack as its two rows and the columns between its queens."""
    pairs = combinations(range(len(board)), 2)
    return [(i, j, board[j] - board[i]) for i, j in pairs if abs(board[j] - board[i]) in (0, j - i)]


def test_a_solution_is_one():
    assert all(board in solutions(len(board)) for board in examples(strategies.solutions(), 50, 0))


@pytest.mark.parametrize("n", [2, 3, 4, 9, 32])
def test_a_near_miss_has_exactly_one_attacking_pair(n):
    for board in examples(strategies.near_misses(n), 15, 0):
        assert len(board) == n and set(board) <= set(range(n))
        assert len(attacks(board)) == 1


def test_near_misses_come_on_every_line_and_at_every_distance():
    drawn = {
        (j - i, across) for board in examples(strategies.near_misses(8), 300, 0) for i, j, across in attacks(board)
    }
    assert drawn == {(distance, slope * distance) for distance, slope in product(range(1, 8), (-1, 0, 1))}


@pytest.mark.parametrize("seed", range(10))
def test_a_validator_that_ignores_the_first_row_against_the_last_accepts_some_near_miss(seed):
    def is_accepted(board):
        return all((i, j) == (0, len(board) - 1) for i, j, _ in attacks(board))

    assert any(map(is_accepted, examples(strategies.near_misses(), USUAL_EXAMPLES, seed)))


@pytest.mark.parametrize("n", [1, 2, 3, 8, 32])
def test_a_partial_board_is_safe_and_leaves_a_row_free(n):
    for board in examples(strategies.partial_boards(n), 20, 0):
        assert len(board) < n and set(board) <= set(range(n))
        assert not attacks(board)


def test_partial_boards_are_of_every_depth_and_some_lead_nowhere():
    boards = examples(strategies.partial_boards(8), USUAL_EXAMPLES, 0)
    assert {len(board) for board in boards} == set(range(8))
    assert {any(each[: len(board)] == board for each in solutions(8)) for board in boards} == {True, False}


@pytest.mark.parametrize(
    "strategy", [strategies.partial_boards(0), strategies.partial_boards(33), strategies.near_misses(33)]
)
def test_a_size_out_of_reach_is_refused(strategy):
    with pytest.raises(ValueError, match=r"use \d\.\.32"):
        examples(strategy, 1, 0)
