import pytest

from nqueens_conformance.problem import Case, allowed_columns, marked_squares
from nqueens_conformance.tasks import TASKS
from nqueens_conformance.truth import oracle


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("task", "mark"), [("blocked", "*"), ("completion", "Q")])
def test_most_generated_boards_have_solutions_and_each_square_gets_to_matter(task, mark, seed):
    def count(rows):
        return oracle.count(allowed_columns(Case(len(rows), tuple(rows))))

    def without(rows, row, column):
        return [*rows[:row], rows[row][:column] + "." + rows[row][column + 1 :], *rows[row + 1 :]]

    cases = TASKS[task].boards.thorough(tuple(range(1, 9)), seed)
    assert sum(count(case.rows) > 0 for case in cases) > len(cases) / 2
    eights = [case for case in cases if case.n == 8]
    squares = ((case.rows, square) for case in eights for square in marked_squares(case, mark))
    assert len({square for rows, square in squares if count(without(rows, *square)) != count(rows)}) == 64
    assert any(row.count("Q") > 1 for case in cases for row in case.rows) == (task == "completion")
