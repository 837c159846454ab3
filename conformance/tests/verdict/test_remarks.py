"""Lines that are not boards: which are familiar, which are doubts, and which say "none"."""

from decimal import Decimal

import pytest
from fakes import solutions
from notations import NOTATIONS

from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.reading.text import remarks, silence
from nqueens_conformance.reading.text.learning import learn
from nqueens_conformance.reading.text.template import Pin
from nqueens_conformance.reading.text.transcript import transcribe
from nqueens_conformance.reading.text.voting import Sample

MUTATED = "remarks silence vocabulary"


def notation_of(name):
    return name and learn([Sample(NOTATIONS[name](5, solutions(5)[:3]).encode(), 5)], Pin())


def transcribed(said, n=5, name="plain"):
    """B stands for a board."""
    board = NOTATIONS[name](n, solutions(n)[:1]) if name and "B" in said else ""
    return transcribe(notation_of(name), n, iter([said.replace("B", board).encode()]))


@pytest.mark.parametrize(
    ("name", "n", "line", "resembles"),
    [
        ("plain", 8, "x 1 5 8 6 9", True),
        ("plain", 8, "x 1 5 8 6 10", False),
        ("plain", 8, "1 5 x 8 6 3", True),
        ("plain", 8, "1 5 XY 8 6 3", False),
        ("plain", 8, "1 5 8 2 MS 6 3", False),
        ("plain", 9, "1 5 8 6", False),
        ("plain", 2, "1 3 1", True),
        ("plain", 2, "1 3", False),
        ("plain", 4, "v1.3.2", False),
        ("plain", 4, "#7 1 2 3 4", False),
        ("plain", 4, "go 9 to 0 1 2", False),
        ("plain", 4, "1432", False),
        (None, 4, "1 3 1 3 1", False),
        (None, 4, "1 3 1 3 1 3", True),
        (None, 8, "1 3 1 3 1 3 1", False),
        ("grid: dots", 5, "? . Q . .", True),
        ("grid: dots", 5, "? . Q .", False),
        ("grid: dots", 5, "? . . . .", False),
        ("grid: dots", 5, "Quit...", False),
        ("grid: dots", 5, "Qii...", True),
        ("grid: framed", 5, "| Q |   |   |   |", False),
    ],
)
def test_a_line_resembles_a_board_if_it_has_half_of_one(name, n, line, resembles):
    assert remarks.resembles_board(line, n, name and notation_of(name).main) == resembles


@pytest.mark.parametrize(
    ("texts", "grows"),
    [
        (["a", "a b c"], False),
        (["a", "a b c d"], True),
        (["a", "a b c d", "a"], False),
        (["a", "a b c d e f g", "a"], False),
        (["a", "a b c d e f g h", "a"], True),
        (["a", "b", "a\nb\nc\nd"], True),
        (["7\n7", "1,234,567 in 1.5 MS\n7"], False),
        (["a\n" * 10], False),
        (["a\n" * 11], True),
        (["a\n" * 11] * 2, False),
    ],
)
def test_text_that_grows_may_hide_boards(texts, grows):
    assert remarks.may_hide_boards([transcribed(text, name=None) for text in texts]) == grows


def own(said):
    found = transcribed(said)
    return remarks.own_lines(found, remarks.learn_habits([found]))


def test_each_board_takes_its_frame_lines_from_one_side():
    assert own("go 0\ngo 9\ngo 1\nBgo 2\nBgo 7\n") == (["go 0", "go 9"], ["go 7"])
    assert own("Bgo 1\nBgo 2\ngo 7\n") == ([], ["go 7"])
    assert own("n? go 1\nBgo 2\nB") == ([], [])
    assert own("1\nB2\nB7\n") == own("5\nB2\nB7\n") == ([], ["7"])
    assert own("2\nB1\nB2\n") == (["2"], [])
    assert own("top\ngo 1 of 7\nend\nBgo 2 of 7\nB") == (["top", "total: 7", "end"], [])
    assert own("go\nBgo\nBBB") == (["go"], [])


def doubt(said, n=5, name="plain", usual=("B", "B"), is_log=False):
    habits = remarks.learn_habits([transcribed(each, name=name) for each in usual or [said]])
    template = name and notation_of(name).main
    found = list(remarks.doubts_about_lines(transcribed(said, n, name), habits, template, is_log))
    return found and (found[0].unsure.name, *found[0].lines)


