"""The rules that find the solver in a file. They are the same for every language, and C builds fastest."""

import pytest
from compilers import write_code

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

SHOW = 'COUNT void show(int n) { printf("%d\\n", TOTAL); }\n'
WRONG = SHOW.replace("TOTAL", "TOTAL + 1")
BOARDS = """#include <stdio.h>
#include <stdlib.h>
#define N 7
int q[N];
void place(int row) {
    for (int r = 1; row == N && r < N; r++) printf(r < N - 1 ? "%d " : "%d\\n", q[r]);
    for (int c = 1; row < N && c < N; c++) {
        int safe = 1;
        for (int r = 1; r < row; r++) safe &= q[r] != c && abs(q[r] - c) != row - r;
        if (safe) q[row] = c, place(row + 1);
    }
}
int main(void) { place(1); }
"""
READING_N = {
    "streams that are tied to files": 'int n; freopen("in", "r", stdin); freopen("out", "w", stdout); scanf("%d", &n); show(n);',
    "a count of cases": 'int t, n; scanf("%d", &t); while (t--) { scanf("%d", &n); show(n); }',
    "queries ended by 0": 'int n; while (scanf("%d", &n) && n) show(n);',
    "queries ended by 0, after a comma": 'int n; while (scanf("%d", &n), n) show(n);',
    "queries ended by any n below 1": 'int n; for (;;) { scanf("%d", &n); if (n <= 0) break; show(n); }',
    "queries ended by -1": 'int n; for (;;) { scanf("%d", &n); if (n == -1) break; show(n); }',
    "n again until it is positive": 'int n; scanf("%d", &n); while (n < 1) scanf("%d", &n); show(n);',
    "a pause before and after": 'int n; getchar(); scanf("%d", &n); show(n); getchar();',
    "a contest's": '\n#ifndef ONLINE_JUDGE\nfclose(stdin);\n#endif\nint n = 0; scanf("%d", &n); show(n);',
    "both the queens and the size": 'int queens, size; scanf("%d", &queens); scanf("%d", &size); show(size);',
    "an option": 'int n = 8; while (getopt(argc, argv, "vn:") == 110) n = atoi(optarg); show(n);',
}
ASKING_QUESTIONS = {
    "a menu that comes back": 'int choice, n; for (;;) { puts("1. Solve, 3. Exit"); scanf("%d", &choice);'
    ' if (choice == 3) break; scanf("%d", &n); show(n); }',
    "a menu with its items in one string": 'int c, n; do { puts("1) Solve\\n2) Help\\n0) Quit"); scanf("%d", &c);'
    ' if (c == 1) scanf("%d", &n), show(n); } while (c);',
    "a menu whose loop names the last choice": 'int c, n; do { puts("1. Hitung 4. Keluar"); scanf("%d", &c);'
    ' if (c == 1) scanf("%d", &n), show(n); } while (c != 4);',
    "a menu with a case that exits": 'int c, n; for (;;) { scanf("%d", &c); switch (c) {'
    ' case 1: scanf("%d", &n); show(n); break; case 2: break; case 3: puts("Bye"); exit(0); } }',
    "a key to leave": 'int n; char key = 0; while (key != 120) { scanf("%d", &n); show(n); puts("Enter x to exit");'
    ' scanf(" %c", &key); }',
    "whether to go on": 'int n; char key = 0; while (key != 110) { scanf("%d", &n); show(n); puts("More? (y/n)");'
    ' scanf(" %c", &key); }',
    "whether to show it": 'int n; char key; scanf("%d", &n); puts("Show? (y/n)"); scanf(" %c", &key);'
    " if (key == 121) show(n);",
}
READING_MORE = {
    "a menu": 'int choice, n; scanf("%d", &choice); if (choice == 2 && scanf("%d", &n)) show(n); else puts("0");',
    "a second argument": "show(atoi(argv[1]) / atoi(argv[2]));",
    "the first queen's column": 'const int size = 8; int column; scanf("%d", &column); show(size);',
    "which board to show": 'int index; scanf("%d", &index); show(3 + 5);',
    "the environment": 'int n = getenv("N") ? atoi(getenv("N")) : 8; show(n);',
    "a file in another folder": 'int n = 8; FILE *f = fopen("in/n.txt", "r"); if (f) fscanf(f, "%d", &n); show(n);',
}


