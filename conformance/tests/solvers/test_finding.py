"""The rules that find the solver in a file. They are the same for every language."""

import pytest
from c_programs import BOARDS, SHOW, WRONG, program
from compilers import write_code
from fakes import SEARCH

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")


def test_its_function_is_judged_where_other_sizes_are_asked_for():
    verdicts = [certify(program("show(6);", show), sizes="4..5").verdict for show in (SHOW, WRONG)]
    assert verdicts == ["conforms", "fails"]


def test_a_function_that_needs_what_main_sets_up_is_not_judged_alone():
    show = "COUNT int *kept; int totalNQueens(int n) { return *kept = TOTAL; }"
    report = certify(program('kept = malloc(4); printf("%d", totalNQueens(6));', show))
    assert (report.verdict, report.built_in_size) == ("conforms", 6)


def test_a_function_that_returns_a_status_may_leave_its_total_for_another():
    code = "COUNT long found; long get(void) { return found; } int run(int n) { found = TOTAL; return 0; }"
    report = certify(write_code("a.c", code), sizes="4..6")
    assert report.verdict == "undecided"
    assert "for get" in report.findings[0].hint


@pytest.mark.parametrize(
    ("name", "value", "verdict"),
    [("solve", "0", "conforms"), ("solve", "q[0]", "undecided"), ("count_queens", "0", "fails")],
)
def test_a_0_that_is_returned_beside_printed_boards_is_a_status_only_if_the_source_shows_that(name, value, verdict):
    code = (
        BOARDS.replace("#define N 7", "int N;")
        .replace("q[N]", "q[9]")
        .replace("main(void) {", f"{name}(int n) {{ N = n + 1;")
    )
    assert (
        certify(write_code("a.c", code.replace("place(1);", f"place(1); return {value};")), sizes="4..6").verdict
        == verdict
    )


@pytest.mark.parametrize(("between", "verdict"), [("", "fails"), ("sum = 0;", "conforms")])
def test_printing_a_total_between_two_calls_does_not_reset_it(between, verdict):
    body = f'add(4); printf("%d ", sum); {between} add(6); printf("%d ", sum);'
    assert (
        certify(program(body, "COUNT int sum; int add(int n) { return sum += TOTAL; }"), sizes="4..6").verdict
        == verdict
    )


@pytest.mark.parametrize(("extra", "verdict"), [(0, "conforms"), (1, "undecided")])
def test_several_functions_that_may_be_helpers_can_conform_but_not_fail(extra, verdict):
    code = "".join(f"int {name}(int given) {{ int n = given; return TOTAL + {extra}; }}" for name in ("one", "other"))
    assert certify(write_code("a.c", f"COUNT {code}"), sizes="4..5", replay="4").verdict == verdict


@pytest.mark.parametrize("body", ['puts("Hello, world!");', "", 'if (queens(6) == 4) puts("passed");'])
def test_a_program_that_shows_no_answer_leaves_its_function_to_be_judged(body):
    functions = [f"COUNT int queens(int n) {{ return TOTAL + {extra}; }}" for extra in ("0", "(n == 5)")]
    assert [certify(program(body, each), replay="4").verdict for each in functions] == ["conforms", "fails"]


def test_a_function_in_a_loop_over_sizes_is_judged_at_those_sizes():
    show = 'COUNT int kept[10]; void show(int n) { printf("%d ", kept[n] = n < 4 ? 7 : TOTAL); }'
    report = certify(program("for (int i = 4; i < 10; i++) show(i);", show))
    assert (report.verdict, report.sizes) == ("conforms", (4, 5, 6, 7, 8, 9))


@pytest.mark.parametrize("heading", ["i = 6; i > 3; i--", "i = 6; i >= 4; i -= 1", "i = 4; i < 7; i += 2"])
def test_neither_a_loop_s_step_nor_the_bound_that_it_stops_short_of_is_a_size(heading):
    report = certify(program(f"for (int {heading}) {{ show(i); }}"))
    assert (report.verdict, report.sizes) == ("conforms", (4, 5, 6))


def test_a_total_that_a_loop_over_sizes_never_resets_fails():
    show = 'COUNT int kept; void show(int n) { printf("%d", kept += TOTAL); } void reset(void) { kept = 0; }'
    loop = "for (int i = 4; i <= 6; i++) { RESET show(i); }"
    assert certify(program(loop.replace("RESET", ""), show.partition("void reset")[0])).verdict == "fails"
    assert certify(program(loop.replace("RESET", "reset();"), show)).verdict != "fails"


