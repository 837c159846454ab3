"""Each language but Python: how a driver calls a function, and hands back its value."""

import os

import pytest
from compilers import write_code

from nqueens_conformance import certify

pytestmark = pytest.mark.usefixtures("in_new_folder")

FOR_A_JUDGE = {
    "51.c": """
        static void place(int n, int row, char **board, char ***all, int *found) {
            if (row == n) {
                all[*found] = malloc(n * sizeof(char *));
                for (int r = 0; r < n; r++) all[*found][r] = strdup(board[r]);
                ++*found;
            }
            for (int c = 0; row < n && c < n; c++) {
                bool safe = true;
                for (int r = 0; r < row; r++) {
                    int apart = abs((int)(strchr(board[r], 'Q') - board[r]) - c);
                    safe &= apart != 0 && apart != row - r;
                }
                if (safe) board[row][c] = 'Q', place(n, row + 1, board, all, found), board[row][c] = '.';
            }
        }
        char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
            char *board[9], ***all = malloc(99 * sizeof(char **));
            for (int r = 0; r < n; r++) board[r] = memset(calloc(n + 1, 1), '.', n);
            *returnSize = 0, place(n, 0, board, all, returnSize);
            *returnColumnSizes = malloc(99 * sizeof(int));
            for (int i = 0; i < *returnSize; i++) (*returnColumnSizes)[i] = n;
            return all;
        }""",
    "51. n queens.cpp": """
        class Solution {
            vector<vector<string>> all;
            void place(int n, vector<string> board) {
                int row = board.size();
                if (row == n) all.push_back(board);
                for (int c = 0; row < n && c < n; c++) {
                    bool safe = true;
                    for (int r = 0; r < row; r++) {
                        int apart = abs(int(board[r].find('Q')) - c);
                        safe &= apart != 0 && apart != row - r;
                    }
                    board.emplace_back(n, '.').at(c) = 'Q';
                    if (safe) place(n, board);
                    board.pop_back();
                }
            }
            vector<vector<string>> solveNQueens(int n) { return place(n, {}), all; }
        };""",
    "51-queens.JAVA": """package a.b;
        public class Answer {
            List<List<String>> all = new ArrayList<>();
            public List<List<String>> solveNQueens(int n) { place(n, new ArrayList<>()); return all; }
            private void place(int n, List<String> board) {
                int row = board.size();
                if (row == n) all.add(List.copyOf(board));
                for (int c = 0; row < n && c < n; c++) {
                    boolean safe = true;
                    for (int r = 0; r < row; r++) {
                        int apart = Math.abs(board.get(r).indexOf('Q') - c);
                        safe &= apart != 0 && apart != row - r;
                    }
                    board.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
                    if (safe) place(n, board);
                    board.remove(row);
                }
            }
            @Test public void works() { assertEquals(2, solveNQueens(4).size()); }
        }""",
    "_51_windows.go": """
        func solveNQueens(n int) (all [][]string) {
            var place func(board []string)
            place = func(board []string) {
                if len(board) == n { all = append(all, append([]string{}, board...)); return }
                for c := 0; c < n; c++ {
                    safe := true
                    for r, row := range board {
                        apart := strings.Index(row, "Q") - c
                        safe = safe && apart != 0 && apart*apart != (len(board)-r)*(len(board)-r)
                    }
                    if safe { place(append(board, strings.Repeat(".", c)+"Q"+strings.Repeat(".", n-c-1))) }
                }
            }
            place(nil)
            return
        }""",
    "51.rs": """use crate::Solution;
        impl Solution {
            pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
                let (n, mut boards) = (n as usize, vec![Vec::<usize>::new()]);
                for row in 0..n {
                    let safe = |b: &[usize], c: usize| (0..row).all(|r| b[r] != c && b[r] - c != row - r && c - b[r] != row - r);
                    boards = boards.iter().flat_map(|b| (0..n).filter(move |&c| safe(b, c)).map(move |c| [&b[..], &[c]].concat())).collect();
                }
                boards.iter().map(|b| b.iter().map(|&c| ".".repeat(c) + "Q" + &".".repeat(n - c - 1)).collect()).collect()
            }
        }
        #[cfg(test)]
        mod tests { fn total_n_queens(n: i32) {} }""",
    "51.js": """
        export const solveNQueens = (n, board = []) => {
            if (board.length === n) return [board.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1))];
            const safe = (c) => board.every((q, r) => q !== c && Math.abs(q - c) !== board.length - r);
            return [...Array(n).keys()].filter(safe).flatMap((c) => solveNQueens(n, [...board, c]));
        };
        test("four", () => expect(solveNQueens(4).length).toBe(2));""",
}

