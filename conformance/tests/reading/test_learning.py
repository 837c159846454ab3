"""What is learnt of a notation, or given, and how that is held at every size."""

import pytest
from fakes import certified, checked, finding, outcome, plain, solutions
from notations import NOTATIONS

from nqueens_conformance import UsageError

SIX, SEVEN = solutions(6), solutions(7)


@pytest.mark.parametrize(
    ("name", "notation"),
    [
        ("plain", "vector,1-based"),
        ("digits, numbered", "digits,0-based"),
        ("pairs", "pairs,0-based"),
        ("squares", "squares"),
        ("grid: dots", "grid (Q on .)"),
        ("grid: bits", "grid (a number on 0)"),
        ("grid: framed", "grid (Q on blanks)"),
        ("grid: chequered", "grid (♕ on ■ and □)"),
        ("grid: vector and grid", "vector,0-based with grid (Q on .)"),
    ],
)
def test_a_report_names_the_notation(name, notation):
    assert checked(NOTATIONS[name](7, SEVEN)).notation == notation


def test_a_notation_that_is_given_is_held():
    assert outcome(checked(plain(SIX), notation="Vector, 1-based")) == ("conforms",)
    assert outcome(checked(plain(SIX), 6, notation="0-based")) == ("fails", "malformed-board", 6)
    for other in ("grid", "pairs", "total"):
        assert outcome(checked(plain(SIX), 6, notation=other)) == ("undecided", "unreadable", 6)
    assert checked(NOTATIONS["grid: dots"](6, SIX), 6, notation="vector").verdict == "undecided"
    assert outcome(checked(NOTATIONS["grid: dots"](6, SIX), notation="grid row-major")) == ("conforms",)
    for nonsense in ("matrix", "grid,vector", "0-based,1-based"):
        with pytest.raises(UsageError, match="--notation takes"):
            checked(plain(SIX), notation=nonsense)


def test_the_base_is_held_across_boards_and_sizes():
    assert outcome(checked(plain(SEVEN[:-1]) + plain(SEVEN[-1:], base=0))) == ("fails", "malformed-board", 7)
    assert outcome(certified(lambda n: plain(solutions(n), base=int(n != 5)))) == ("fails", "malformed-board", 5)
    assert checked(plain(SEVEN, base=2), 7).verdict != "conforms"


def test_a_pattern_says_where_the_answer_stands():
    log = "".join(f"try {plain([(*board[::-1][1:], 0)])}got {plain([board])}" for board in SEVEN) + "Z=40 V=3584\r\n"
    assert checked(log).verdict != "conforms"
    assert outcome(checked(log, pattern=r"^got (.*)")) == outcome(checked(log, pattern=r"(?<=got ).*")) == ("conforms",)
    named = r"^got (.*)|Z=(?P<total>\d+) V=(?P<calls>\d+)$"
    assert outcome(checked(log, pattern=named, validation_calls=True)) == ("conforms",)
    assert outcome(checked(log.replace("Z=40", "Z=41"), pattern=named)) == ("fails", "wrong-total", 7)


def test_small_sizes_alone_teach_only_what_brackets_make_plain():
    for said in ("[[0]]", '[["Q"]]', "Total: 1"):
        assert outcome(checked(said, 1)) == ("conforms",)
    assert finding(checked("1", 1))[:3] == ("unreadable", 1, "at n=1 a board and a total look alike")
    assert outcome(checked("1", 1, task="count")) == outcome(checked("[]", 3)) == ("conforms",)
    assert outcome(checked("No solution", 3)) == outcome(checked("", 2, task="one")) == ("conforms",)
    assert outcome(checked("[[0, 1], [1, 0]]", 2)) == ("fails", "invalid-board", 2)


@pytest.mark.parametrize(
    "name", ["0-based, bare total", "bare total first", "running number in brackets", "grid: bits, touching"]
)
def test_at_n_1_a_total_is_not_taken_for_the_board(name):
    assert outcome(certified(lambda n: NOTATIONS[name](n, solutions(n) * (n != 1)), sizes="1,5")) == (
        "fails",
        "missing-solution",
        1,
    )
    assert certified(lambda n: NOTATIONS[name](n, solutions(n) * (1 + (n == 1))), sizes="1,5").verdict != "conforms"


def test_count_is_inferred_only_where_no_boards_could_hide():
    def say(n):
        return (
            "".join("".join("ab"[c % 2] * (c + 1) + " " for c in board) + "\n" for board in solutions(n))
            + f"Total: {len(solutions(n))}"
        )

    report = certified(say)
    assert finding(report)[:3] == ("unreadable", 4, "found no boards, in output that could hold some")
    assert outcome(certified(say, task="count")) == outcome(checked(say(6), 6)) == ("conforms",)
    assert outcome(checked("line\n" * 5 + "Total: 4", 6)) == ("conforms",)
    assert outcome(checked("line\n" * 6 + "Total: 4", 6)) == ("undecided", "unreadable", 6)


def test_digits_that_run_together_are_a_doubt_unless_their_columns_have_a_fixed_width():
    def say(form):
        return lambda n: "".join("".join(form.format(c + 1) for c in board) + "\n" for board in solutions(n))

    report = certified(say("{}"), sizes="8,10")
    assert finding(report)[:3] == ("unreadable", 10, "numbers of two digits run together")
    assert outcome(certified(say("{:2}"), sizes="8,10")) == outcome(checked(say("{:2}")(10), 10)) == ("conforms",)
    assert outcome(checked(say("{:2}")(10)[21:], 10)) == ("fails", "missing-solution", 10)


def test_a_solver_with_one_size_built_in_is_read_at_that_size():
    for name in ("plain", "grid: dots"):
        report = certified(lambda n, name=name: NOTATIONS[name](6, SIX))
        assert report.verdict == "fails"
        assert "--sizes 6" in report.findings[0].hint
