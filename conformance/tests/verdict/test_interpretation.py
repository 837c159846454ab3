"""The Answer that an output becomes, in the light of the solver's other outputs."""

from dataclasses import replace

import pytest
from fakes import plain, solutions
from notations import grid

from nqueens_conformance.problem import Task
from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading.options import Brief
from nqueens_conformance.reading.text import listing, reader
from nqueens_conformance.reading.text.reader import Reader, Said, read_saved
from nqueens_conformance.reading.text.template import Pin

MUTATED = "interpretation reader decoys"

FOURS, FIVES = solutions(4), solutions(5)
LISTER, COUNTER = {4: plain(FOURS), 5: plain(FIVES)}, {4: "2", 5: "10"}


def said(n, text):
    printed, returned = text if isinstance(text, tuple) else (text, "")
    value = (lambda: iter([returned.encode()])) if returned else None
    return Said(n, lambda: iter([printed.encode()]), value, returned is None)


def reader_of(outputs, task=None):
    return Reader([said(n, text) for n, text in outputs.items()], Brief(task, True, False), Pin())


def answer(outputs, n, text, task=None):
    """With its listing reduced to the number of boards."""
    found = reader_of(outputs, task).read(said(n, text))
    return replace(found, listing=found.listing and found.listing.count)


def unsure(message, lines, hint=Doubt.hint, shadow=Unsure.BOARDS, **rest):
    return Answer(doubts=(Doubt(shadow, message, lines, hint),), **rest)


SPEAK, UNREAD = "it must print or return its answer", "found no boards, and cannot tell what these lines say"
ALIKE = "at n=1 a board and a total look alike"


@pytest.mark.parametrize(
    ("outputs", "n", "text", "task", "due"),
    [
        (COUNTER, 3, "no way", None, Answer(total=0, sentence="no way")),
        (COUNTER, 3, "[]", None, Answer(total=0)),
        (COUNTER, 3, "", None, unsure("the solver said nothing", (), SPEAK)),
        (LISTER, 3, "none, total 0", None, Answer(0, total=0)),
        (LISTER, 3, "YES", None, unsure(UNREAD, ("YES",), shadow=Unsure.COMPLETENESS, listing=0)),
        (LISTER, 4, plain(FOURS) + "Total: 7", Task.ONE, Answer(2)),
        (LISTER, 0, "", None, unsure("the empty board does not show in this notation", (), "leave 0 out of --sizes")),
        ({}, 5, ("", None), None, unsure("the solver printed nothing, and returned None", (), SPEAK)),
        ({}, 5, ("", None), Task.ONE, unsure("the solver printed nothing, and returned None", (), SPEAK)),
        ({}, 5, "hello", None, unsure("found neither boards nor a total", ("hello",))),
        ({}, 1, "1", None, unsure(ALIKE, ("1",), "add a size of 4 or more, or --task count")),
        ({4: "n must be 8", 5: "n must be 8"}, 4, "n must be 8", None, Answer(refusal="n must be 8")),
        ({4: "n must be", 5: "n must be"}, 4, "n must be", None, Answer(refusal="n must be")),
        ({4: "n must be"}, 4, "n must be", None, Answer(refusal="n must be")),
        ({4: "n must be big: 2", 5: "n must be big: 10"}, 4, "n must be big: 2", None, Answer(total=2)),
        ({4: "n must be big: 2"}, 4, "n must be big: 2", None, Answer(total=2)),
    ],
)
def test_an_output_with_no_boards_is_read_by_what_the_others_were(outputs, n, text, task, due):
    found = answer(outputs, n, text, task)
    assert found == due


def test_a_doubt_about_what_was_learnt_shadows_every_size():
    outputs = {4: plain(FOURS), 5: plain([range(5), *FIVES])}
    assert answer(outputs, 4, plain(FOURS)) == Answer(2, is_unsure=True)
    assert answer(outputs, 1, "1") == Answer(is_unsure=True)
    assert answer({4: plain([range(4), *FOURS]), 5: plain(FIVES)}, 5, plain(FIVES)) == Answer(10)


HEADING, LOG = (
    "this may be a heading, or a wrong first board",
    "several boards are shown, which may be the log of a search",
)


