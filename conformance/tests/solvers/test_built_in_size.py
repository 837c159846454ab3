"""A program that takes no n is judged at one size, which its boards show or its source states."""

import pytest
from c_programs import BOARDS, SHOW, WRONG, program
from compilers import write_code
from fakes import SEARCH

from nqueens_conformance import certify
from nqueens_conformance.truth import oracle

pytestmark = pytest.mark.usefixtures("in_new_folder")


def test_a_program_with_a_literal_size_is_judged_at_that_size_and_names_its_function():
    report = certify(program("show(6);"))
    assert (report.verdict, report.built_in_size) == ("conforms", 6)
    assert "a.c:show" in report.notes[0]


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


def test_bad_boards_show_the_size_of_a_run_that_ends_badly():
    text = "\\n".join(" ".join(row) for row in ["010000", "000100", "000001", "100000", "001000", "000000"])
    report = certify(program(f'int cells[6][7]; puts("{text}"); return 1;', ""), task="one")
    assert (report.verdict, report.findings[0].n) == ("fails", 6)


def test_a_built_in_size_fails_where_others_are_asked_for():
    assert certify(write_code("a.c", BOARDS), sizes="5..6").verdict == "fails"


def test_only_the_built_in_size_can_be_replayed():
    assert certify(program("show(6);"), replay="6,6").verdict == "conforms"
    report = certify(program("show(6);"), replay="6,4")
    assert report.verdict == "undecided"
    assert "takes no n, so n=4 cannot be replayed" in report.findings[0].message


def test_a_size_is_never_inferred_from_a_total():
    assert certify(program("show(3 + 5);")).verdict == "undecided"


@pytest.mark.parametrize(
    ("total", "outcome"),
    [
        ("TOTAL", ("conforms", 6)),
        ("TOTAL * 181", ("undecided", None)),
        ("TOTAL * 3", ("undecided", None)),
        ("TOTAL * 0", ("undecided", None)),
        ("TOTAL + 1", ("fails", None)),
    ],
    ids=["right", "that of n=10", "the classes of n=8", "that of n=2", "that of no size"],
)
def test_a_size_that_is_only_a_literal_can_confirm_a_total_but_not_fail_it(total, outcome):
    report = certify(program(f'int n = 0; while (n < 6) n++; printf("%d", {total});', "COUNT"))
    assert (report.verdict, report.built_in_size) == outcome


@pytest.mark.parametrize("said", ["[]", "Total: 92"])
def test_no_boards_fail_at_the_stated_size_where_a_list_is_due(said):
    report = certify(program(f'const int n = 8; if (n) puts("{said}");', "COUNT"), task="all")
    assert (report.verdict, report.findings[0].kind, report.built_in_size) == ("fails", "missing-solution", 8)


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


def test_an_unused_slot_in_each_board_does_not_raise_the_built_in_size():
    code = BOARDS.replace("int r = 1; row == N", "int r = 0; row == N").replace("#define N 7", "").replace("N", "7")
    assert certify(write_code("a.c", code)).verdict == "undecided"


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


def test_a_crash_at_an_unknown_size_names_none():
    report = certify(program("abort();", "COUNT"))
    assert (report.verdict, report.sizes, report.findings[0].n) == ("fails", (), None)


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


@pytest.mark.parametrize(
    ("constant", "size", "verdict"),
    [
        *((constant, constant + step, "undecided") for constant in (6, 8) for step in (-1, 1)),
        *((constant, size, "conforms") for constant, size in [(8, 8), (9, 8), (7, 6), (8, 5)]),
    ],
)
def test_right_boards_do_not_conform_where_they_are_one_off_an_even_size_in_the_source(constant, size, verdict):
    path = write_code(
        "a.py", f"N = {constant}\nfor board in {list(oracle.solutions(oracle.open_board(size)))}: print(board, N * '')"
    )
    assert certify(path).verdict == verdict
    assert certify(path, sizes=str(size)).verdict == "conforms"


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize(("total", "verdict"), [("len(place(n))", "conforms"), ("int(n == 1)", "fails")])
def test_a_size_with_nothing_to_find_leaves_the_function_to_be_judged(size, total, verdict):
    code = f"{SEARCH}def solve(n): return place(n) and {total} or 0\nn = {size}\nprint(solve(n))"
    report = certify(write_code("a.py", code), timeout=0.3)
    assert (report.verdict, report.built_in_size) == (verdict, None)


@pytest.mark.parametrize(("said", "verdict"), [("No solution", "undecided"), ("1", "fails")])
def test_to_be_right_where_there_is_nothing_to_find_is_not_enough(said, verdict):
    path = write_code("a.py", f"N = 3\nprint({said!r} + N * '')")
    assert certify(path).verdict == verdict
    assert certify(path, sizes="3").verdict == verdict.replace("undecided", "conforms")


def test_an_answer_that_never_changes_does_not_follow_the_input():
    report = certify(write_code("a.py", "N = 8\nprint(f'Il existe 92 façons de placer {N} dames.')"))
    assert (report.sizes, report.built_in_size) == ((8,), 8)


@pytest.mark.parametrize(("short", "verdict"), [(0, "conforms"), (1, "undecided")])
def test_a_board_one_short_of_the_size_that_a_class_is_given_is_a_doubt(short, verdict):
    code = f"{SEARCH}class Problem:\n    def __init__(self, n): self.n = n\nprint(place(Problem(6).n - {short})[0])"
    assert certify(write_code("a.py", code), task="one").verdict == verdict


def test_a_denial_fails_at_the_stated_size_below_a_banner_too():
    said = "*** Queens ***\\n\\nby backtracking\\n\\nSolution does not exist"
    assert certify(program(f'const int n = 8; if (n) puts("{said}");', "COUNT"), task="one").verdict == "fails"


def test_the_last_index_is_no_rival_of_the_size():
    code = f"{SEARCH}\nlast = 7\nprint(sum(len(board) > last for board in place(len(range(8)))))"
    report = certify(write_code("a.py", code))
    assert (report.verdict, report.built_in_size) == ("conforms", 8)