def program(body, show=SHOW):
    return write_code("a.c", f"#include <unistd.h>\n{show}int main(int argc, char **argv) {{ {body} }}")


@pytest.mark.parametrize("shape", READING_N)
def test_a_program_is_fed_what_it_asks_for_and_judged_by_its_answers(shape):
    verdicts = [certify(program(READING_N[shape], show), sizes="5..6").verdict for show in (SHOW, WRONG)]
    assert verdicts == ["conforms", "fails"]


@pytest.mark.parametrize("shape", ASKING_QUESTIONS)
def test_a_program_that_asks_more_is_given_the_usual_answers_and_is_not_failed_on_them(shape):
    verdicts = [certify(program(ASKING_QUESTIONS[shape], show), sizes="5..6").verdict for show in (SHOW, WRONG)]
    assert verdicts == ["conforms", "undecided"]


@pytest.mark.parametrize("shape", READING_MORE)
def test_a_program_that_reads_something_else_is_not_failed(shape):
    assert certify(program(READING_MORE[shape]), sizes="5..6").verdict == "undecided"


@pytest.mark.parametrize(
    ("refused", "sizes", "verdict"),
    [("n < 4", "1..5", "fails"), ("n == 3", "3..5", "undecided"), ("n", "4..5", "undecided")],
)
def test_to_ask_for_another_size_is_a_fault_where_there_are_solutions_and_some_size_is_taken(refused, sizes, verdict):
    body = f'int n; do scanf("%d", &n); while ({refused}); show(n);'
    assert certify(program(body), sizes=sizes, timeout=0.3).verdict == verdict


def test_a_program_that_reads_only_a_menu_is_judged_at_its_built_in_size():
    body = 'int choice; do { scanf("%d", &choice); if (choice == 1) show(6); } while (choice != 2);'
    right, wrong = (certify(program(body, show)) for show in (SHOW, WRONG))
    assert (right.verdict, right.built_in_size, wrong.verdict) == ("conforms", 6, "undecided")


@pytest.mark.parametrize(
    "code",
    [
        '#include <unistd.h>\nint main(void) { char line[9] = ""; read(0, line, 8); show(atoi(line)); }',
        'void start(void) { int n; scanf("%d", &n); printf("%d", TOTAL + (n == 7) * EXTRA); }',
    ],
)
def test_n_goes_to_standard_input_where_the_answer_is_seen_to_follow_it(code):
    show = 'COUNT #define show(size) { int n = size; printf("%d", TOTAL + (n == 7) * EXTRA); }\n'
    right, wrong = (certify(write_code("a.c", (show + code).replace("EXTRA", extra))) for extra in "01")
    assert (right.verdict, wrong.verdict, wrong.findings[0].n) == ("conforms", "fails", 7)
    assert right.called.endswith("with n on standard input")


@pytest.mark.parametrize("prompt", ["Jumlah ratu", "No solution exists below four.\\nSize"])
def test_what_is_printed_before_n_is_read_is_no_part_of_the_answer(prompt):
    body = f'int n; printf("{prompt}"); scanf("%d", &n); show(n);'
    assert [certify(program(body, show), sizes="1..6").verdict for show in (SHOW, WRONG)] == ["conforms", "fails"]


def test_a_total_that_is_printed_before_n_is_read_is_still_judged():
    body = 'int n; puts("Total solutions: 92"); scanf("%d", &n); show(n);'
    assert certify(program(body), sizes="4..6").verdict != "conforms"


def test_a_function_that_reads_n_and_ignores_it_does_not_conform_at_a_built_in_size():
    code = 'COUNT void start(void) { int size, n = 8; scanf("%d", &size); printf("%d", TOTAL); }'
    assert certify(write_code("a.c", code)).verdict == "undecided"