@pytest.mark.parametrize(
    ("text", "task", "due"),
    [
        (". . . .\n" * 4 + "\n" + grid(FOURS[0]), None, (HEADING, (". . . .",) * 4)),
        (". Q . .\n" * 3 + "\n" + grid(FOURS[0]), None, (HEADING, (". Q . .",) * 3)),
        (". Q . .\n" * 2 + "\n" + grid(FOURS[0]), None, None),
        (". Q . .\n" * 4 + "\n" + grid(FOURS[0]), None, None),
        (grid(FOURS[0])[8:] + "\n" + grid(FOURS[0]), None, None),
        (". Q . .\n" * 4 + "\n" + grid(FOURS[0]), Task.ONE, (LOG, (". Q . .",) * 4)),
    ],
)
def test_a_first_board_may_be_a_heading_or_a_try(text, task, due):
    doubts = answer({5: "\n".join(map(grid, FIVES[:3]))}, 4, text, task).doubts
    assert [(doubt.message, doubt.lines) for doubt in doubts] == [due] * bool(due)


@pytest.mark.parametrize("order_kept", [0, 99])
def test_two_notations_must_show_the_same_boards(monkeypatch, order_kept):
    def doubts(drawn, listed):
        def both(drawn, listed):
            return "".join(grid(a) + plain([b]) for a, b in zip(drawn, listed, strict=True))

        return answer({4: both(FOURS, FOURS)}, 4, both(drawn, listed)).doubts

    monkeypatch.setattr(listing, "ORDER_KEPT", order_kept)
    assert doubts(FOURS[::-1], FOURS) == doubts(FOURS, FOURS[::-1]) == doubts(FOURS, [FOURS[0], (0, 0, 1, 3)]) == ()
    assert [doubt.unsure for doubt in doubts(FOURS[:1] * 2, FOURS[::-1])] == [Unsure.COMPLETENESS]
    assert doubts([FOURS[0], (0, 0, 1, 3)], FOURS)[0].lines[0] == "Q . . ."


def test_the_order_of_two_notations_must_agree_too():
    def both(drawn):
        return "".join(grid(a) + plain([b]) for a, b in zip(drawn, FIVES, strict=True))

    assert answer({5: both(FIVES)}, 5, both([FIVES[1], FIVES[0], *FIVES[2:]])).doubts


@pytest.mark.parametrize(
    ("sizes", "teacher"), [((4, 5, 9), 5), ((8, 9), 8), ((10, 9), 9), ((1, 4), 4), ((0, 1), 1), ((7, 8), 8)]
)
def test_the_largest_size_up_to_8_teaches(sizes, teacher):
    assert reader_of({n: f"{solutions(n)[:2]}".replace(",)", ")") for n in sizes}).notation.n == teacher


def test_a_returned_total_never_runs_into_what_was_printed():
    assert answer({4: (plain(FOURS).strip(), "2")}, 4, (plain(FOURS).strip(), "2")) == Answer(2)
    assert answer({4: ("", f"{FOURS}")}, 3, ("oops", None)) == Answer(0)


def saved(text, n=None, task=None):
    data = text.encode()
    blocks = (data[start : start + 50] for start in range(0, len(data), 50))
    size, _, found = read_saved(blocks, n, Brief(task, True, False), Pin())
    return size, found.listing and found.listing.count


def test_saved_output_needs_boards_or_a_size():
    with pytest.raises(UsageError, match=r"^the output is empty$"):
        saved(" \n")
    with pytest.raises(UsageError, match=r"^found no boards to take the size from: give it with --n N.*--pattern$"):
        saved("92")
    assert saved("", 3) == (3, None)
    assert saved(plain(FOURS), 0) == (0, None)


def test_a_lone_board_may_be_longer_than_the_sample(monkeypatch):
    monkeypatch.setattr(reader, "SAMPLE_BYTES", 100)
    monkeypatch.setattr(reader, "BLOCK", 200)
    board = plain([(*range(1, 400, 2), *range(0, 400, 2))])
    assert saved(board, task=Task.ONE) == (400, 1)
    assert saved(board, 400, Task.ONE) == (400, 1)
    for task, limit in ((None, 10**6), (Task.ONE, 1000)):
        monkeypatch.setattr(reader, "ONE_BOARD_BYTES", limit)
        with pytest.raises(UsageError):
            saved(board, task=task)


def test_a_size_of_4_teaches_before_a_smaller_one():
    assert reader_of({1: "[0]", 4: "hello"}).notation is None


def test_where_one_board_is_due_a_lone_wrong_one_teaches():
    assert reader_of({4: "2 4 4 1\n"}, Task.ONE).notation and not reader_of({4: "2 4 4 1\n"}).notation


def test_a_returned_total_starts_a_line_of_its_own():
    assert answer({4: ("done 7 ms", "2")}, 4, ("time 7", "2")).total == 2


def test_a_counter_with_a_doubtful_line_still_lists_nothing():
    assert answer(COUNTER, 4, "x 1 3 1 3 1 3").listing is None


def test_an_empty_saved_output_has_returned_nothing():
    _, _, found = read_saved(iter([b""]), 5, Brief(None, True, False), Pin())
    assert found.doubts[0].message == "the solver said nothing"
