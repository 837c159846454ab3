"""What a program is given on standard input or as arguments, and what becomes of its prompts."""

import pytest
from c_programs import BOARDS, SHOW, WRONG, program
from compilers import write_code
from fakes import SEARCH

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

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
    "a prompt that says what a name does not": 'int row; printf("How many queens? "); scanf("%d", &row); show(row + 5 - 5);',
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
    "a menu beside n as an argument": 'int n = atoi(argv[1]), method; scanf("%d", &method);'
    " if (method > 3) return 1; show(n);",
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


def test_a_search_that_never_ends_is_not_asking_again_where_the_cases_are_counted():
    body = 'int t, n; scanf("%d", &t); while (t--) { scanf("%d", &n); while (n == 5) {} show(n); }'
    assert certify(program(body), sizes="4..5", timeout=0.3).verdict == "fails"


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


@pytest.mark.parametrize("loop", ["for (int i = 0; i < 3; i++)", "TIMES(3)"])
def test_boards_that_come_again_because_a_read_found_no_input_are_no_repeats(loop):
    code = "#define TIMES(k) for (int i = 0; i < k; i++)\n" + BOARDS.replace("#define N 7", "int N;").replace(
        "q[N]", "q[9]"
    )
    code = code.replace("{ place(1); }", f'{{ int n; {loop} {{ scanf("%d", &n); N = n + 1; place(1); }} }}')
    assert "asks for more input" in certify(write_code("a.c", code), sizes="4..5").findings[0].message


def test_a_count_of_cases_that_is_read_by_a_helper_is_not_taken_for_a_wrong_total():
    helper = 'int next(void) { int x = 0; scanf("%d", &x); return x; }\n'
    report = certify(program("int t = next(); while (t--) show(next());", SHOW + helper), sizes="4..8")
    assert report.verdict == "undecided"


def test_a_program_that_refuses_every_size_has_not_been_understood():
    body = 'if (argv[1][0] != 45) return puts("usage: queens -N=<size>"), 1;'
    assert certify(program(body), sizes="4..8").verdict == "undecided"


def test_right_answers_at_two_sizes_prove_that_what_is_read_is_n():
    body = 'int typed; scanf("%d", &typed); show(typed == 7 ? 8 : typed);'
    assert certify(program(body), sizes="4..7").verdict == "fails"


def test_a_guess_about_the_input_does_not_hide_the_flag_that_fits():
    body = 'int n, more; scanf("%d", &n); scanf("%d", &more); if (n < 4) puts("Hmm"); else show(n);'
    hint = certify(program(body), sizes="2..6").findings[0].hint
    assert hint.startswith("the program reads more")
    assert hint.endswith("pass --sizes 4..6")


@pytest.mark.parametrize(
    "body",
    [
        'if (argc != 3) { puts("Usage: queens N THREADS"); return 0; } if (atoi(argv[2])) show(atoi(argv[1]));',
        "srand(atoi(argv[2])); show(atoi(argv[1]));",
        "char **rest = argv + 1; int n = atoi(*rest++); srand(atoi(*rest)); show(n);",
    ],
)
def test_a_program_that_needs_an_argument_after_n_gets_one(body):
    right, wrong = (certify(program(body, show), sizes="5,6,9") for show in (SHOW, WRONG))
    assert (right.verdict, wrong.verdict) == ("conforms", "undecided")
    assert right.called.endswith("the arguments n 3") and "other choices or further arguments" in right.not_tested


def test_work_that_is_shared_out_with_no_remainder_does_not_conform():
    body = "int threads = atoi(argv[2]); show(atoi(argv[1]) / threads * threads);"
    assert certify(program(body), sizes="4..6").verdict == "undecided"


@pytest.mark.parametrize(("size", "verdict"), [("n", "conforms"), ("n / threads * threads", "undecided")])
def test_an_argument_that_has_a_default_is_left_out_and_then_tried(size, verdict):
    body = f"int n = atoi(argv[1]), threads = argc > 2 ? atoi(argv[2]) : 1; show({size});"
    report = certify(program(body), sizes="5..6")
    assert report.verdict == verdict and report.called.endswith("as its argument")


SECOND_CHOICES = {
    "the total": ("print(len(place(n)))", "conforms"),
    "one board": ("print(*place(n)[:1])", "conforms"),
    "goodbye": ("print('Goodbye')", "conforms"),
    "a wrong total": ("print(len(place(n)) + 2)", "undecided"),
    "a wrong board": ("print([1, 0, *range(2, n)])", "undecided"),
}


@pytest.mark.parametrize(("second", "verdict"), SECOND_CHOICES.values(), ids=SECOND_CHOICES)
def test_what_another_choice_of_a_menu_shows_must_be_right(second, verdict):
    reads = "n = int(input('Size: '))\nchoice = input('1. All  2. Other: ')"
    code = f"{SEARCH}\n{reads}\nif choice == '1': print(*place(n), sep='\\n')\nelse: {second}"
    assert certify(write_code("a.py", code), sizes="4..6").verdict == verdict


@pytest.mark.parametrize(("board", "verdict"), [("place(n)[0]", "conforms"), ("range(n)", "fails")])
def test_one_board_of_each_size_shows_that_n_was_understood(board, verdict):
    code = f"import sys\n{SEARCH}\nn = int(sys.argv[1].split('=')[-1])\nprint(list({board}))"
    assert certify(write_code("a.py", code), task="one", sizes="4..6").verdict == verdict


def test_a_fault_stands_once_right_answers_show_that_further_arguments_are_optional():
    body = "int n = atoi(argv[1]); if (argc > 2) srand(atoi(argv[2])); show(n == 5 ? 6 : n);"
    assert certify(program(body), sizes="4..7").verdict == "fails"


def test_an_animation_in_a_loop_of_questions_is_not_said_to_want_more_input():
    steps = 'for (int step = 0; step < 999; step++) puts("step"), fflush(stdout), usleep(100000);'
    body = f'int n, again = 1; while (again) {{ scanf("%d", &n); {steps} scanf("%d", &again); }}'
    assert "sleeps between its outputs" in certify(program(body), sizes="4", timeout=1).findings[0].message


MENU = """while True:
    print("1) Solve\\n2) Count\\n3) Exit")
    choice = input("Choice: ")
    if choice == "3": break
"""


@pytest.mark.parametrize(("reset", "verdict"), [("boards = []", "conforms"), ("pass", "undecided")])
def test_a_menu_that_comes_back_is_given_a_second_size(reset, verdict):
    body = (
        f"    n = int(input('Size: '))\n    {reset}\n    boards += place(n)\n    for board in boards: print(*board)\n"
    )
    report = certify(write_code("a.py", f"{SEARCH}boards = []\n{MENU}{body}"), task="all", sizes="4..6")
    assert report.verdict == verdict


@pytest.mark.parametrize(("lost", "verdict"), [(0, "conforms"), (1, "undecided")])
def test_the_total_of_another_choice_is_held_to_the_size_of_the_boards(lost, verdict):
    show = "    for board in boards * (choice == '1'): print(*board)\n"
    count = f"    if choice == '2': print('Total solutions:', len(boards) - {lost})\n"
    report = certify(write_code("a.py", f"{SEARCH}N = 6\nboards = place(N)\n{MENU}{show}{count}"), task="all")
    assert report.verdict == verdict
