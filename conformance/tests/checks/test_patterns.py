"""The smallest fault says what the wrong answers share, and says nothing where they share nothing."""

import random
from itertools import combinations, permutations

import pytest
from fakes import certified, plain, solutions

from nqueens_conformance.solvers.replies import Ending, Fault

COUNTS = {1: 1, 2: 0, 3: 0, 4: 2, 5: 10, 6: 4, 7: 40, 8: 92, 9: 352}


def first_fault(say, **options):
    report = certified(say, **options)
    assert report.verdict == "fails"
    return report.findings[0]


def pattern_of_boards(boards_at, sizes="4..8"):
    return first_fault(lambda n: plain(boards_at(n)), sizes=sizes, task="all").pattern


def pattern_of_totals(total_at, sizes="1..8", task="count"):
    return first_fault(lambda n: f"{total_at(n)}\n", sizes=sizes, task=task).pattern


def overlooking(is_overlooked):
    """A solver that permutes the columns, and does not see the diagonal attacks for which this holds."""

    def boards_at(n):
        pairs = list(combinations(range(n), 2))
        return [
            b
            for b in permutations(range(n))
            if all(abs(b[j] - b[i]) != j - i or is_overlooked(i, j, b) for i, j in pairs)
        ]

    return boards_at


def has_corner(board):
    return bool({board[0], board[-1]} & {0, len(board) - 1})


@pytest.mark.parametrize(
    ("is_overlooked", "words"),
    [
        (lambda i, j, b: j - i == 1, "is between neighbouring rows, and is along a diagonal."),
        (lambda i, j, b: j - i == 2, "is between queens exactly 2 rows apart, and is along a diagonal."),
        (lambda i, j, b: j - i >= 3, "is between queens 3 or more rows apart, and is along a diagonal."),
        (lambda i, j, b: j - i <= 2, "is along a diagonal, and is between queens at most 2 rows apart."),
        (lambda i, j, b: b[j] > b[i], "is along a diagonal that goes down to the right."),
        (lambda i, j, b: b[j] < b[i], "is along a diagonal that goes down to the left."),
        (lambda i, j, b: i == 0, "involves the first row, and is along a diagonal."),
        (lambda i, j, b: j == len(b) - 1, "involves the last row, and is along a diagonal."),
        (lambda i, j, b: 0 in (b[i], b[j]), "involves the first column, and is along a diagonal."),
        (lambda i, j, b: len(b) - 1 in (b[i], b[j]), "involves the last column, and is along a diagonal."),
    ],
)
def test_the_attacks_are_described_by_line_distance_and_edge(is_overlooked, words):
    pattern = pattern_of_boards(overlooking(is_overlooked), "6..7")
    assert pattern.startswith("At n=6..7, every attack ")
    assert set(pattern.removeprefix("At n=6..7, every attack ")[:-1].split(", and ")) == set(words[:-1].split(", and "))


def test_one_attack_of_another_kind_takes_a_trait_away():
    neighbours = overlooking(lambda i, j, b: j - i == 1)
    pattern = pattern_of_boards(lambda n: [*neighbours(n), tuple(range(n))][: None if n == 7 else -1], "6..7")
    assert pattern == "At n=6..7, every attack is along a diagonal."


@pytest.mark.parametrize(
    ("is_kept", "words"),
    [
        (lambda b: b[0] != len(b) - 1, "has the queen of its first row in the last column"),
        (lambda b: b[-1] != 0, "has the queen of its last row in the first column"),
        (lambda b: 2 * b[0] < len(b), "has the queen of its first row in the right half"),
        (lambda b: 2 * b.index(0) >= len(b) - 1, "has the queen of its first column in the upper half"),
        (lambda b: not has_corner(b), "has a queen in a corner"),
        (has_corner, "has no queen in a corner"),
        (lambda b: b[::-1] != tuple(len(b) - 1 - column for column in b), "looks the same after half a turn"),
        (lambda b: b < solutions(len(b))[30], "comes, in lexicographic order, after all that are listed"),
        (lambda b: b > solutions(len(b))[30], "comes, in lexicographic order, before all that are listed"),
    ],
)
def test_the_missing_solutions_are_described(is_kept, words):
    assert (
        pattern_of_boards(lambda n: filter(is_kept, solutions(n)), "7..8")
        == f"At n=7..8, every missing solution {words}."
    )


def test_the_repeated_solutions_are_described():
    pattern = pattern_of_boards(lambda n: [*solutions(n), *filter(has_corner, solutions(n))], "7..8")
    assert pattern == "At n=7..8, every repeated solution has a queen in a corner."


def test_where_every_solution_is_repeated_the_number_of_boards_tells():
    assert (
        pattern_of_boards(lambda n: 2 * solutions(n))
        == "At n=4..8, the number of boards is exactly 2 times the right one."
    )


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("lost", [1, 2, 12])
def test_solutions_that_are_lost_at_random_share_nothing(lost, seed):
    assert pattern_of_boards(lambda n: random.Random(seed).sample(solutions(n), 92 - lost), "8") is None


