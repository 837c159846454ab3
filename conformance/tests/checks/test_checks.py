"""Each clause, the evidence that it gives, and where it does not apply."""

import pytest
from fakes import certified, checked, outcome, plain, solutions

from nqueens_conformance.verdict.report import Drawing

SIX = solutions(6)
EIGHT = solutions(8)


def findings(report):
    return [(each.clause, each.kind, each.n, each.message) for each in report.findings]


def statuses(report, status):
    return {result.clause for result in report.clauses if result.status == status}


def drawn(board, caption, marked=(), blocked=()):
    return Drawing(len(board), caption, tuple(enumerate(board)), marked, blocked)


def images(board):
    n, turned = len(board), []
    for _ in range(4):
        board = tuple(n - 1 - board.index(column) for column in range(n))
        turned += [board, board[::-1]]
    return turned


def representatives(n, choose=min):
    return sorted({choose(images(board)) for board in solutions(n)})


def staircase(n):
    return (*range(1, n, 2), *range(0, n, 2))


@pytest.mark.parametrize(
    ("board", "marked", "words"),
    [
        ((0, 2, 4, 1, 3, 0), ((0, 0), (5, 0)), "rows 1 and 6 share a column"),
        ((0, 2, 4, 1, 3, 5), ((0, 0), (5, 5)), "rows 1 and 6 share a diagonal"),
        ((5, 3, 1, 4, 2, 0), ((0, 5), (5, 0)), "rows 1 and 6 share a diagonal"),
        ((3, 1, 4, 2, 0, 5), ((1, 1), (5, 5)), "rows 2 and 6 share a diagonal"),
    ],
)
def test_the_one_pair_of_queens_that_attack_is_named_and_marked(board, marked, words):
    report = checked(plain([*SIX, board]))
    assert findings(report) == [("queens-do-not-attack", "invalid-board", 6, f"board 5: the queens in {words}")]
    assert report.findings[0].drawing == drawn(board, "board 5", marked)


def test_bad_boards_are_counted_and_the_first_of_each_kind_is_shown():
    attacked, short, outside = (0, 1, 3, 5, 2, 4), (1, 3, 5, 0, 2), (1, 3, 6, 0, 2, 4)
    report = checked(plain([*SIX * 3, attacked, attacked, outside, short, short, short, short]))
    assert findings(report)[:2] == [
        ("boards-well-formed", "malformed-board", 6, "board 15 does not have exactly one queen on the board in row 3 (5 such boards)"),
        ("queens-do-not-attack", "invalid-board", 6, "board 13: the queens in rows 1 and 2 share a diagonal (2 such boards)"),
    ]  # fmt: skip
    assert report.findings[0].excerpt == ("2 4 7 1 3 5",)
    assert report.findings[2].message == "[1 2 4 6 3 5] is listed more than once (5 of 14 boards are distinct)"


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


def test_a_list_is_a_count_by_its_length():
    assert outcome(checked(plain(SIX), task="count")) == ("conforms",)
    assert findings(checked(plain(SIX[:3]), task="count")) == [
        ("total-is-right", "wrong-total", 6, "lists 3, but the number of solutions is 4")
    ]
    assert outcome(checked(plain(SIX[:2]) + "4", task="count")) == ("conforms",)
    assert outcome(checked(plain(SIX[:2] * 2), task="count")) == ("fails", "repeated-solution", 6)
    assert outcome(checked(plain(SIX[:2]) + "4\n5", task="count")) == ("undecided", "unreadable", 6)


def test_a_count_of_unique_solutions_must_be_one_of_the_two_that_it_can_mean():
    assert outcome(checked("Total: 92\nUnique: 92", 8)) == ("conforms",)
    report = checked("Total: 92\nUnique: 13", 8)
    message = "the total is right, but 13 is neither it nor the number of symmetry classes"
    assert findings(report) == [("total-is-right", "unreadable", 8, message)]
    assert "--pattern" in report.findings[0].hint
    assert findings(checked("12 unique solutions", 8))[0][3] == "counts 12, but the number of solutions is 92"
    assert outcome(checked(plain(EIGHT) + "13 unique solutions")) == ("fails", "wrong-total", 8)
    assert outcome(checked(plain(EIGHT[:12]) + "12 unique solutions", task="count")) == ("fails", "wrong-total", 8)
    assert outcome(checked("Unique: 12\nFundamental: 13\nTotal: 92", 8)) == ("undecided", "unreadable", 8)


def test_order_is_judged_only_when_asked_for():
    swapped = [SIX[0], SIX[2], SIX[1], SIX[3]]
    assert outcome(checked(plain(swapped))) == outcome(checked(plain(SIX), order="lex")) == ("conforms",)
    report = checked(plain(swapped), order="lex")
    message = "board 3, [3 6 2 5 1 4], should come before board 2, [4 1 5 2 6 3]"
    assert findings(report) == [("order-is-lexicographic", "wrong-order", 6, message)]
    assert report.findings[0].drawing == drawn(SIX[1], "board 3")
    assert checked(plain([EIGHT[1], EIGHT[0], *EIGHT[2:]]), order="lex").findings[0].hint is None


