"""Jupyter notebooks: which cells are run, and what they show."""

import json
from pathlib import Path

import pytest
from fakes import outcome

from nqueens_conformance import certify
from nqueens_conformance.problem.spans import spans


def notebook(write, *sources):
    code = [Path(write(source, "cell.txt")).read_text() for source in sources]
    cells = [{"cell_type": "code", "source": each.splitlines(keepends=True)} for each in code]
    Path("queens.ipynb").write_text(json.dumps({"cells": [{"cell_type": "markdown", "source": "# Queens"}, *cells]}))
    return "queens.ipynb"


def test_a_notebook_is_run_without_its_magics_and_shows_its_last_values(write):
    path = notebook(
        write, "!echo hello\n%matplotlib inline", "%%bash\nls -l", "SOLVE", "N = 4", "global N", "%%time\nsolve(6)"
    )
    report = certify(path)
    assert (report.verdict, report.sizes) == ("conforms", (6,))


def test_cells_that_have_nothing_to_do_with_the_solver_are_left_out(write):
    report = certify(notebook(write, "SOLVE", "scratch = [1]", "scratch[1]", "k = 6", "solve(k)", "print([0] * 6)"))
    assert (report.verdict, report.sizes) == ("conforms", (6,))
    assert report.notes[0].endswith(f"left out: {spans([2, 3, 6])}.")


@pytest.mark.parametrize(("body", "is_kept"), [("2 ** n", True), ("n and n * f(n - 1) or 1", False)])
def test_a_function_of_n_may_be_a_solver_in_any_words_unless_it_calls_itself(write, body, is_kept):
    report = certify(notebook(write, "SOLVE", f"def f(n): return {body}", "solve(6)", "f(6)"))
    assert (report.verdict != "conforms") == is_kept


def test_a_wrong_notebook_fails(write):
    assert outcome(certify(notebook(write, "SOLVE", "solve(6)[1:]"))) == ("fails", "missing-solution", 6)


@pytest.mark.parametrize(
    "cells",
    [
        ["def solve(n): return [[0] * n]", "print(solve(6))", "SOLVE", "print(solve(6))"],
        ["SOLVE", "boards = solve(6)", "len(boards)", "boards[:2]"],
        ["print(solve(6))", "SOLVE"],
    ],
)
def test_a_notebook_of_several_experiments_does_not_fail(write, cells):
    path = notebook(write, *cells)
    assert certify(path).verdict == "undecided"
    assert outcome(certify(f"{path}:solve", sizes="4..5")) == ("conforms",)


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [{"cell_type": "code", "source": 1}]}'])
def test_a_broken_notebook_is_undecided(write, text):
    assert outcome(certify(write(text, "queens.ipynb"))) == ("undecided", "usage", None)