def test_two_boards_are_too_few_for_a_pattern():
    assert pattern_of_boards(lambda n: solutions(n)[:-2], "8") is None


@pytest.mark.parametrize(
    ("total_at", "words"),
    [
        (lambda n: 7, "always 7"),
        (lambda n: COUNTS[n] + 1, "always 1 too high"),
        (lambda n: COUNTS[n] - 2, "always 2 too low"),
        (lambda n: COUNTS[n] * 8, "exactly 8 times the right one"),
        (lambda n: COUNTS[n] // 2, "exactly 1/2 of the right one"),
        (lambda n: COUNTS[n] * n, "exactly n times the right one"),
        (lambda n: COUNTS[n] + n * n, "always too high"),
        (lambda n: COUNTS[n] // 3, "always too low"),
    ],
)
def test_wrong_totals_are_set_beside_the_right_ones(total_at, words):
    assert pattern_of_totals(total_at, "4..8") == f"At n=4..8, the total is {words}."


def test_a_total_of_classes_is_set_beside_the_number_of_classes():
    assert (
        pattern_of_totals({7: 12, 8: 24}.get, "7..8", "fundamental")
        == "At n=7..8, the total is exactly 2 times the right one."
    )


@pytest.mark.parametrize(("totals", "sizes"), [({4: 4}, "4"), ({8: 93}, "8"), ({6: 5, 7: 38, 8: 95}, "6..8")])
def test_totals_with_no_rule_have_no_pattern(totals, sizes):
    assert pattern_of_totals(totals.get, sizes) is None


@pytest.mark.parametrize(
    ("failing", "words"),
    [
        ({1}, "only one fails: wrong at n=1, right at n=2..8"),
        ({1, 2, 3}, "only small ones fail: wrong at n=1..3, right at n=4..8"),
        ({2, 3}, "only those with no solution fail: wrong at n=2..3, right at n=1,4..8"),
        ({1, 5, 7}, "only odd ones fail: wrong at n=1,5,7, right at n=2..4,6,8"),
        ({4, 6, 8}, "only even ones fail: wrong at n=4,6,8, right at n=1..3,5,7"),
        ({4, 6}, "only small ones fail: wrong at n=4,6, right at n=1..3,5,7..8"),
        ({7, 8}, "only the largest fail: wrong at n=7..8, right at n=1..6"),
        ({8}, "only the largest fails: wrong at n=8, right at n=1..7"),
        ({5, 6, 7, 8}, "only the largest fail: wrong at n=5..8, right at n=1..4"),
        ({6}, "only one fails: wrong at n=6, right at n=1..5,7..8"),
        ({7}, None),
        ({4, 5, 6, 7, 8}, None),
        ({4, 7, 8}, None),
    ],
)
def test_the_sizes_that_fail_are_set_apart_from_those_that_pass(failing, words):
    pattern = first_fault(
        lambda n: Fault(Ending.CRASHED, "crashed") if n in failing else f"{COUNTS[n]}\n", task="count"
    ).pattern
    assert pattern == (words and f"Of the sizes judged, {words}.")


def test_a_long_list_of_sizes_is_abridged():
    def say(n):
        return Fault(Ending.CRASHED, "crashed") if n == 21 else plain([[*range(1, n, 2), *range(0, n, 2)]])

    assert first_fault(say, task="one", sizes="4,6,10,12,16,18,21").pattern.endswith("right at n=4,6,10,12,16,18.")
    assert first_fault(say, task="one", sizes="1,4,6,10,12,16,18,21").pattern.endswith("right at 7 sizes from 1 to 18.")


def test_no_size_is_called_right_for_the_sake_of_one_of_its_boards():
    assert first_fault(lambda rows: f"{COUNTS[len(rows)] + (len(rows) == 8)}\n", task="completion").pattern is None


def test_a_solver_that_finds_nothing_passes_only_where_there_is_nothing():
    assert pattern_of_totals(lambda n: 0) == (
        "At n=1,4..8, the total is always 0. "
        "Of the sizes judged, only those with no solution pass: wrong at n=1,4..8, right at n=2..3."
    )


def test_a_cause_is_named_only_where_every_solution_is_due():
    finding = first_fault(lambda n: "1\n", sizes="4..8", task="count")
    assert finding.likely_cause == "The search stops at the first solution."
    assert first_fault(lambda n: "1\n", sizes="4..8", task="fundamental").likely_cause is None


def test_a_cause_is_not_given_to_a_fault_that_it_does_not_explain():
    finding = first_fault(lambda n: plain(solutions(n)[:1]), sizes="4..8", first=1)
    assert (finding.clause, finding.likely_cause) == ("first-k-listed", None)
