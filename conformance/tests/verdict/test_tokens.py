"""Text into blocks, blocks into tokens, and lines into masks."""

import io
import re

import numpy as np
import pytest

from nqueens_conformance.reading.text import blocks as text
from nqueens_conformance.reading.text.masks import counts_along, heft, integers, is_ruler, mask
from nqueens_conformance.reading.text.tokens import Alphabet, byte_offset, lex, text_between

MUTATED = "tokens text masks"

PLAIN, COMPACT, LETTERS = Alphabet(), Alphabet(compact=True), Alphabet(letters=True)
DOTS = Alphabet(queen=b"Q", empties=(b".",))
BLANKS = Alphabet(queen=b"Q ", empties=(b"  ",))
QUEEN, EMPTY, BAD = 100, 101, "bad"


def spelt(tokens):
    """Each token as its character or its slot's value."""
    highest = np.iinfo(tokens.codes.dtype).max
    assert tokens.shape == bytes(min(code, 128) for code in tokens.codes.tolist())
    return [BAD if code == highest else code - 128 if code >= 128 else chr(code) for code in tokens.codes.tolist()]


@pytest.mark.parametrize(
    ("said", "alphabet", "n", "tokens"),
    [
        ("7 12,\t99\r\n!0:", PLAIN, 8, [7, 12, ",", 99, "\n", "!", 0, ":"]),
        ("100 5 1234 007", PLAIN, 98, [BAD, 5, BAD, BAD]),
        ("100 5 1234 007 12", PLAIN, 99, [100, 5, 1234, 7, 12]),
        ("12345678 123456789 7654321 654321 54321", PLAIN, 10**6, [12345678, BAD, 7654321, 654321, 54321]),
        ("12345", PLAIN, 100, [12345]),
        ("1234,9999", PLAIN, 100, [1234, ",", 9999]),
        ("123456 7", PLAIN, 100, [123456, 7]),
        ("-1 2 -13 4-5 a-6 [-7,-8] - 9", PLAIN, 8, [BAD, 2, BAD, 4, "-", 5, "a", "-", 6, "[", BAD, ",", BAD, "]", "-", 9]),
        ("X-1 -100 7-", PLAIN, 100, ["X", "-", 1, BAD, 7, "-"]),
        ("-1x", PLAIN, 8, [BAD, "x"]),
        ("é1", PLAIN, 8, ["\x7f", "\x7f", 1]),
        ("12 3  x 4", COMPACT, 200, [1, 2, " ", 3, " ", "x", 4]),
        ("12\t3", COMPACT, 8, [1, 2, "\t", 3]),
        ("a1 Z Qb2 no {9 c:", LETTERS, 8, [100, 1, 125, "Q", 101, 2, "n", "o", "{", 9, 102, ":"]),
        ("ab: xy9", LETTERS, 8, ["a", "b", ":", "x", 124, 9]),
        ("123 .Q x", DOTS, 200, [BAD, EMPTY, QUEEN, "x"]),
        ("♛··0", Alphabet(queen="♛".encode(), empties=("·".encode(), b"0")), 8, [QUEEN, EMPTY, EMPTY, 0]),
        ("_Q_ _", Alphabet(queen=b"_Q_", empties=(b"_",)), 8, [QUEEN, EMPTY]),
        ("x xx", Alphabet(queen=b"x", empties=(b"xx",)), 8, [QUEEN, EMPTY]),
        (" -3-", Alphabet(empties=(b"-",)), 8, [EMPTY, 3, EMPTY]),
        ("Q1 . Q12", Alphabet(empties=(b".",), prefix=b"Q"), 8, [1, EMPTY, 12]),
        ("  Q\r\nQ         \n", BLANKS, 3, [EMPTY, QUEEN, EMPTY, "\n", QUEEN, EMPTY, EMPTY, "\n"]),
        ("Q     \n", BLANKS, 0, [QUEEN, EMPTY, EMPTY, "\n"]),
        ("Q\n", DOTS, 3, [QUEEN, "\n"]),
        ("", PLAIN, 8, []),
    ],
)  # fmt: skip
def test_text_is_split_into_tokens(said, alphabet, n, tokens):
    assert spelt(lex(said.encode(), alphabet, n)) == tokens


def test_tokens_lead_back_to_their_text():
    tokens = lex(" ♛  · 12 x".encode(), Alphabet(queen="♛".encode(), empties=("·".encode(),)), 8)
    assert [text_between(tokens, index, index + 1).decode() for index in range(4)] == [" ♛", "  ·", " 12", " x"]
    assert byte_offset(tokens, 0) == 0


