"""Cutting boards out of a stream, and keeping them."""

import numpy as np
import pytest
from fakes import plain, solutions
from notations import NOTATIONS, grid

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading.listing import Collector, listing_of
from nqueens_conformance.reading.text import boards, decoding, listing, transcript
from nqueens_conformance.reading.text.learning import learn
from nqueens_conformance.reading.text.template import parse_pin
from nqueens_conformance.reading.text.voting import Sample

MUTATED = "learn_items decoding cutting listing boards transcript"

FIVES = solutions(5)


def notation_of(name, pin=None):
    return learn([Sample(NOTATIONS[name](5, FIVES[:3]).encode(), 5)], parse_pin(pin))


def in_blocks(said, size):
    data = said.encode()
    return (data[start : start + size] for start in range(0, len(data), size))


def decoded(name, said, n=5, pin=None, size=10**6):
    """Each board's columns, or its flaw."""
    template, found = notation_of(name, pin).main, []
    for batch in decoding.decode(template, n, in_blocks(said, size)):
        columns = decoding.columns_of(template, n, batch) if batch.stretches else np.zeros((n, 0), np.uint8)
        assert columns.dtype == np.uint8
        found += [decoding.board_at(batch, i)[1] or tuple(board) for i, board in enumerate(columns.T.tolist())]
    return found


@pytest.mark.parametrize("name", ["plain", "JSON", "grid: framed"])
def test_every_board_is_found_wherever_the_windows_end(monkeypatch, name):
    monkeypatch.setattr(decoding, "BLOCK", 2)
    many = FIVES * (1 if "grid" in name else 9)
    for size in (1, 97):
        assert decoded(name, NOTATIONS[name](5, many), size=size) == many


