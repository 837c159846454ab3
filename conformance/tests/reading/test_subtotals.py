"""A counter may give its total in parts, one for each thread or first column."""

import pytest
from fakes import certified, checked, plain, solutions

LINES = ["Thread {k} found {part} solutions", "worker {k}: {part}", "First queen in column {k}: {part} solutions"]
SPLITS = {
    "four threads": lambda n, column: column % 4,
    "a thread for each column": lambda n, column: column,
    "the last takes the rest": lambda n, column: min(3, column // (n // 4)) if n >= 4 else 3,
}


def report(line, split, n, total=lambda total: total, change=lambda parts: parts):
    owners = [split(n, board[0]) for board in solutions(n)]
    parts = change([owners.count(k) for k in range(max(split(n, column) for column in range(n)) + 1)])
    lines = [line.format(k=k, part=part) for k, part in enumerate(parts)]
    return "\n".join([*lines[n % 2 :], *lines[: n % 2], f"Total solutions: {total(len(owners))}\n"])


@pytest.mark.parametrize("split", SPLITS.values(), ids=SPLITS)
@pytest.mark.parametrize("line", LINES)
def test_parts_that_add_up_to_the_total_are_explained(line, split):
    assert certified(lambda n: report(line, split, n), task="count").verdict == "conforms"
    assert checked(report(line, split, 8), n=8, task="count").verdict == "conforms"


@pytest.mark.parametrize("split", SPLITS.values(), ids=SPLITS)
@pytest.mark.parametrize("line", LINES)
def test_right_parts_excuse_no_wrong_total(line, split):
    def say(n):
        return report(line, split, n, total=lambda total: total - (n == 8))

    assert certified(say, task="count").verdict == "fails"
    assert checked(say(8), n=8, task="count").verdict != "conforms"


@pytest.mark.parametrize("line", LINES)
def test_parts_that_do_not_add_up_are_a_doubt(line):
    def say(n):
        return report(line, SPLITS["four threads"], n, change=lambda parts: [parts[0] + n, *parts[1:]])

    assert certified(say, task="count").verdict == checked(say(8), n=8, task="count").verdict == "undecided"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Method 1: 92 solutions\nMethod 2: 0 solutions\nTotal: 92", "undecided"),
        ("Method 1: 46 solutions\nMethod 2: 46 solutions\nExpected: 92", "fails"),
        ("Run 1: 92 solutions\nRun 2: 92 solutions\nTotal: 184", "undecided"),
    ],
)
def test_other_counts_that_add_up_are_no_subtotals(text, verdict):
    assert checked(text, n=8, task="count").verdict == verdict


@pytest.mark.parametrize("unit", ["millis", "micros", "nanos", "elapsed_micros"])
def test_a_unit_of_time_names_a_time(unit):
    def say(n):
        return f'{{"n": {n}, "count": {len(solutions(n))}, "{unit}": {3**n // 50}}}'

    assert certified(say).verdict == "conforms"


@pytest.mark.parametrize("seconds", ["6.1e-05", "2e-06", "4.3201E-04"])
def test_a_tiny_time_needs_no_unit(seconds):
    def say(n, extra=0):
        return f"{plain(solutions(n))}{len(solutions(n)) + extra}\n{seconds if n < 6 else n / 1000}\n"

    assert certified(say, sizes="2..7").verdict == "conforms"
    assert certified(lambda n: say(n, n == 5), sizes="2..7").verdict == "fails"