@pytest.mark.parametrize(("init", "verdict"), [("kept = malloc(4);", "undecided"), ('puts("ready");', "fails")])
def test_a_function_is_not_failed_for_what_another_would_have_set_up(init, verdict):
    code = f"COUNT int *kept; void init(void) {{ {init} }} int solve(int n) {{ return *kept = TOTAL; }}"
    assert certify(write_code("a.c", code), sizes="4").verdict == verdict


def test_the_outermost_function_that_leads_to_the_search_is_the_solver():
    code = "COUNT int inner(int n) { return TOTAL; } int outer(int n) { return inner(n); } void rule(int n) {}"
    report = certify(write_code("a.c", code), sizes="4..5", replay="4")
    assert report.verdict == "conforms" and "outer" in report.called


def test_several_functions_that_qualify_are_listed_and_one_can_be_named():
    name = write_code("a.c", "COUNT int right(int n) { return TOTAL; } int wrong(int n) { return TOTAL + 1; }")
    assert "right, wrong" in certify(name).findings[0].message
    verdicts = [certify(f"{name}:{each}", sizes="4..5", replay="4").verdict for each in ("right", "wrong", "other")]
    assert verdicts == ["conforms", "fails", "undecided"]


@pytest.mark.parametrize(("extra", "verdict"), [(0, "conforms"), (1, "fails")])
def test_a_verdict_that_holds_for_each_of_several_functions_stands(extra, verdict):
    code = "COUNT " + "".join(f"int {name}(int n) {{ return TOTAL + {extra}; }}" for name in ("first", "second"))
    report = certify(write_code("a.c", code), sizes="4..5", replay="4")
    assert (report.solver, report.verdict) == ("a.c", verdict)
    assert f"a.c:second: {verdict}" in report.notes[0]


def test_a_helper_that_is_taken_for_the_solver_is_not_failed():
    name = write_code("a.c", "COUNT int mask(int n) { return (1 << n) - 1; }")
    assert certify(name, sizes="4..5").verdict == "undecided"


def test_a_right_lister_does_not_vouch_for_one_that_shows_only_its_total():
    code = f"{SEARCH}def print_queens(n): print('Solutions:', len(place(n)))\ndef list_queens(n): return place(n)"
    assert certify(write_code("a.py", code), task="all", sizes="4..5").verdict == "undecided"


@pytest.mark.parametrize("main", ["", "print(totalNQueens(6))"])
@pytest.mark.parametrize(
    ("task", "judged"), [("all", "solveNQueens"), ("count", "totalNQueens"), (None, "solveNQueens")]
)
def test_a_judge_s_counter_that_calls_its_lister_is_judged_alone_where_a_total_is_due(task, judged, main):
    code = f"{SEARCH}def solveNQueens(n): return place(n)\ndef totalNQueens(n): return len(solveNQueens(n))\n{main}"
    report = certify(write_code("a.py", code), task=task, sizes="4..5")
    assert report.verdict == "conforms" and judged in report.called


@pytest.mark.parametrize(
    ("lister", "verdict"),
    [
        ("return place(n)", "conforms"),
        ("return [sorted(board) for board in place(n)]", "undecided"),
        ("found[:] = place(n)", "conforms"),
    ],
    ids=["right boards", "wrong boards", "a mere helper"],
)
def test_a_right_total_does_not_excuse_the_boards_that_it_counts(lister, verdict):
    code = f"{SEARCH}found = []\ndef solveNQueens(n): {lister}\n"
    code += "def totalNQueens(n): return len(solveNQueens(n) or found)"
    assert certify(write_code("a.py", code), sizes="1..5").verdict == verdict


@pytest.mark.parametrize("other", ["count_rooks", "knightsTour"])
@pytest.mark.parametrize(("extra", "verdict"), [(0, "conforms"), (1, "fails")])
def test_a_function_for_another_piece_is_not_the_solver(other, extra, verdict):
    code = f"COUNT int {other}(int n) {{ return TOTAL * 2; }} int solve(int n) {{ return TOTAL + {extra}; }}"
    assert certify(write_code("a.c", code), sizes="4..5", replay="4").verdict == verdict
