import sys

import pytest
from fakes import Scripted, certified, outcome, plain, solutions

from nqueens_conformance import UsageError, certify
from nqueens_conformance.engine.certification import certify_parts
from nqueens_conformance.engine.options import parse_options
from nqueens_conformance.engine.setting import Part, Setting
from nqueens_conformance.solvers.replies import BuiltIn, Ending, Fault, Setup
from nqueens_conformance.solvers.target import Command


def test_a_report_has_no_truth_value():
    with pytest.raises(TypeError, match="verdict"):
        bool(certified(lambda n: "91", sizes=8))


@pytest.mark.parametrize(
    "options",
    [{"sizes": "8..4"}, {"sizes": ".."}, {"sizes": 2.5}, {"task": 3}, {"first": "3"}, {"timeout": "1"}, {"same_instance": "no"}, {"task": "one", "first": 2}, {"notation": "morse"}, {"colour": 1}],
)  # fmt: skip
def test_a_bad_option_is_refused_before_anything_runs(options):
    with pytest.raises(UsageError):
        certify(["true"], **options)


@pytest.mark.parametrize(
    ("say", "flag"),
    [
        (lambda n: plain(solutions(n)[:1]), "--task one"),
        (lambda n: plain(solutions(n)[:3]) + f"Total: {len(solutions(n))}\n", "--first 3"),
        (lambda n: f"Total: {len(solutions(n))}\n", "--task count"),
        (lambda n: plain(solutions(n)) if n > 3 else "n must be at least 4\n", "--sizes 4.."),
    ],
)
def test_a_hint_names_the_flag_that_fits(say, flag):
    assert certified(say, task="all").findings[0].hint.endswith(flag)


@pytest.mark.parametrize(
    "say", [lambda n: plain(solutions(n)[: n != 6]), lambda n: f"Total: {len(solutions(n)) + (n == 5)}\n"]
)
def test_a_hint_names_no_flag_under_which_the_solver_would_still_fail(say):
    assert certified(say, task="all").findings[0].hint is None


def test_a_passing_report_says_what_was_checked():
    report = certified(lambda n: plain(solutions(n)), order="lex")
    assert "the order of the boards" in report.checked
    assert not any("order" in gap for gap in report.not_tested)


def test_parts_are_judged_apart_on_one_learnt_notation(write):
    write("import sys\nSOLVE\nn = int(sys.argv[1])\nfor b in solve(n)[n == 6:]: print(*[c + 1 for c in b])")
    command = Command((sys.executable, "-S", "queens.py", "{n}"))
    parts = [Part(command, parse_options(sizes=sizes)) for sizes in ("1..3", "5..6", "4")]
    reports = certify_parts(parts, Setting())
    assert list(map(outcome, reports)) == [("conforms",), ("fails", "missing-solution", 6), ("conforms",)]
    assert [report.sizes for report in reports] == [(1, 2, 3), (5, 6), (4,)]


def test_no_failure_rests_on_a_guess_at_how_to_call_the_solver():
    def verdict(total):
        solver = Scripted(lambda n: f"Total: {total}\n")
        solver.setup = Setup(guess="name the function")
        return certified(solver, sizes=8).verdict

    assert (verdict(92), verdict(91)) == ("conforms", "undecided")


def test_a_built_in_size_fails_where_another_is_asked_for():
    solver = Scripted(lambda n: "".join(f"Solution {i}\n{plain([b])}" for i, b in enumerate(solutions(6), 1)))
    solver.setup = Setup(built_in=BuiltIn())
    assert (outcome(certified(solver)), certified(solver).built_in_size) == (("conforms",), 6)
    assert outcome(certified(solver, sizes="1..6")) == ("fails", "refused", 1)


@pytest.mark.parametrize("say", [lambda n: plain(solutions(n)), lambda n: f"{len(solutions(n))}\n"])
def test_a_program_that_reads_n_unseen_is_not_passed_at_one_size(say):
    solver = Scripted(say)
    solver.setup = Setup(built_in=BuiltIn(8, is_stated=True))
    with pytest.raises(UsageError, match="changes with its standard input"):
        certified(solver)


def test_a_large_built_in_size_is_not_failed_for_the_time_of_a_later_run():
    said = iter([plain([(*range(1, 10, 2), *range(0, 10, 2))])])
    solver = Scripted(lambda n: next(said, Fault(Ending.TIMEOUT, "did not finish")))
    solver.setup = Setup(built_in=BuiltIn(10, is_stated=True))
    with pytest.raises(UsageError, match="built-in size of 10"):
        certified(solver, task="one")


def test_no_other_task_is_suggested_for_a_fault_in_the_climb():
    report = certified(lambda n: f"{len(solutions(n)) + (n == 9)}", climb=True, task="count")
    assert outcome(report) == ("fails", "wrong-total", 9)
    assert "--task" not in str(report.findings[0].hint)
