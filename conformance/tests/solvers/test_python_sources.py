"""Python files, folders and notebooks that are given with no name, so that the solver is found by its shape."""

from pathlib import Path

import pytest
from fakes import SEARCH, SHOW, outcome

from nqueens_conformance import certify

JUDGED = "class Solution:\n    def solveNQueens(self, n: int) -> List[List[int]]: return list(deque(solve(n)))\n"
TAKING_N = {
    "one function": "SOLVE",
    "a function that recurses": SEARCH,
    "a function beside one that takes a board": "SOLVE\ndef draw(board):\n    for column in board: print(column)",
    "a function beside its tests": "import unittest\nSOLVE\nclass T(unittest.TestCase):\n    def test(self): assert solve(1)\nunittest.main()",
    "a function beside its assertions": "SOLVE\nif __name__ == '__main__':\n    assert len(solve(8)) == 92\n    print('passed')",
    "a with": "SOLVE\nclass Q:\n    def __enter__(self):\n        self.all = []\n        return self\n    def __exit__(self, *_): pass\n"
    "    def run(self, n): return self.all + solve(n)\nwith Q() as q: print(q.run(6))",
    "a thread": f"import threading\n{SEARCH}\nclass Counter(threading.Thread):\n"
    "    def __init__(self, n):\n        super().__init__()\n        self.n = n\n"
    "    def run(self): self.count = len(place(self.n))",
    "a judge's method": f"SOLVE\n{JUDGED}",
    "a judge's function that is wrapped under its own name": "from functools import cache\nSOLVE\n"
    "def totalNQueens(n): return len(solve(n))\ntotalNQueens = cache(totalNQueens)\nprint(totalNQueens(4))",
    "a judge's method with a trial": f"SOLVE\n{JUDGED}print(Solution().solveNQueens(4))",
    "a class that is given n": f"{SEARCH}\nclass Queens:\n    def __init__(self, size): self.size = size\n    def boards(self): return place(self.size)\n    def title(self): return 'Queens'",
    "an argument": f"import sys\nSOLVE\n{SHOW}show(int(sys.argv[1]))",
    "an option": f"import argparse\nSOLVE\n{SHOW}p = argparse.ArgumentParser()\np.add_argument('-v')\np.add_argument('--size', type=int, default=8)\nshow(p.parse_args().size)",
    "an option for getopt": f"import getopt, sys\nSOLVE\n{SHOW}show(int(dict(getopt.getopt(sys.argv[1:], 'vn:')[0]).get('-n', 8)))",
    "the only option for a number": f"import argparse\nSOLVE\n{SHOW}p = argparse.ArgumentParser()\np.add_argument('-b', type=int, default=8)\nshow(p.parse_args().b)",
    "an option that it looks for itself": f"import sys\nSOLVE\n{SHOW}show(int(sys.argv[sys.argv.index('-n') + 1]))",
    "standard input": f"SOLVE\n{SHOW}def main():\n    show(int(input('Size? ')))\n    input()\nif __name__ == '__main__': main()",
    "a contest's template": "import sys\ninput = lambda: sys.stdin.readline()\nints = lambda: input().split()\n"
    f"SOLVE\n{SHOW}show(int(input()))",
    "a read under another name": f"import sys\nread = sys.stdin.readline\nSOLVE\n{SHOW}show(int(read()))",
    "a number of cases": f"SOLVE\n{SHOW}for _ in range(int(input())):\n    show(int(input()))",
    "a pause after each board": "SOLVE\nfor board in solve(int(input())):\n    print(*board)\n    input()",
    "a loop until the input ends": f"SOLVE\n{SHOW}while True:\n    n = int(input('Size? '))\n    show(n)",
    "a menu": "SOLVE\nwhile (choice := input('1) start 2) quit\\n')) != '2':\n    size = int(input())\n    print(len(solve(size)))",
    "a judge's counter that prints a log": "SOLVE\ndef totalNQueens(n):\n    print([0] * n)\n    return len(solve(n))",
    "several fixed sizes": f"SOLVE\n{SHOW}for size in (4, 6): show(size)",
    "a fixed size, with a total that is never reset": "SOLVE\ntotal = 0\ndef count(n):\n    global total\n    total += len(solve(n))\n    print(total)\ncount(8)",
}


@pytest.mark.parametrize("shape", TAKING_N)
def test_the_solver_is_found_by_its_shape(write, shape):
    assert outcome(certify(write(TAKING_N[shape]), sizes="1..2,4..5")) == ("conforms",)


