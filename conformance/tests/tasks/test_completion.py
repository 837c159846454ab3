import pytest
from fakes import certified, outcome

from nqueens_conformance import UsageError


def counter(diagonal_bits):
    """Counts completions, and forgets whatever leaves diagonal masks of this width."""

    def count(rows, columns=0, left=0, right=0):
        if not rows:
            return 1
        given = [1 << column for column, cell in enumerate(rows[0]) if cell == "Q"]
        queens = given if len(given) == 1 else [] if given else [1 << column for column in range(len(rows[0]))]
        kept = (1 << diagonal_bits) - 1
        free = [queen for queen in queens if not queen & (columns | left | right)]
        return sum(count(rows[1:], columns | q, (left | q) << 1 & kept, (right | q) >> 1 & kept) for q in free)

    return lambda rows: f"{count(rows)}\n"


def test_a_right_counter_conforms_on_the_largest_boards():
    assert outcome(certified(counter(64), task="completion", sizes="5,17,32")) == ("conforms",)


@pytest.mark.parametrize("seed", range(3))
def test_the_climb_reaches_a_mask_that_is_too_narrow(seed):
    report = certified(counter(16), task="completion", sizes="14..", seed=seed)
    assert outcome(report)[:2] == ("fails", "wrong-total")
    assert 17 <= report.findings[0].n <= 20


def test_a_large_board_that_is_mostly_free_is_refused():
    with pytest.raises(UsageError, match="only the last 13 rows"):
        certified(
            lambda rows: counter(64)(rows) if len(rows) < 20 else "0",
            task="completion",
            sizes="4..5",
            replay="/".join(["." * 20] * 20),
        )


def test_a_failing_board_is_shrunk_to_the_marks_that_matter():
    right = counter(64)
    report = certified(lambda rows: right((*rows[:-1], "." * len(rows))), task="completion", sizes="6")
    rows = report.findings[0].input.split("/")
    assert ("".join(rows).count("Q"), rows[-1].count("Q")) == (1, 1)
