"""The rules that find the solver in a file, and its built-in size. They are the same for every language."""

import pytest
from c_programs import BOARDS, SHOW, WRONG, program
from compilers import write_code

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")


def test_a_program_with_a_literal_size_is_judged_at_that_size_and_names_its_function():
    report = certify(program("show(6);"))
    assert (report.verdict, report.built_in_size) == ("conforms", 6)
    assert "a.c:show" in report.notes[0]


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


def test_the_boards_show_the_size_even_where_a_constant_holds_another_number():
    report = certify(write_code("a.c", BOARDS))
    assert (report.verdict, report.built_in_size) == ("conforms", 6)


@pytest.mark.parametrize(
    ("rows", "task", "verdict"),
    [
        ("010000 000100 000001 100000 001000 000000", "one", "fails"),
        (
            "010000 000100 000001 100000 001000 000010  " + "0100000 000100 000001 100000 001000 000010  " * 3,
            "all",
            "fails",
        ),
        ("000000 010000 000100 000001 001000 000010", "one", "undecided"),
        ("01000 00010 10000 00100 00000", "one", "undecided"),
    ],
    ids=["a queen is missing", "few are whole", "row 0 is not used", "the source has no such number"],
)
def test_bad_boards_show_a_size_that_the_source_spells_out(rows, task, verdict):
    text = "\\n".join(" ".join(row) for row in rows.split(" "))
    report = certify(program(f'int cells[6][7]; puts("{text}");', ""), task=task)
    assert (report.verdict, report.built_in_size) == (verdict, 6 if verdict == "fails" else None)


def test_a_built_in_size_fails_where_others_are_asked_for():
    assert certify(write_code("a.c", BOARDS), sizes="5..6").verdict == "fails"


def test_a_size_is_never_inferred_from_a_total():
    assert certify(program("show(3 + 5);")).verdict == "undecided"


def test_a_size_that_is_only_a_literal_can_confirm_a_total_but_not_fail_it():
    body = 'int n = 0; while (n < 6) n++; printf("%d", TOTAL + EXTRA);'
    reports = [certify(program(body.replace("EXTRA", extra), "COUNT")) for extra in "01"]
    assert [(each.verdict, each.built_in_size) for each in reports] == [("conforms", 6), ("undecided", None)]


@pytest.mark.parametrize("said", ["0", "No solution"])
def test_a_denial_fails_at_the_stated_size(said):
    report = certify(program(f'const int n = 8; if (n) puts("{said}");', "COUNT"), task="one")
    assert (report.verdict, report.built_in_size) == ("fails", 8)


@pytest.mark.parametrize(("size", "verdict"), [(8, "fails"), (20, "undecided")])
def test_only_a_small_built_in_size_must_end_in_time(size, verdict):
    assert certify(program(f"const int n = {size}; while (n) {{}}", "COUNT"), timeout=0.2).verdict == verdict


def test_a_total_of_0_fails_at_the_size_that_is_passed_to_the_solver():
    report = certify(program('printf("%d", solve(4));', "COUNT int solve(int n) { return TOTAL * 0; }"))
    assert (report.verdict, report.built_in_size) == ("fails", 4)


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


def test_an_unused_slot_in_each_board_does_not_raise_the_built_in_size():
    code = BOARDS.replace("int r = 1; row == N", "int r = 0; row == N").replace("#define N 7", "").replace("N", "7")
    assert certify(write_code("a.c", code)).verdict == "undecided"


@pytest.mark.parametrize(("between", "verdict"), [("", "fails"), ("sum = 0;", "conforms")])
def test_printing_a_total_between_two_calls_does_not_reset_it(between, verdict):
    body = f'add(4); printf("%d", sum); {between} add(6); printf("%d", sum);'
    assert (
        certify(program(body, "COUNT int sum; int add(int n) { return sum += TOTAL; }"), sizes="4..6").verdict
        == verdict
    )


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("const int n = 6;", "fails"),
        ("const int n = 3;", "undecided"),
        ('const int n = 6; fputs("4", stderr);', "undecided"),
    ],
)
def test_a_program_that_says_nothing_at_all_fails_where_there_are_solutions(body, verdict):
    assert certify(program(f"{body} TOTAL;", "COUNT")).verdict == verdict


@pytest.mark.parametrize(("extra", "verdict"), [(0, "conforms"), (1, "undecided")])
def test_several_functions_that_may_be_helpers_can_conform_but_not_fail(extra, verdict):
    code = "".join(f"int {name}(int given) {{ int n = given; return TOTAL + {extra}; }}" for name in ("one", "other"))
    assert certify(write_code("a.c", f"COUNT {code}"), sizes="4..5", replay="4").verdict == verdict


def test_a_crash_at_an_unknown_size_names_none():
    report = certify(program("abort();", "COUNT"))
    assert (report.verdict, report.sizes, report.findings[0].n) == ("fails", (), None)


@pytest.mark.parametrize("body", ['puts("Hello, world!");', "", 'if (queens(6) == 4) puts("passed");'])
def test_a_program_that_shows_no_answer_leaves_its_function_to_be_judged(body):
    functions = [f"COUNT int queens(int n) {{ return TOTAL + {extra}; }}" for extra in ("0", "(n == 5)")]
    assert [certify(program(body, each), replay="4").verdict for each in functions] == ["conforms", "fails"]


def test_a_function_in_a_loop_over_sizes_is_judged_at_those_sizes():
    show = 'COUNT int kept[10]; void show(int n) { printf("%d", kept[n] = n < 4 ? 7 : TOTAL); }'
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


def test_a_total_that_is_right_for_no_size_fails_at_the_stated_one():
    report = certify(program("show(6);", WRONG))
    assert (report.verdict, report.findings[0].n) == ("fails", 6)


def test_the_total_of_another_size_fails_only_once_its_size_is_confirmed():
    name = program("show(6);", SHOW.replace("printf", "n--, printf"))
    assert [certify(name).verdict, certify(name, sizes="6").verdict] == ["undecided", "fails"]


def test_resize_sets_the_constant_in_a_copy():
    code = '#define SIZE 6 // of the board\nCOUNT int main(void) { int n = SIZE + 0; printf("%d", TOTAL); }'
    name = write_code("a.c", code)
    assert "--resize SIZE" in certify(name).notes[0]
    assert certify(name, resize="SIZE", sizes="4..5").verdict == "conforms"
    assert "SIZE" in certify(name, resize="OTHER").findings[0].message
    with open(name) as file:
        assert "SIZE 6" in file.read()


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
