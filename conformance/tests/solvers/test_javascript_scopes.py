"""Which functions of a script our driver can reach."""

import pytest
from compilers import write_code

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")


def test_a_script_may_give_its_functions_to_a_browser_s_window():
    code = "COUNT window.total = (n, _) => TOTAL; window.queens = (n) => total(n, 0);"
    assert certify(write_code("a.js", code), sizes="4..5", replay="4").verdict == "conforms"


@pytest.mark.parametrize(
    "wrapper", ["(function () { CODE })();", "(async () => { CODE })();", "try { CODE } finally {}"]
)
@pytest.mark.parametrize("entry", ["", ":queens"])
def test_a_function_that_our_driver_cannot_reach_is_not_failed(wrapper, entry):
    code = "const queens = (n) => TOTAL; for (const n of [4, 5, 6]) console.log(`n=${n}: ${queens(n)}`);"
    name = write_code("a.js", "COUNT " + wrapper.replace("CODE", code))
    is_run_whole = not entry and wrapper.startswith("(")
    assert certify(name + entry).verdict == ("conforms" if is_run_whole else "undecided")


def test_a_wrapper_may_export_its_function():
    code = "(function () { COUNT module.exports.totalNQueens = (n) => TOTAL; })();"
    assert certify(write_code("a.js", code), sizes="4..5").verdict == "conforms"


def test_the_last_definition_in_a_script_is_the_solver():
    code = "COUNT var totalNQueens = (n) => 0; var totalNQueens = (n) => TOTAL;"
    assert certify(write_code("a.js", code), sizes="4..5", replay="4").verdict == "conforms"


def test_a_right_helper_does_not_pass_for_a_judge_s_function_that_a_wrapper_hides():
    hidden = "(function () { function totalNQueens(n) { console.log(7); } module.exports = totalNQueens; })();"
    name = write_code("a.js", "COUNT function reference(n) { return TOTAL; }" + hidden)
    assert certify(name, sizes="4..5").verdict == "undecided"


def test_a_total_that_is_no_number_is_quoted_as_such():
    report = certify(write_code("a.js", "function totalNQueens(n) { let count; return ++count; }"), sizes="4")
    assert (report.verdict, report.findings[0].excerpt) == ("undecided", ("NaN",))
