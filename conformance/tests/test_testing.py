"""The pytest items, each run by a pytest of its own."""

import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from xml.etree import ElementTree

import pytest

from nqueens_conformance import UsageError
from nqueens_conformance.testing import conformance_tests

ORDER, HISTORY, TOTAL = "order-is-lexicographic", "independent-of-earlier-calls", "total-is-right"
IMPORTS = (
    "from functools import partial\nfrom nqueens_conformance.testing import conformance_tests\nfrom queens import *\n"
)


@pytest.fixture
def run_items(write):
    """Takes a solver's module and a test module, and gives each item's outcome and text by its name."""

    def run(solvers, tests, *flags):
        write(solvers)
        write(IMPORTS + tests, "test_queens.py")
        subprocess.run([sys.executable, "-m", "pytest", "--junitxml=r.xml", *flags], capture_output=True, check=False)
        return {case.get("name"): outcome(case) for case in ElementTree.parse("r.xml").iter("testcase")}

    return run


def outcome(case):
    for detail in case:
        return ("xfailed" if detail.get("type") == "pytest.xfail" else detail.tag), detail.text
    return "passed", None


def failures(items):
    return {name for name, (status, _) in items.items() if status in ("failure", "error")}


def test_each_clause_is_one_item_that_is_selected_and_xfailed_as_usual(run_items):
    items = run_items(
        "SOLVE\ndef backwards(n): return solve(n)[::-1]",
        f"""
KNOWN = {{"{ORDER}": "known"}}
test_right = conformance_tests(solve, sizes="4..5")
test_wrong = conformance_tests("queens.py:backwards", sizes=4, order="lex")
test_known = conformance_tests("queens.py:backwards", sizes=4, order="lex", xfail=KNOWN)
test_mended = conformance_tests(solve, sizes=4, order="lex", xfail=KNOWN)
test_absent = conformance_tests("absent.py:solve")
class TestInClass:
    test_method = conformance_tests(solve, sizes=4)
""",
        "-k=not absent or solver-finishes",
    )
    assert failures(items) == {f"test_wrong[{ORDER}]", f"test_mended[{ORDER}]", "test_absent[solver-finishes]"}
    assert "should come before" in items[f"test_wrong[{ORDER}]"][1]
    assert items[f"test_known[{ORDER}]"][0] == "xfailed"
    statuses = [items[f"test_{name}[{HISTORY}]"][0] for name in ("right", "wrong", "known", "method")]
    assert statuses == ["passed", "skipped", "passed", "passed"]


def test_an_xfail_hides_no_other_fault_and_no_doubt(run_items):
    items = run_items(
        """
SOLVE
def backwards_with_state(n, found=[]):
    found += solve(n)[::-1]
    return list(found)
def none_at_one_with_state(n, total=[0]):
    total[0] += len(solve(n)) * (n > 1)
    return total[0]
def unreadable(n):
    print("Lorem ipsum dolor")
""",
        f"""
test_order = conformance_tests(backwards_with_state, sizes="4..5", order="lex", xfail={{"{ORDER}": "known"}})
test_total = conformance_tests(none_at_one_with_state, sizes="1..5", xfail={{"{TOTAL}": "known"}})
test_doubt = conformance_tests(unreadable, sizes="4..5", xfail={{"output-accounted-for": "known"}})
""",
    )
    assert failures(items) == {f"test_order[{HISTORY}]", f"test_total[{HISTORY}]", "test_doubt[output-accounted-for]"}
    assert items[f"test_order[{ORDER}]"][0] == items[f"test_total[{TOTAL}]"][0] == "xfailed"


def test_a_solver_is_certified_once_however_many_workers_share_its_items(run_items):
    counting = "SOLVE\ndef noted(n):\n    print(n, file=open('calls.txt', 'a'))\n    return solve(n)"
    calls = []
    for workers in ("-n0", "-n2"):
        items = run_items(counting, "test_noted = conformance_tests(noted, in_process=True, sizes=4)", workers)
        assert items["test_noted[no-solution-missing]"][0] == "passed" and not failures(items)
        calls.append(len(Path("calls.txt").read_text().split()))
    assert calls[1] == 2 * calls[0]


def test_any_callable_runs_in_process_and_its_faults_stay_inside_its_items(run_items):
    items = run_items(
        """
import os, sys
SOLVE
def shifted(n, base): return [[column + base for column in board] for board in solve(n)]
def printing(n):
    for board in solve(n): print(*board)
N = 8
def is_safe(board, row, column):
    return column < N and all(abs(board[above] - column) not in (0, row - above) for above in range(row))
def endless(n):
    while True:
        try: solve(4)
        except Exception: pass
""",
        """
HERE = os.getpid()
def in_process(solver, **options): return conformance_tests(solver, in_process=True, sizes="4..5", **options)
test_partial = conformance_tests(partial(shifted, base=1), sizes="4..5")
test_generator = in_process(lambda n: (board for board in solve(n) if os.getpid() == HERE))
test_printing = in_process(printing)
test_short = in_process(lambda n: solve(n)[1:])
test_crash = in_process(lambda n: 1 // 0)
test_exit = in_process(lambda n: sys.exit())
test_input = in_process(lambda n: input())
test_endless = in_process(endless, timeout=0.2)
test_unusable = in_process(shifted)
test_predicate = in_process(is_safe, task="safe")
def test_size_is_kept(): assert is_safe([], 0, 7)
""",
        "-k=not unusable or conforms",
    )
    broken = {
        "short": ("no-solution-missing", "closed-under-symmetry"),
        "crash": ("solver-exits-cleanly",),
        "exit": ("solver-exits-cleanly",),
        "input": ("solver-finishes",),
        "endless": ("solver-finishes",),
        "unusable": (),
    }
    assert failures(items) == {f"test_{name}[{clause}]" for name in broken for clause in ("conforms", *broken[name])}
    assert {items[f"test_{name}[{HISTORY}]"][0] for name in ("partial", "generator", "printing")} == {"passed"}
    assert items["test_predicate[safe-squares-are-told]"][0] == "passed"
    assert "ZeroDivisionError" in items["test_crash[conforms]"][1]
    assert "needs (n, base)" in items["test_unusable[conforms]"][1]


def test_a_second_run_in_one_process_certifies_again(write):
    """mutmut runs pytest again and again in one process, with a different mutant each time."""
    write("SOLVE\nLOST = [0]\ndef mutable(n): return solve(n)[LOST[0]:]")
    write(IMPORTS + "test_solver = conformance_tests(mutable, in_process=True, sizes=5)", "test_queens.py")
    script = "import pytest, queens; before = pytest.main(); queens.LOST[0] = 1; print(int(before), int(pytest.main()))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.stdout.splitlines()[-1] == "0 1"


@pytest.mark.parametrize(
    ("solver", "settings", "words"),
    [
        ("queens.py:solve", {"xfail": {"typo": "known"}}, "cannot xfail typo"),
        ("queens.py:solve", {"in_process": True}, "takes the function itself"),
        (len, {"in_process": True, "python": "python3"}, "need a child process"),
    ],
)
def test_settings_that_cannot_work_are_refused(solver, settings, words):
    with pytest.raises(UsageError, match=words):
        conformance_tests(solver, **settings)


def test_installing_us_adds_no_pytest_plugin():
    assert [entry.group for entry in distribution("nqueens-conformance").entry_points] == ["console_scripts"]