SIX = "aa\nbb\ncc\ndd\nee\nff\n"
FIVE = ("aa", "bb", "cc", "dd", "ee")


@pytest.mark.parametrize(
    ("said", "settings", "due"),
    [
        ("B" + SIX, {}, ("NOTHING", *FIVE)),
        ("B" + SIX, {"is_log": True}, []),
        ("B" + SIX + "B", {}, ("COMPLETENESS", *FIVE)),
        ("B" + SIX * 2, {"usual": None}, ("COMPLETENESS", *FIVE)),
        ("B" + SIX * 2, {"usual": None, "is_log": True}, []),
        ("B" + SIX * 2, {"usual": ["B" + SIX] * 2}, []),
        ("B" + SIX + "--\n" * 6, {"usual": None}, []),
        ("B" + SIX + "x" * 2001, {}, ("BOARDS", *FIVE)),
        ("B[" + SIX, {}, ("COMPLETENESS", "[aa", *FIVE[1:])),
        ("Baa 7\n", {}, ("COMPLETENESS", "aa 7")),
        ("Berror\n", {}, ("COMPLETENESS", "error")),
        ("Baa\n", {"usual": ("Baa", "B", "B")}, ("NOTHING", "aa")),
        ("Baa\n", {"usual": ("Baa", "Baa", "B")}, []),
        ("B" + "...\n" * 6, {}, ("NOTATION", *["..."] * 5)),
        ("...\n", {}, []),
        ("70 90 ... 11\n", {}, []),
        ("70 90 ... 11 13\n", {}, ("NOTATION", "70 90 ... 11 13")),
        ("B" + "x 1 3 1\n" * 6, {}, ("BOARDS", *["x 1 3 1"] * 5)),
        ("x 1 3 1\n", {}, ("NOTATION", "x 1 3 1")),
        ("x 1 3 1 3 1 3\n", {"name": None, "usual": None}, ("BOARDS", "x 1 3 1 3 1 3")),
        ("Bno solution\n", {}, ("TOTAL", "no solution")),
        ("Btotal: NaN\n", {}, ("TOTAL", "total: NaN")),
        ("total: NaN\n", {}, []),
        ("Bthere is 1 solution", {"usual": ["Bthere are 7 solutions"] * 2}, []),
        ("Bthere is 2 solution", {"usual": ["Bthere are 7 solutions"] * 2}, ("COMPLETENESS", "there is 2 solution")),
        ("Bwe got 1 solution", {"usual": ["Bthere are 7 solutions"] * 2}, ("COMPLETENESS", "we got 1 solution")),
        ("BBthere is 1 solution", {"usual": ["Bthere are 7 solutions"] * 2}, ("COMPLETENESS", "there is 1 solution")),
        ("B+-+ a\n", {"n": 1}, []),
        ("BOK\n", {"n": 1}, ("NOTHING", "OK")),
        ("B+-+\n", {}, ("NOTHING", "+-+")),
        ("".join(f"{c}  1 3 6 810 5 9 2 4 7\n" for c in "abcdef"), {"n": 10}, ("NOTATION", *[f"{c}  1 3 6 810 5 9 2 4 7" for c in "abcde"])),
        ("#7  0 2 4 6 810 1 3 5 7 9\n", {"n": 11}, ("NOTATION", "#7  0 2 4 6 810 1 3 5 7 9")),
        ("B 1 3 6 810 5 9 2 4 7\n", {"n": 10}, ("NOTATION", "1 3 6 810 5 9 2 4 7")),
        ("Bx 1 3 6 8 10 5 9 2 4 7\n", {"n": 10}, ("BOARDS", "x 1 3 6 8 10 5 9 2 4 7")),
        ("B 1 3 6 8 2 4 97 5\n", {"n": 9}, ("BOARDS", "1 3 6 8 2 4 97 5")),
        ("13681059247\n", {"n": 10, "name": "digits"}, ("NOTATION", "13681059247")),
        ("1368249755\n", {"n": 9, "name": "digits"}, []),
    ],
)  # fmt: skip
def test_a_doubt_has_a_shadow_and_quotes_a_few_lines(said, settings, due):
    found = doubt(said, **settings)
    assert found == due


