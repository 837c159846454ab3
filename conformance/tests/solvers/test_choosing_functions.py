"""Each language but Python: which of a file's functions is judged."""

import pytest
from compilers import write_code
from fakes import SEARCH

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "Base.java",
            "class Base { COUNT int less() { return 0; } int solve(int n) { return TOTAL - less(); } }"
            " class Solution extends Base { int less() { return 1; } }",
        ),
        ("lambda.cpp", "COUNT int solve(int n) { return TOTAL; } auto queens = [](int n) { return solve(n) - 1; };"),
        (
            "default.mjs",
            "COUNT function solve(n) { return TOTAL; } export default function (n) { return solve(n) - 1; }",
        ),
        (
            "generic.rs",
            "COUNT fn solve(n: i32) -> i32 { TOTAL } pub fn queens(n: impl Into<i32>) -> i32 { solve(n.into()) - 1 }",
        ),
    ],
)
def test_a_right_helper_does_not_pass_for_the_code_that_uses_it(name, code):
    report = certify(write_code(name, code), sizes="4..6")
    assert report.verdict == "undecided"
    assert "solve is used by" in report.findings[0].message


TAKING_NOTHING = {
    "a.c": "COUNT int queens(void) { const int n = 6; return TOTAL; }",
    "a.cpp": "COUNT struct Queens { int all() { const int n = 6; return TOTAL; } };",
    "a.java": "class Queens { COUNT static int all() { final int n = 6; return TOTAL; } }",
    "b.java": "class Queens { COUNT int all() { final int n = 6; return TOTAL; } }",
    "a.go": "package queens\nCOUNT func Queens() int { const n = 6; return TOTAL }",
    "a.rs": "COUNT pub fn queens() -> i32 { let n = 6; TOTAL }",
    "a.js": "COUNT function queens() { const n = 6; return TOTAL; }",
}


@pytest.mark.parametrize("name", TAKING_NOTHING)
def test_a_function_that_takes_nothing_is_judged_at_its_built_in_size(name):
    report = certify(write_code(name, TAKING_NOTHING[name]))
    assert (report.verdict, report.built_in_size) == ("conforms", 6)
    assert certify(write_code(name, TAKING_NOTHING[name].replace("TOTAL", "TOTAL + 1"))).verdict == "undecided"


@pytest.mark.parametrize(("other", "verdict"), [("TOTAL", "conforms"), ("TOTAL + 1", "undecided")])
def test_several_that_take_nothing_are_each_judged_and_may_be_named(other, verdict):
    code = f"class A {{ static final int n = 6; COUNT int one() {{ return TOTAL; }} int two() {{ return {other}; }} }}"
    assert certify(write_code("A.java", code)).verdict == certify("A.java:two").verdict == verdict
    assert certify("A.java:one").built_in_size == 6


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.js", "COUNT function fast(n) { const down = (k) => k && down(k - 1); return down(n); }"),
        (
            "a.go",
            "COUNT func fast(n int) int { var down func(int) int; down = func(k int) int { return down(k) }; return 0 }",
        ),
    ],
)
def test_a_function_whose_search_is_an_inner_one_is_a_solver_too(name, code):
    other = "function slow(n) { return TOTAL; }" if name == "a.js" else "func slow(n int) int { return TOTAL }"
    report = certify(write_code(name, f"{code}\n{other}"), sizes="4")
    assert "fast: fails" in report.notes[0]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_overloads_the_public_one_is_judged(order):
    methods = ["private int totalNQueens(long n) { return TOTAL; }", "public int totalNQueens(int n) { return 0; }"]
    code = f"class Solution {{ COUNT {' '.join(methods[::order])} }}"
    assert certify(write_code("a.java", code), sizes="4").verdict == "fails"


def test_a_getter_does_not_pass_for_the_method_that_has_the_name_of_its_field():
    code = """class Queens { COUNT int n, total; Queens(int size) { n = size; }
        int total() { return total = TOTAL; } int getTotal() { return total; } }"""
    report = certify(write_code("Queens.java", code), sizes="4..6")
    assert report.verdict == "conforms" and "Queens.total called" in report.called


