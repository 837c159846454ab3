import subprocess
import sys
import venv
from functools import partial
from pathlib import Path

import pytest
from fakes import outcome

from nqueens_conformance import UsageError, certify
from nqueens_conformance.engine.certification import certify_target
from nqueens_conformance.engine.options import parse_options
from nqueens_conformance.engine.setting import Setting
from nqueens_conformance.solvers.target import Source
from nqueens_conformance.solvers.workspace import Isolation
from nqueens_reference import PROGRAMS

SMALL = {"sizes": "1..2,4..5"}

RETURNED = {
    "lists": "solve(n)",
    "tuples in a set": "{tuple(b) for b in solve(n)}",
    "a generator": "(b for b in solve(n))",
    "a map": "map(tuple, solve(n))",
    "mappings": "[dict(enumerate(b)) for b in solve(n)]",
    "sets of pairs": "[frozenset(enumerate(b)) for b in solve(n)]",
    "mappings from squares": "[{square: 'Q' for square in enumerate(b)} for b in solve(n)]",
    "rows as strings": "[['.' * c + 'Q' + '.' * (n - c - 1) for c in b] for b in solve(n)]",
    "boards as strings": "['\\n'.join('.' * c + 'Q' + '.' * (n - c - 1) for c in b) for b in solve(n)]",
    "one string": "'\\n'.join(map(str, solve(n)))",
    "an array": "__import__('numpy').array(solve(n))",
    "arrays of booleans": "[__import__('numpy').eye(n, dtype=bool)[b] for b in solve(n)]",
    "deques": "[__import__('collections').deque(b) for b in solve(n)]",
    "objects": "[type('Board', (), {'__init__': lambda self, b: setattr(self, 'queens', b)})(b) for b in solve(n)]",
    "objects with a repr": "[__import__('types').SimpleNamespace(size=n, queens=b) for b in solve(n)]",
    "a total and a list": "(len(solve(n)), solve(n))",
    "a dictionary": "{'total': len(solve(n)), 'boards': solve(n)}",
    "None where there is none": "solve(n) or None",
    "complex numbers": "[{complex(r, c) for r, c in enumerate(b)} for b in solve(n)]",
    "named squares": "[[__import__('collections').namedtuple('Square', 'x y')(*s) for s in enumerate(b)] for b in solve(n)]",
    "a named tuple": "__import__('collections').namedtuple('Result', 'count boards')(len(solve(n)), solve(n))",
    "dataclasses with slots": "[__import__('dataclasses').make_dataclass('Board', ['queens'], slots=True)(b) for b in solve(n)]",
    "bytes": "[bytes(b) for b in solve(n)]",
    "a generator in a record": "{'boards': iter(solve(n))}",
}


@pytest.mark.parametrize("shape", RETURNED)
def test_any_returned_value_is_read(write, shape):
    report = certify(write(f"SOLVE\ndef answer(n): return {RETURNED[shape]}") + ":answer", **SMALL)
    assert (report.verdict, report.task, report.findings) == ("conforms", "all", ())


CALLED = {
    "Solution.run": "class Solution:\n def run(self, n): return solve(n)",
    "Solution.static": "class Solution:\n @staticmethod\n def static(n): return solve(n)",
    "Board.run": "class Board:\n def __init__(self, n=8): self.n = n\n def run(self, row=0): return solve(self.n)",
    "Both.run": "class Both:\n def __init__(self, n): pass\n def run(self, n): return solve(n)",
    "Quiet.run": "class Quiet:\n def __init__(self, loud=False): assert not loud\n def run(self, n): return solve(n)",
    "Keeps.run": "class Keeps:\n def run(self, n): self.solutions = solve(n)",
    "Built": "class Built:\n def __init__(self, n): self.size, self.results = n, solve(n)",
    "Built.boards": "class Built:\n def __init__(self, n): self.boards = solve(n)",
    "Search.run": "class Search:\n def __init__(self, n): self.n, self.row, self.taken = n, [-1] * n, set(range(n))\n def run(self):\n  self.kept = solve(self.n)\n  return self",
    "Prints": "class Prints:\n def __init__(self, n): self.result = [0] * n; print(*solve(n), sep='\\n')",
    "shows": "def shows(n):\n for b in solve(n): print(*b)\n return False",
    "counts_too": "def counts_too(n):\n for b in solve(n): print(*b)\n return len(solve(n))",
    "logs": "def logs(n):\n print('trying', *[0] * n)\n return solve(n)",
    "cached": "import functools\n@functools.cache\ndef cached(n): return solve(n)",
    "pooled": "from multiprocessing import Pool\ndef pooled(n):\n with Pool(1) as pool: return pool.apply(solve, [n])",
    "annotated": "from dataclasses import dataclass\n@dataclass\nclass A: n: int\ndef annotated(n): return solve(A(n).n)",
}


@pytest.mark.parametrize("name", CALLED)
def test_any_kind_of_callable_is_called(write, name):
    report = certify(write(f"SOLVE\n{CALLED[name]}") + f":{name}", **SMALL)
    assert (report.verdict, report.task, report.findings) == ("conforms", "all", ())