@pytest.mark.parametrize("shape", ["one function", "a judge's method", "an argument", "standard input"])
def test_a_wrong_solver_that_is_found_by_its_shape_fails(write, shape):
    path = Path(write(TAKING_N[shape]))
    path.write_text(path.read_text().replace("(0, row - r)", "(0,)"))
    assert outcome(certify(path, sizes="4..5")) == ("fails", "invalid-board", 4)


@pytest.mark.parametrize(
    ("returned", "verdict"),
    [
        ("nodes = n ** 3 + 7\n    return solve(n), nodes", "conforms"),
        ("backtrack_count = [n ** 3 + 7]\n    return len(solve(n)), backtrack_count[0]", "conforms"),
        ("count = n ** 3 + 7\n    return solve(n), count", "undecided"),
        ("nodes = len(solve(n)) + 1\n    return solve(n), nodes", "fails"),
    ],
)
def test_the_name_of_a_returned_variable_may_show_that_it_counts_work(write, returned, verdict):
    assert certify(write(f"SOLVE\ndef queens(n):\n    {returned}") + ":queens", sizes="1..7").verdict == verdict


@pytest.mark.parametrize(("reset", "verdict"), [("self.found = []", "conforms"), ("pass", "fails")])
def test_a_size_that_a_method_sets_is_no_constant_though_its_class_gives_it_a_value(write, reset, verdict):
    method = f"def solveNQueens(self, n):\n        {reset}\n        self.n = n\n        self.found += solve(self.n)"
    code = f"SOLVE\nclass Solution:\n    n = 4\n    found = []\n    {method}\n        return self.found\n"
    report = certify(write(f"{code}print(Solution().solveNQueens(4))"))
    assert (report.verdict, report.built_in_size) == (verdict, None)


def test_a_total_in_the_instance_does_not_vouch_for_boards_that_cannot_be_read(write):
    method = "def run(self, n):\n        for b in solve(n): print('a board', hash(tuple(b)))\n        self.count = len(solve(n))"
    assert certify(write(f"SOLVE\nclass Q:\n    {method}"), sizes="6..7").verdict == "undecided"


def test_a_function_that_measures_the_solver_is_not_failed_for_its_time(write):
    measure = "def measure(n):\n    start = time.time_ns()\n    solve(n)\n    return time.time_ns() - start\n"
    assert (
        certify(write(f"import time\nSOLVE\n{measure}for n in range(4, 7): print(measure(n))")).verdict == "undecided"
    )


def test_a_loop_over_sizes_may_reset_a_variable_of_a_class(write):
    counter = (
        "class Q:\n    total = 0\n    def run(self, n):\n        Q.total += len(solve(n))\n        return Q.total\n"
    )
    loop = "for n in range(4, 7):\n    Q.total = 0\n    print(Q().run(n))"
    assert certify(write(f"SOLVE\n{counter}{loop}")).verdict == "conforms"


@pytest.mark.parametrize("sizes", ["4, 7", "6, 3, -1", "6, 2, -2"])
def test_a_loop_over_sizes_gives_the_sizes_whichever_way_it_counts(write, sizes):
    report = certify(write(f"SOLVE\nfor n in range({sizes}): print(len(solve(n)))"))
    assert (report.verdict, report.sizes) == ("conforms", (4, 5, 6))


def test_a_comprehension_is_a_loop_over_sizes_too(write):
    report = certify(write("SOLVE\nprint(*(len(solve(n)) for n in range(4, 7)))"))
    assert (report.verdict, report.sizes) == ("conforms", (4, 5, 6))


def test_a_judges_method_is_judged_though_the_program_shows_only_some_of_its_boards(write):
    code = "SOLVE\nclass Solution:\n    def nQueen(self, n): return solve(n)\nprint(Solution().nQueen(6)[:2])"
    assert certify(write(code)).verdict == "conforms"


def test_a_program_with_a_loop_of_its_own_is_judged_and_not_its_unused_function(write):
    assert certify(write("SOLVE\nfor board in ([1, 3, 0, 2], [2, 0, 1, 3]): print(board)")).verdict == "fails"


def test_what_a_main_function_does_is_what_the_program_does(write):
    report = certify(write("SOLVE\ndef main(): print(solve(6)[1:])\nif __name__ == '__main__': main()"))
    assert outcome(report) == ("fails", "missing-solution", 6)