def test_a_program_that_wants_n_before_its_board_is_not_failed():
    assert certify(program('int n = 0; scanf("%d", &n); show(n);'), task="blocked", sizes=5).verdict == "undecided"


def test_a_program_that_takes_n_and_ignores_it_fails():
    assert certify(program('int n; scanf("%d", &n); show(8);'), sizes="5..6").verdict == "fails"


@pytest.mark.parametrize("task", ["all", "count", "one"])
@pytest.mark.parametrize("prompt", ["", "Enter n: ", "Jumlah ratu?"])
def test_a_program_that_prints_no_more_than_its_prompt_at_any_size_fails(prompt, task):
    report = certify(program(f'int n; printf("{prompt}"); scanf("%d", &n);'), task=task, sizes="4..6")
    assert (report.verdict, report.findings[0].n) == ("fails", 4)


def test_a_program_that_may_put_its_answer_elsewhere_is_not_failed_for_its_silence():
    body = 'int n; scanf("%d", &n); fprintf(stderr, "%d", TOTAL);'
    assert certify(program(body), sizes="4..6").verdict == "undecided"


@pytest.mark.parametrize(("said", "verdict"), [("", "fails"), ("Kullanim: a --boyut N", "undecided")])
def test_what_a_program_says_to_every_argument_may_be_its_usage(said, verdict):
    assert certify(program(f'if (atoi(argv[1])) printf("{said}");'), sizes="4..6").verdict == verdict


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


@pytest.mark.parametrize("loop", ["for (int i = 0; i < 3; i++)", "TIMES(3)"])
def test_boards_that_come_again_because_a_read_found_no_input_are_no_repeats(loop):
    code = "#define TIMES(k) for (int i = 0; i < k; i++)\n" + BOARDS.replace("#define N 7", "int N;").replace(
        "q[N]", "q[9]"
    )
    code = code.replace("{ place(1); }", f'{{ int n; {loop} {{ scanf("%d", &n); N = n + 1; place(1); }} }}')
    assert "asks for more input" in certify(write_code("a.c", code), sizes="4..5").findings[0].message


def test_an_unused_slot_in_each_board_does_not_raise_the_built_in_size():
    code = BOARDS.replace("int r = 1; row == N", "int r = 0; row == N").replace("#define N 7", "").replace("N", "7")
    assert certify(write_code("a.c", code)).verdict == "undecided"


def test_a_count_of_cases_that_is_read_by_a_helper_is_not_taken_for_a_wrong_total():
    helper = 'int next(void) { int x = 0; scanf("%d", &x); return x; }\n'
    report = certify(program("int t = next(); while (t--) show(next());", SHOW + helper), sizes="4..8")
    assert report.verdict == "undecided"


@pytest.mark.parametrize(("between", "verdict"), [("", "fails"), ("sum = 0;", "conforms")])
def test_printing_a_total_between_two_calls_does_not_reset_it(between, verdict):
    body = f'add(4); printf("%d", sum); {between} add(6); printf("%d", sum);'
    assert (
        certify(program(body, "COUNT int sum; int add(int n) { return sum += TOTAL; }"), sizes="4..6").verdict
        == verdict
    )


def test_a_program_that_refuses_every_size_has_not_been_understood():
    body = 'if (argv[1][0] != 45) return puts("usage: queens -N=<size>"), 1;'
    assert certify(program(body), sizes="4..8").verdict == "undecided"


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


def test_right_answers_at_two_sizes_prove_that_what_is_read_is_n():
    body = 'int typed; scanf("%d", &typed); show(typed == 7 ? 8 : typed);'
    assert certify(program(body), sizes="4..7").verdict == "fails"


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


def test_a_guess_about_the_input_does_not_hide_the_flag_that_fits():
    body = 'int n, more; scanf("%d", &n); scanf("%d", &more); if (n < 4) puts("Hmm"); else show(n);'
    hint = certify(program(body), sizes="2..6").findings[0].hint
    assert hint.startswith("the program reads more")
    assert hint.endswith("pass --sizes 4..6")