@pytest.mark.parametrize(
    "source",
    [
        "SOLVE\nprint(solve(6), 'Total:', 17)",
        "SOLVE\nn = int(input('n? '))\nprint(solve(n))",
        "import sys\nn = int(sys.argv[1])\nSOLVE\nprint(solve(n))",
        "import sys\nif len(sys.argv) != 2:\n    sys.exit(1)\nSOLVE",
        "import sys\nSOLVE\nsys.exit(0)",
        "import sys\nSOLVE\ndef main(): print(solve(int(sys.argv[1])))\nmain()",
        "SOLVE\nboards = solve(40)\nfirst = boards[0]",
        "'A docstring.'\nfrom __future__ import annotations\ndef unused(x: Unknown): pass\nSOLVE",
        "SOLVE\nif __name__ == '__main__':\n    raise RuntimeError",
    ],
)
def test_what_a_script_does_at_import_is_passed_over(write, source):
    assert outcome(certify(write(source) + ":solve", **SMALL)) == ("conforms",)


def test_siblings_packages_and_modules_are_imported(write):
    write("SOLVE", "pack/values.py")
    write("", "pack/__init__.py")
    write("from values import solve", "pack/sibling.py")
    write("from .values import solve", "pack/relative.py")
    for solver in ("pack/sibling.py:solve", "pack/relative.py:solve", "pack.relative:solve"):
        assert outcome(certify(solver, **SMALL)) == ("conforms",)
    assert not list(Path().rglob("__pycache__")) + list(Path().glob(".*"))


def test_a_function_with_no_parameter_is_a_solver_for_one_size(write):
    assert outcome(certify(write("SOLVE\ndef six(): return solve(6)") + ":six", sizes=6)) == ("conforms",)


def test_a_returned_integer_is_the_total_of_the_printed_boards(write):
    source = "SOLVE\ndef answer(n):\n for b in solve(n): print(b)\n return len(solve(n)) + (n == 5)"
    assert outcome(certify(write(source) + ":answer", sizes="4..7")) == ("fails", "wrong-total", 5)


def test_a_solver_that_raises_fails_with_its_own_traceback_only(write):
    report = certify(
        write("def solve(n):\n    return helper(n)\ndef helper(n):\n    return 1 // 0") + ":solve", **SMALL
    )
    assert outcome(report) == ("fails", "crashed", 1)
    files = [line for line in report.findings[0].excerpt if "File " in line]
    assert [line.rpartition(" in ")[2] for line in files] == ["solve", "helper"]


def test_a_solver_that_does_not_compile_fails(write):
    report = certify(write("def solve(n)\n    pass") + ":solve", **SMALL)
    assert outcome(report) == ("fails", "does-not-build", None)
    assert report.findings[0].message.startswith("queens.py:1: SyntaxError")


@pytest.mark.parametrize(
    ("solver", "said"),
    [
        ("absent.py:solve", "no such file: absent.py"),
        ("absent.module:solve", "there is no module absent.module"),
        ("queens.py:absent", "Candidates: solve, place, Board, Board.run"),
        ("queens.py:Board.absent", "Board has no absent"),
        ("queens.py:place", "place needs (board, row)"),
        ("queens.py:Board.run", "needs an argument row"),
        ("queens.py:SIZE", "is not a function"),
        (f"{sys.executable} absent.py {{n}}", "cannot find absent.py"),
        ("./absent {n}", "cannot start ./absent"),
    ],
)
def test_a_solver_that_is_not_there_is_undecided(write, solver, said):
    write(
        "SOLVE\nSIZE = 8\ndef place(board, row): pass\nclass Board:\n def __init__(s, n): pass\n def run(s, row): pass"
    )
    report = certify(solver, **SMALL)
    assert outcome(report) == ("undecided", "usage", None)
    assert said in report.findings[0].message


def test_a_function_object_is_found_by_its_file_and_name(write, monkeypatch):
    monkeypatch.syspath_prepend(Path(write("SOLVE", "by_object.py")).resolve().parent)
    from by_object import solve

    assert outcome(certify(solve, **SMALL)) == ("conforms",)
    for unreachable in (lambda n: solve(n), partial(solve)):
        with pytest.raises(UsageError, match="a lambda, a closure"):
            certify(unreachable)


