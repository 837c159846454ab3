"""Each language but Python: how a main program, or a folder, is built and run."""

import pytest
from compilers import write_code
from fakes import outcome

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

PROGRAMS = {
    "void main.C": 'COUNT void main() { int n; printf("Size: "); scanf("%d", &n); printf("%d\\n", TOTAL); }',
    "before 1989.c": 'COUNT main(argc, argv) int argc; char **argv; { int n = atoi(argv[1]); printf("%d", TOTAL); }',
    "since 2023.c": 'COUNT int main() { bool any = true; int n; scanf("%d", &n); printf("%d", any * TOTAL); }',
    "own getline.c": 'COUNT int getline(void) { int n; scanf("%d", &n); return n; }'
    ' int main() { int n = getline(); printf("%d", TOTAL); }',
    "signed char.c": 'COUNT int main() { char none = -1; int n; scanf("%d", &n); printf("%d", (none < 0) * TOTAL); }',
    "before 2011.cpp": "#include <iostream>\nusing namespace std; COUNT int next;"
    " int main() { int n; cin >> n; next = TOTAL; cout << next; }",
    "void main.cpp": "#include <iostream>\nCOUNT void main(void) { int n; std::cin >> n; if (n < 1) return;"
    " std::cout << TOTAL; if (n % 2) return; }",
    "own_reader.java": "class Main { COUNT int nextInt() { return Integer.parseInt(new java.util.Scanner(System.in).next()); }"
    " public static void main(String[] words) { int n = new Main().nextInt(); System.out.println(TOTAL); } }",
    "thread.java": "class Main extends Thread { COUNT public static void main(String[] words) { new Main().start(); }"
    " public void run() { int n = new java.util.Scanner(System.in).nextInt(); System.out.println(TOTAL); } }",
    "homework.java": "public class Main { COUNT public static void main(String[] words) {"
    " int n = Integer.parseInt(words[0]); System.out.println(TOTAL); } }",
    "flags.go": 'package main\nimport ("flag"; "fmt")\nCOUNT\nfunc main() { var n int; flag.IntVar(&n, "size", 8, "");'
    " flag.Parse(); fmt.Println(TOTAL) }",
    "init.go": 'package main\nimport ("flag"; "fmt")\nCOUNT\nvar n int\nfunc init() { flag.IntVar(&n, "size", 8, "") }\n'
    "func main() { flag.Parse(); fmt.Println(TOTAL) }",
    "alias.go": 'package main\nimport . "fmt"\nCOUNT\nfunc main() { n := 8; Scan(&n); Println(TOTAL) }',
    "builtins.go": 'package main\nimport ("os"; "strconv")\nCOUNT\n'
    'func main() { n, _ := strconv.Atoi(os.Args[1]); print("Total", ":"); println(TOTAL) }',
    "typed.rs": "COUNT fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();"
    ' let n: i32 = line.trim().parse().unwrap(); println!("{}", TOTAL); }',
    "browser.js": 'COUNT const n = +prompt("Size?"); alert(TOTAL);',
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_gets_n_where_it_reads_it(name):
    report = certify(write_code(name, PROGRAMS[name]), sizes="5,6,9")
    assert (report.verdict, report.sizes) == ("conforms", (5, 6, 9)), report.findings


def test_java_reads_a_file_that_is_not_in_utf_8():
    assert (
        certify(write_code("a.java", "// é\n" + PROGRAMS["homework.java"], "latin-1"), sizes="6").verdict == "conforms"
    )


def test_a_java_command_prints_queens_under_the_c_locale_and_keeps_to_the_memory_limit(monkeypatch):
    code = """class A { public static void main(String[] a) {
        if (Runtime.getRuntime().maxMemory() < 300 << 20) System.out.println("□♛□□\\n□□□♛\\n♛□□□\\n□□♛□"); } }"""
    monkeypatch.setenv("LC_ALL", "C")
    command = ["java", write_code("A.java", code)]
    assert certify(command, task="one", sizes="4", memory=300, replay="4").verdict == "conforms"


@pytest.mark.parametrize(
    "files",
    [
        {
            "p/main.c": '#include "lib/ask.h"\nint main(void) { ask(); }',
            "p/lib/ask.h": "void ask(void);",
            "p/lib/ask.c": 'COUNT void ask(void) { int n; scanf("%d", &n); printf("%d", TOTAL); }',
        },
        {
            "p/main.go": 'package main\nimport ("fmt"; "example.org/p/lib")\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(lib.Solve(n)) }',
            "p/go.mod": "module example.org/p\ngo 1.99.0\n",
            "p/lib/lib.go": "package lib\nCOUNT\nfunc Solve(n int) int { return TOTAL }",
            "p/main_test.go": 'package main\nimport "example.org/missing"',
        },
        {
            "p/src/main.rs": 'fn main() { println!("{}", queens::solve(std::env::args().nth(1).unwrap().parse().unwrap())); }',
            "p/Cargo.toml": '[package]\nname = "queens"\nversion = "0.1.0"\nedition = "2021"\n[dev-dependencies]\nmissing = "1"\n',
            "p/src/lib.rs": "COUNT pub fn solve(n: i32) -> i32 { TOTAL }",
        },
    ],
    ids=["C", "go.mod", "Cargo.toml"],
)
def test_a_folder_is_built_as_one_program(files):
    for name, code in files.items():
        write_code(name, code)
    report = certify("p", sizes="5..6")
    assert report.verdict == "conforms", report.findings


SHOWS_TOTAL = """#include <stdio.h>
COUNT
int show(int n) { printf("%d", TOTAL); ENDING }
int main() { int n; scanf("%d", &n); show(n); }"""


def test_a_missing_return_fails_in_cpp_with_its_line():
    report = certify(write_code("a.cpp", SHOWS_TOTAL.replace("ENDING", "")), sizes="4..6")
    assert outcome(report) == ("fails", "crashed", 4)
    assert "without returning a value at a.cpp:" in report.findings[0].message


@pytest.mark.parametrize(("name", "ending"), [("a.c", ""), ("a.cpp", "if (n > 0) return 0;")])
def test_a_missing_return_is_no_fault_in_c_or_where_it_is_never_reached(name, ending):
    assert certify(write_code(name, SHOWS_TOTAL.replace("ENDING", ending)), sizes="4..6").verdict == "conforms"


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
@pytest.mark.parametrize(("other", "how"), [("", "total called with n"), ("#else\nMAIN\n", "n on standard input")])
def test_code_under_if_0_is_not_seen(name, other, how):
    main = 'int main() { int n; scanf("%d", &n); printf("%d", total(n)); }'
    code = f"#include <stdio.h>\nCOUNT\nint total(int n) {{ return TOTAL; }}\n#if 0\nMAIN\n{other}#endif\n"
    report = certify(write_code(name, code.replace("MAIN", main)), sizes="4..6")
    assert (report.verdict, report.called.endswith(how)) == ("conforms", True)


def test_an_overload_that_nothing_calls_opens_no_file():
    code = """import java.io.*; import java.util.Scanner;
        class Input { Scanner in; Input() { in = new Scanner(System.in); }
            Input(String name) throws IOException { in = new Scanner(new File(name)); } }
        class Main { COUNT public static void main(String[] words) {
            Input input = new Input(); int n = input.in.nextInt(); System.out.println(TOTAL + 1); } }"""
    assert certify(write_code("template.java", code), sizes="4..6").verdict == "fails"


@pytest.mark.parametrize(("ending", "verdict"), [("", "undecided"), ("}", "fails")])
def test_a_java_main_in_no_class_is_not_failed_unless_a_brace_is_astray(ending, verdict):
    code = "class Queens { COUNT } void main(String[] a) { int n = Integer.parseInt(a[0]); IO.println(Queens.TOTAL); }"
    assert certify(write_code("a.java", code + ending), sizes="5").verdict == verdict


def test_a_rust_library_may_do_without_std():
    code = "#![no_std]\nCOUNT pub fn queens(n: i32) -> i32 { TOTAL }"
    assert certify(write_code("a.rs", code), sizes="5..6").verdict == "conforms"
