"""A main program that takes its function through a list of sizes has that function judged, however it is written."""

from pathlib import Path

import pytest
from compilers import write_code

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

FRAMES = {
    "c": 'COUNT void show(int n) { printf("%d\\n", TOTAL); } int main(void) { LOOP }',
    "cpp": "#include <bits/stdc++.h>\nCOUNT void show(int n) { std::cout << TOTAL << '\\n'; } int main() { LOOP }",
    "java": "class A { COUNT static void show(int n) { System.out.println(TOTAL); }"
    " public static void main(String[] words) { LOOP } }",
    "go": 'package main\nimport "fmt"\nCOUNT\nfunc show(n int) { fmt.Println(TOTAL) }\nfunc main() { LOOP }',
    "rs": "COUNT fn show(n: i32) -> i32 { TOTAL } fn main() { LOOP }",
    "js": "COUNT function show(n) { console.log(TOTAL); }\nLOOP",
}
LOOPS = [
    ("c", "int sizes[] = {4, 5, 6}; for (int i = 0; i < 3; i++) show(sizes[i]);"),
    ("c", "int sizes[] = {6, 4}; for (int i = 0; i < 2; i++) { int n = sizes[i]; show(n); }"),
    ("c", "int totals[] = {2, 10, 4}; for (int n = 4; n < 7; n++) show(n);"),
    ("cpp", "std::vector<int> sizes = {4, 6}; for (int n : sizes) show(n);"),
    ("cpp", "std::vector<int> sizes{4, 6}; for (int n : sizes) show(n);"),
    ("java", "int[] sizes = {4, 5, 6}; for (int n : sizes) show(n);"),
    ("java", "java.util.List.of(4, 6).forEach(n -> show(n));"),
    ("go", "sizes := []int{4, 6}; for _, n := range sizes { show(n) }"),
    ("rs", 'for n in [4, 5, 6] { for total in [show(n)] { println!("{}", total); } }'),
    ("rs", 'let sizes = vec![4, 6]; for &n in sizes.iter() { let total = show(n); println!("{}", total); }'),
    ("js", "[4, 5, 6].forEach(n => show(n));"),
    ("js", "const sizes = [4, 6]; for (const n of sizes) show(n);"),
]


@pytest.mark.parametrize(("language", "loop"), LOOPS)
def test_the_function_is_judged_from_the_least_size_to_the_greatest(language, loop):
    report = certify(write_code(f"A.{language}", FRAMES[language].replace("LOOP", loop)))
    assert (report.verdict, report.sizes) == ("conforms", (4, 5, 6))


def test_a_total_that_is_carried_from_one_listed_size_to_the_next_fails():
    code = "let kept = 0;\n" + FRAMES["js"].replace("(TOTAL)", "(kept += TOTAL)")
    assert certify(write_code("a.js", code.replace("LOOP", "[4, 6].forEach(n => show(n));"))).verdict == "fails"


def test_other_numbers_that_a_size_is_worked_out_from_are_no_list():
    loop = "let n = Math.max(3, 6);\nshow(n);"
    assert certify(write_code("a.js", FRAMES["js"].replace("LOOP", loop)), sizes="6").built_in_size == 6


@pytest.mark.parametrize("loop", ["[2, 3].forEach(k => show(2 ** k));", "for (let n = 1; n < 4; n++) show(n);"])
def test_sizes_with_nothing_to_find_are_not_enough_to_conform(loop):
    code = FRAMES["js"].replace("(TOTAL)", "(TOTAL + (n > 3))").replace("LOOP", loop)
    assert certify(write_code("a.js", code)).verdict == "fails"


@pytest.mark.parametrize(("last", "verdict"), [(20, "undecided"), (6, "fails")])
def test_the_time_of_a_program_s_own_large_sizes_is_not_held_against_a_small_one(last, verdict):
    code = f"""def search(n, rate):
    while n == {last}: pass
    return [1, 3, 0, 2]
for n in [4, {last}]: print(search(n, 0.5))"""
    Path("a.py").write_text(code)
    assert certify("a.py", sizes="4", timeout=0.3).verdict == verdict
