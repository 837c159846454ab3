"""A folder as its author left it: with tests, several programs, and headers where a makefile finds them."""

import pytest
from compilers import write_code
from fakes import SEARCH

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

RIGHT = SEARCH + "print(len(place(int(input()))))"
WRONG = SEARCH + "print(len(place(int(input()))) + 1)"


def judged(files, solver="p"):
    for name, code in files.items():
        write_code(f"p/{name}", code)
    return certify(solver, sizes="5..6")


@pytest.mark.parametrize(
    ("one", "other", "verdict"),
    [(RIGHT, RIGHT, "conforms"), (WRONG, WRONG, "fails"), (RIGHT, WRONG, "undecided"), (WRONG, RIGHT, "undecided")],
)
def test_a_verdict_must_hold_for_each_program(one, other, verdict):
    assert judged({"main.py": one, "old/other.py": other}).verdict == verdict


def test_one_program_may_be_named_as_the_report_says():
    report = judged({"a.py": RIGHT, "old/b c.py": WRONG})
    assert (
        certify(report.findings[0].message.rpartition(" as ")[2].replace("FILE", "a.py"), sizes="5").verdict
        == "conforms"
    )
    wrong = certify("p:old/b c.py", sizes="5")
    assert wrong.verdict == "fails" and wrong.findings[0].reproduce.endswith("'p:old/b c.py'")


@pytest.mark.parametrize("solver", ["p:queens.py", "p:./queens.py", "p:queens.py:solve"])
def test_a_named_file_settles_the_language_and_needs_no_main_program(solver):
    files = {"queens.py": SEARCH + "def solve(n): return place(n)", "app.py": WRONG, "plot.js": "console.log(1)"}
    assert judged(files, solver).verdict == "conforms"


def test_a_named_file_must_lie_in_the_folder():
    write_code("outside.py", RIGHT)
    assert "not among the sources" in judged({"a.py": RIGHT}, "p:../outside.py").findings[0].message


@pytest.mark.parametrize("name", ["test.py", "test_queens.py", "queens-test.py", "QueensTest.py", "bench/main.py"])
@pytest.mark.parametrize(("code", "verdict"), [(RIGHT, "conforms"), (WRONG, "fails")])
def test_a_test_is_left_out_and_the_report_says_so(name, code, verdict):
    report = judged({"queens.py": code, name: "print(1 + 1, 'tests passed')"})
    assert report.verdict == verdict and f"any program in {name}" in report.not_tested


@pytest.mark.parametrize("name", ["fastest.py", "Latest.py", "contest.py", "Tester.py"])
def test_a_name_with_those_letters_is_no_test(name):
    assert judged({"queens.py": RIGHT, name: WRONG}).verdict == "undecided"


JAVA_MAIN = (
    "class Main { public static void main(String[] words) { int n = Integer.parseInt(words[0]);"
    " System.out.println(Search.total(new Board(n).size)); } }"
)
JAVA_BOARD = (
    "class Board { int size; Board(int size) { this.size = size; }"
    " public static void main(String[] words) { System.out.println(new Board(3).size); } }"
)


@pytest.mark.parametrize(
    ("own_main", "verdict"),
    [("", "conforms"), ("public static void main(String[] words) { System.out.println(total(6) + 1); }", "undecided")],
)
def test_the_main_program_of_a_helper_class_counts_only_if_it_searches(own_main, verdict):
    search = f"class Search {{ COUNT static int total(int n) {{ return TOTAL; }} {own_main} }}"
    assert judged({"Main.java": JAVA_MAIN, "Board.java": JAVA_BOARD, "Search.java": search}).verdict == verdict


C_MAIN = '#include <stdio.h>\n#include HEADER\nint main(void) { int n; scanf("%d", &n); printf("%d", total(n)EXTRA); }'


@pytest.mark.parametrize("header", ["<queens.h>", '"queens.h"', '"includes/queens.h"', "<includes/queens.h>"])
@pytest.mark.parametrize(("extra", "verdict"), [("", "conforms"), (" + 1", "undecided")])
def test_programs_share_the_headers_and_code_of_their_folder(header, extra, verdict):
    main = C_MAIN.replace("HEADER", header)
    files = {
        "one/main.c": main.replace("EXTRA", ""),
        "other/main.c": main.replace("EXTRA", extra),
        "includes/queens.h": "int total(int n);",
        "includes/stdio.h": "#error not the system's",
        "search.c": "COUNT int total(int n) { return TOTAL; }",
    }
    assert judged(files).verdict == verdict


