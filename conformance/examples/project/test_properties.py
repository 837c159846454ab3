from hypothesis import given
from queens import is_solution

from nqueens_conformance import strategies


@given(strategies.solutions())
def test_a_solution_is_accepted(board):
    assert is_solution(board)


@given(strategies.near_misses())
def test_a_near_miss_is_rejected(board):
    assert not is_solution(board)
