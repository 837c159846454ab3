"""The order of the boards, and the orientation that is hinted at when it is wrong."""

import pytest
from fakes import checked, outcome, plain, solutions
from judged import EIGHT, SIX, by_column, drawn, findings
from notations import NOTATIONS


def test_order_is_judged_only_when_asked_for():
    swapped = [SIX[0], SIX[2], SIX[1], SIX[3]]
    assert outcome(checked(plain(swapped))) == outcome(checked(plain(SIX), order="lex")) == ("conforms",)
    report = checked(plain(swapped), order="lex")
    message = "board 3, [3 6 2 5 1 4], should come before board 2, [4 1 5 2 6 3]"
    assert findings(report) == [("order-is-lexicographic", "wrong-order", 6, message)]
    assert report.findings[0].drawing == drawn(SIX[1], "board 3")
    assert checked(plain([EIGHT[1], EIGHT[0], *EIGHT[2:]]), order="lex").findings[0].hint is None


TURNS = {
    "column-major": by_column,
    "bottom-up": lambda b: b[::-1],
    "column-major,bottom-up": lambda b: by_column(b[::-1]),
}


@pytest.mark.parametrize("words", TURNS)
@pytest.mark.parametrize("name", ["plain", "pairs", "grid: dots"])
def test_another_orientation_is_hinted_at_and_never_assumed(words, name):
    text = NOTATIONS[name](7, [TURNS[words](board) for board in solutions(7)])
    assert checked(text, order="lex").findings[0].hint.endswith(f"pass --notation {words}")
    report = checked(text, order="lex", notation=words)
    assert outcome(report) == ("conforms",)
    assert words in report.notation


def test_in_order_the_first_k_are_the_first():
    assert outcome(checked(plain(EIGHT[:3]) + "92", first=3, order="lex")) == ("conforms",)
    report = checked(plain([*EIGHT[:2], EIGHT[3]]) + "92", first=3, order="lex")
    message = "board 3 is [1 7 5 8 2 4 6 3], but [1 7 4 6 8 2 5 3] comes before it"
    assert findings(report) == [("order-is-lexicographic", "wrong-order", 8, message)]
    assert report.findings[0].drawing == drawn(EIGHT[2], "the board that is due")


def test_no_orientation_is_hinted_at_unless_it_puts_every_board_in_order():
    assert checked(plain([SIX[3], SIX[1], SIX[2], SIX[0]]), order="lex").findings[0].hint is None
    assert checked(plain([SIX[3], SIX[3], SIX[2], SIX[1], SIX[0]]), order="lex").findings[-1].hint is None