@pytest.mark.parametrize("path", ["./search", "example.org/ada/queens/search"])
def test_go_with_no_module_finds_its_own_packages(path):
    files = {
        "main.go": f'package main\nimport ("fmt"; "{path}")\nfunc main() {{ var n int; fmt.Scan(&n); fmt.Println(search.Total(n)) }}',
        "search/search.go": "package search\nCOUNT\nfunc Total(n int) int { return TOTAL }",
    }
    assert judged(files).verdict == "conforms"


RUST_MAIN = (
    'COUNT fn main() { let n: i32 = std::env::args().nth(1).unwrap().parse().unwrap(); println!("{}", TOTAL + EXTRA); }'
)


@pytest.mark.parametrize(("other", "verdict"), [("src/old.rs", "conforms"), ("src/bin/a.rs", "undecided")])
def test_the_programs_of_a_crate_are_those_that_cargo_builds(other, verdict):
    files = {
        "Cargo.toml": '[package]\nname = "queens"\nversion = "0.1.0"\nedition = "2021"\n',
        "src/main.rs": RUST_MAIN.replace("EXTRA", "0"),
        other: RUST_MAIN.replace("EXTRA", "1"),
    }
    assert judged(files).verdict == verdict
    assert certify("p:src/main.rs", sizes="5").verdict == "conforms"


def test_a_packaging_script_is_no_program():
    files = {"queens.py": SEARCH + "def solve(n): return place(n)", "setup.py": "import setuptools\nsetuptools.setup()"}
    assert judged(files).verdict == "conforms"


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("import subprocess\nfor n in range(9): print(subprocess.run(['./queens', str(n)]))", "conforms"),
        ("import matplotlib.pyplot as plt\ndef draw(rows): plt.plot(rows)\nprint(draw([1]))", "conforms"),
        (WRONG, "undecided"),
        ("def climb(n): return list(range(n))\nprint(climb(int(input())))", "undecided"),
    ],
    ids=["it times", "it plots", "it searches", "it may search with no recursion"],
)
def test_a_script_in_another_language_is_left_out_if_it_is_no_solver(script, verdict):
    report = judged(
        {"queens.c": 'COUNT int main(void) { int n; scanf("%d", &n); printf("%d", TOTAL); }', "a.py": script}
    )
    assert report.verdict == verdict and ("any program in a.py" in report.not_tested) == (verdict == "conforms")


def java_solver(total):
    return f"public class Solver {{ COUNT static int solve(int n) {{ return {total}; }} }}"


@pytest.mark.parametrize(
    ("right", "wrong", "verdict"),
    [
        ("Solver.java", "Solver_old.java", "conforms"),
        ("Solver_old.java", "Solver.java", "fails"),
        ("Solver.java", "old/Solver.java", "conforms"),
        ("old/Solver.java", "Solver.java", "fails"),
        ("Solver_1.java", "Solver_2.java", "undecided"),
    ],
)
def test_an_old_copy_of_a_java_class_does_not_stand_in_for_it(right, wrong, verdict):
    main = "class Main { public static void main(String[] a) { System.out.println(Solver.solve(Integer.valueOf(a[0]))); } }"
    assert judged({"Main.java": main, right: java_solver("TOTAL"), wrong: java_solver("1")}).verdict == verdict


@pytest.mark.parametrize(("defined", "verdict"), [("solve", "undecided"), ("other", "fails")])
def test_a_c_file_is_not_failed_for_a_function_that_lies_beside_it(defined, verdict):
    main = '#include <stdio.h>\nint solve(int); int main() { int n; scanf("%d", &n); printf("%d", solve(n)); }'
    files = {"main.c": main, "search.c": f"COUNT int {defined}(int n) {{ return TOTAL; }}"}
    assert judged(files, "p/main.c").verdict == verdict


def test_a_go_file_may_use_a_neighbour_of_any_name():
    main = 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(TOTAL) }'
    assert judged({"main.go": main, "solver.go": "package main\nCOUNT"}, "p/main.go").verdict == "conforms"


@pytest.mark.parametrize(("given", "passed", "is_right"), [("", "", True), ("c int", "0", False)])
def test_go_is_not_failed_for_loops_that_are_older_than_its_module(given, passed, is_right):
    code = f"""package main
COUNT
func totalNQueens(n int) (total int) {{
    start, totals := make(chan bool), make(chan int)
    for c := 0; c < n; c++ {{
        go func({given}) {{ <-start; totals <- count(1<<n-1, 1<<c, 1<<c<<1, 1<<c>>1) }}({passed})
    }}
    close(start)
    for c := 0; c < n; c++ {{ total += <-totals }}
    return total
}}"""
    assert (judged({"go.mod": "module queens\ngo 1.99\n", "a.go": code}).verdict != "fails") == is_right