def by_column(board):
    return tuple(board.index(column) for column in range(len(board)))


TURNS = {
    "column-major": by_column,
    "bottom-up": lambda b: b[::-1],
    "column-major,bottom-up": lambda b: by_column(b[::-1]),
}


@pytest.mark.parametrize("words", TURNS)
@pytest.mark.parametrize("name", ["plain", "pairs", "grid: dots"])
def test_another_orientation_is_hinted_at_and_never_assumed(words, name):
    from notations import NOTATIONS

    text = NOTATIONS[name](7, [TURNS[words](board) for board in solutions(7)])
    assert checked(text, order="lex").findings[0].hint.endswith(f"pass --notation {words}")
    report = checked(text, order="lex", notation=words)
    assert outcome(report) == ("conforms",)
    assert words in report.notation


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


def test_in_order_the_first_k_are_the_first():
    assert outcome(checked(plain(EIGHT[:3]) + "92", first=3, order="lex")) == ("conforms",)
    report = checked(plain([*EIGHT[:2], EIGHT[3]]) + "92", first=3, order="lex")
    message = "board 3 is [1 7 5 8 2 4 6 3], but [1 7 4 6 8 2 5 3] comes before it"
    assert findings(report) == [("order-is-lexicographic", "wrong-order", 8, message)]
    assert report.findings[0].drawing == drawn(EIGHT[2], "the board that is due")


def test_one_solution_is_due_wherever_there_is_one():
    assert outcome(certified(lambda n: plain(solutions(n)[-1:]) or "none", task="one")) == ("conforms",)
    assert outcome(checked(plain(SIX[:1] * 2), task="one")) == ("conforms",)
    report = certified(lambda n: plain(solutions(n)[:1]) if n != 6 else "none", task="one")
    message = "gives no solution, though there is one, such as [2 4 6 1 3 5]"
    assert findings(report) == [("one-solution-or-none", "missing-solution", 6, message)]
    assert report.findings[0].drawing == drawn(SIX[0], "a solution")
    assert findings(checked("None", 17, task="one"))[0][3] == "gives no solution, though there is one"
    assert outcome(certified(lambda n: plain(solutions(n)[:1] or [(0, 2, 1)[:n]]), task="one"))[0] == "fails"


def test_one_is_never_inferred():
    report = certified(lambda n: plain(solutions(n)[:1]))
    assert outcome(report) == ("fails", "missing-solution", 4)
    assert "--task one" in report.findings[0].hint


@pytest.mark.parametrize("n", [34, 99, 100, 10_000])
def test_a_large_board_is_judged_and_quoted_but_not_drawn(n):
    board = staircase(n) if n != 99 else (*range(3, 99, 2), 1, *range(4, 99, 2), 0, 2)
    assert checked(plain([board]), task="one").sizes == (n,)
    assert outcome(checked(plain([board]), task="one")) == ("conforms",)
    report = checked(
        plain([(*board[:-2], board[-1], board[-2])][:1] if n == 99 else [(*board[:-1], board[0])]), n, task="one"
    )
    assert outcome(report) == ("fails", "invalid-board", n)
    assert report.findings[0].drawing is None and report.findings[0].excerpt
    for off_the_board in (n, -2, 10**9 + board[0]):
        assert outcome(checked(plain([(off_the_board, *board[1:])]), n, task="one")) == ("fails", "malformed-board", n)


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


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12", None),
        ("Total: 92, unique: 12", None),
        ("Total: 12, unique: 12", None),
        ("12 fundamental solutions", None),
        ("92", "counts 92, but the number of classes is 12"),
        ("Total: 92, unique: 11", "counts 11, but the number of classes is 12"),
        ("Total: 91, unique: 12", "counts 91, but the number of solutions is 92"),
    ],
)
def test_classes_may_be_counted_instead(text, message):
    assert [each.message for each in checked(text, 8, task="fundamental").findings] == [message] * bool(message)


def obeying(rows):
    queens = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "Q"}
    boards = solutions(len(rows))
    return [b for b in boards if queens <= set(enumerate(b)) and all(rows[r][c] != "*" for r, c in enumerate(b))]


