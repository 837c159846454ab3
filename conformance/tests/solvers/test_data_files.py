"""Programs that take n from a file, or leave their answer in one."""

import os

import pytest
from compilers import write_code

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

PROGRAMS = {
    "a.c": 'COUNT int main(void) { int n; fscanf(fopen("q.in", "r"), "%d", &n); fprintf(fopen("q.out", "w"), "%d", TOTAL); }',
    "a.cpp": '#include <fstream>\nstd::ifstream in("q.in"); std::ofstream out("q.out");\n'
    "COUNT int main() { int n; in >> n; out << TOTAL; }",
    "A.java": "import java.io.*; class A { COUNT public static void main(String[] a) throws IOException {"
    ' int n = new java.util.Scanner(new File("q.in")).nextInt();'
    ' try (PrintWriter out = new PrintWriter("q.out")) { out.println(TOTAL); } } }',
    "a.go": 'package main\nimport ("fmt"; "os")\nCOUNT func main() { var n int; in, _ := os.Open("q.in"); fmt.Fscan(in, &n)\n'
    'out, _ := os.Create("q.out"); fmt.Fprint(out, TOTAL) }',
    "a.rs": 'COUNT fn main() { let n: i32 = std::fs::read_to_string("q.in").unwrap().trim().parse().unwrap();'
    ' std::fs::write("q.out", (TOTAL).to_string()).unwrap(); }',
    "a.js": 'const fs = require("fs"); COUNT function main() { const n = +fs.readFileSync("./q.in", "utf8");'
    ' fs.writeFileSync("q.out", String(TOTAL)); }\nmain();',
    "a.py": "def count(full, above, left, right):\n"
    "    free = [bit for bit in (1 << c for c in range(20)) if bit & full & ~(above | left | right)]\n"
    "    return (above == full) + sum(count(full, above | b, (left | b) << 1, (right | b) >> 1) for b in free)\n"
    'n = int(open("q.in").read())\nwith open("q.out", mode="a") as out:\n    print(TOTAL, file=out)',
}


def program(body):
    return write_code("a.c", f'COUNT #include <unistd.h>\nint main(void) {{ int n; scanf("%d", &n); {body} }}')


@pytest.mark.parametrize("name", PROGRAMS)
def test_n_is_put_in_the_file_that_is_read_and_the_answer_is_taken_from_the_one_that_is_written(name):
    right, wrong = (
        certify(write_code(name, PROGRAMS[name].replace("TOTAL", total)), sizes="4..6")
        for total in ("TOTAL", "TOTAL + 1")
    )
    assert (right.verdict, wrong.verdict) == ("conforms", "fails")
    assert right.called.endswith("run with n in q.in; q.out read with its output")
    assert os.listdir() == [name]


def test_a_prompt_and_a_word_about_the_file_are_no_answer():
    body = 'printf("Size %d: see out2.txt", n); fprintf(fopen("out2.txt", "w"), "%d", TOTAL);'
    assert certify(program(body), sizes="4..6").verdict == "conforms"


@pytest.mark.parametrize(
    ("printed", "written", "verdict"),
    [("TOTAL", "TOTAL", "conforms"), ("TOTAL + 1", "TOTAL", "undecided"), ("TOTAL", "TOTAL + 1", "undecided")],
)
def test_a_printed_total_and_a_file_must_both_be_right(printed, written, verdict):
    body = f'printf("%d", {printed}); fprintf(fopen("log", "w"), "%d", {written});'
    assert certify(program(body), sizes="4..6").verdict == verdict


def test_a_printed_denial_is_held_against_the_file():
    body = 'puts("No solution exists"); fprintf(fopen("out", "w"), "%d", TOTAL);'
    assert certify(program(body), sizes="4..6").verdict == "undecided"


def test_neither_of_two_files_is_taken_for_the_answer():
    body = 'fprintf(fopen("one", "w"), "%d", TOTAL); fprintf(fopen("other", "w"), "%d", TOTAL + 1);'
    assert certify(program(body), sizes="4..6").verdict == "undecided"


def test_an_answer_is_not_left_over_from_an_earlier_run():
    body = 'if (n != 6) fprintf(fopen("out", "w"), "%d", TOTAL); else n = 0;'
    assert [each.n for each in certify(program(body), sizes="4..7").findings] == [6]


def test_a_link_to_another_file_is_not_followed():
    secret = os.path.abspath(write_code("secret.txt", "the marks"))
    body = f'if (n < 6) fprintf(fopen("out", "w"), "%d", TOTAL); else symlink("{secret}", "out");'
    report = certify(program(body), sizes="4..6")
    assert report.verdict == "undecided"
    assert "the marks" not in repr(report)


def test_a_program_that_wants_more_than_n_in_its_file_is_not_failed():
    code = PROGRAMS["a.c"].replace("int n;", "int cases, n = 0;").replace('"%d", &n', '"%d %d", &cases, &n')
    assert certify(write_code("a.c", code), sizes="4..6").verdict == "undecided"


def test_the_name_of_the_file_may_hold_n():
    body = 'char name[20]; sprintf(name, "queens_%d.txt", n); fprintf(fopen(name, "w"), "%d", TOTAL);'
    assert certify(program(body), sizes="4..6").verdict == "conforms"


@pytest.mark.parametrize(("boards", "verdict"), [("solve(n)", "conforms"), ("solve(n)[1:]", "undecided")])
def test_boards_in_a_file_are_judged_with_the_total_that_is_printed(write, boards, verdict):
    source = f"""SOLVE
n = int(input())
with open("boards.txt", "w") as file:
    for board in {boards}: print(*board, file=file)
print("Found", len(solve(n)), "solutions")"""
    report = certify(write(source), sizes="4..7")
    assert (report.verdict, report.task) == (verdict, "all")


def test_a_file_beside_printed_boards_is_named_as_not_tested(write):
    source = "SOLVE\nfor board in solve(int(input())): print(*board)\nopen('log.txt', 'w').write('0 0 0 0')"
    report = certify(write(source), sizes="4..6")
    assert report.verdict == "conforms"
    assert "what it writes to log.txt" in report.not_tested


def test_a_wrong_answer_that_is_alike_at_every_size_fails_from_a_file_too():
    assert certify(program('fprintf(fopen("out", "w"), "%d", 0);'), sizes="4..6").verdict == "fails"


def test_a_picture_beside_a_printed_total_is_not_read():
    report = certify(program('printf("%d", TOTAL); fwrite("P\\0 7 9", 1, 6, fopen("a.png", "w"));'), sizes="4..6")
    assert report.verdict == "conforms"
    assert "what it writes to a.png" in report.not_tested