def test_a_board_that_goes_on_in_the_next_window_is_not_cut_short(monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK", 2)
    for padding in range(72, 82):
        assert decoded("plain", "x" * padding + "\n1 3 5 2 4 1\n", size=1) == ["has 6 queens, not 5"]
    said = grid(FIVES[0]).replace("\n", "\n" * 320)
    assert decoded("grid: no line between", said, size=1) == FIVES[:1]


@pytest.mark.parametrize("name", ["plain", "running number", "grid: dots"])
def test_a_tidy_output_takes_few_cuts_and_few_windows(monkeypatch, name):
    monkeypatch.setattr(decoding, "BLOCK", 4000)
    said = NOTATIONS[name](5, FIVES * 40)
    batches = list(decoding.decode(notation_of(name).main, 5, in_blocks(said, 1)))
    assert len(batches) == len(said) // 2000 + 1
    assert len({id(stretch.stencil) for batch in batches for stretch in batch.stretches}) <= 3
    assert [batch.tail is None for batch in batches] == [True] * (len(batches) - 1) + [False]
    assert max(len(batch.stretches) for batch in batches) <= 4


def test_a_long_stretch_with_no_board_is_read_in_growing_windows_and_then_given_up(monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK", 2)
    monkeypatch.setattr(decoding, "TEXT_LIMIT", 960)
    for name, sizes in (("plain", [80, 160, 320, 640, 1280, 2560]), ("grid: dots", [400, 800, 1600, 3200])):
        batches = list(decoding.decode(notation_of(name).main, 5, in_blocks("!" * 10_000, 1)))
        assert [len(batch.tokens.text) for batch in batches] == sizes
        assert [batch.is_cut_off for batch in batches] == [False] * (len(sizes) - 1) + [True]


def test_each_board_keeps_its_own_text():
    (batch,) = decoding.decode(
        notation_of("running number").main, 5, in_blocks(NOTATIONS["running number"](5, FIVES), 999)
    )
    assert [decoding.board_at(batch, index)[0].decode().strip() for index in range(10)] == plain(FIVES).splitlines()
    assert decoding.text_without_boards(batch).startswith(b"Solution 1:~\nSolution 2:~\nSolution 3:~\n")


@pytest.mark.parametrize("name", ["plain", "pairs", "grid: dots"])
def test_an_orientation_turns_each_board(name):
    said = NOTATIONS[name](5, [(0, 2, 4, 1, 3)])
    assert decoded(name, said, pin="column-major") == [(0, 3, 1, 4, 2)]
    assert decoded(name, said, pin="bottom-up") == [(3, 1, 4, 2, 0)]


ROWS = grid(FIVES[0]).splitlines(keepends=True)
BLANK = ". . . . .\n"


@pytest.mark.parametrize(
    ("name", "said", "n", "found"),
    [
        ("plain", "1 3 6\n1 3 7\n1 3\n", 5, ["has 3 queens, not 5"]),
        ("lists", "[1,\n 3, 0, 2,\n 4]", 5, [(1, 3, 0, 2, 4)]),
        ("plain", "1 3 5 2 4" + " " + "x" * 250, 5, []),
        ("prompt", "Enter the number of queens: 1 3 5 2 4\nEnter the number of queens: 1 4 2 5 3\n", 5, [FIVES[0]]),
        ("digits", "135\n13\n", 5, ["has 3 queens, not 5"]),
        ("digits", "135\n1352\n13524\n", 7, ["has 5 queens, not 7"]),
        ("grid: dots, touching", "Q..\n", 7, ["has a row of 3 squares, not 7"]),
        ("grid: bits, touching", "100\n", 7, []),
        ("grid: bits", "0 1 2\n0 1 2 3 4\n", 5, []),
        ("grid: bits", "0 1\n1 0\n", 2, [(1, 0)]),
        ("grid: dots", "5 7 9 9 9\n" * 5, 5, []),
        ("grid: dots", ".\nQ\n", 1, [(0,)]),
        ("grid: dots", ".\n", 1, []),
        ("grid: dots", ". .\n. .\n", 2, [(2, 2)]),
        ("grid: dots", BLANK * 4, 5, []),
        ("grid: dots", BLANK * 3 + "x\n" + BLANK * 3, 5, []),
        ("grid: dots", BLANK + "".join(ROWS), 5, [FIVES[0]]),
        ("grid: dots", "".join([*ROWS[:2], ". . .\n", *ROWS[2:]]), 5, ["has 2 rows with a queen, not 5", "has 3 rows with a queen, not 5"]),
        ("grid: dots", "".join([*ROWS[:4], "x\n", BLANK]), 5, ["has 4 rows with a queen, not 5"]),
        ("grid: dots", "".join([*ROWS[:2], "\n", *ROWS[2:], "\n", *ROWS]), 5, [FIVES[0]] * 2),
        ("grid: dots", "".join([*ROWS[:2], "\n", *ROWS[2:], "x\n", *ROWS]), 5, [FIVES[0]] * 2),
        ("grid: dots", "".join([*ROWS[:2], "\n", *ROWS]), 5, ["has 2 rows with a queen, not 5", FIVES[0]]),
        ("grid: dots", "".join(ROWS * 2), 5, [FIVES[0]] * 2),
        ("grid: strings", "[['Q....'], ['Q....', '..Q..']]", 5, ["has 1 rows with a queen, not 5", "has 2 rows with a queen, not 5"]),
    ],
)  # fmt: skip
def test_boards_are_cut_by_their_shape(name, said, n, found):
    assert decoded(name, said, n) == found


def test_keys_keep_the_order_of_the_boards_and_give_them_back():
    for n in (1, 5, 16, 17):
        listed = [tuple(range(n)), tuple(range(n))[::-1]]
        keys = boards.pack(boards.as_array(listed, n))
        assert keys.itemsize == (8 if n <= 16 else 4 * n) and keys[0] <= keys[1]
        assert [boards.board_of(keys, index, n) for index in (0, 1)] == listed
    assert boards.as_array([], 5).dtype == boards.transposed(boards.as_array(FIVES, 5)).dtype == np.uint8
    least = boards.class_keys(boards.pack(boards.as_array(FIVES[-1:], 5)), 5)
    assert boards.board_of(least, 0, 5) == FIVES[0]


def test_a_listing_keeps_three_examples_of_each_kind_across_batches():
    collector = Collector(5)
    attacked, malformed = (0, 0, 0, 0, 0), (0, 2, 5, 1, 3)
    for batch in ([attacked, FIVES[0], malformed], [malformed] * 3, [attacked] * 3, [FIVES[1]]):
        collector.add(boards.as_array(batch, 5))
    collector.add_empty(0)
    found = collector.listing()
    assert (found.count, found.malformed, found.attacked, len(found.keys), found.ends_well) == (
        10,
        4,
        4,
        6,
        True,
    )
    assert [(bad.number, bad.columns, bad.lines) for bad in found.examples] == [
        (number, attacked * (number in (1, 7, 8)), ()) for number in (1, 3, 4, 5, 7, 8)
    ]
    assert not listing_of([FIVES[0], malformed], 5).ends_well and not listing_of([FIVES[0], attacked], 5).ends_well


def test_empty_boards_add_up():
    collector = Collector(5)
    collector.add(boards.as_array([(0, 2, 5, 1, 3)], 5))
    collector.add_empty(2)
    found = collector.listing()
    assert (found.count, found.malformed, found.examples[0].lines) == (3, 3, ())
    assert (listing_of([], 5).count, Collector(5).listing().ends_well) == (0, False)


def test_a_listing_is_sorted_and_remembers_its_order():
    found = listing_of([FIVES[1], FIVES[1], FIVES[2], FIVES[0]], 5)
    assert found.descent == (4, FIVES[2], FIVES[0])
    assert [boards.board_of(keys, 0, 5) for keys in (found.keys, found.printed)] == [FIVES[0], FIVES[1]]
    assert listing_of([FIVES[1]] * 2, 5).descent is None


def transcribed(name, said, n=5, size=10**6):
    return transcript.transcribe(name and notation_of(name), n, in_blocks(said, size))


def test_a_transcript_keeps_every_other_line():
    said = "Title\n" + NOTATIONS["running number"](5, FIVES).replace("Solution 4", "x\nSolution 4")
    found = transcribed("running number", said)
    assert (found.head, found.tail, found.ends) == (
        ["Title", "Solution 1:"],
        ["Solutions: 10"],
        (b"Title\nSolution 1:", b"\nSolutions: 10\n\n"),
    )
    assert (found.between, found.examples["a"]) == ({"solu # :": 9, "a": 1}, "x")
    assert (found.hefts, found.separator[-1:], found.echo, found.is_cut_off, found.stray_item) == (
        {(1, 0): 9},
        b":",
        None,
        False,
        False,
    )
    assert transcribed("grid: labelled in words", NOTATIONS["grid: labelled in words"](5, FIVES[:4])).between == {
        "row # :": 4
    }
    assert transcribed("plain", "none").ends == (b"", b"none\n")


@pytest.mark.parametrize(
    ("name", "said", "n", "empty"),
    [
        (None, "[]", 5, 0),
        (None, "[]\n[]", 5, 2),
        (None, "[null, None]", 4, 2),
        (None, "[[-1],[-1]]", 4, 2),
        (None, "[null]", 3, 0),
        (None, "[0, []]", 5, 0),
        ("lists", "[]\n[0, 2, 4, 1, 3]", 5, 1),
        ("lists", "[0, 2, 4, 1, 3]\n[]\n" * 4 + "[0, 2, 4, 1, 3]\n[]\n[]\n[0, 2, 4, 1, 3]", 5, 6),
    ],
)
def test_empty_boards_are_counted(name, said, n, empty):
    assert transcribed(name, said, n).listing.malformed == empty


@pytest.mark.parametrize(
    ("said", "is_stray"),
    [
        ("[A,A]", False),
        ("[7,[A,A]]", False),
        ("[ 7 ,\n A , A]", True),
        ("[A , A ,\n 7]", True),
        ("{[A,A]", True),
        ("X[A,A]", False),
        ("[A,A]]", False),
        ("[A,A", True),
        ("7,A\nA,7", False),
        ("[A X", True),
    ],
)
def test_a_list_of_boards_must_be_closed_and_hold_only_boards(said, is_stray):
    assert transcribed("lists", said.replace("A", "[0, 2, 4, 1, 3]")).stray_item == is_stray


def test_reading_stops_at_a_limit_and_says_so(monkeypatch):
    monkeypatch.setattr(transcript, "LINE_LIMIT", 4)
    monkeypatch.setattr(transcript, "LINES_LIMIT", 2)
    monkeypatch.setattr(transcript, "TEXT_LIMIT", 9)
    cut_off = [transcribed(None, said, size=1).is_cut_off for said in ("abcd\nabcd", "abcde", "a\nb\nc", "a" + " " * 9)]
    assert cut_off == [False, True, True, True]
    monkeypatch.setattr(transcript, "ODDITY_LIMIT", 2)
    monkeypatch.setattr(decoding, "BLOCK", 2)
    board = plain(FIVES[:1])
    assert not transcribed("plain", f"{board}aa\n{board}bb\n{board}").is_cut_off
    assert transcribed("plain", f"{board}aa\n{board}bb\n{board}cc\n{board}").is_cut_off
    assert transcribed("plain", "1 3 5\n" + board + "1 3 5 2\n" + board * 99, size=1).listing.count == 102
    assert transcribed("plain", ("1 3 5\n" + board) * 3 + board * 99, size=1).listing.count < 100


def test_a_queens_own_number_does_not_stand_in_for_her_row():
    said = NOTATIONS["queens numbered"](5, FIVES[:1]).replace("(2, 3)", "(1, 3)")
    assert decoded("queens numbered", said)[0][1] == 5


@pytest.mark.parametrize("junk", [" " * 3000, "\n" * 3000])
def test_giving_up_on_either_of_two_notations_is_remembered(monkeypatch, junk):
    monkeypatch.setattr(decoding, "TEXT_LIMIT", 100)
    said = NOTATIONS["grid: vector and grid"](5, FIVES)
    assert transcribed("grid: vector and grid", said + junk).is_cut_off
    assert not transcribed("grid: vector and grid", said).is_cut_off


def test_the_second_notations_cut_off_is_not_forgotten_when_the_first_reads_on(monkeypatch):
    monkeypatch.setattr(decoding, "TEXT_LIMIT", 100)
    both = NOTATIONS["grid: vector and grid"]
    only_vectors = "".join(f"Solution 1: {list(board)}\n" for board in FIVES * 8)
    assert transcribed("grid: vector and grid", both(5, FIVES) + only_vectors).is_cut_off


def test_at_n_1_each_notation_takes_one_of_two_like_boards():
    found = transcribed("grid: vector and turned grid", "1\n1\n", n=1)
    assert (found.listing.count, found.echo.count) == (1, 1)


def test_a_listing_has_a_limit_on_its_keys_and_on_its_order(monkeypatch):
    monkeypatch.setattr(listing, "KEY_BYTES", 16)
    monkeypatch.setattr(listing, "ORDER_KEPT", 2)
    assert listing_of([FIVES[1], FIVES[0]], 5).printed is not None
    message = r"^the output lists more boards than fit the limit of 1 GiB of keys; judge its total instead$"
    with pytest.raises(UsageError, match=message):
        listing_of(FIVES[:3], 5)


def test_only_the_last_board_decides_whether_a_listing_ends_well():
    assert listing_of([FIVES[0], (0, 2, 5, 1, 3), FIVES[0]], 5).ends_well
    collector = Collector(5)
    for _ in range(2):
        collector.add(boards.as_array([(0, 0, 0, 0, 0)] * 4, 5))
    assert len(collector.listing().examples) == 3


def test_a_stray_item_is_seen_however_the_brackets_are_spaced():
    said = "[ [ A ] , [ A ] , 7 ]".replace("A", "[0, 2, 4, 1, 3]")
    assert transcribed("lists", said).stray_item