STATEFUL = {
    "kept.c": "COUNT int kept; int totalNQueens(int n) { return kept += TOTAL; }",
    "kept.go": "package judge\nCOUNT\nvar kept int\nfunc totalNQueens(n int) int { kept += TOTAL; return kept }",
    "kept.js": "COUNT let kept = 0; var totalNQueens = function (n) { return (kept += TOTAL); };",
}

ANSWERING_OTHERWISE = {
    "field.java": "class A { COUNT int n, total; java.util.Scanner in = new java.util.Scanner(System.in); A(int n) { this.n = n; in.close(); } void solve() { total = TOTAL; } }",
    "default_size.java": "class A { COUNT int n; A() { this(8); } A(int n) { this.n = n; } int solve() { return TOTAL; } }",
    "named_main.java": "class A { COUNT static int main(int n) { return TOTAL; } }",
    "field.js": "COUNT class A { solve(n) { this.total = TOTAL; } }",
    "record.rs": "COUNT #[derive(Debug)] struct Found { solutions: i32 } fn solve(n: i32) -> Found { Found { solutions: TOTAL } }",
}


@pytest.mark.parametrize("name", FOR_A_JUDGE)
def test_a_file_for_an_online_judge_conforms_as_it_is(name):
    report = certify(write_code(name, FOR_A_JUDGE[name]), sizes="3..4")
    assert (report.verdict, report.task) == ("conforms", "all"), report.findings
    assert "repeated calls in one process" in report.checked
    assert os.listdir() == [name]


@pytest.mark.parametrize("name", STATEFUL)
def test_a_total_that_is_never_reset_fails_on_the_second_call(name):
    report = certify(write_code(name, STATEFUL[name]), sizes="4", replay="4,4")
    assert [finding.clause for finding in report.findings] == ["independent-of-earlier-calls"]


def test_a_method_gets_a_new_instance_unless_one_is_to_be_shared():
    name = write_code("a.java", "class A { COUNT int kept; int solve(int n) { return kept += TOTAL; } }")
    verdicts = [certify(name, sizes="4", replay="4,4", same_instance=shared).verdict for shared in (False, True)]
    assert verdicts == ["conforms", "fails"]


@pytest.mark.parametrize(("second", "verdict"), [("2, 0, 3, 1", "conforms"), ("2, 0, 1, 3", "fails")])
def test_a_rust_board_that_can_only_be_displayed_is_read_as_its_text(second, verdict):
    code = f"""struct Board([u8; 4]); impl std::fmt::Display for Board {{
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {{ write!(f, "{{:?}}", self.0) }} }}
        fn solve_n_queens(n: i32) -> Vec<Board> {{ vec![Board([1, 3, 0, 2]), Board([{second}])] }}"""
    assert certify(write_code("a.rs", code), sizes="4", replay="4").verdict == verdict


def test_n_goes_to_a_constructor_that_takes_it():
    code = "COUNT class Board { constructor(n) { this.n = n; } solve() { const n = this.n; return TOTAL; } draw() {} }"
    assert certify(write_code("a.js", code), sizes="4..5", replay="4,5").verdict == "conforms"


def test_a_constructor_that_needs_more_than_n_is_undecided_with_advice():
    code = "class A { COUNT int n; A(int n, boolean shows) { this.n = n; } int solve() { return TOTAL; } }"
    report = certify(write_code("A.java", code), sizes="4")
    assert report.verdict == "undecided"
    assert "give it a main program" in report.findings[0].message


@pytest.mark.parametrize("name", ANSWERING_OTHERWISE)
def test_an_answer_may_be_kept_in_the_instance_or_have_a_type_of_its_own(name):
    codes = [ANSWERING_OTHERWISE[name].replace("TOTAL", total) for total in ("TOTAL", "TOTAL + 1")]
    assert [certify(write_code(name, each), sizes="5..6", replay="5").verdict for each in codes] == [
        "conforms",
        "fails",
    ]


def test_a_rust_iterator_is_read_to_its_end():
    code = "fn queens(n: usize) -> impl Iterator<Item = [u8; 4]> { vec![[1, 3, 0, 2], [2, 0, 3, 1]].into_iter() }"
    assert certify(write_code("a.rs", code), sizes="4", replay="4").verdict == "conforms"


def test_a_judge_may_declare_the_class_whose_method_a_file_defines():
    name = write_code("a.cpp", "COUNT int Solution::totalNQueens(int n) { return TOTAL; }")
    assert certify(name, sizes="5..6", replay="5").verdict == "conforms"


def test_a_scripts_own_call_leaves_nothing_behind_for_ours():
    code = STATEFUL["kept.js"] + "const shown = totalNQueens(4);\nconsole.log(shown);"
    report = certify(write_code("a.js", code), sizes="4..6", replay="4")
    assert (report.verdict, report.sizes) == ("conforms", (4, 5, 6))


