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


@pytest.mark.parametrize(
    "trial",
    [
        "let all; all = [totalNQueens(4)]; console.assert(all.length);",
        "const all = []; all.push([totalNQueens(4)]); const first = all[0][0]; // Done.\nlet last\nclass Board {}",
        "const { first } = { first: totalNQueens(4) }; if (first !== 2) throw new Error();",
        "totalNQueens(4); process.exit(0);",
        "setTimeout(() => totalNQueens(4)); const extra = [1]; extra.pop();",
    ],
)
def test_a_script_is_not_failed_for_the_trial_that_we_left_out(trial):
    code = "COUNT function totalNQueens(n) { return TOTAL + (typeof extra === 'undefined' ? 0 : extra.length); }"
    assert certify(write_code("a.js", code + trial) + ":totalNQueens", sizes="4..5", replay="4").verdict == "conforms"


def test_a_script_whose_trial_really_crashes_does_not_conform():
    code = "COUNT function totalNQueens(n) { return TOTAL; } console.log(totalNQueens(4)); consle.log();"
    assert certify(write_code("a.js", code), sizes="4..5").verdict == "undecided"


@pytest.mark.parametrize(("key", "verdict"), [("[n]", "conforms"), (".n", "fails")])
def test_a_function_is_judged_with_the_wrapper_that_takes_its_name(key, verdict):
    memoize = f"function memoize(f) {{ const cache = {{}}; return (n) => (cache{key} ??= f(n)); }}"
    code = f"COUNT {memoize} function totalNQueens(n) {{ return TOTAL; }} totalNQueens = memoize(totalNQueens);"
    assert certify(write_code("a.js", code), sizes="4..5").verdict == verdict


@pytest.mark.parametrize("name", ["queens", "totalNQueens"])
@pytest.mark.parametrize(
    "export",
    [
        "module.exports = memoize(NAME);",
        "module.exports = { NAME: memoize(NAME) };",
        "const fast = memoize(NAME); module.exports = fast;",
        "export default memoize(NAME);",
        "module.exports = [((_, f) => memoize(f))(100, NAME)];",
        "module.exports = process.env.SLOW ? NAME : memoize(NAME.bind(null));",
        "module.exports = (({ f }) => memoize(f))({ f: NAME });",
        "module.exports = new Proxy(NAME, { apply() { return 0; } });",
        "Object.assign(module.exports, { solve: memoize(NAME) });",
    ],
)
def test_a_right_function_does_not_pass_for_the_wrapper_that_is_exported(name, export):
    memoize = "function memoize(f) { let kept; return (n) => (kept ??= f(n)); }"
    file = write_code("a.js", f"COUNT {memoize} function NAME(n) {{ return TOTAL; }} {export}".replace("NAME", name))
    assert certify(file, sizes="4..5").verdict == "undecided"
    assert certify(f"{file}:{name}", sizes="4..5", replay="4").verdict == "conforms"


@pytest.mark.parametrize(
    "export", ["module.exports = Object.freeze({ queens });", "export const four = String(queens(4));"]
)
def test_a_function_that_is_only_exported_or_called_has_no_wrapper(export):
    file = write_code("a.js", f"COUNT function queens(n) {{ return TOTAL; }} {export}")
    assert certify(file, sizes="4..5", replay="4").verdict == "conforms"
