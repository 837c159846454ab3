"""Each language but Python: what is said when its code does not build, crashes or goes out of bounds."""

import sys

import pytest
from compilers import write_code

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

BROKEN = {
    "broken.c": "int main(void) {\n\n    return nothing;\n}",
    "broken.cpp": "int main() {\n\n    return nothing;\n}",
    "broken.java": "public class Other {\n\n    int totalNQueens(int n) { return nothing; }\n}",
    "broken.go": "// No package.\n\nfunc totalNQueens(n int) int { return nothing }",
    "broken.rs": "impl Solution {\n\n    fn total_n_queens(n: i32) -> i32 { nothing }\n}",
    "broken.js": "// No solver can be found in this.\n\nlet = = 1;",
}

LACKING = {
    "turbo.c": ("#include <conio.h>\nint main(void) { getch(); }", "conio.h"),
    "course.java": ("import edu.course.Out;\nclass A { public static void main(String[] a) {} }", "edu.course"),
    "random.rs": ("use rand::Rng;\nfn main() {}", "rand"),
    "typed.js": ('const ask = require("no-such-prompt"); console.log(ask());', "no-such-prompt"),
}

CRASHING = {
    "crash.java": (
        "public class Main { public static void main(String[] a) {\n\n    a[9] = null; } }",
        "ArrayIndexOutOfBoundsException",
    ),
    "crash.go": ('package main\nfunc main() {\n    panic("the first line") }', "the first line"),
    "crash.rs": ('fn main() {\n\n    panic!("n must be at least 4"); }', "n must be at least 4"),
    "crash.js": ("function down() {\n\n    return down() + 1; }\nconsole.log(down());", "Maximum call stack"),
}


READING_A_FILE = {
    "input.js": 'const name = "n" + ".txt"; console.log(require("fs").readFileSync(name));',
    "input.java": "class A { public static void main(String[] a) throws Exception {"
    ' java.nio.file.Files.readString(java.nio.file.Path.of("n.txt")); } }',
    "input.rs": 'fn main() { println!("{}", std::fs::read_to_string("n.txt").unwrap()); }',
}


@pytest.mark.parametrize("name", READING_A_FILE)
def test_a_program_is_not_failed_for_an_input_file_that_it_was_not_given(name):
    report = certify(write_code(name, READING_A_FILE[name]))
    assert report.verdict == "undecided"
    assert "opens a file" in report.findings[0].message


@pytest.mark.parametrize("name", BROKEN)
def test_code_that_does_not_build_fails_at_the_users_own_line(name):
    report = certify(write_code(name, BROKEN[name]))
    (finding,) = report.findings
    assert (report.verdict, finding.kind) == ("fails", "does-not-build")
    assert finding.message.startswith(f"{name}:3: ")


@pytest.mark.parametrize("name", LACKING)
def test_a_missing_package_is_named_and_is_no_failure(name):
    code, package = LACKING[name]
    report = certify(write_code(name, code), sizes="4")
    assert report.verdict == "undecided"
    assert package in report.findings[0].message


@pytest.mark.parametrize("name", CRASHING)
def test_a_crash_is_told_by_its_error_and_the_users_own_line(name):
    code, error = CRASHING[name]
    (finding,) = certify(write_code(name, code), sizes="4").findings
    assert finding.kind == "crashed"
    assert f"{name}:3" in finding.message and error in finding.message
    assert not [line for line in finding.excerpt if "nqueens-" in line or "Picked up" in line]


@pytest.mark.parametrize(
    ("name", "code", "n"),
    [
        ("array.c", "COUNT int row[5];\nint totalNQueens(int n) {\nrow[n] = 1;\nreturn TOTAL; }", 5),
        ("heap.c", "COUNT int totalNQueens(int n) { char *row = malloc(5);\nrow[n] = 1;\nreturn TOTAL; }", 5),
        ("climb.c", "COUNT int row[9];\nint totalNQueens(int n) {\nrow[n] = 1;\nreturn TOTAL; }", 9),
        ("pointer.c", "COUNT int totalNQueens(int n) { int rows[9], *row = rows;\nrow[n] = 1;\nreturn TOTAL; }", 9),
        ("bits.cpp", "COUNT int totalNQueens(int n) { vector<bool> row(5);\nrow[n] = 1;\nreturn TOTAL; }", 5),
    ],
)
def test_an_access_out_of_bounds_fails_even_though_the_answers_are_right(name, code, n):
    (finding,) = certify(write_code(name, code), sizes=[4, n], replay="4").findings
    with open(name) as file:
        line = file.read().splitlines().index("row[n] = 1;") + 1
    assert (finding.clause, finding.n, finding.excerpt) == ("accesses-in-bounds", n, ("row[n] = 1;",))
    assert f"{name}:{line}" in finding.message


