"""A right Python function must not pass for the wrong code that uses it or stands beside it."""

import pytest
from fakes import SEARCH

from nqueens_conformance import certify

WRAPPERS = {
    "an alias for int": "Size = int\ndef count(n: Size): return len(solve(n)) - 1",
    "another name for n": "def count(rows): return len(solve(rows)) - 1",
    "a second parameter": "def show(n, base):\n    for board in solve(n)[1:]: print([c + base for c in board])",
    "a keyword": "def count(*, n): return len(solve(n)) - 1",
    "a coroutine": "async def count(n): return len(solve(n)) - 1",
    "a lambda": "count = lambda n: len(solve(n)) - 1",
    "a definition under an if": "if True:\n    def count(n): return len(solve(n)) - 1",
    "a name like a test's": "def test_all(n): return len(solve(n)) - 1",
    "a property": "class Found:\n    def __init__(self, boards): self.boards = boards\n"
    "    @property\n    def count(self): return len(self.boards) - 1\ndef queens(n): return Found(solve(n))",
    "a wrapped function": "def less(f): return lambda n: f(n)[1:]\nqueens = less(solve)",
    "a wrapped method": "class Solution:\n    def solveNQueens(self, n): return solve(n)\n"
    "def less(f): return lambda self, n: f(self, n)[1:]\nSolution.solveNQueens = less(Solution.solveNQueens)",
    "a file": "open('queens.out', 'w').write(str(len(solve(int(open('queens.in').read()) + 1))))",
    "a lost return": "class Solution:\n    def totalNQueens(self, n): self.count = len(solve(n))",
    "a keyword with a default": "def count(*, n=8): return len(solve(n)) - 1",
    "a main that is never called": "def main(): print(solve(int(input()))[1:])",
    "any keywords": "def count(**given): return len(solve(given['n'])) - 1",
    "any arguments": "def count(*given): return len(solve(given[0])) - 1",
    "a keyword with another name": "def count(*, width=8): return len(solve(width)) - 1",
    "a closure": "def make():\n    def count(n): return len(solve(n)) - 1\n    return count\nqueens = make()",
    "a lambda in a table": "TASKS = {'count': lambda n: len(solve(n)) - 1}",
    "an inner class": "class A:\n    class B:\n        def count(self, n): return len(solve(n)) - 1",
    "a program under another name": "def run(): print(solve(int(input()))[1:])",
    "a method with no self": "class Queens:\n    def count(n): return len(solve(n)) - 1",
    "a judge's function that takes nothing": "def totalNQueens(): return len(solve(n)) - 1",
    "a method with no self, in any name": "class Queens:\n    def count(width): return len(solve(width)) - 1",
    "a special method": "class Counter:\n    def __getitem__(self, n): return len(solve(n)) - 1",
}


def test_a_table_does_not_pass_for_a_search_that_we_cannot_call(write):
    code = "def known(n): return [1, 1, 0, 0, 2, 10, 4][n]\ndef search(n, row): return search(n, row + 1)"
    report = certify(write(code), sizes="4..6")
    assert report.verdict == "undecided"
    assert "search may be the solver as well as known" in report.findings[0].message


@pytest.mark.parametrize("helper", ["SOLVE", SEARCH.replace("place(", "solve(")], ids=["plain", "recursive"])
@pytest.mark.parametrize("wrapper", WRAPPERS.values(), ids=WRAPPERS)
def test_a_right_helper_does_not_pass_for_the_code_that_uses_it(write, helper, wrapper):
    assert certify(write(f"{helper}\n{wrapper}"), sizes="4..6").verdict != "conforms"


@pytest.mark.parametrize("rival", ["def count(n)", "def count(*, n)", "async def count(n)", "if True:\n def count(n)"])
def test_a_right_reference_does_not_pass_for_a_solver_beside_it(write, rival):
    assert certify(write(f"{SEARCH}\n{rival}: return n"), sizes="4..6").verdict == "undecided"


COUNTER = "SOLVE\ndef totalNQueens(n): return len(solve(n))\n"


