"""A run replayed from its trace, and `nqueens show` in the terminal. tests/browser/ has the page."""

import base64
import gzip
import json
import re
from pathlib import Path

import pytest

from nqueens_conformance import UsageError
from nqueens_conformance.traces import page, text
from nqueens_conformance.traces.frames import Event, Mark
from nqueens_conformance.traces.viewing import view_of
from nqueens_reference import GO_RECURSIVE, PROGRAMS

TRACE = "".join(GO_RECURSIVE.trace(4))


def frames(name, n=None):
    view = view_of([name], n, None)
    return [frame for (frame,) in view.frames(view.page_steps)]


def drawn(*names, n=None, step=None):
    return text.render(view_of(names, n, step))


def frames_in(html):
    return json.loads(gzip.decompress(base64.b64decode(re.search('application/gzip">(.*?)<', html)[1])))


@pytest.mark.parametrize("n", [2, 4, 6])
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_replay_of_a_saved_trace_has_the_arrays_and_counts_of_the_running_port(write, name, n):
    program = PROGRAMS[name]
    replayed = frames(write("".join(program.trace(n)), "trace.txt"))
    for frame, step in zip(replayed, program.steps(n), strict=True):
        for array, cells in step.arrays.items():
            shown = tuple(map(int, frame.arrays.get(array, ())))
            assert shown + (0,) * (len(cells) - len(shown)) == cells
    assert (replayed[-1].checks, replayed[-1].solutions) == (program.validation_calls(n), program.count(n))


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_boards_of_the_solutions_are_the_ports_own(name):
    boards = [sorted([*frame.queens, frame.square]) for frame in frames(name, 5) if frame.event is Event.SOLVED]
    if name == "go-iterative-2":
        boards = [sorted((column, row) for row, column in board) for board in boards]
    assert boards == [list(enumerate(board)) for board in PROGRAMS[name].solutions(5)]


@pytest.mark.parametrize("name", [*PROGRAMS, "go-recursive-trace-5", "go-iterative-1-trace-5"])
def test_a_square_is_attacked_just_when_a_queen_attacks_it_and_a_cell_says_so(name):
    checks = [frame for frame in frames(name, 5) if frame.call.startswith("check") and frame.square]
    assert len(checks) > 200
    for frame in checks:
        blocking = [mark for marks in frame.marks.values() for mark in marks.values() if mark is Mark.BLOCKS]
        assert (frame.event is Event.ATTACKED) == bool(frame.attackers) == bool(blocking)


def test_a_step_is_drawn_with_its_attackers_and_the_cells_that_say_so():
    assert drawn("go-recursive", n=4, step=10).splitlines() == [
        "go-recursive, n=4, step 10 of 92: check 2 3 0",
        "Row 2, column 3 is attacked by the queen in row 1.",
        "",
        "      0  1  2  3",
        "   0  Q  .  .  .",
        "   1  .  . [Q] .",
        "   2  .  .  . [x]",
        "   3  .  .  .  .",
        "",
        "  pos    0 [2] 0  0             the column of each row's queen",
        "  b      1  0  1 (0)            columns taken",
        "  c      0  0  0  1 [1] 0  0    \\ diagonals taken",
        "  d      1  0  0  1  0 (0) 0    / diagonals taken",
        "",
        "  checks: 8; solutions: 0",
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("check 1 1 0", "check 1 1 1", "Row 1, column 1 is called free, but it is attacked by the queen in row 0."),
        ("check 1 2 1", "check 1 2 0", "Row 1, column 2 is called attacked, but no queen attacks it."),
        ("check 1 1 0", "check 1 -1 0", "Row 1, column -1 is off the board."),
        ("check 1 1 0", "\x07hello", r"\x07hello"),
        ("b=1,0,1 ", "b=1,1 ", " 1 <1><0> 0 "),
    ],
)
def test_two_traces_open_at_their_first_difference_and_say_what_is_odd(write, right, wrong, said):
    assert said in drawn("go-recursive", write(TRACE.replace(right, wrong, 1), "mine.txt"))


def test_a_trace_that_has_ended_is_shown_beside_one_that_goes_on(write):
    shown = drawn("go-recursive", write("".join(TRACE.splitlines(keepends=True)[:40]), "mine.txt"))
    assert shown.startswith("first difference: mine.txt stops after 40 steps\n\ngo-recursive, n=4, step 41 of 92")
    assert shown.endswith("mine.txt, n=4: the trace has ended")


def test_equal_traces_are_said_to_be_the_same():
    assert drawn("java", "java-trace-4").startswith("the traces are the same\n")


def test_a_users_own_arrays_are_shown_and_those_that_it_lacks_are_not(write):
    shown = drawn(write(TRACE.replace(" d=", " anti="), "mine.txt"), step=6)
    assert re.findall(r"^  ([a-z]+)  ", shown, re.MULTILINE) == ["pos", "b", "c", "anti"]


@pytest.mark.parametrize(
    ("names", "n", "step", "said"),
    [
        (["java"], 4, 61, "there is no step 61: the run has 60 steps"),
        (["java"], 33, None, "up to n=32"),
        (["go-recursive"], 10**12, None, "up to n=32"),
        (["java"], 20, 10**9, "only the first 500,000 steps"),
        (["jav"], None, None, "did you mean java"),
        (["java-article"], None, None, "java-article is not a trace"),
        (["go-iterative-1-trace-1"], None, None, "the run has 0 steps"),
        (["-", "-"], None, None, "only one side"),
    ],
)
def test_what_cannot_be_shown_is_refused_with_the_reason(names, n, step, said):
    with pytest.raises(UsageError, match=said):
        view_of(names, n, step)


def test_the_page_for_eight_queens_holds_the_whole_run_in_under_3_mb():
    html = page.render(view_of(["go-recursive"], 8, None))
    assert len(html.encode()) < 3_000_000
    steps = frames_in(html)
    assert (len(steps), steps[-1][0]["checks"], steps[-1][0]["solutions"]) == (15720 + 2 * 2056, 15720, 92)


def test_the_page_of_a_longer_run_holds_the_steps_around_the_one_asked_for():
    view = view_of(["java"], 32, 30_000)
    assert view.page_steps[0] < 30_000 < view.page_steps[-1]
    assert "of a longer run" in page.extent(view)


def test_the_command_replaces_its_own_page_and_no_other_file(write, nqueens):
    assert "step 7 of 60: check 2 2 false" in nqueens("show", "java", "--n", 4, "--step", 7).stdout
    for _ in range(2):
        assert nqueens("show", "-", "--html", "page.html", input=TRACE).stdout == "wrote page.html: 92 steps\n"
    assert nqueens("show", "java", "--html", write(TRACE, "mine.txt")).returncode == 2
    assert Path("mine.txt").read_text() == TRACE