def test_a_judge_s_function_is_called_repeatedly_even_beside_a_trial_of_it():
    name = write_code("a.js", STATEFUL["kept.js"] + "console.log(totalNQueens(4));")
    assert [each.clause for each in certify(name, sizes="4..5").findings] == ["independent-of-earlier-calls"]


def test_a_function_gets_the_rows_of_a_board():
    code = """function solve(rows, placed = []) {
        if (placed.length === rows.length) return 1;
        const safe = (c) => placed.every((q, r) => q !== c && Math.abs(q - c) !== placed.length - r);
        return [...rows[placed.length]].reduce((sum, mark, c) => sum + (mark === "." && safe(c) ? solve(rows, [...placed, c]) : 0), 0);
    }"""
    assert (
        certify(write_code("a.js", code), task="blocked", sizes="4", replay=".*../..../..../....").verdict == "conforms"
    )


def test_a_function_may_have_the_name_of_the_suite():
    assert certify(write_code("a.cpp", "COUNT int nqueens(int n) { return TOTAL; }"), sizes="4").verdict == "conforms"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "trait.rs",
            "COUNT trait Solution { fn total_n_queens(&self, n: i32) -> i32; } struct First;"
            " impl Solution for First { fn total_n_queens(&self, n: i32) -> i32 { (TOTAL) as i32 } }",
        ),
        ("all.rs", "use crate::*;\nCOUNT impl Solution { pub fn total_n_queens(n: i32) -> i32 { (TOTAL) as i32 } }"),
        ("path.js", 'COUNT const path = "/dev/stdin", n = +require("fs").readFileSync(path); console.log(TOTAL);'),
    ],
)
def test_the_habits_of_online_judges_users_are_understood(name, code):
    assert certify(write_code(name, code)).verdict == "conforms"


def test_go_for_a_judge_may_import_what_it_does_not_use():
    code = 'import "fmt"\nCOUNT\nfunc totalNQueens(n int) int { return TOTAL }'
    assert certify(write_code("spare.go", code), sizes="5..6").verdict == "conforms"


def test_a_linked_list_of_go_is_a_list_and_a_ring_is_no_answer():
    code = 'import "container/list"\nfunc solveNQueens(n int) *list.List { all := list.New(); BOARDS; return all }'
    both = "all.PushBack([]int{1, 3, 0, 2}); all.PushBack([]int{2, 0, 3, 1})"
    assert certify(write_code("list.go", code.replace("BOARDS", both)), sizes="4").verdict == "conforms"
    ring = "type cell struct { next *cell }\nfunc solveNQueens(n int) *cell { c := &cell{}; c.next = c; return c }"
    assert certify(write_code("ring.go", ring), sizes="4").verdict == "undecided"


def test_go_gets_the_judges_import_for_a_package_that_only_names_a_type():
    code = "COUNT\nfunc totalNQueens(n int) int { var text strings.Builder; return text.Len() + TOTAL }"
    assert certify(write_code("types.go", code), sizes="5..6").verdict == "conforms"


@pytest.mark.parametrize("start", ['#define TITLE "八皇后"\n', "#define QUIET \r\n\r\n"])
def test_another_encoding_or_a_blank_at_the_end_of_a_line_hides_no_solver(start):
    code = (
        start
        + 'class Solution { COUNT public: string name() { return "皇后"; } int totalNQueens(int n) { return TOTAL; } };'
    )
    assert certify(write_code("a.cpp", code, "gbk"), sizes="4", replay="4").verdict == "conforms"


WRAPPED = """
    #[derive(Debug)] struct Column(usize);
    #[derive(Debug)] struct Board(Vec<Column>);
    #[derive(Debug)] struct Solutions(Vec<Board>);
    fn solve(n: usize) -> Solutions {
        let boards = if n == 4 { vec![[1, 3, 0, 2], [2, 0, 3, LAST]] } else { vec![] };
        Solutions(boards.iter().map(|board| Board(board.iter().map(|&c| Column(c)).collect())).collect())
    }"""


@pytest.mark.parametrize(("last", "verdict"), [("1", "conforms"), ("2", "fails")])
def test_rust_structs_that_only_wrap_a_value_are_unwrapped(last, verdict):
    assert certify(write_code("a.rs", WRAPPED.replace("LAST", last)), sizes="2..4").verdict == verdict


def test_a_variant_of_a_rust_enum_is_not_unwrapped():
    code = "COUNT #[derive(Debug)] enum Outcome { Count(i32) } fn solve(n: i32) -> Outcome { Outcome::Count(TOTAL) }"
    report = certify(write_code("a.rs", code), sizes="4..6", explain=True)
    assert report.verdict == "conforms" and any(line.startswith("Count(2)") for line in report.explanation)
