"""How files are saved, how long ones stream, and what is done with lines that are not boards."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import NOTATIONS, grid

from nqueens_conformance import UsageError
from nqueens_conformance.reading import BLOCK

SIX, SEVEN = solutions(6), solutions(7)


def finding(report):
    first = report.findings[0]
    return first.kind, first.n, first.message, first.excerpt


def spoilt(name, n, change):
    """A solver in this notation whose text at one size is changed."""
    return lambda size: (change if size == n else str)(NOTATIONS[name](size, solutions(size)))


SAVED = {
    "CRLF": lambda t: t.replace("\n", "\r\n").encode(),
    "CR": lambda t: t.replace("\n", "\r").encode(),
    "BOM": lambda t: t.encode("utf-8-sig"),
    "UTF-16": lambda t: t.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda t: ("\ufeff" + t).encode("utf-16-be"),
    "GBK banner": lambda t: "八皇后问题\n".encode("gbk") + t.encode(),
    "BOM and GBK banner": lambda t: b"\xef\xbb\xbf" + "八皇后问题\n".encode("gbk") + t.encode(),
    "trailing blanks": lambda t: t.replace("\n", " \t \n").encode(),
    "double spacing": lambda t: t.replace("\n", "\n\n").encode(),
    "stray empty lines": lambda t: ("\n\n" + t.replace("\n", "\n\n", 1) + "\n\n").encode(),
    "no final newline": lambda t: t.rstrip().encode(),
    "title": lambda t: ("My solutions\n------------\n" + t).encode(),
    "window title and cleared screen": lambda t: ("\x1b]0;7 queens\a\x1b[2J" + t).encode(),
}


@pytest.mark.parametrize("saving", SAVED)
@pytest.mark.parametrize("name", ["0-based, bare total", "grid: dots"])
def test_how_a_file_was_saved_changes_nothing(name, saving):
    assert outcome(checked(SAVED[saving](NOTATIONS[name](6, SIX)))) == ("conforms",)
    assert outcome(checked(SAVED[saving](NOTATIONS[name](6, SIX[1:])))) == ("fails", "missing-solution", 6)


@pytest.mark.parametrize("name", ["colour", "JSON", "grid: framed", "grid: vector and grid"])
def test_an_output_of_many_blocks_is_read_to_its_end(name):
    boards = solutions(10) * (2 if "grid" in name else 30)
    boards[-9] = boards[-4] = (boards[0][1], boards[0][0], *boards[0][2:])
    text = NOTATIONS[name](10, boards)
    message = checked(text).findings[0].message
    assert len(text) > BLOCK or "grid" in name
    assert message.startswith(f"board {len(boards) - 8}: ") and message.endswith("(2 such boards)")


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


@pytest.mark.parametrize(
    ("name", "board", "flaw"),
    [
        ("plain", "2 4 6 1 3\n", "has 5 queens, not 6"),
        ("plain", "2 4 6\n", "has 3 queens, not 6"),
        ("plain", "2 4 6 1 3 5 7\n", "has 7 queens, not 6"),
        ("plain", "2 4 6 -1 3 5\n", "does not have exactly one queen on the board in row 4"),
        ("plain", "-2 4 6 1 3 5\n", "does not have exactly one queen on the board in row 1"),
        ("plain", "2 104 6 1 3 5\n", "does not have exactly one queen on the board in row 2"),
        ("digits", "24613\n", "has 5 queens, not 6"),
        ("lists", "[1, 3]\n", "has 2 queens, not 6"),
        ("pairs, bare", "0,1 1,3\n", "has 2 queens, not 6"),
        ("pairs, bare", "0,1 1,3 1,5 3,0 4,2 5,4\n", "does not have exactly one queen on the board in row 3"),
        ("pairs, bare", "0,1 1,3 2,5 3,0 4,2 6,4\n", "does not have exactly one queen on the board in row 6"),
        ("grid: dots", grid(SIX[0])[12:] + "\n", "has 5 rows, not 6"),
        ("grid: dots", grid(SIX[0]).replace("Q .", "Q", 1) + "\n", "has a row of 5 squares, not 6"),
        ("grid: dots", grid(SIX[0]).replace("Q .", "Q Q", 1) + "\n", "does not have exactly one queen on the board in row 1"),
        ("grid: dots", grid(SIX[0]).replace(". Q\n", ". .\n") + "\n", "does not have exactly one queen on the board in row 3"),
        ("grid: dots", grid(SIX[0]).replace("Q", ".") + "\n", "does not have exactly one queen on the board in row 1"),
        ("grid: bits", grid(SIX[0], "1", "0").replace("1 0", "1 2", 1) + "\n", "does not have exactly one queen on the board in row 1"),
        ("grid: bits, touching", grid(SIX[0], "1", "0", "")[7:] + "=" * 18 + "\n", "has 5 rows, not 6"),
        ("grid: her column", grid(SIX[0], "1") + "\n", "does not have exactly one queen on the board in row 2"),
    ],
)  # fmt: skip
def test_whatever_fits_the_template_is_a_board_and_its_flaw_is_named(name, board, flaw):
    write = NOTATIONS[name]
    one = write(6, SIX[1:2]).split("Found")[0].removesuffix("1\n") if name != "plain" else write(6, SIX[1:2])
    one = one if one.endswith("\n") else one + "1\n"
    report = certified(spoilt(name, 6, lambda said: said.replace(one, one + board)), sizes="6..7")
    assert finding(report)[:3] == ("malformed-board", 6, f"board 3 {flaw}")
    assert report.findings[0].excerpt


@pytest.mark.parametrize(
    ("said", "count"),
    [("[[], [], [], []]", 4), ("[]\n[]\n", 2), ("[(), ()]", 2), (f"{[[], *map(list, SIX)]}", 1), (f"{SIX[:2]}"[:-1] + f", (), {SIX[2]}, {SIX[3]}]", 1)],
)  # fmt: skip
def test_an_emptied_board_is_a_board(said, count):
    report = checked(said, 6)
    assert finding(report)[:3] == (
        "malformed-board",
        6,
        "a board has 0 queens, not 6" + f" ({count} such boards)" * (count > 1),
    )


@pytest.mark.parametrize(
    "emptied", [lambda n: ["." * n] * n, lambda n: [0] * n, lambda n: [-1] * n, lambda n: [[0] * n] * n]
)
def test_aliases_of_one_cleared_board_do_not_pass(emptied):
    assert certified(lambda n: ("", f"{[emptied(n)] * len(solutions(n))}")).verdict == "fails"


def test_the_empty_board_is_judged_only_when_asked_for():
    for name in ("JSON", "lists", "tuples", "0-based, bare total", "grid: bits, touching", "total and list"):
        assert outcome(certified(lambda n, name=name: NOTATIONS[name](n, solutions(n)), sizes="0,5")) == ("conforms",)
        report = certified(lambda n, name=name: NOTATIONS[name](n, solutions(n) * bool(n)), sizes="0,5")
        assert outcome(report) == ("fails", "missing-solution", 0)
    assert finding(certified(lambda n: plain(solutions(n)), sizes="0,5"))[:3] == (
        "unreadable",
        0,
        "the empty board does not show in this notation",
    )
    assert outcome(checked("[[]]", 0)) == outcome(checked("1", 0)) == ("conforms",)
    assert outcome(checked("[[], []]", 0)) == ("fails", "repeated-solution", 0)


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


@pytest.mark.parametrize(
    ("name", "change", "message", "lines"),
    [
        ("plain", lambda t: t.replace("\n", "\noops\n", 1), "these lines stand among the boards, and are none", ("oops",)),
        ("plain", lambda t: t + "The first again:\n" + t[:12], "these lines stand among the boards, and are none", ("The first again:",)),
        ("plain", lambda t: "@@@\n" + t, "these lines stand among the boards, and are none", ("@@@",)),
        ("plain", lambda t: t + "x 2 4 6 1\n", "these lines look like boards, but are not written as the boards are", ("x 2 4 6 1",)),
        ("plain", lambda t: t.replace("2 4 6 1", "2 4 6 ?"), "these lines look like boards, but are not written as the boards are", ("2 4 6 ? 3 5",)),
        ("plain", lambda t: t + "No solution exists\n", "boards are listed, and then it says that there are none", ("No solution exists",)),
        ("plain", lambda t: t[:-12] + "... 1 more item\n", "the output seems to be abridged", ("... 1 more item",)),
        ("plain", lambda t: "a\nb\nc\nd\ne\n", "found no boards, and cannot tell what these lines say", tuple("abcde")),
        ("grid: dots", lambda t: t + ". Q . ? . .\n", "these lines look like boards, but are not written as the boards are", (". Q . ? . .",)),
        ("running number in brackets", lambda t: t.replace("[2]", "[2] [1,\n[2]"), "the list of boards holds something else, or is not closed", None),
        ("JSON", lambda t: t.replace("]]", "], null]"), "the list of boards holds something else, or is not closed", None),
        ("JSON", lambda t: t.replace("[[", '["x", ['), "the list of boards holds something else, or is not closed", None),
        ("JSON", lambda t: t.replace("]]", "]"), "the list of boards holds something else, or is not closed", None),
        ("grid: vector and grid", lambda t: t.replace(grid(SIX[0]), grid(SIX[3])), "the boards are shown in two notations, which disagree", ()),
        ("grid: vector and grid", lambda t: t.replace(grid(SIX[3]), ""), "the boards are shown in two notations, which disagree", ()),
        ("grid: one drawn as an example", lambda t: t.replace("Q .", ". Q", 1), "the boards are shown in two notations, which disagree", None),
    ],
)  # fmt: skip
def test_a_line_that_is_not_accounted_for_leaves_the_verdict_undecided(name, change, message, lines):
    report = certified(spoilt(name, 6, change), sizes="4..7")
    assert report.verdict == "undecided"
    assert finding(report)[:3] == ("unreadable", 6, message)
    assert lines in (None, report.findings[0].excerpt)
    assert report.findings[0].hint


def test_a_doubt_does_not_hide_a_fault_that_is_plain():
    invalid = plain([(0, 0, 0, 0, 0, 0)])
    assert (
        certified(spoilt("plain", 6, lambda t: t.replace("\n", "\noops\n", 1) + invalid), sizes="5..7").verdict
        == "fails"
    )
    assert certified(spoilt("plain", 6, lambda t: t[12:] + "hello\n"), sizes="5..7").verdict == "fails"
    assert certified(spoilt("plain", 6, lambda t: t[12:] + "error\n"), sizes="5..7").verdict == "undecided"


@pytest.mark.parametrize(
    ("name", "heading"),
    [("plain", lambda n: plain([range(n)])), ("grid: dots", lambda n: grid(range(n), ".") + "\n")],
)
def test_a_heading_inside_the_template_neither_conforms_nor_fails(name, heading):
    report = certified(lambda n: heading(n) + NOTATIONS[name](n, solutions(n)))
    assert report.verdict == "undecided"
    assert finding(report)[1:3] == (4, "this may be a heading, or a wrong first board")
    assert checked(heading(6) * 2 + NOTATIONS[name](6, SIX)).verdict == "fails"
    assert checked(NOTATIONS[name](6, SIX) + heading(6)).verdict == "fails"


def test_a_solver_that_only_counts_along_is_wrong():
    assert outcome(certified(lambda n: f"{list(range(n))}", task="one")) == ("fails", "invalid-board", 2)


def test_a_word_before_the_one_board_at_one_size_is_no_doubt():
    assert outcome(certified(lambda n: "restart\n" * (n == 6) + plain(solutions(n)[:1]), task="one")) == ("conforms",)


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


def test_output_with_no_answer_is_undecided():
    assert finding(certified(lambda n: ""))[2] == "the solver said nothing"
    assert finding(certified(lambda n: "hello"))[2:] == ("found neither boards nor a total", ("hello",))
    assert outcome(certified(lambda n: ("", None)))[0] == "undecided"
    assert outcome(certified(lambda n: ("", "[]"))) == ("fails", "missing-solution", 1)
    assert "--n N" in checked("92").findings[0].message


def test_digits_that_run_together_are_a_doubt_unless_their_columns_have_a_fixed_width():
    def say(form):
        return lambda n: "".join("".join(form.format(c + 1) for c in board) + "\n" for board in solutions(n))

    report = certified(say("{}"), sizes="8,10")
    assert finding(report)[:3] == ("unreadable", 10, "numbers of two digits run together")
    assert outcome(certified(say("{:2}"), sizes="8,10")) == outcome(checked(say("{:2}")(10), 10)) == ("conforms",)
    assert outcome(checked(say("{:2}")(10)[21:], 10)) == ("fails", "missing-solution", 10)


def test_in_the_climb_talk_is_allowed_and_a_fault_is_not():
    def say(n):
        return "this may take a while\n" * (n == 9) + plain(solutions(n)[: -1 if n == 10 else None])

    assert outcome(certified(say, climb=True)) == ("fails", "missing-solution", 10)


def test_a_solver_with_one_size_built_in_is_read_at_that_size():
    for name in ("plain", "grid: dots"):
        report = certified(lambda n, name=name: NOTATIONS[name](6, SIX))
        assert report.verdict == "fails"
        assert "--sizes 6" in report.findings[0].hint


def test_an_extra_number_that_may_be_a_label_is_not_held_against_the_solver():
    assert certified(lambda n: "".join(f"0 {plain([board])}" for board in solutions(n))).verdict == "undecided"


@pytest.mark.parametrize(
    "junk", [("junk " * 9 + "\n") * 90_000, "x" * 3000, "-\n" * 3000], ids=["bytes", "line", "lines"]
)
def test_text_past_a_limit_is_never_passed_over(junk):
    assert finding(checked(plain(SIX) + junk, 6))[2] == "there is more text that is not boards than can be read"


def test_a_sea_of_numbers_is_undecided():
    assert (
        finding(checked("7 " * 100 + "\nTotal: 4", 4, task="count"))[2]
        == "there are too many numbers to find a total among: 7"
    )


def test_a_large_grid_gives_its_size():
    assert checked(grid((*range(1, 70, 2), *range(0, 70, 2))), task="one").sizes == (70,)


@pytest.mark.parametrize("line", ["row:{} col:{}\n", "{} {}\n", "Queen {} stands in column {}.\n"])
@pytest.mark.parametrize(("dropped", "verdicts"), [(None, {"conforms"}), (7, {"fails", "undecided"})])
def test_boards_with_a_line_for_each_queen_need_nothing_between_them(line, dropped, verdicts):
    def say(n):
        queens = [queen for board in solutions(n) for queen in enumerate(board)]
        return "".join(line.format(*queen) for index, queen in enumerate(queens) if (n, index) != (6, dropped))

    assert certified(say, sizes="1..9").verdict in verdicts


@pytest.mark.parametrize(("extra", "verdict"), [(0, "conforms"), (1, "fails")])
def test_a_comma_after_every_pair_does_not_make_the_total_an_item_of_a_list(extra, verdict):
    def say(n):
        boards = ("".join(f"{queen}, " for queen in enumerate(board)) + "\n" for board in solutions(n))
        return "".join(boards) + f"Total: {len(solutions(n)) + extra}\n"

    assert certified(say, sizes="4..7").verdict == verdict


def test_lines_of_queens_whose_row_never_moves_are_no_counter_s_progress():
    def say(n):
        queens = (queen for board in solutions(n) for queen in enumerate(board, 1))
        lines = "".join(f"Queen {number} at row 1 col {column + 1}\n" for number, column in queens)
        return f"{lines}Total solutions: {len(solutions(n))}\n"

    assert certified(say).verdict != "conforms"


def test_lines_of_queens_that_lack_a_row_are_no_counter_s_progress():
    def say(n):
        queens = ((number, *queen) for number, board in enumerate(solutions(n), 1) for queen in enumerate(board, 1))
        lines = "".join(
            f"row {row} column {column + 1} of board {number}\n" for number, row, column in queens if row > 1
        )
        return f"{lines}Total solutions: {len(solutions(n))}\n"

    assert certified(say).verdict != "conforms"