def test_a_script_can_certify_its_own_function(write):
    script = write(
        "from nqueens_conformance import certify\nSOLVE\nreport = certify(solve, sizes=4)\nprint(report.verdict)"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "conforms\n"


def test_the_worker_needs_only_the_standard_library(write, tmp_path):
    venv.create(tmp_path / "bare")
    solver = write("import importlib.util\nassert not importlib.util.find_spec('numpy')\nSOLVE") + ":solve"
    assert outcome(certify(solver, python=tmp_path / "bare/bin/python", **SMALL)) == ("conforms",)
    assert outcome(certify(solver, python="true", **SMALL)) == ("undecided", "usage", None)


COUNTED = """
    def solve(n):
        def is_safe(board, column):
            return all(abs(column - q) not in (0, len(board) - r) for r, q in enumerate(board))
        boards = [[]]
        for row in range(n):
            boards = [b + [c] for b in boards for c in range(n) if {} is_safe(b, c)]
        return boards
"""


def test_validation_calls_are_counted_from_outside(write):
    assert outcome(certify(write(COUNTED.format("")) + ":solve", count_calls="is_safe", sizes="1..8")) == ("conforms",)
    report = certify(write(COUNTED.format("c not in b and")) + ":solve", count_calls="is_safe", sizes="1..5")
    assert outcome(report) == ("fails", "wrong-call-count", 2)
    assert outcome(certify("queens.py:solve", count_calls="absent", sizes=4)) == ("undecided", "usage", None)


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_port_is_certified_as_any_solver_is(program):
    name = program.upper().replace("-", "_")
    assert outcome(certify(f"nqueens_reference:{name}.solutions", sizes="0..8", order="lex")) == ("conforms",)
    command = [sys.executable, "-m", "nqueens_conformance", "run", program, "--n", "{n}"]
    assert outcome(certify(command, sizes="0..2,6")) == ("conforms",)


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_pool_of_new_processes_finds_the_solver_s_functions(write, method):
    source = f"import multiprocessing\nSOLVE\ndef pooled(n):\n with multiprocessing.get_context('{method}').Pool(1) as pool: return pool.apply(solve, [n])"
    solver = write(source, "two words.py") + ":pooled"
    assert outcome(certify(solver, task="count", sizes=4)) == ("conforms",)


@pytest.mark.parametrize("name", ["random", "json", "values", "traceback"])
def test_a_solver_may_have_the_name_of_a_module(write, name, monkeypatch):
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    solver = write("import json, random\njson.dumps(random.random())\nSOLVE", f"{name}.py")
    assert outcome(certify(f"{solver}:solve", sizes=4)) == ("conforms",)


def test_a_missing_package_is_undecided_and_named(write):
    report = certify(write("import absent_package.part\nSOLVE") + ":solve", sizes=4)
    assert outcome(report) == ("undecided", "usage", None)
    assert "absent_package" in report.findings[0].message
    assert "--python" in report.findings[0].message


def test_a_function_that_needs_what_the_main_program_sets_is_undecided(write):
    source = "SOLVE\ndef answer(n): return solve(n)[:most]\nif __name__ == '__main__':\n most = 100"
    report = certify(write(source) + ":answer", sizes=4)
    assert outcome(report) == ("undecided", "usage", None)
    assert "needs the variable most" in report.findings[0].message


@pytest.mark.parametrize(
    ("statement", "kind"),
    [("raise RuntimeError('n must be at least 4')", "refused"), ("int('n must be at least 4')", "crashed")],
)
def test_only_an_error_that_the_solver_raises_itself_is_a_refusal(write, statement, kind):
    report = certify(write(f"SOLVE\ndef answer(n):\n if n < 4: {statement}\n return solve(n)") + ":answer", **SMALL)
    assert outcome(report) == ("fails", kind, 1)


def test_state_on_an_instance_shows_only_if_the_instance_is_shared(write):
    source = "SOLVE\nclass S:\n def __init__(self): self.found = []\n def run(self, n):\n  self.found += solve(n)\n  return self.found"
    solver = write(source) + ":S.run"
    assert certify(solver, **SMALL).verdict == "conforms"
    assert certify(solver, same_instance=True, **SMALL).verdict == "fails"


def test_an_instance_may_keep_its_one_board_or_its_total(write):
    write("""SOLVE
class First:
    def __init__(self, n): self.n, self.board = n, [0] * n
    def run(self):
        self.board = next(iter(solve(self.n)), self.board)
        return bool(solve(self.n))
class Counter:
    def __init__(self, n): self.mask, self.board, self.count = 2**n - 1, [0] * n, len(solve(n))
""")
    assert outcome(certify("queens.py:First.run", task="one", **SMALL)) == ("conforms",)
    assert outcome(certify("queens.py:Counter", **SMALL)) == ("conforms",)


def test_a_graded_solver_cannot_import_its_classmates(write):
    write("SOLVE", "classmate.py")
    target, options = Source(write("from classmate import solve"), "solve"), parse_options(sizes=4)
    assert certify_target(target, options, Setting()).verdict == "conforms"
    assert certify_target(target, options, Setting(isolation=Isolation(in_scratch=True))).verdict == "undecided"


@pytest.mark.parametrize(("task", "verdict"), [("one", "conforms"), ("all", "fails")])
def test_a_recursion_that_is_too_deep_ends_the_climb_only_where_its_depth_cannot_be_foretold(write, task, verdict):
    name = write(f"SOLVE\ndef deep(n): return deep(n) if n > 8 else solve(n)[:{1 if task == 'one' else None}]")
    report = certify(f"{name}:deep", task=task)
    assert (report.verdict, report.sizes[-1]) == (verdict, 8 if task == "one" else 9)
