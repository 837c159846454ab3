import pytest
from fakes import solutions

from nqueens_conformance.problem import Case, boards, given_prefix
from nqueens_conformance.problem.boards import as_array, has_attack

EIGHT = solutions(8)


def staircase(n):
    return (*range(1, n, 2), *range(0, n, 2))


@pytest.mark.parametrize("n", [4, 8, 9, 16, 17, 33, 64, 65, 100])
def test_every_kind_of_attack_is_seen_at_every_width_of_mask(n):
    solution = {8: EIGHT[0], 9: solutions(9)[0], 33: None}.get(n, staircase(n)) or (
        *range(3, 33, 2),
        1,
        *range(4, 33, 2),
        0,
        2,
    )
    boards = [solution]
    for row in (0, n // 2, n - 1):
        boards += [(*solution[:row], column, *solution[row + 1 :]) for column in (0, n - 1) if column != solution[row]]
        boards += [
            tuple(solution[{row: other, other: row}.get(r, r)] for r in range(n)) for other in range(0, n, n // 4)
        ]
    due = [any(len({c + slope * r for r, c in enumerate(board)}) < n for slope in (-1, 0, 1)) for board in boards]
    assert has_attack(as_array(boards, n)).tolist() == due
    assert set(due) == {True, False}


def test_each_symmetry_is_the_one_that_it_is_named_for():
    n, board = 8, EIGHT[0]
    moves = {
        "as it is": lambda r, c: (r, c),
        "mirrored left to right": lambda r, c: (r, 7 - c),
        "mirrored top to bottom": lambda r, c: (7 - r, c),
        "turned by half a turn": lambda r, c: (7 - r, 7 - c),
        "mirrored in the main diagonal": lambda r, c: (c, r),
        "turned a quarter clockwise": lambda r, c: (c, 7 - r),
        "turned a quarter anticlockwise": lambda r, c: (7 - c, r),
        "mirrored in the other diagonal": lambda r, c: (7 - c, 7 - r),
    }
    for name, image in zip(boards.SYMMETRIES, boards.images(boards.as_array([board], n)), strict=True):
        assert list(enumerate(image[:, 0].tolist())) == sorted(moves[name](*square) for square in enumerate(board))


@pytest.mark.parametrize(
    ("rows", "prefix"),
    [("..../..../..../....", ()), (".Q../...Q/..../....", (1, 3)), ("..../.Q../..../....", None), ("QQ../..../..../....", None), (".Q../*.../..../....", None)],
)  # fmt: skip
def test_a_prefix_has_one_queen_on_each_of_the_first_rows(rows, prefix):
    assert given_prefix(Case(4, tuple(rows.split("/")))) == prefix