def test_a_helper_that_uses_a_field_is_no_rival_of_the_method_with_its_name():
    code = """COUNT pub struct Queens { n: i32, total: i32 } impl Queens {
        pub fn new(n: i32) -> Self { Queens { n, total: 0 } }
        pub fn total(&mut self) -> i32 { self.search(); self.total }
        fn search(&mut self) { let n = self.n; self.total = TOTAL; } }"""
    assert certify(write_code("queens.rs", code), sizes="4..6").verdict == "conforms"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", SEARCH + "def old(n): return place(n)\ndef solve(n, visit, row=0): solve(n, visit, row + 1)"),
        ("a.c", "COUNT int total(int n) { return TOTAL; } void all(int n, int *out) { *out = TOTAL; }"),
    ],
)
def test_a_search_that_nothing_uses_and_we_cannot_call_may_be_the_solver(name, code):
    report = certify(write_code(name, code), sizes="5")
    assert report.verdict == "undecided" and "we cannot call it" in report.findings[0].message


def test_a_named_function_of_a_board_is_not_failed_for_being_given_n():
    code = "def repair(state): return [state[row] for row in range(len(state))]"
    assert certify(write_code("a.py", code) + ":repair", task="one", sizes="4").verdict == "undecided"


BUILT_WITH_N = {
    "pointer.go": "package q\nCOUNT\ntype Board struct{ n int }\nfunc NewBoard(size int) *Board { return &Board{size} }\n"
    "func (b *Board) Total() int { n := b.n; return TOTAL }",
    "value.go": "package q\nCOUNT\ntype Board struct{ n int }\nfunc New(n uint8) Board { return Board{int(n)} }\n"
    "func (b *Board) Total() (int, error) { n := b.n; return TOTAL, nil }",
}


@pytest.mark.parametrize("name", BUILT_WITH_N)
@pytest.mark.parametrize(("total", "verdict"), [("TOTAL", "conforms"), ("TOTAL + 1", "fails")])
def test_in_go_n_reaches_a_method_through_its_constructor(name, total, verdict):
    assert certify(write_code(name, BUILT_WITH_N[name].replace("TOTAL", total)), sizes="5..6").verdict == verdict


ITERATORS = {
    "a.rs": "pub struct Queens { left: Vec<Vec<i32>> }"
    " impl Queens { pub fn new(n: usize) -> Self { Queens { left: vec![vec![1, 3, 0, 2], vec![2, 0, 3, LAST]] } } }"
    " impl Iterator for Queens { type Item = Vec<i32>; fn next(&mut self) -> Option<Vec<i32>> { self.left.pop() } }",
    "Queens.java": "class Queens implements Iterator<int[]> { int[][] all = {{1, 3, 0, 2}, {2, 0, 3, LAST}}; int at;"
    " Queens(int n) {} public boolean hasNext() { return at < 2; } public int[] next() { return all[at++]; } }",
}


@pytest.mark.parametrize("name", ITERATORS)
@pytest.mark.parametrize(("last", "verdict"), [("1", "conforms"), ("0", "fails")])
def test_an_iterator_is_read_to_its_end(name, last, verdict):
    solver = write_code(name, ITERATORS[name].replace("LAST", last)) + ":next"
    assert certify(solver, sizes="4").verdict == verdict


@pytest.mark.parametrize(("lines", "verdict"), [("1, -1", "conforms"), ("1,", "undecided")])
def test_a_search_that_takes_nothing_needs_no_recursion(lines, verdict):
    code = f"""from itertools import permutations
N = 6
def is_safe(board): return all(len({{c + way * r for r, c in enumerate(board)}}) == len(board) for way in ({lines}))
def solve(): return [board for board in permutations(range(N)) if is_safe(board)]"""
    report = certify(write_code("a.py", code))
    assert (report.verdict, report.built_in_size) == (verdict, 6)