def test_an_err_may_say_that_there_is_no_solution():
    code = 'COUNT pub fn total(n: i32) -> Result<i32, String> { match TOTAL { 0 => Err("no solution".into()), k => Ok(k) } }'
    assert certify(write_code("a.rs", code), sizes="2..5").verdict == "conforms"


def test_a_program_may_wait_for_a_key_after_it_has_answered():
    main = "int n = new java.util.Scanner(System.in).nextInt(); System.out.println(TOTAL); System.in.read();"
    code = f"class A {{ COUNT public static void main(String[] a) throws Exception {{ {main} }} }}"
    assert certify(write_code("a.java", code), sizes="4..5").verdict == "conforms"


def test_an_array_at_the_end_of_a_struct_is_checked_too():
    code = "COUNT struct { long a; char row[4]; } s, *p = &s; int totalNQueens(int n) { (&p)[0]->row[n] = 1; return TOTAL; }"
    assert certify(write_code("a.c", code), sizes="4").findings[0].clause == "accesses-in-bounds"


def test_a_built_in_size_must_be_right_when_optimised_too():
    code = '#ifdef __OPTIMIZE__\n#define MORE 1\n#else\n#define MORE 0\n#endif\nCOUNT int main() { int n = 6; printf("%d", TOTAL + MORE); }'
    assert certify(write_code("a.c", code)).findings[0].clause == "runs-agree"


def test_a_name_that_clashes_with_our_driver_is_no_failure():
    code = "int strtok; int totalNQueens(int n) { return strtok; }"
    assert certify(write_code("a.c", code), sizes="4").verdict == "undecided"


def test_a_syntax_error_in_a_command_is_no_refusal():
    (finding,) = certify(["sh", "-c", "echo 'n must be at least 5' >&2\nfi"], sizes="4").findings
    assert finding.kind == "crashed"


def test_a_command_that_misses_its_argument_is_told_to_take_one():
    (finding,) = certify([sys.executable, write_code("a.py", "import sys\nn = sys.argv[1]")], sizes="4").findings
    assert "{n}" in finding.hint


def test_a_solver_that_takes_new_memory_for_zero_fails():
    code = "COUNT int totalNQueens(int n) { int *total = malloc(sizeof(int)); return *total += TOTAL; }"
    assert certify(write_code("a.c", code), sizes="4", replay="4").verdict == "fails"


@pytest.mark.parametrize(
    ("name", "seed"), [("a.c", "time(NULL)"), ("a.c", "(time(&now), now)"), ("a.cpp", "::time(0)")]
)
def test_a_seed_from_the_clock_differs_from_run_to_run(name, seed):
    code = """#include <stdio.h>
    #include <stdlib.h>
    #include <time.h>
    int main(void) { time_t now; srand(SEED); int r = rand() % 8;
    puts(r == 0 ? "1 3 2 0" : r % 2 ? "1 3 0 2" : "2 0 3 1"); }"""
    report = certify(write_code(name, code.replace("SEED", seed)), task="one", sizes=4, repeat=200)
    assert report.verdict == "fails"
    assert "failed in 200" not in repr(report)


def test_the_clock_is_not_set_back_where_it_is_compared_with_another():
    code = """COUNT #include <time.h>
    int totalNQueens(int n) { struct timespec now; clock_gettime(CLOCK_REALTIME, &now); srand(time(0));
        return now.tv_sec - time(0) > 5 ? 0 : TOTAL; }"""
    assert certify(write_code("a.c", code), sizes="4..5", replay="4").verdict == "conforms"


WRAPS = "let zero = std::hint::black_box(0usize); let _ = std::hint::black_box(zero - 1 + 1);"


@pytest.mark.parametrize(
    ("code", "flags", "verdict"),
    [
        ('fn main() { let n = 6; WRAPS println!("{}", TOTAL); }', "", "undecided"),
        ('fn main() { let n = 6; WRAPS println!("{}", TOTAL + 1); }', "", "fails"),
        ('fn main() { let n = 6; WRAPS println!("{}", TOTAL); }', "-Coverflow-checks=off", "conforms"),
        ('fn main() { let n = 6; WRAPS println!("{}", TOTAL); }', "-Coverflow-checks=on", "fails"),
        ("fn solve(n: i32) -> i32 { WRAPS TOTAL }", "", "undecided"),
        ("impl Solution { fn total_n_queens(n: i32) -> i32 { WRAPS TOTAL } }", "", "conforms"),
    ],
)
def test_rust_that_is_right_only_where_arithmetic_wraps(code, flags, verdict, monkeypatch):
    monkeypatch.setenv("RUSTFLAGS", flags)
    assert certify(write_code("a.rs", f"COUNT {code.replace('WRAPS', WRAPS)}"), sizes="6").verdict == verdict
