"""Two traces compared step by step."""

import io
import re
import sys
from types import SimpleNamespace

import pytest

from nqueens_conformance import UsageError
from nqueens_conformance.comparison import Outcome, diff
from nqueens_conformance.truth.catalogue import golden_bytes
from nqueens_reference import GO_RECURSIVE

GOLDEN = "go-recursive-trace-4"
TRACE = golden_bytes(GOLDEN).decode()

RESPELLINGS = {
    "crlf": TRACE.replace("\n", "\r\n").encode(),
    "cr": TRACE.replace("\n", "\r").encode(),
    "bom": TRACE.encode("utf-8-sig"),
    "utf-16": TRACE.encode("utf-16"),
    "empty lines": f"\n{TRACE}".replace("\n", "\n \n").encode(),
    "no last line end": TRACE.rstrip().encode(),
    "blanks": TRACE.replace(" ", " \t").replace(",", " , ").replace("=", " = ").encode(),
    "trailing zeros": re.sub(r"(=\S+)", r"\1,0,0", TRACE).replace("= ", "=0 ").encode(),
}


def message(expected, actual):
    comparison = diff(expected, actual.encode())
    assert comparison.outcome is Outcome.DIFFERENT
    return comparison.observations[0].message


@pytest.mark.parametrize("name", RESPELLINGS)
def test_spelling_does_not_matter(name):
    assert diff(GOLDEN, RESPELLINGS[name]).is_same


def test_the_letter_case_of_a_result_does_not_matter():
    assert diff(
        "java-trace-4", golden_bytes("java-trace-4").replace(b"true", b"True").replace(b"false", b"FALSE")
    ).is_same


def test_a_trace_of_many_blocks_is_read_whole():
    assert "a trace of 40000 steps" in str(diff(TRACE.encode() * 400, RESPELLINGS["blanks"] * 400))


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("check 1 1 0", "check 1 2 0", "step 4 differs in the call"),
        ("check 1 1 0", "check 1 1 1", "step 4 differs in the result"),
        ("put 1 2 0", "put 1 2 1", "step 11 differs in the flag"),
        ("pos=0,2 b=1,0,1", "pos=2 b=1,1", "step 6 differs in pos, b"),
        ("pos= b=1", "b=1", "step 2 differs in pos"),
        ("d=1,0,0,1\n", "d=1,0,0,10\n", "step 6 differs in d"),
        ("d=1,0,0,1\n", "d=1,0,0,1 oops\n", "step 6 is not written as a step"),
        ("d=1,0,0,1\n", "d=7 d=1,0,0,1\n", "step 6 is not written as a step"),
        ("check 0 0 1", "Welcome\ncheck 0 0 1", "step 1 is not written as a step"),
    ],
)
def test_the_first_step_that_differs_is_named(right, wrong, said):
    assert message(GOLDEN, TRACE.replace(right, wrong)) == said


def test_the_arrays_stand_side_by_side_with_the_differing_cells_marked():
    shown = re.sub(" +", " ", str(diff(GOLDEN, TRACE.replace("b=1,0,1 ", "b=1,1 ").encode())))
    assert " step 5: check 1 2 1\n" in shown
    assert " pos 0 2 0 2\n b 1 [0] [1] 1 [1] [0] at 1, 2\n" in shown


def test_a_differing_check_is_shown_with_the_arrays_that_it_read():
    assert "step 6: put 1 2 1 pos=0,2" in str(diff(GOLDEN, TRACE.replace("check 2 3 0", "check 2 3 1").encode()))


def test_each_sides_board_is_drawn_at_the_step_where_the_traces_part():
    assert str(diff(GOLDEN, TRACE.replace("check 2 3 0", "check 2 3 1", 1).encode())).splitlines()[-6:] == [
        "  expected at step 10   actual at step 10",
        "      0  1  2  3            0  1  2  3",
        "   0  Q  .  .  .         0  Q  .  .  .",
        "   1  .  . [Q] .         1  .  . [Q] .",
        "   2  .  .  . [x]        2  .  .  . [?]",
        "   3  .  .  .  .         3  .  .  .  .",
    ]


@pytest.mark.parametrize("step", [2048, 2049, 4000])
def test_a_late_difference_has_its_number_the_steps_before_it_and_a_board(step):
    lines = list(GO_RECURSIVE.trace(7))
    shown = str(diff("".join(lines).encode(), "".join(lines[: step - 1]).encode()))
    assert f"actual stops after {step - 1} steps" in shown
    assert f"step {step - 1}: {lines[step - 2]}" in shown
    assert f"expected at step {step}\n      0  1  2  3  4  5  6\n" in shown


def test_a_long_array_is_shown_around_its_difference():
    line = "put 0 0 1 b=" + "0," * 5000
    shown = str(diff(f"{line}1".encode(), f"{line}2".encode()))
    assert re.search(r"… [0 ]+\[1\] +… [0 ]+\[2\] +at 5000", shown)
    assert len(shown) < 500


def test_a_trace_that_stops_early_or_runs_on_differs():
    assert message(GOLDEN, "".join(TRACE.splitlines(keepends=True)[:40])) == "actual stops after 40 steps"
    assert message(GOLDEN, "") == "actual stops after 0 steps"
    assert message(GOLDEN, TRACE + "check 0 4 1\n") == "actual runs on after 100 steps"


def test_a_trace_that_never_ends_is_read_only_as_far_as_the_difference(monkeypatch):
    stream = io.BytesIO(b"check 0 0 1\n" * 500_000)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=stream))
    assert diff(GOLDEN, "-").outcome is Outcome.DIFFERENT
    assert stream.read(1)


def test_the_golden_of_a_program_that_panics_at_once_is_an_empty_trace():
    assert diff("go-iterative-1-trace-1", b"").is_same


def test_a_port_for_any_n_is_told_why_it_leaves_the_golden():
    assert "j-i+7" in str(diff(GOLDEN, "".join(GO_RECURSIVE.trace(4)).encode()))


def test_a_pattern_picks_the_steps_out_of_other_output():
    assert diff(GOLDEN, f"Welcome\n{TRACE}2\n".encode(), pattern="^(?:check|put) .*").is_same


@pytest.mark.parametrize("sides", [(GOLDEN, "java"), ("java", GOLDEN)])
def test_a_trace_against_an_answer_is_an_error(sides):
    with pytest.raises(UsageError, match=f"{GOLDEN} is a trace, but java is not"):
        diff(*sides)
