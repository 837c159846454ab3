"""Repeated calls tell state from chance, and an excused clause stops nothing."""

import random
from itertools import count

import pytest
from fakes import Scripted, certified, outcome, plain, solutions
from judged import staircase

from nqueens_conformance.solvers.replies import Cost, Ending, Fault


def remembering(is_spoilt):
    """A lister that drops a board when `is_spoilt` holds for the sizes asked in this process."""
    asked = []

    def say(n):
        asked.append(n)
        return plain(solutions(n)[is_spoilt(asked) :])

    return Scripted(say, restart=asked.clear)


def test_a_solver_that_keeps_its_process_is_held_to_the_clauses_on_history():
    report = certified(remembering(lambda asked: False))
    assert report.verdict == "conforms"
    assert {"independent-of-earlier-calls", "runs-agree"} <= {c.clause for c in report.clauses if c.status == "held"}


@pytest.mark.parametrize(
    ("is_spoilt", "calls"),
    [
        (lambda asked: len(asked) > 1, "1,1"),
        (lambda asked: asked[-2:] == [6, 5], "6,5"),
        (lambda asked: 8 in asked[:-1], "8,1"),
        (lambda asked: len(asked) > 3, "1,1,1,1"),
    ],
)
def test_state_is_shrunk_to_the_fewest_and_smallest_calls(is_spoilt, calls):
    (finding,) = certified(remembering(is_spoilt)).findings
    assert (finding.kind, finding.input) == ("depends-on-history", calls)
    assert certified(remembering(is_spoilt), replay=calls).findings[0].message == finding.message


def test_generated_sequences_reach_what_going_up_and_down_does_not():
    report = certified(remembering(lambda asked: len(asked) > 1 and abs(asked[-1] - asked[-2]) == 4))
    assert outcome(report)[:2] == ("fails", "depends-on-history")


def test_every_solver_gets_the_same_calls():
    def calls_to(write):
        asked = []
        certified(
            Scripted(lambda n: asked.append(n) or write(solutions(n)), restart=lambda: asked.append(None)), seed=3
        )
        return asked

    assert calls_to(plain) == calls_to(lambda boards: f"{len(boards)}\n")


@pytest.mark.parametrize("seed", range(5))
def test_a_search_that_sometimes_gives_up_is_not_told_that_it_keeps_state(seed):
    chance, calls = random.Random(seed), count()

    def say(n):
        gives_up = next(calls) >= 8 and n == 6 and chance.random() < 0.3
        return plain([] if gives_up else chance.sample(solutions(n), min(1, len(solutions(n))))) or "No solution\n"

    (finding,) = certified(Scripted(say, restart=lambda: None), task="one").findings
    assert (finding.clause, finding.n, finding.likely_cause) == ("runs-agree", 6, None)


@pytest.mark.parametrize(("is_shuffled", "verdict"), [(True, "fails"), (False, "conforms")])
def test_more_runs_are_spent_only_where_answers_vary(is_shuffled, verdict):
    chance, calls = random.Random(0), count()

    def say(n):
        boards = chance.sample(solutions(n), len(solutions(n))) if is_shuffled else solutions(n)
        return plain(boards[next(calls) == 200 :])

    assert certified(say).verdict == verdict


@pytest.mark.parametrize(
    ("seconds", "repeat", "verdict"), [(0.5, None, "conforms"), (4, None, "undecided"), (4, 20, "conforms")]
)
def test_a_random_search_must_be_seen_to_be_right_often_enough(seconds, repeat, verdict):
    chance = random.Random(0)
    solver = Scripted(lambda n: plain([chance.choice(solutions(n))]), cost=lambda n: Cost(seconds))
    assert certified(solver, task="one", sizes="8", repeat=repeat).verdict == verdict


@pytest.mark.parametrize("restart", [None, lambda: None], ids=["program", "function"])
@pytest.mark.parametrize(("n", "seconds"), [(12, 0.01), (16, 2), (400, 0.1)])
@pytest.mark.parametrize(("bad_run", "verdict"), [(15, "fails"), (None, "conforms")])
def test_a_random_search_is_run_again_at_a_large_size_too(n, seconds, restart, bad_run, verdict):
    calls = count()

    def say(n):
        call = next(calls)
        return plain([range(n) if call == bad_run else staircase(n)[:: (-1) ** call]])

    assert certified(Scripted(say, restart, lambda n: Cost(seconds)), task="one", sizes=str(n)).verdict == verdict


@pytest.mark.parametrize(("seconds", "verdict"), [(0.1, "fails"), (5, "conforms")])
def test_a_large_count_is_asked_again_unless_it_is_slow(seconds, verdict):
    totals = iter([14200, 14199, 14200])
    solver = Scripted(lambda n: f"{next(totals, 14200)}\n", cost=lambda n: Cost(seconds))
    assert certified(solver, task="count", sizes="12").verdict == verdict


def test_a_search_at_a_size_with_few_solutions_is_not_soon_taken_to_be_fixed():
    calls = count()
    report = certified(lambda n: plain([range(n) if next(calls) == 7 else solutions(n)[0]]), task="one", sizes="4")
    assert outcome(report) == ("fails", "varies-between-runs", 4)


def test_repeat_gives_the_rate_of_failure():
    calls = count(1)
    report = certified(lambda n: plain(solutions(n)[n == 5 and next(calls) % 4 == 0 :]), sizes="4..6", repeat=20)
    assert outcome(report) == ("fails", "varies-between-runs", 5)
    assert "n=5 failed in 5 of 20 runs." in report.notes


def test_an_excused_clause_hides_no_later_fault():
    asked = []

    def say(n):
        asked.append(n)
        return plain(solutions(n)[::-1][len(asked) > 1 :])

    solver = Scripted(say, restart=asked.clear)
    assert {each.clause for each in certified(solver, order="lex").findings} == {"order-is-lexicographic"}
    report = certified(solver, order="lex", excused=["order-is-lexicographic"])
    assert {each.clause for each in report.findings} == {"order-is-lexicographic", "independent-of-earlier-calls"}


def test_a_clause_that_is_excused_at_one_size_hides_no_state_at_another():
    asked = []

    def say(n):
        asked.append(n)
        return f"Total: {sum(len(solutions(each)) for each in asked) + (n == 1)}\n"

    report = certified(Scripted(say, restart=asked.clear), excused=["total-is-right"])
    assert {each.clause for each in report.findings} == {"total-is-right", "independent-of-earlier-calls"}


@pytest.mark.parametrize(
    ("seconds", "timeout", "verdict"),
    [(0.01, None, "fails"), (3, None, "undecided"), (3, 100, "fails"), (0.2, 1, "fails")],
)
def test_a_later_run_that_does_not_end_is_stuck_only_if_the_first_was_quick(seconds, timeout, verdict):
    said = iter([plain(solutions(8)[:1])])
    solver = Scripted(lambda n: next(said, Fault(Ending.TIMEOUT, "did not finish")), cost=lambda n: Cost(seconds))
    assert certified(solver, task="one", sizes="8", timeout=timeout).verdict == verdict