NEEDING_MORE = {
    "a count of cases in all of its input": "import sys\nSOLVE\ndata = sys.stdin.read().split()\n"
    "for i in range(int(data[0])): print(len(solve(int(data[i + 1]))))",
    "a list that main makes": "SOLVE\nkept = []\ndef count(n):\n    kept[0] = solve(n)\n    return len(kept[0])\n"
    "if __name__ == '__main__':\n    kept = [0]\n    print(count(8))",
    "an attribute that main sets": "SOLVE\ndef boards(n):\n    solve.calls += 1\n    return solve(n)\n"
    "for n in (4, 5):\n    solve.calls = 0\n    print(boards(n))",
    "an error that main catches": "SOLVE\nclass Found(Exception): pass\ndef search(n):\n    raise Found(solve(n))\n"
    "try: search(6)\nexcept Found as found: print(found)",
    "another option than the one named like n": "import argparse\nSOLVE\np = argparse.ArgumentParser()\n"
    "p.add_argument('-n')\np.add_argument('--board', type=int, default=6)\nprint(len(solve(p.parse_args().board)))",
    "a size with two sides": "SOLVE\nprint(len(solve(int(input('Board? ').split('x')[1]))))",
    "a setting by name": "import sys\nSOLVE\nsettings = dict(a.split('=') for a in sys.argv[1:] if '=' in a)\n"
    "print(len(solve(int(settings.get('n', 6)))))",
    "two numbers on a line": "SOLVE\nsides = list(map(int, input().split()))\nprint(len(solve(sides[1])))",
    "a word before n": "import sys\nSOLVE\n_, _mode, size = sys.argv\nprint(len(solve(int(size))))",
    "an argument that is a limit": "import sys\nSOLVE\nlimit = int(sys.argv[1]) if sys.argv[1:] else None\n"
    "n = int(input())\nprint(solve(n)[:limit])",
    "a second argument of main's": "SOLVE\ndef some(n, limit=1): return solve(n)[:limit]\n"
    "for n in (4, 6): print(some(n, limit=None))",
    "an option, and another bare argument": "import argparse\nSOLVE\np = argparse.ArgumentParser()\n"
    "p.add_argument('workers', nargs='?')\np.add_argument('--board', type=int, default=6)\nprint(len(solve(p.parse_args().board)))",
    "JSON": "import json\nSOLVE\nprint(len(solve(json.loads(input())['size'])))",
    "a keyword": "SOLVE\ndef count(n, *, verbose): return len(solve(n))",
}


@pytest.mark.parametrize("source", NEEDING_MORE.values(), ids=NEEDING_MORE)
def test_a_solver_is_not_failed_for_what_we_may_have_withheld(write, source):
    assert certify(write(source), sizes="4..6").verdict == "undecided"


@pytest.mark.parametrize(
    "main", ["for n in (4, 5):\n    collect(n)\n    print(found)", "collect(5)\nprint(collect(5))"]
)
def test_a_program_that_calls_its_function_again_and_resets_nothing_fails(write, main):
    source = f"SOLVE\nfound = []\ndef collect(n):\n    found.extend(solve(n))\n    return found\n{main}"
    assert certify(write(source), sizes="4..6").verdict == "fails"


@pytest.mark.parametrize("body", ["return solve(n)[SKIPPED:]", "for board in solve(n)[SKIPPED:]: yield board"])
@pytest.mark.parametrize(("skipped", "verdict"), [("0", "conforms"), ("1", "fails")])
def test_a_coroutine_is_awaited(write, body, skipped, verdict):
    code = f"SOLVE\nasync def queens(n):\n    {body.replace('SKIPPED', skipped)}"
    assert certify(write(code), sizes="4..6").verdict == verdict


def test_a_function_that_falls_back_on_a_constant_is_still_given_n(write):
    code = "SOLVE\nSIZE = 8\ndef count(n=None): return len(solve(n or SIZE))\nprint(count())"
    assert certify(write(code), sizes="4..6").verdict == "conforms"


@pytest.mark.parametrize("method", ["__call__(self, n): return", "__iter__(self): n = self.n; yield from"])
@pytest.mark.parametrize(("skipped", "verdict"), [(0, "conforms"), (1, "fails")])
def test_an_instance_may_be_called_or_looped_over(write, method, skipped, verdict):
    constructor = "def __init__(self, n): self.n = n" if "iter" in method else "pass"
    code = f"SOLVE\nclass Queens:\n    {constructor}\n    def {method} solve(n)[{skipped}:]"
    assert certify(write(code), sizes="4..6").verdict == verdict


