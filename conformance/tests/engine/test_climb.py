"""A size that was run counts, and only its cost can excuse it."""

import pytest
from fakes import Scripted, certified, outcome, plain, solutions

from nqueens_conformance.problem import Case, allowed_columns
from nqueens_conformance.solvers.replies import Cost, Ending, Fault
from nqueens_conformance.truth import oracle

TOTALS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]
HANG, HOARD = Fault(Ending.TIMEOUT, "gave no answer"), Fault(Ending.MEMORY, "used too much")
FLOOD = Fault(Ending.FLOOD, "wrote too much")


def counter(**at):
    return lambda n: at.get(f"n{n}", f"{TOTALS[n]} solutions\n")


def staircase(n):
    """The known construction, which branches on n mod 6."""
    evens, odds = list(range(1, n, 2)), list(range(0, n, 2))
    if n % 6 == 2:
        odds = [2, 0, *odds[3:], 4]
    elif n % 6 == 3:
        evens, odds = [*evens[1:], 1], [*odds[2:], 0, 2]
    return [] if n in (2, 3) else [evens + odds]


def test_a_quick_solver_is_judged_up_to_13():
    report = certified(counter(), climb=True)
    assert (report.verdict, report.sizes, report.skipped_sizes) == ("conforms", tuple(range(1, 14)), ())


@pytest.mark.parametrize(("sizes", "first", "last"), [("4..", 4, 13), ("11..", 11, 13), ("4..9", 4, 9), (None, 1, 8)])
def test_an_open_range_climbs_even_where_the_default_does_not(sizes, first, last):
    assert certified(counter(), sizes=sizes).sizes == tuple(range(first, last + 1))


def test_a_wrong_answer_in_the_climb_fails():
    assert outcome(certified(counter(n11="2681 solutions\n"), climb=True)) == ("fails", "wrong-total", 11)


def test_an_exit_status_that_may_mean_none_does_not_hide_a_fault_in_the_climb():
    def say(n):
        if n in (2, 3):
            return Fault(Ending.CRASHED, "exited with status 1", status=1, is_deliberate=True)
        return plain(solutions(n)[n == 9 :])

    report = certified(say, climb=True)
    assert (report.verdict, report.findings[-1].n) == ("fails", 9)
    assert "--allow-exit" not in (report.findings[-1].hint or "")


@pytest.mark.parametrize("at_9", ["%%% ???\n", "", plain(solutions(9)[:100]) + "... and more\n"])
def test_an_answer_in_the_climb_that_cannot_be_read_does_not_conform(at_9):
    report = certified(lambda n: at_9 if n == 9 else plain(solutions(n)), climb=True)
    assert report.verdict != "conforms"
    assert report.findings[0].n == 9


@pytest.mark.parametrize(("fault", "kind"), [(HANG, "timeout"), (HOARD, "memory-limit"), (FLOOD, "output-limit")])
def test_a_run_that_costs_far_more_than_was_foretold_fails(fault, kind):
    assert outcome(certified(counter(n9=fault), climb=True)) == ("fails", kind, 9)


@pytest.mark.parametrize(
    ("fault", "cost"),
    [
        (HANG, lambda n: Cost(0.9 / 5 ** (8 - n))),
        (HOARD, lambda n: Cost(0.01, (400 << 20) // 9 ** (8 - n))),
        (FLOOD, lambda n: Cost(0.01, 0, 5**n * 10)),
    ],
)
def test_a_cost_that_was_on_its_way_only_ends_the_climb(fault, cost):
    report = certified(Scripted(counter(n9=fault), cost=cost), climb=True)
    assert (report.verdict, report.sizes[-1], report.skipped_sizes) == ("conforms", 8, (9, 10, 11, 12, 13))


def test_a_size_that_would_be_slow_is_not_tried():
    report = certified(Scripted(counter(n11="wrong"), cost=lambda n: Cost(2 / 5 ** (10 - n))), climb=True)
    assert (report.verdict, report.sizes[-1], report.skipped_sizes[0]) == ("conforms", 10, 11)


def test_a_slow_search_for_one_board_only_ends_the_climb():
    report = certified(lambda n: HANG if n == 20 else plain(staircase(n)), climb=True, task="one")
    assert (report.verdict, report.sizes[-1], report.skipped_sizes[0]) == ("conforms", 19, 20)


def hanging_on_marks(first):
    def say(rows):
        if len(rows) >= first and set("".join(rows)) != {"."}:
            return HANG
        return str(oracle.count(allowed_columns(Case(len(rows), tuple(rows)))))

    return say


@pytest.mark.parametrize("task", ["blocked", "completion"])
@pytest.mark.parametrize("first", [9, 10, 11, 12, 13])
def test_a_hang_on_a_generated_board_of_the_climb_fails(task, first):
    report = certified(hanging_on_marks(first), climb=True, task=task)
    assert outcome(report) == ("fails", "timeout", first)
    assert report.findings[0].input


def test_a_generated_board_that_was_bound_to_be_slow_is_no_fault_and_is_noted():
    solver = Scripted(hanging_on_marks(10), cost=lambda n: Cost(0.4 if n >= 9 else 0.001))
    report = certified(solver, climb=True, task="blocked")
    assert outcome(report) == ("conforms",)
    assert "Generated boards ended: one at n=10 was slow." in report.notes


def test_a_failure_between_far_sizes_is_narrowed_to_the_first():
    report = certified(lambda n: plain([[c % 150 for c in b] for b in staircase(n)]), climb=True, task="one")
    assert outcome(report) == ("fails", "invalid-board", 151)
