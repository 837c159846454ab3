"""What is done with lines that are not boards."""

import pytest
from fakes import certified, checked, finding, outcome, plain, solutions
from notations import NOTATIONS, grid, spoilt

SIX, SEVEN = solutions(6), solutions(7)


@pytest.mark.parametrize(
    ("name", "change", "message", "lines"),
    [
        ("plain", lambda t: t.replace("\n", "\noops\n", 1), "cannot tell what these lines among the boards are", ("oops",)),
        ("plain", lambda t: t + "The first again:\n" + t[:12], "boards come again after these lines, and may be examples or those of a second method", ("The first again:",)),
        ("plain", lambda t: "@@@\n" + t, "cannot tell what these lines among the boards are", ("@@@",)),
        ("plain", lambda t: t + "x 2 4 6 1\n", "these lines look like boards, but are not written as the boards are", ("x 2 4 6 1",)),
        ("plain", lambda t: t.replace("2 4 6 1", "2 4 6 ?"), "these lines look like boards, but are not written as the boards are", ("2 4 6 ? 3 5",)),
        ("plain", lambda t: t + "No solution exists\n", "it shows boards, and also says that there are none", ("No solution exists",)),
        ("plain", lambda t: t[:-12] + "... 1 more item\n", "the output seems to be abridged", ("... 1 more item",)),
        ("plain", lambda t: "a\nb\nc\nd\ne\n", "found no boards, and cannot tell what these lines say", tuple("abcde")),
        ("grid: dots", lambda t: t + ". Q . ? . .\n", "these lines look like boards, but are not written as the boards are", (". Q . ? . .",)),
        ("running number in brackets", lambda t: t.replace("[2]", "[2] [1,\n[2]"), "the list of boards holds something else, or is not closed", None),
        ("JSON", lambda t: t.replace("]]", "], null]"), "the list of boards holds something else, or is not closed", None),
        ("JSON", lambda t: t.replace("[[", '["x", ['), "the list of boards holds something else, or is not closed", None),
        ("JSON", lambda t: t.replace("]]", "]"), "the list of boards holds something else, or is not closed", None),
        ("grid: vector and grid", lambda t: t.replace(grid(SIX[0]), grid(SIX[3])), "the boards are shown in two notations, which disagree", ()),
        ("grid: vector and grid", lambda t: t.replace(grid(SIX[3]), ""), "the boards are shown in two notations, which disagree: one has 4, and the other 3", ()),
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


def test_a_word_before_the_one_board_at_one_size_is_no_doubt():
    assert outcome(certified(lambda n: "restart\n" * (n == 6) + plain(solutions(n)[:1]), task="one")) == ("conforms",)


def test_output_with_no_answer_is_undecided():
    assert finding(certified(lambda n: ""))[2] == "the solver said nothing"
    assert finding(certified(lambda n: "hello"))[2:] == ("found neither boards nor a total", ("hello",))
    assert outcome(certified(lambda n: ("", None)))[0] == "undecided"
    assert outcome(certified(lambda n: ("", "[]"))) == ("fails", "missing-solution", 1)
    assert "--n N" in checked("92").findings[0].message


def test_in_the_climb_talk_is_allowed_and_a_fault_is_not():
    def say(n):
        return "this may take a while\n" * (n == 9) + plain(solutions(n)[: -1 if n == 10 else None])

    assert outcome(certified(say, climb=True)) == ("fails", "missing-solution", 10)


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("Total solutions: 3", "undecided"),
        ("No solution exists", "undecided"),
        ("IndexError: list index out of range", "undecided"),
        ("1 1 2 2", "undecided"),
        ("or", "conforms"),
        ("=======", "conforms"),
    ],
)
def test_a_line_between_the_only_two_boards_is_judged(line, verdict):
    assert checked(f"\n{line}\n".join(map(grid, solutions(4))), task="all").verdict == verdict


def test_a_line_that_only_parts_the_boards_is_judged():
    assert checked("\nIndexError: list index out of range\n".join(map(grid, solutions(6)))).verdict == "undecided"


def test_a_heading_is_no_frame_for_coming_as_often_as_the_rule_between_two_boards():
    first, second = map(grid, solutions(4))
    assert (
        checked(f"One solution:\n{first}\nAll 2 of them, in 17 steps:\n{first}---\n{second}---\n").verdict
        == "undecided"
    )


@pytest.mark.parametrize(("totals", "verdict"), [((1, 2), "conforms"), ((0, 0), "undecided"), ((1, 1), "undecided")])
def test_a_running_total_must_reach_the_number_of_even_two_boards(totals, verdict):
    text = "".join(f"{grid(board)}Total solutions: {k}\n" for board, k in zip(solutions(4), totals, strict=True))
    assert checked(text, task="all").verdict == verdict


@pytest.mark.parametrize(("elsewhere", "is_hinted"), [(plain(SIX[:1]), True), ("Traceback\n", False)])
def test_a_solver_is_said_to_be_right_at_one_size_alone_only_if_the_others_could_be_read(elsewhere, is_hinted):
    report = certified(lambda n: plain(solutions(n)) if n == 8 else plain(solutions(n)) + elsewhere, sizes="4..8")
    assert any("n=8 alone" in (each.hint or "") for each in report.findings) == is_hinted