def test_codes_take_a_byte_unless_the_board_is_large():
    assert [lex(b"1 2", PLAIN, n).codes.itemsize for n in (98, 99)] == [1, 4]


@pytest.mark.parametrize(
    ("line", "masked"),
    [
        ("Solutions: 1,234.5", "solu : #"),
        ("1 SOLUTION(s) in 0.5 ms", "# solu in"),
        ("[a, 'b'] 2nd ok", "a # ok"),
        ("┌──┬──┐ +-+", "+ -"),
    ],
)
def test_a_mask_keeps_stems_and_marks(line, masked):
    assert mask(line) == masked


def test_what_a_mask_leaves_out_can_be_weighed():
    assert heft("X [1, {2.5} (3 ms) ]") == (3, 2)
    assert integers("7 in 12 MS, 3x4 " + "1" * 30) == [7, 3, 4, int("1" * 18)]
    assert integers("1 5ms2") == [1, 5, 2] and integers("1:00:00.5 2%3") == [3]


@pytest.mark.parametrize(
    ("line", "n", "is_one"),
    [("0 1 2", 8, True), ("3 2 1", 8, True), ("Board 7: 1 2 3", 8, True), ("1234", 4, True), ("123", 8, False),
     ("1 2", 2, False), ("2 3 4", 3, False), ("9 9 1 2 3", 3, False), ("12 34", 4, False)],
)  # fmt: skip
def test_a_ruler_counts_along_the_columns(line, n, is_one):
    assert is_ruler(line, n) == is_one


def test_one_number_does_not_count_along():
    assert (counts_along([1]), counts_along([1, 0])) == (False, True)


@pytest.mark.parametrize("size", [1, 2, 3, 5, 100])
@pytest.mark.parametrize(
    ("saved", "read"),
    [
        (b"a\x1b[1;32mb\x1b[0mc\x1b[", b"abc\x1b["),
        ("é♛\n".encode("utf-16"), "é♛\n".encode()),
        (b"\xef\xbb\xbf\xb0\xcb\n", b"\xb0\xcb\n"),
        ("ab".encode("utf-16") + b"\x00\xd8", "ab\ufffd".encode()),
        (b"1\r2\r", b"1\n2\n"),
    ],
)
def test_blocks_are_plain_utf8_wherever_they_end(monkeypatch, size, saved, read):
    monkeypatch.setattr(text, "BLOCK", size)
    assert b"".join(text.blocks_of(io.BytesIO(saved))) == read


def test_only_as_many_blocks_are_taken_as_are_needed():
    blocks = iter([b"ab", b"c", b"d", b"e", b"f"])
    assert text.take(blocks, 3) == b"abc"
    head, again = text.peek(blocks, 2)
    assert (head, list(again)) == (b"de", [b"de", b"f"])
    assert list(text.blocks_of(io.BytesIO(b"1\r\n"))) == [b"1\r\n", b""]


@pytest.mark.parametrize("window", [8, 12, 13, 100])
def test_a_pattern_gives_a_line_for_each_group(monkeypatch, window):
    monkeypatch.setattr(text, "BLOCK", 4)
    monkeypatch.setattr(text, "PATTERN_WINDOW", window)

    def matched(pattern):
        return b"".join(text.blocks_of(io.BytesIO(b"a=1\nb=22\nc=3\nd=4 5"), re.compile(pattern, re.MULTILINE)))

    assert matched(r"a=(?P<total>\d)|b=(?P<calls>\d+)|^c=(?P<other>\d)$|(4) (5)") == b"total: 1\ncalls: 22\n3\n4\n5\n"
    assert matched(r"^[bd].*") == b"b=22\nd=4 5\n"


def test_an_excerpt_is_bounded_and_valid_unicode():
    assert text.excerpt(["a" * 200, " ", "b" * 201 + " ", " c\udcff "]) == ("a" * 200, "b" * 200 + "…", " c\ufffd")
    assert len(text.excerpt(["x"] * 41)) == 40


def test_a_stream_is_read_a_block_at_a_time(monkeypatch):
    monkeypatch.setattr(text, "BLOCK", 4)
    assert list(text.blocks_of(io.BytesIO(b"abcdefgh\xb0\xcb"))) == [b"abcd", b"efgh", b"\xb0\xcb", b""]
    assert b"".join(text.blocks_of(io.BytesIO(b"ab\ncd"), re.compile(r"(?s).+"))) == b"ab\ncd\n"


def test_a_glyph_that_holds_another_is_found_first():
    assert spelt(lex(b"[] [][]", Alphabet(queen=b"[]", empties=(b"[][]",)), 8)) == [QUEEN, EMPTY]
    assert mask("way(s)") == "ways"