DEMONSTRATED = {
    "a.java": "class Board { int n; Board(int size) { n = size; } COUNT int total() { return TOTAL; }\n"
    "public static void main(String[] args) { System.out.println(new Board(8).total()); } }",
    "a.cpp": "#include <iostream>\nCOUNT struct Board { int n; Board(int size) : n(size) {} int total() { return TOTAL; } };\n"
    "int main() { Board board(8); std::cout << board.total(); }",
    "a.js": "COUNT class Board { constructor(n) { this.n = n } total() { const n = this.n; return TOTAL } }\n"
    "const board = new Board(8); console.log(board.total())",
    "a.go": 'package main\nimport "fmt"\nCOUNT\ntype Board struct{ n int }\nfunc NewBoard(n int) *Board { return &Board{n} }\n'
    "func (b *Board) Total() int { n := b.n; return TOTAL }\nfunc main() { fmt.Println(NewBoard(8).Total()) }",
    "a.rs": "COUNT struct Board { n: i32 }\nimpl Board { fn new(n: i32) -> Self { Board { n } }\n"
    'fn total(&self) -> i32 { let n = self.n; TOTAL } }\nfn main() { let b = Board::new(8); println!("{}", b.total()); }',
}


@pytest.mark.parametrize("name", DEMONSTRATED)
@pytest.mark.parametrize(("total", "verdict"), [("TOTAL", "conforms"), ("TOTAL + n % 2", "fails")])
def test_other_sizes_go_to_the_constructor_that_main_gives_its_own(name, total, verdict):
    file = write_code(name, DEMONSTRATED[name].replace("TOTAL", total))
    report = certify(file, sizes="5..6")
    assert (report.verdict, report.built_in_size) == (verdict, None)
    assert "a second call in the same process" in report.not_tested
    assert certify(file).built_in_size == 8


@pytest.mark.parametrize(
    ("when", "error", "verdict"),
    [
        ("total == 0", "no solution", "conforms"),
        ("n < 4", "no solution", "fails"),
        ("n < 4", "n is too small", "fails"),
    ],
)
def test_an_error_that_go_returns_is_what_the_solver_says(when, error, verdict):
    code = 'package q\nimport "errors"\nCOUNT\nfunc Solve(n int) (int, error) {\ntotal := TOTAL\n'
    code += f'if {when} {{ return total, errors.New("{error}") }}\nreturn total, nil }}'
    assert certify(write_code("a.go", code), sizes="1..6").verdict == verdict


@pytest.mark.parametrize("made", ["nq::Board board(6); board.total();", "(new nq::Board(6))->total();"])
def test_a_size_is_followed_into_a_class_of_a_namespace(made):
    board = "namespace nq { struct Board { int n; Board(int n) : n(n) {} int total() { return TOTAL; } }; }"
    report = certify(write_code("a.cpp", f"COUNT {board} int main() {{ {made} }}"), sizes="4..5")
    assert (report.verdict, report.sizes) == ("conforms", (4, 5))


WRAPPED = {
    "a.go": "package q\nCOUNT\nfunc queens(n int) int { return TOTAL }\n"
    "func spoil(f func(int) int) func(int) int { return func(n int) int { return 0 } }\nvar Solve = spoil(queens)",
    "a.cpp": "COUNT int queens(int n) { return TOTAL; }\n"
    "template <class F> auto spoil(F f) { return [](int n) { return 0; }; } auto solve = spoil(queens);",
    "a.java": "class Q { COUNT int queens(int n) { return TOTAL; }"
    " Object spoil(java.util.function.IntUnaryOperator f) { return 0; } Object solve = spoil(this::queens); }",
}


@pytest.mark.parametrize("name", WRAPPED)
def test_a_right_function_does_not_pass_for_what_is_made_of_it(name):
    report = certify(write_code(name, WRAPPED[name]), sizes="4..5")
    assert report.verdict == "undecided" and "is used by a wrapper" in report.findings[0].message