WRONG_MAINS = {
    "a wrong total": f"{COUNTER}print('Solutions:', totalNQueens(6) - 1)",
    "a crash": f"{COUNTER}print('Solutions: ' + totalNQueens(6))",
    "a wrong table": f"{COUNTER}for n in range(4, 7): print(f'{{n}} queens: {{totalNQueens(n) + n}} solutions')",
    "a wrong total at the second size": f"{COUNTER}print('4 queens:', totalNQueens(4))\nprint('8 queens:', totalNQueens(8) + 2)",
    "wrong boards at the second size": "SOLVE\nfor n in (4, 6):\n    print(f'N = {n}')\n"
    "    for board in solve(n): print([c % 4 for c in board])",
    "a total that is no number": f"{COUNTER}total = totalNQueens(6)\nprint('Solutions:', total * float('nan'))",
    "a format that is never filled": f"{COUNTER}for n in (4, 6):\n    total = totalNQueens(n)\n    print('{{total}} solutions')",
    "an address for the boards": "SOLVE\nprint('Boards:', reversed(solve(6)))",
    "a helper that forgets to return": f"{COUNTER}def total(): totalNQueens(6)\nprint('It has', total(), 'answers')",
    "nothing but None": "SOLVE\nfor board in solve(6): print(list(board).reverse())",
    "a wrong name": f"{COUNTER}print(totalQueens(6))",
    "a wrong drawing": "SOLVE\nfor board in solve(6):\n    for c in board: print('. ' * c + 'Q ' + '. ' * (6 - c))\n    print()",
}


@pytest.mark.parametrize("source", WRONG_MAINS.values(), ids=WRONG_MAINS)
def test_a_right_function_does_not_vouch_for_a_wrong_main_program(write, source):
    report = certify(write(source), sizes="4..6")
    assert report.verdict == "undecided"
    assert "--sizes 4..6" in report.findings[0].reproduce
    assert certify(report.findings[0].hint.rpartition(" as ")[2], sizes="4..6").verdict == "conforms"


@pytest.mark.parametrize(
    "main",
    [
        "print(solve(6)[0])",
        "print(solve(6)[:2])",
        "print(len(solve(6)))",
        "print(solve(40))",
        "print(print(solve(6)[:2]))",
        "for n in (3, 4): print('Solutions:', solve(n) or None)",
    ],
)
def test_a_main_program_may_show_a_part_of_the_answer_or_take_long(write, main):
    assert certify(write(f"SOLVE\n{main}"), sizes="4..5").verdict == "conforms"


SEVERAL_SIZES = {
    "headings": "print(f'N = {n}'); print(*solve(n), sep='\\n')",
    "last lines": "print(*solve(n), sep='\\n'); print(f'{n} queens: {len(solve(n))} solutions')",
    "last lines below totals": "print(len(solve(n))); print(f'solutions for n={n}')",
    "a total and a few boards": "print(f'Size {n}:', len(solve(n)), 'solutions'); print(*solve(n)[:2], sep='\\n')",
    "a count of those shown": "print(f'N = {n}'); print('First 2 solutions:'); print(*solve(n)[:2], sep='\\n')",
    "one that is shown": "print(f'N = {n}'); print('Showing 1 solution'); print(*solve(n)[:1])",
    "numbered boards": "print(f'{n} queens'); [print(f'Solution {i}:', b) for i, b in enumerate(solve(n), 1)]",
    "times": "print(f'n={n}:', len(solve(n)) and 'solved', 'in 0.25 s')",
    "no headings": "print(solve(n))",
}


@pytest.mark.parametrize("sizes", ["4, 8", "1, 2, 4, 5", "6, 4"])
@pytest.mark.parametrize("shape", SEVERAL_SIZES)
def test_a_right_main_program_may_show_several_sizes(write, shape, sizes):
    assert certify(write(f"SOLVE\nfor n in ({sizes}): {SEVERAL_SIZES[shape]}"), sizes="4..5").verdict == "conforms"


RIGHT_HELPER = {
    "a lambda": "totalNQueens = lambda n: len(solve(n - 1))",
    "a subclass": "class Base:\n    def cut(self): return 0\n    def solveNQueens(self, n): return solve(n)[self.cut():]\n"
    "class Solution(Base):\n    def cut(self): return 1",
    "a program that prints nothing": "total = len(solve(int(input())))",
}


@pytest.mark.parametrize("rest", RIGHT_HELPER.values(), ids=RIGHT_HELPER)
def test_a_right_helper_does_not_vouch_for_the_solver_that_uses_it(write, rest):
    assert certify(write(f"SOLVE\n{rest}"), sizes="4..6").verdict != "conforms"


@pytest.mark.parametrize("method", ["__len__(self)", "__str__(self)", "__getitem__(self, index)"])
def test_a_right_reference_does_not_pass_for_a_class_with_only_special_methods(write, method):
    code = f"{SEARCH}\nclass Queens:\n    def __init__(self, n): self.n = n\n    def {method}: return self.n"
    assert certify(write(code), sizes="4..6").verdict == "undecided"
