import subprocess
import sys
from xml.etree import ElementTree

import pytest
from fakes import solutions
from hypothesis import given, settings
from nqueens_conformance.engine.boards import generated_boards

from nqueens_conformance import UsageError, strategies
from nqueens_conformance.problem import Case, Task, allowed_columns, marked_squares
from nqueens_conformance.testing import conformance_tests
from nqueens_conformance.truth import oracle

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=50)


def test_each_clause_is_one_item_that_selects_xfails_and_distributes_as_usual(write):
    write("SOLVE\ndef backwards(n): return solve(n)[::-1]")
    write(
        """
        from nqueens_conformance.testing import conformance_tests
        from queens import solve

        KNOWN = {"order-is-lexicographic": "known"}
        test_right = conformance_tests(solve, sizes="4..5")
        test_wrong = conformance_tests("queens.py:backwards", sizes=4, order="lex")
        test_known = conformance_tests("queens.py:backwards", sizes=4, order="lex", xfail=KNOWN)
        test_mended = conformance_tests(solve, sizes=4, order="lex", xfail=KNOWN)
        test_absent = conformance_tests("absent.py:solve")
        """,
        "test_queens.py",
    )
    selection = ["-n2", "-k", "not absent or solver-finishes", "--junitxml=r.xml"]
    subprocess.run([sys.executable, "-m", "pytest", *selection], capture_output=True, check=False)
    cases = {case.get("name"): case for case in ElementTree.parse("r.xml").iter("testcase")}
    failed = {name: case.find("failure").text for name, case in cases.items() if case.find("failure") is not None}
    order = "[order-is-lexicographic]"
    assert set(failed) == {f"test_wrong{order}", f"test_mended{order}", "test_absent[solver-finishes]"}
    assert "should come before" in failed[f"test_wrong{order}"]
    assert len(cases["test_right[independent-of-earlier-calls]"]) == 0
    assert cases["test_wrong[independent-of-earlier-calls]"].find("skipped") is not None


def test_an_xfail_for_no_clause_is_refused():
    with pytest.raises(UsageError, match="cannot xfail typo"):
        conformance_tests("queens.py:solve", xfail={"typo": "known"})


def test_installing_us_adds_no_pytest_plugin():
    from importlib.metadata import distribution

    assert [entry.group for entry in distribution("nqueens-conformance").entry_points] == ["console_scripts"]


@SEEDED
@given(strategies.solutions(), strategies.near_misses())
def test_solutions_are_solutions_and_near_misses_are_two_rows_from_one(solution, miss):
    assert solution in solutions(len(solution))
    distances = [sum(a != b for a, b in zip(miss, other, strict=True)) for other in solutions(len(miss))]
    assert min(distances) in (1, 2)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("task", "mark"), [(Task.BLOCKED, "*"), (Task.COMPLETION, "Q")])
def test_most_generated_boards_have_solutions_and_each_square_gets_to_matter(task, mark, seed):
    def count(rows):
        return oracle.count(allowed_columns(Case(len(rows), tuple(rows))))

    def without(rows, row, column):
        return [*rows[:row], rows[row][:column] + "." + rows[row][column + 1 :], *rows[row + 1 :]]

    cases = generated_boards(task, tuple(range(1, 9)), seed)
    assert sum(count(case.rows) > 0 for case in cases) > len(cases) / 2
    eights = [case for case in cases if case.n == 8]
    squares = ((case.rows, square) for case in eights for square in marked_squares(case, mark))
    assert len({square for rows, square in squares if count(without(rows, *square)) != count(rows)}) == 64
    assert any(row.count("Q") > 1 for case in cases for row in case.rows) == (task is Task.COMPLETION)