@pytest.mark.parametrize(("task", "board"), [("blocked", ".*../..../..../...."), ("completion", "..Q./..../..../....")])
def test_marked_boards_are_judged_against_the_oracle(task, board):
    def replayed(say):
        return certified(say, task=task, sizes="4..6", replay=board)

    assert outcome(replayed(lambda rows: plain(obeying(rows)))) == ("conforms",)
    assert outcome(replayed(lambda rows: str(len(obeying(rows))))) == ("conforms",)
    assert findings(replayed(lambda rows: str(len(solutions(len(rows)))))) == [
        ("total-is-right", "wrong-total", 4, "counts 2, but the number of solutions is 1")
    ]
    report = replayed(lambda rows: plain(obeying(rows) if set("".join(rows)) == {"."} else []))
    assert findings(report) == [
        ("no-solution-missing", "missing-solution", 4, "lists 0 of 1 solution; [3 1 4 2] is missing")
    ]
    report = replayed(lambda rows: plain(solutions(len(rows))))
    breach = "puts a queen on a blocked square" if task == "blocked" else "leaves out a given queen"
    assert findings(report) == [
        ("board-constraints-kept", "invalid-board", 4, f"the board [2 4 1 3] {breach} in row 1")
    ]
    assert report.findings[0].drawing == drawn(
        (1, 3, 0, 2), "the solver's board", ((0, 1),), ((0, 1),) * (task == "blocked")
    )
    assert report.findings[0].hint is None
    assert replayed(lambda rows: plain(map(by_column, obeying(rows)))).findings[0].hint.endswith("column-major")


def test_a_stray_queen_is_found_in_whichever_board_has_it():
    def say(rows):
        return plain(solutions(len(rows)))

    report = certified(say, task="blocked", sizes="5", replay="...../...../...../..*../.....")
    assert report.findings[0].message == "the board [2 4 1 3 5] puts a queen on a blocked square in row 4"


def test_the_seed_chooses_the_boards_whose_images_are_looked_up(monkeypatch):
    from nqueens_conformance.checks import whole_set

    monkeypatch.setattr(whole_set, "SYMMETRY_SAMPLE", 1)
    messages = [checked(plain(solutions(7)[:20]), seed=seed).findings[1].message for seed in (1, 2, 3) * 2]
    assert messages[:3] == messages[3:] and len(set(messages)) > 1


def test_an_emptied_board_has_no_number():
    assert findings(checked("[[], []]", 4))[0][3] == "a board has 0 queens, not 4 (2 such boards)"


def test_an_order_or_a_first_k_implies_a_list():
    assert checked("92", 8, order="lex").task == checked("92", 8, first=3).task == "all"


def test_a_wrong_count_of_calls_is_quoted():
    report = checked(plain(SIX) + "validations: 893", validation_calls=True)
    assert findings(report) == [
        ("validation-calls-match", "wrong-call-count", 6, "makes 893 validation calls, not 894")
    ]
    report = checked(plain(SIX), validation_calls=True)
    assert findings(report) == [("validation-calls-match", "unreadable", 6, "found no count of validation calls")]
    assert "--count-calls" in report.findings[0].hint
    assert "known up to n=16" in checked("1", 17, validation_calls=True).findings[0].message


def test_a_report_says_which_clauses_were_tested():
    always = {"size-accepted", "output-accounted-for"}
    boards = {"boards-well-formed", "queens-do-not-attack"}
    listed = {*boards, "no-solution-repeats", "no-solution-missing", "closed-under-symmetry"}
    assert statuses(checked(plain(SIX)), "held") == always | listed
    assert statuses(checked("4", 6), "held") == always | {"total-is-right"}
    assert statuses(checked(plain(SIX[:1]), task="one"), "held") == always | boards | {"one-solution-or-none"}
    refused = checked("n must be even", 5)
    assert findings(refused) == [("size-accepted", "refused", 5, "refuses this size")]
    assert refused.findings[0].excerpt == ("n must be even",)
    assert findings(checked("hello", 5))[0][0] == "output-accounted-for"
    assert (statuses(refused, "broken"), statuses(refused, "held")) == ({"size-accepted"}, set())


def test_doubts_about_numbers_say_what_to_try():
    assert checked(plain(SIX), validation_calls=True).findings[0].hint == (
        "say where it stands with a group named calls in --pattern; a Python solver may use --count-calls NAME"
    )
    assert checked("Total: 92\nUnique: 13", 8).findings[0].hint == "single out the total with --pattern REGEX"


def test_calls_may_be_expected_as_in_another_program():
    assert outcome(checked(plain(SIX) + "checks: 893", validation_calls=True, like="go-iterative-1")) == ("conforms",)


def test_no_orientation_is_hinted_at_unless_it_puts_every_board_in_order():
    assert checked(plain([SIX[3], SIX[1], SIX[2], SIX[0]]), order="lex").findings[0].hint is None
    assert checked(plain([SIX[3], SIX[3], SIX[2], SIX[1], SIX[0]]), order="lex").findings[-1].hint is None


def test_a_huge_total_is_cut_short():
    assert checked("Total: " + "9" * 41, 8).findings[0].message.startswith(f"counts {'9' * 40}…, but")
