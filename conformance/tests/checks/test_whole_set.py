"""The clauses that judge the boards as a set: repeats, gaps, symmetry, and how many are due."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from judged import EIGHT, SIX, drawn, findings, images, staircase, statuses


def representatives(n, choose=min):
    return sorted({choose(images(board)) for board in solutions(n)})


def test_a_repeat_names_both_places():
    assert checked(plain([*SIX, SIX[0], SIX[0]])).findings[0].message.startswith("board 5 repeats board 1,")
    report = checked(plain([SIX[2], SIX[1], SIX[3], SIX[1], SIX[0]]))
    message = "board 4 repeats board 2, [3 6 2 5 1 4] (4 of 5 boards are distinct)"
    assert findings(report) == [("no-solution-repeats", "repeated-solution", 6, message)]
    assert report.findings[0].drawing == drawn(SIX[1], "the repeated board")


def test_a_missing_solution_is_named_and_also_breaks_symmetry():
    report = checked(plain([SIX[3], SIX[0], SIX[1]]))
    assert findings(report) == [
        ("no-solution-missing", "missing-solution", 6, "lists 3 of 4 solutions; [4 1 5 2 6 3] is missing"),
        ("closed-under-symmetry", "asymmetric", 6, "[3 6 2 5 1 4] is listed, but not [4 1 5 2 6 3], which is that board mirrored left to right"),
    ]  # fmt: skip
    assert [each.drawing for each in report.findings] == [
        drawn(SIX[2], c) for c in ("a missing solution", "the absent image")
    ]


def test_a_repeat_does_not_stand_in_for_the_solution_that_it_replaces():
    report = checked(plain([*SIX[:3], SIX[0]]))
    assert [kind for _, kind, _, _ in findings(report)] == ["repeated-solution", "missing-solution", "asymmetric"]
    assert checked(plain([*SIX[:3], SIX[2]])).findings[1].message.startswith("lists 3 of 4 solutions")


def test_a_whole_missing_class_is_caught_by_the_count_alone():
    report = checked(plain([board for board in EIGHT if board not in images(EIGHT[5])]))
    assert [kind for _, kind, _, _ in findings(report)] == ["missing-solution"]
    assert "closed-under-symmetry" in statuses(report, "held")


@pytest.mark.parametrize("dropped", [0, -1])
def test_a_missing_solution_of_a_large_board_is_found_by_its_mirror_image(dropped):
    boards = sorted({*images(staircase(16)), *images((0, 2, 4, 1, 12, 8, 13, 11, 14, 5, 15, 6, 3, 10, 7, 9))})
    absent = boards.pop(3 if dropped else -4)
    assert checked(plain(boards)).findings[0].drawing == drawn(absent, "a missing solution")


def test_beyond_the_oracles_reach_a_shortfall_is_still_a_failure():
    report = checked(plain(images(staircase(18))[:4]))
    assert findings(report)[0][1:] == ("missing-solution", 18, "lists 4 of 666090624 solutions")


def test_a_total_alone_is_no_list():
    report = checked("Total: 92", 8, task="all")
    assert findings(report) == [("no-solution-missing", "missing-solution", 8, "lists 0 of 92 solutions")]
    assert "--task count" in report.findings[0].hint
    assert ("order-is-lexicographic", "missing-solution", 8, "lists no boards, so they cannot be in order") in findings(
        checked("Total: 92", 8, order="lex")
    )
    assert outcome(checked("Total: 0", 3, order="lex")) == ("conforms",)


def test_first_k_needs_k_boards_and_the_total():
    assert outcome(certified(lambda n: plain(solutions(n)[-3:]) + str(len(solutions(n))), first=3)) == ("conforms",)
    for text, kind, message in [
        (plain(EIGHT[:2]) + "92", "missing-solution", "lists 2 boards, not the first 3"),
        (plain(EIGHT[:4]) + "92", "extra-solution", "lists 4 boards, not the first 3"),
        ("Total: 92", "missing-solution", "lists 0 boards, not the first 3"),
        (plain(EIGHT[:3]), "wrong-total", "does not state the total beside its first boards"),
    ]:
        assert findings(checked(text, 8, first=3)) == [("first-k-listed", kind, 8, message)]
    assert outcome(checked(plain(EIGHT[:3]) + "91", first=3)) == ("fails", "wrong-total", 8)
    assert outcome(checked(plain(EIGHT[:3]) + "91\n92", first=3)) == ("undecided", "unreadable", 8)
    assert "--first 3" in checked(plain(EIGHT[:3]) + "Total: 92").findings[0].hint


def test_one_solution_is_due_wherever_there_is_one():
    assert outcome(certified(lambda n: plain(solutions(n)[-1:]) or "none", task="one")) == ("conforms",)
    assert outcome(checked(plain(SIX[:1] * 2), task="one")) == ("conforms",)
    report = certified(lambda n: plain(solutions(n)[:1]) if n != 6 else "none", task="one")
    message = "gives no solution, though there is one, such as [2 4 6 1 3 5]"
    assert findings(report) == [("one-solution-or-none", "missing-solution", 6, message)]
    assert report.findings[0].drawing == drawn(SIX[0], "a solution")
    assert findings(checked("None", 17, task="one"))[0][3] == "gives no solution, though there is one"
    assert outcome(certified(lambda n: plain(solutions(n)[:1] or [(0, 2, 1)[:n]]), task="one"))[0] == "fails"


@pytest.mark.parametrize("choose", [min, max])
def test_any_member_may_stand_for_its_class(choose):
    report = certified(lambda n: plain(representatives(n, choose)), task="fundamental")
    assert outcome(report) == ("conforms",)
    assert "one-per-symmetry-class" in statuses(report, "held")
    assert "--task fundamental" in certified(lambda n: plain(representatives(n, choose))).findings[0].hint


def test_each_class_is_due_exactly_once():
    classes = representatives(8)
    report = checked(plain([*classes[:11], EIGHT[-1]]), task="fundamental")
    message = "[1 5 8 6 3 7 2 4] and [8 4 1 3 6 2 7 5] are of one symmetry class"
    assert findings(report) == [("one-per-symmetry-class", "extra-solution", 8, message)]
    assert report.findings[0].drawing == drawn(EIGHT[-1], "the second of them")
    assert checked(plain([*classes, images(classes[6])[0]]), task="fundamental").findings[0].kind == "extra-solution"
    missing = checked(plain(classes[:-1]), task="fundamental").findings[0].drawing
    assert missing == drawn(classes[-1], "a missing solution")
    report = checked(plain(representatives(8, max)[:-1]), task="fundamental")
    assert findings(report)[0][:3] == ("one-per-symmetry-class", "missing-solution", 8)
    assert report.findings[0].message == "lists 11 of 12 symmetry classes; [1 5 8 6 3 7 2 4] is missing"
    assert [each.kind for each in checked(plain([*classes, classes[0]]), task="fundamental").findings] == [
        "repeated-solution"
    ]


def test_the_seed_chooses_the_boards_whose_images_are_looked_up(monkeypatch):
    from nqueens_conformance.checks import whole_set

    monkeypatch.setattr(whole_set, "SYMMETRY_SAMPLE", 1)
    messages = [checked(plain(solutions(7)[:20]), seed=seed).findings[1].message for seed in (1, 2, 3) * 2]
    assert messages[:3] == messages[3:] and len(set(messages)) > 1
