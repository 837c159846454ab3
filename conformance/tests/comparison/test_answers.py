"""Two outputs compared by meaning."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nqueens_conformance.comparison import Outcome, Topic, diff
from nqueens_conformance.reading import listing
from nqueens_conformance.truth.catalogue import golden_bytes
from nqueens_reference import JAVA

SIX = [(1, 3, 5, 0, 2, 4), (2, 5, 1, 4, 0, 3), (3, 0, 4, 1, 5, 2), (4, 2, 0, 5, 3, 1)]
EIGHT = list(JAVA.solutions(8))
SHORT = b"5 3 1 6 4\n"


def vectors(boards, base=1):
    return "".join(" ".join(str(column + base) for column in board) + "\n" for board in boards).encode()


def grids(boards):
    return "\n".join("".join(f"{('.' * c + 'Q').ljust(len(board), '.')}\n" for c in board) for board in boards).encode()


def topics(comparison):
    return [observation.topic for observation in comparison.observations]


@pytest.mark.parametrize(
    "actual",
    ["go-recursive", "java-article", "go-iterative-1", grids(EIGHT), json.dumps(EIGHT).encode(), vectors(EIGHT, 0)],
    ids=["digit grids", "spaces", "a total", "grids", "json", "0-based"],
)
def test_the_same_answer_in_another_notation_is_the_same(actual):
    assert diff("java", actual).is_same


def test_a_windows_copy_is_the_same():
    assert diff("java", golden_bytes("java").decode().replace("\n", "\r\n").encode("utf-16")).is_same


def test_the_same_wrong_boards_are_the_same():
    wrong = [*SIX, SIX[0], (0, 0, 1, 1, 2, 5)]
    assert diff(vectors(wrong), grids(wrong)).is_same


def test_a_missing_board_is_named_and_drawn():
    comparison = diff(vectors(SIX), grids(SIX[:1] + SIX[2:]))
    assert topics(comparison) == [Topic.MISSING]
    assert "1 missing board: [3 6 2 5 1 4]\n\n  board 2 of expected\n" in str(comparison)
    assert "\n   1  .  .  Q  .  .  .\n   2  .  .  .  .  .  Q\n" in str(comparison)


def test_many_extra_boards_give_three_examples():
    (extra,) = diff(vectors(EIGHT[:10]), vectors(EIGHT)).observations
    assert extra.message.startswith("82 extra boards")
    assert extra.message.count("[") == 3


def test_a_repeat_is_told_from_an_extra_board():
    (repeat,) = diff(vectors(SIX), vectors([*SIX, SIX[0]])).observations
    assert repeat.message == "actual lists [2 4 6 1 3 5] 2 times, and expected only 1"


def test_reordered_boards_differ_unless_the_order_is_ignored():
    swapped = vectors([SIX[0], SIX[2], SIX[1], SIX[3]])
    assert "at 2 of 4 places, first where actual has [4 1 5 2 6 3] for [3 6 2 5 1 4]" in str(
        diff(vectors(SIX), swapped)
    )
    assert diff(vectors(SIX), swapped, ignore_order=True).is_same


@settings(max_examples=40, deadline=None, derandomize=True)
@given(*[st.lists(st.sampled_from(SIX), min_size=3, max_size=6)] * 2)
def test_the_topics_are_those_that_counting_the_boards_gives(expected, actual):
    due, listed = Counter(expected), Counter(actual)
    in_common = [[board for board in side if due[board] == listed[board]] for side in (expected, actual)]
    holds = {
        Topic.MISSING: due.keys() - listed.keys(),
        Topic.EXTRA: listed.keys() - due.keys(),
        Topic.REPEATED: any(due[board] != listed[board] for board in due.keys() & listed.keys()),
        Topic.ORDER: in_common[0] != in_common[1],
    }
    assert set(topics(diff(vectors(expected), vectors(actual)))) == {topic for topic in holds if holds[topic]}


def test_an_order_that_the_reader_did_not_keep_is_never_called_the_same(monkeypatch):
    monkeypatch.setattr(listing, "ORDER_KEPT", 10)
    backwards = vectors(EIGHT[::-1])
    assert topics(diff(vectors(EIGHT), backwards)) == [Topic.ORDER]
    assert diff(backwards, backwards).outcome is Outcome.UNDECIDED
    assert diff(backwards, backwards, ignore_order=True).is_same


def test_boards_of_different_sizes_are_one_difference():
    (size,) = diff("java", vectors(SIX)).observations
    assert size.message == "actual has boards for n=6, and expected for n=8"


def test_boards_too_large_to_pack_or_draw_are_compared():
    board = (*range(1, 40, 2), *range(0, 40, 2))
    assert diff(vectors([board]), vectors([board], 0), task="one").is_same
    assert topics(diff(vectors([board]), vectors([board[::-1]]), task="one")) == [Topic.MISSING, Topic.EXTRA]


@pytest.mark.parametrize(
    ("expected", "actual", "found"),
    [
        (b"92\n", b"Total: 92 in 0.3 s\n", []),
        (b"92\n", b"91\n", [Topic.TOTAL]),
        (b"12\n", b"13\n", [Topic.TOTAL]),
        (b"total=92 unique=12\n", b"92\n", []),
        (b"total=92 unique=12\n", b"total=92 unique=13\n", [Topic.CLASSES]),
        (b"total=12 unique=2\n", b"total=13 unique=2\n", [Topic.TOTAL]),
        (b"92 distinct solutions\n", b"92\n", []),
        (b"12 unique solutions\n", b"92\n", [Topic.DOUBT]),
        (b"[]\n", b"0\n", []),
        (vectors(SIX), b"[]\n", [Topic.MISSING]),
        (vectors(SIX), b"5\n", [Topic.TOTAL]),
        (vectors(SIX[1:]) + b"4 solutions\n", b"4\n", [Topic.TOTAL]),
        (vectors(SIX), vectors(SIX) + b"5 solutions\n", []),
        (vectors(SIX) + b"4 solutions\n", vectors(SIX) + b"5 solutions\n", [Topic.TOTAL]),
        ("java", golden_bytes("java").replace(b"15720", b"15719"), [Topic.CALLS]),
    ],
    ids=lambda _value: "",
)
def test_numbers_are_compared_where_both_sides_give_them(expected, actual, found):
    assert topics(diff(expected, actual)) == found


@pytest.mark.parametrize(("n", "calls"), [(1, "【1】次"), (3, "【18】次")])
def test_validation_calls_are_compared_at_the_smallest_sizes(n, calls):
    output = "".join(JAVA.output(n))
    assert topics(diff(output.encode(), output.replace(calls, "【77】次").encode(), n=n, task="count")) == [Topic.CALLS]


def test_calls_under_another_label_count_only_when_asked_for():
    other = b"92 solutions, 15719 calls\n"
    assert diff("java", other).is_same
    assert topics(diff("java", other, validation_calls=True)) == [Topic.CALLS]
    assert diff("java", b"92 solutions\n", validation_calls=True).outcome is Outcome.UNDECIDED


def test_the_task_says_which_number_a_list_is_held_to():
    assert diff(vectors(EIGHT[:3]) + b"92 solutions\n", b"92\n", task="count").is_same
    assert diff(vectors(EIGHT[:12]), b"total=92 unique=12\n", task="fundamental").is_same
    assert topics(diff(vectors(EIGHT[:11]), b"total=92 unique=12\n", task="fundamental")) == [Topic.TOTAL]


def test_a_verdict_of_same_says_what_it_left_out():
    assert "only expected gives boards and calls, so they were not compared" in str(diff("java", b"92\n"))


def test_a_malformed_board_on_one_side_is_a_difference():
    comparison = diff(vectors(SIX), vectors(SIX) + SHORT)
    assert topics(comparison) == [Topic.MALFORMED]
    assert "> actual: 5 3 1 6 4" in str(comparison)


def test_malformed_boards_are_the_same_only_if_all_are_quoted_alike():
    boards = vectors(SIX * 5)
    assert diff(boards + SHORT, boards + SHORT).is_same
    assert diff(boards + SHORT, boards + b"5 3 1 6 2\n").outcome is Outcome.UNDECIDED
    assert diff(boards + SHORT * 4, boards + SHORT * 3 + b"5 3 1 6 2\n").outcome is Outcome.UNDECIDED
    assert diff(boards + SHORT, vectors(SIX * 5, 0) + SHORT).outcome is Outcome.UNDECIDED
    assert diff(boards + SHORT, b"21\n").outcome is Outcome.UNDECIDED


@pytest.mark.parametrize(
    "unread", [b"", b"hello\n", b"Error: n is too large\n", b"7 or 9\n", bytes(range(128, 256))], ids=len
)
def test_an_unreadable_output_is_not_even_the_same_as_itself(unread):
    assert diff(unread, unread).outcome is diff("java", unread).outcome is Outcome.UNDECIDED


def test_a_line_that_could_hide_a_board_leaves_it_undecided_whether_one_is_missing():
    comparison = diff(vectors(EIGHT), vectors(EIGHT[:50]) + b"one more\n" + vectors(EIGHT[51:]))
    assert comparison.outcome is Outcome.UNDECIDED
    assert "> one more" in str(comparison)


def test_a_certain_difference_outweighs_a_doubt():
    comparison = diff(vectors(EIGHT[1:]), vectors(EIGHT[:50]) + b"one more\n" + vectors(EIGHT[50:]))
    assert (comparison.outcome, topics(comparison)) == (Outcome.DIFFERENT, [Topic.EXTRA, Topic.DOUBT])


def test_the_reading_options_spare_a_golden():
    assert diff("java", b"7 or 9, but it is <92>\n", pattern=r"<(\d+)>").is_same
    by_columns = vectors([tuple(map(board.index, range(8))) for board in EIGHT])
    assert topics(diff("java", by_columns)) == [Topic.ORDER]
    assert diff("java", by_columns, notation="column-major").is_same


def table(totals):
    return "".join(f"n={n}: {total} solutions\n" for n, total in totals.items()).encode()


def test_tables_of_totals_are_compared_row_by_row():
    totals = {4: 2, 5: 10, 6: 4, 7: 40, 8: 92}
    assert diff(table(totals), table(totals)).is_same
    (total,) = diff(table(totals), table(totals | {5: 11})).observations
    assert total.message == "n=5: actual counts 11 solutions, and expected 10"
    (size,) = diff(table(totals), table(totals | {9: 352})).observations
    assert size.message == "actual is for n=4..9, and expected for n=4..8"
    assert diff(table(totals), b"2\n").outcome is Outcome.UNDECIDED