def test_without_boards_a_usual_line_with_more_numbers_is_news():
    habits = remarks.learn_habits([transcribed("n 5\nxx 0 1 2\ngo 1\nBgo 2\nB"), transcribed("n 5 6\nxx 0 1 2\nB")])

    def news(said, n=3):
        return remarks.unfamiliar_lines(transcribed(said, n, name=None), habits)

    assert news("n 3 1\nxx 0 1 2 3 4\n[]") == news("go 1", 0) == news("go 1", 1) == []
    assert news("n 3 1 2\ngo 1") == ["n 3 1 2", "go 1"]
    assert news("go 1", 2) == ["go 1"]


@pytest.mark.parametrize(
    ("said", "answer", "shadow"),
    [
        ("no\n" * 4, {}, None),
        ("no\n" * 13, {}, "NOTATION"),
        ("no way 3\n-1\n===\nx: []", {}, None),
        ("none 1", {}, "COMPLETENESS"),
        ("none 2", {}, "COMPLETENESS"),
        ("no, -2", {}, "COMPLETENESS"),
        ("no, -1", {}, None),
        ("none 7", {"total": Decimal(7)}, None),
        ("no 7 nodes, time 9", {}, None),
        ("3", {}, "COMPLETENESS"),
        ("found", {}, "COMPLETENESS"),
        ("found\nnot", {}, None),
        ("found 0", {}, None),
        ("found", {"total": Decimal(0)}, None),
        ("found", {"classes": Decimal(0)}, None),
        ("no solution: error", {}, "COMPLETENESS"),
    ],
)
def test_only_a_plain_none_is_taken_for_none(said, answer, shadow):
    lines = said.splitlines()
    found = silence.doubt_about_none(lines, 3, Answer(**answer))
    assert (found and found.unsure.name) == shadow
    assert not found or (found.message, found.lines) == (
        "found no boards, and cannot tell what these lines say",
        tuple(lines[:12]),
    )


def test_a_sentence_and_a_refusal_are_quoted():
    assert silence.sentence_among(["no", "--", "way"]) == "no way"
    assert silence.refusal_among(["hello", "n must be 8", "error"]) == "n must be 8"
    assert silence.sentence_among(["--"]) is silence.refusal_among(["error: no solution"]) is None
    assert silence.says_none(["x", "no solution"]) and silence.says_none(["None"]) and not silence.says_none(["x"])


@pytest.mark.parametrize(
    ("said", "n", "message", "hint"),
    [
        (" 1 3 6 810 5 9 2 4 7\n", 10, "numbers of two digits run together", "put blanks between them"),
        (" 0 2 4 6 810 1 3 5 7 9\n", 11, "numbers of two digits run together", "put blanks between them"),
        ("B...\n", 5, "the output seems to be abridged", "print every board"),
        ("Btotal: NaN\n", 5, "the total is not a number", "say where the answer stands with --pattern REGEX"),
    ],
)
def test_a_doubt_says_what_to_try(said, n, message, hint):
    habits = remarks.learn_habits([transcribed("B")] * 2)
    (found,) = remarks.doubts_about_lines(transcribed(said, n), habits, notation_of("plain").main, False)
    assert (found.message, found.hint) == (message, hint)


def test_habits_are_what_most_boards_and_sizes_share():
    habits = remarks.learn_habits(
        [transcribed("go 1 7\nBaa\nBaa\nBbb\nBB"), transcribed("go 1\nhi\nB"), transcribed("hi\nB")]
    )
    assert (habits.frames, habits.familiar) == ({""}, {"go #": 2, "hi": 0})
    assert remarks.learn_habits([transcribed("Baa\nB")]).frames == {"", "aa"}
    assert remarks.unfamiliar_lines(transcribed("go 1 7 9\nB"), habits) == []


def test_a_line_two_thirds_like_a_usual_one_is_not_a_rewording():
    assert doubt("Bab 1 ex", usual=["Bab 7 cd gh"] * 2) == ("COMPLETENESS", "ab 1 ex")
    assert doubt("Babcd 1 xyz", usual=["Babcd 7 pqr"] * 2) == []
    assert doubt("Babcd 1 wxyz", usual=["Babcd 7 pqrs"] * 2) == ("COMPLETENESS", "abcd 1 wxyz")