@pytest.mark.parametrize("name", ["", ":Queens"])
@pytest.mark.parametrize(("skipped", "verdict"), [(0, "conforms"), (1, "fails")])
def test_an_iterator_is_judged_by_what_it_gives_and_not_by_what_it_holds(write, name, skipped, verdict):
    code = f"""SOLVE
class Queens:
    def __init__(self, n): self.boards = solve(n); self.rest = iter(self.boards[{skipped}:])
    def __iter__(self): return self
    def __next__(self): return next(self.rest)
"""
    wanted = (verdict,) if name else (verdict, "undecided")
    assert certify(f"{write(code)}{name}", sizes="4..6").verdict in wanted


def test_a_judge_s_empty_stub_fails(write):
    assert certify(write("class Solution:\n    def solveNQueens(self, n): pass"), sizes=4).verdict == "fails"


def test_a_method_that_needs_another_called_first_is_not_failed(write):
    source = "SOLVE\nclass Q:\n    def setup(self): self.all = []\n    def run(self, n): return self.all + solve(n)"
    report = certify(f"{write(source)}:Q.run", sizes=4)
    assert report.verdict == "undecided" and "Q.setup" in report.findings[0].hint


def test_several_solvers_are_listed(write):
    report = certify(write(f"{SEARCH}def first(n): return place(n)\ndef second(n): return place(n)[1:]"), sizes=4)
    assert outcome(report) == ("undecided", "usage", None)
    assert "first, second" in report.findings[0].message


def test_only_a_judge_s_file_is_given_the_imports_that_it_lacks(write):
    assert outcome(certify(write("SOLVE\ndef answer(n): return deque(solve(n))"), sizes=4)) == ("fails", "crashed", 4)


@pytest.mark.parametrize(
    "source", ["SOLVE\nprint solve(4)", "SOLVE\nif 1:\n\tprint 'a',\n", "def solve(n): return xrange(n)"]
)
def test_python_2_is_undecided(write, source):
    report = certify(write(source))
    assert outcome(report) == ("undecided", "usage", None)
    assert "Python 2" in report.findings[0].message


def test_a_folder_is_judged_by_its_main_program(write):
    write("SOLVE\nif __name__ == '__main__': print(solve(4))", "project/search.py")
    write("from search import solve\nprint(solve(int(input())))", "project/main.py")
    assert outcome(certify("project", sizes="4..5")) == ("conforms",)


def test_a_function_whose_search_is_an_inner_one_is_a_solver_too(write):
    fast = "def fast(n):\n    def down(k): return down(k - 1) if k else len(solve(n))\n    return down(n)\n"
    assert certify(write(f"SOLVE\n{SEARCH}\n{fast}print(fast(6))"), sizes="4..5").verdict == "conforms"


def test_what_does_not_lead_to_an_inner_search_is_not_failed_as_a_solver(write):
    board = "class Board:\n    def __init__(self, queens): self.queens = queens\n"
    helpers = "    def queens_placed(self): return len(self.queens)\n    def last_queen(self): return self.queens[-1]\n"
    search = "def search():\n    def down(k): return down(k - 1) if k else Board([])\n    return down(8)\n"
    assert certify(write(board + helpers + search), sizes="4..5").verdict != "fails"


@pytest.mark.parametrize(("returned", "verdict"), [("solve(n)", "conforms"), ("solve(n)[:1] * len(solve(n))", "fails")])
def test_the_boards_that_a_program_only_counts_are_judged_where_they_are_due(write, returned, verdict):
    source = f"SOLVE\ndef arrangements(n): return {returned}\nprint(len(arrangements(6)))"
    assert certify(write(source), task="all", timeout=1).verdict == verdict


@pytest.mark.parametrize(
    "trial",
    [
        "boards = None\nboards = solve(4)\nassert len(boards) == 2",
        "boards = []\nboards.extend(solve(4))\nfirst = boards[0]\ncolumn = first[0]",
        "found = {}\ndef keep(n): found[n] = solve(n)\ndef first(): return found[4][0]\nkeep(4)\nboard = first()",
    ],
)
def test_a_module_is_not_failed_for_the_trial_that_we_left_out(write, trial):
    assert certify(write(f"SOLVE\n{trial}") + ":solve", sizes="4..5").verdict == "conforms"


@pytest.mark.parametrize(
    "source",
    [
        "SOLVE\nprint(solve(4))\nprnit()\ncount = solve",
        "SOLVE\ntotal = 0\ndef count(n):\n    total += len(solve(n))\n    return total\ncount(4)\ntotal = 0",
    ],
)
def test_an_error_that_owes_nothing_to_the_trial_that_we_left_out_fails(write, source):
    assert outcome(certify(write(source) + ":count", sizes="4..5")) == ("fails", "crashed", 4)
