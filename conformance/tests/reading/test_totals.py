import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import each, grid, ruler

from nqueens_conformance.reading import holds_a_drawing

CLASSES = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92]

# {k} is the total, {c} the classes, {v} some count of work, {t} a time in seconds and {ms} one in milliseconds.
COUNTERS = [
    "{k}",
    "{k}.0\n",
    "{n}\n{k}\n",
    "{n} {k}\n",
    "{n},{k},{t}\n",
    "{n}: {k}\n",
    "Q({n}) = {k}\n",
    "N={n} -> {k}\n",
    "{n} queens: {k}\n",
    "Total: {k}\n",
    "count={k} time={ms}\n",
    "{k} solutions\n",
    "{k} solutions in {ms} ms\n",
    "Solutions for {n}: {k}\n",
    "Solutions ({n}x{n}): {k}\n",
    "Number of solutions for {n} queens: {k}\n",
    "The {n}-queens problem has {k} solutions, found in {t} seconds.\n",
    "There are {k} distinct solutions on a board of {n} by {n}\n",
    "Found {k} solutions after {v} steps\n",
    "It took {v} queen placements to find {k} solutions\n",
    "Visited {v} nodes and {k} solutions\n",
    "solutions {k} nodes {v} time {ms}\n",
    "Total nodes: {v}\nTotal solutions: {k}\nTotal time: {ms}\n",
    "Time to find all solutions: {ms}\nSolutions: {k}\n",
    "Total solutions:\n{k}\n",
    "Total: {k}, unique: {c}\n",
    "{k} (expected {known})\n",
    "Result: {k}\nKnown number of solutions: {known}\n",
    "Enter the number of queens (1-20): {k}\n",
    "Enter board size: {k}\n",
    "Enter n (n >= 1) {k}\n",
    "N-Queens v2.1.0 using 4 threads\n{k}\n",
    "Kolumna 7 rok 2021\nWynik: {k}\n",
    " N:  Total  Unique  hh:mm:ss.ms\n-----\n{n}:  {k}  {c}  00:00:00.{ms}\n",
    "n | nodes | solutions\n{n} | {v} | {k}\n",
    "n nodes solutions\n{n} {v} {k}\n",
    "{n} {k} {c} {t}\n",
    "{k}\n{t}\n",
    "{k}\nElapsed: 0:00:0{t}\n",
    '{{"n": {n}, "solutions": {k}, "elapsed_ms": {ms}}}',
    "{n}皇后问题共有{k}种解法，用时{ms}毫秒\n",
    "Soluciones para {n} reinas: {k}\nTiempo: {ms}\n",
    "Anzahl der Lösungen: {k}\n",
    "Решений: {k}\n",
    "Solutions: {k}\nFrobs: {v}000\n",
]


def filled(form, n, total):
    known = len(solutions(n))
    return form.format(n=n, k=total, known=known, c=CLASSES[n], v=3**n + 50, t=f"0.0{n}7", ms=n * 7 % 5 + 13)


@pytest.mark.parametrize("form", COUNTERS)
def test_a_total_is_found_by_its_place_and_label(form):
    report = certified(lambda n: filled(form, n, len(solutions(n))))
    assert (report.verdict, report.task, report.notation) == ("conforms", "count", "total")
    assert outcome(certified(lambda n: filled(form, n, len(solutions(n)) + (n == 7)))) == ("fails", "wrong-total", 7)


@pytest.mark.parametrize("form", [form for form in COUNTERS if "Kolumna" not in form])
def test_one_saved_total_is_enough_to_judge(form):
    assert outcome(checked(filled(form, 8, 92), 8)) == ("conforms",)
    assert outcome(checked(filled(form, 8, 91), 8)) == ("fails", "wrong-total", 8)


@pytest.mark.parametrize(
    ("n", "text"),
    [
        (12, "14,200"),
        (17, "n=17: 95 815 104 solutions"),
        (12, "Total: 14.200"),
        (11, "2.680 solutions"),
        (15, "2.279.184"),
        (15, "2'279'184"),
        (15, "2_279_184"),
        (15, "2\u202f279\u202f184"),
        (9, "9,352"),
        (10, "10,724,0.5"),
        (12, "1.42e4"),
        (9, "Total: 352.000"),
        (27, "Q(27) = 234907967154122528"),
    ],
)
def test_a_large_total_may_be_written_in_groups(n, text):
    assert outcome(checked(text, n)) == ("conforms",)


@pytest.mark.parametrize(
    ("n", "text", "said"),
    [
        (27, "234907967154122529", "234907967154122529"),
        (20, "Total: -1925483120", "-1925483120"),
        (8, "Total: 92.5", "92.5"),
        (9, "Total: 3.520", "3.520"),
        (8, "8", "8"),
        (8, "Solutions: 8", "8"),
        (8, "0.5", "0.5"),
        (8, "9" * 50, "9" * 40 + "…"),
    ],
)
def test_a_wrong_total_is_quoted_as_stated(n, text, said):
    report = checked(text, n)
    assert report.verdict == "fails"
    assert report.findings[0].message.startswith(f"counts {said}, but the number of solutions is ")


@pytest.mark.parametrize(
    "form",
    [
        "{k}\n{known}\n",
        "{known} {k}\n",
        "{k}\nNumber of solutions: {known}\n",
        "Mine: {k}\nSolutions: {known}\n",
        "Total: {k}\nSolutions: {known}\n",
        "{n} {known} {k}\n",
        "Leaves visited: {k}\nSolutions: {known}\n",
    ],
)
def test_the_number_that_happens_to_be_right_is_never_picked(form):
    assert outcome(certified(lambda n: filled(form, n, len(solutions(n)) - (n == 8)))) == ("fails", "wrong-total", 8)


@pytest.mark.parametrize("text", ["92", "Total: 92", "Wynik: 92"])
def test_a_counter_that_ignores_n_fails_at_once(text):
    report = certified(lambda n: text)
    assert outcome(report) == ("fails", "wrong-total", 1)
    assert "--sizes 8" in report.findings[0].hint


def lister(tail, head=""):
    return lambda n: filled(head, n, len(solutions(n))) + plain(solutions(n)) + filled(tail, n, len(solutions(n)))


@pytest.mark.parametrize("tail", ["Total: {n}\n", "Found 92 solutions\n", "Solutions: {k}.5\n", "count {v}\n"])
def test_a_labelled_total_that_disagrees_with_right_boards_fails(tail):
    assert outcome(certified(lister(tail)))[:2] == ("fails", "wrong-total")


@pytest.mark.parametrize("tail", ["{v}\n", "Frobs: {v}\n", "Wynik: 92\n", "92\n", "Solutions tried: {v}\n", "{v}.0\n"])
def test_an_unlabelled_number_that_disagrees_with_right_boards_is_undecided(tail):
    report = certified(lister(tail), sizes="4..8")
    assert outcome(report) == ("undecided", "unreadable", 4)
    assert "--pattern" in report.findings[0].hint


@pytest.mark.parametrize("tail", ["Nodes: {v}\n", "{t}\n", "Build 7\n", "{c} unique solutions\n", "Wynik {k}\n"])
def test_other_numbers_beside_right_boards_do_no_harm(tail):
    assert outcome(certified(lister(tail))) == ("conforms",)


@pytest.mark.parametrize(
    "title",
    [
        "8-Queens",
        "Homework 3 solutions",
        "Exported 01/02/2024",
        "Report Q3 2024",
        "All solutions for 8:",
        "team 7, solver v2, Python 3.11.4",
        "2024-05-01 12:00:00",
    ],
)
def test_a_title_changes_nothing(title):
    assert outcome(checked(f"{title}\n{plain(solutions(8))}")) == ("conforms",)


def test_a_total_that_has_the_shape_of_a_running_number_is_still_judged():
    def say(n):
        boards = solutions(n)
        return "".join(f"Solution: {i}\n{plain([b])}" for i, b in enumerate(boards, 1)) + f"Solutions: {n}\n"

    assert outcome(certified(say, sizes="4..8")) == ("fails", "wrong-total", 4)


def test_lines_of_progress_are_not_the_total():
    def say(n):
        return "".join(f"column {c}: count {c * c}\n" for c in range(n + 3)) + f"Total: {len(solutions(n))}\n"

    assert outcome(certified(say)) == ("conforms",)


def test_validation_calls_are_told_from_the_total():
    listing = plain(solutions(8))
    for tail in [
        "共【92】种解法\n验证【{}】次",
        "92\n{}",
        "{}",
        "isValid calls: {}\nNodes: 2057",
        "Total 92, {} attempts",
    ]:
        assert outcome(checked(listing + tail.format(15720), validation_calls=True)) == ("conforms",)
        assert outcome(checked(listing + tail.format(15719), validation_calls=True)) == ("fails", "wrong-call-count", 8)
    assert outcome(checked(listing + "checks: 15719", validation_calls=True, like="go-iterative-1")) == ("conforms",)
    for tail in ["Total: 92", "nodes: 15720\nsteps: 15720"]:
        assert outcome(checked(listing + tail, validation_calls=True)) == ("undecided", "unreadable", 8)


def test_labels_are_read_in_gbk_too():
    tail = "摆放8皇后游戏位置共【{}】种解法\n摆放8皇后游戏需要验证是否已经皇后冲突存在【15720】次\n"
    assert outcome(checked((plain(solutions(8)) + tail.format(92)).encode("gbk"), validation_calls=True)) == (
        "conforms",
    )
    assert outcome(checked((plain(solutions(8)) + tail.format(93)).encode("gbk"))) == ("fails", "wrong-total", 8)


@pytest.mark.parametrize("form", ["Solution {} of {}: ", "[{}/{}] "])
def test_a_running_number_may_state_the_total(form):
    for total, verdict in ((4, "conforms"), (5, "fails")):
        assert (
            checked("".join(form.format(i, total) + plain([b]) for i, b in enumerate(solutions(6), 1))).verdict
            == verdict
        )


def test_a_total_that_is_no_number_is_undecided():
    assert certified(lister("Total: undefined\n"), sizes="4..5").findings[0].message == "the total is not a number"


def test_a_heading_with_no_board_under_it_is_not_passed_over():
    def say(n):
        return "".join(f"Solution {i}:\n{plain([b])}" for i, b in enumerate(solutions(n), 1)) + "Solution 3:\n" * (
            n == 4
        )

    assert outcome(certified(say, sizes="4..6")) == ("undecided", "unreadable", 4)


@pytest.mark.parametrize("text", ["Count: 2\nSolutions: 73\n", "Partial solutions: 73\nComplete: 2\n"])
def test_a_counter_with_two_likely_totals_is_not_failed(text):
    report = checked(text, 4)
    assert (report.task, *outcome(report)) == ("count", "undecided", "unreadable", 4)


def test_subtotals_are_not_taken_for_boards():
    def say(n):
        subtotals = (sum(board[0] == column for board in solutions(n)) for column in range(n))
        return "".join(f"column {c}: {k}\n" for c, k in enumerate(subtotals)) + f"Total: {len(solutions(n))}\n"

    assert outcome(certified(say, task="count")) == ("conforms",)


@pytest.mark.parametrize("line", ["{total}", "[{total}]", "Jumlah {total}", "r {total}"])
@pytest.mark.parametrize("fixed", [4, 8])
def test_the_total_of_a_fixed_size_beside_the_real_one_is_a_doubt(fixed, line):
    def say(*sizes):
        return "".join(line.format(total=len(solutions(n))) + "\n" for n in sizes)

    assert certified(say).verdict == "conforms"
    assert certified(lambda n: say(fixed, n)).verdict == "undecided"


@pytest.mark.parametrize(
    ("remark", "verdict"),
    [("Note: 0 is the first column", "conforms"), ("Mine: 0", "undecided"), ("I got 0 of them", "undecided")],
)
def test_a_0_beside_the_boards_and_their_total_is_a_doubt_unless_it_opens_a_sentence(remark, verdict):
    assert certified(lister("Solutions: {k}\n" + remark)).verdict == verdict


@pytest.mark.parametrize("base", [0, 1])
@pytest.mark.parametrize(("excess", "is_right"), [(0, True), (1, False)])
def test_a_bare_total_is_not_taken_for_the_ruler_of_one_more_board(base, excess, is_right):
    def say(n):
        return "".join(f"{ruler(b, base)}\n{grid(b)}" for b in solutions(n)) + f"{len(solutions(n)) + excess}\n"

    assert (certified(say, sizes="4..8").verdict == "conforms") is is_right
    assert (checked(say(6)).verdict == "conforms") is is_right


def test_the_title_of_the_first_board_is_no_heading_for_a_row_of_numbers_below_the_last():
    write = each(lambda board, i: f"Solution #{i}\n{grid(board)}", tail="{n} {k}\n")
    assert checked(write(5, solutions(5))).verdict == "conforms"


@pytest.mark.parametrize("label", ["Number of solution", "found solution", "Possible case", "result no", "Nombre de #"])
@pytest.mark.parametrize("wrong", ["0", "1", "{v}"])
def test_a_number_after_the_last_board_is_not_excused_as_the_ordinal_of_another(label, wrong):
    right, stuck = lister(label + " {k}\n"), lister(f"{label} {wrong}\n")
    assert certified(right).verdict == checked(right(8)).verdict == "conforms"
    assert "conforms" not in (certified(stuck).verdict, checked(stuck(8)).verdict)


def test_a_number_of_solution_is_no_ordinal_above_the_boards_either():
    assert certified(lister("", head="Number of solution 0\n")).verdict == "undecided"


@pytest.mark.parametrize("sizes", ["1..6", "4..6"])
def test_a_bare_n_is_an_echo_only_above_the_boards(sizes):
    above, below = lister("", head="{n}\n"), lister("{n}\n")
    assert checked(above(6)).verdict == certified(above, sizes=sizes).verdict == "conforms"
    assert checked(below(6)).verdict == certified(below, sizes=sizes).verdict == "undecided"


@pytest.mark.parametrize(("missing", "verdict"), [(0, "conforms"), (1, "fails")])
def test_the_size_above_the_boards_is_not_one_of_the_running_numbers_below_them(missing, verdict):
    def say(n):
        boards = enumerate(solutions(n)[missing:], 1)
        return f"Board size: {n}\n" + "".join(f"{plain([board])}{number}\n" for number, board in boards)

    assert certified(say, sizes="2..8").verdict == verdict


@pytest.mark.parametrize(
    ("closing", "verdict"),
    [("Size (0 to quit): ", "conforms"), ("Size (0 to quit): 0", "undecided"), ("0 Size: ", "undecided")],
)
def test_the_number_in_a_prompt_that_comes_back_is_no_total(closing, verdict):
    assert certified(lambda n: f"Size (0 to quit): {plain(solutions(n))}{closing}", sizes="4..8").verdict == verdict


@pytest.mark.parametrize(("last", "verdict"), [(92, "undecided"), (91, "fails")])
def test_the_index_of_a_table_is_not_its_size(last, verdict):
    rows = enumerate({4: 2, 5: 10, 6: 4, 7: 40, 8: last}.items())
    report = checked("| (index) | n | solutions |\n" + "".join(f"| {i} | {n} | {total} |\n" for i, (n, total) in rows))
    assert (report.verdict, report.sizes) == (verdict, (4, 5, 6, 7, 8))


@pytest.mark.parametrize("row", ["{}: {}", "{} {} 0.25"])
def test_rows_of_figures_are_no_drawing(row):
    subtotals = "".join(row.format(*each) + "\n" for each in enumerate([4, 8, 16, 18, 18, 16, 8, 4], 1))
    assert not holds_a_drawing(subtotals.encode())


@pytest.mark.parametrize("item", ["{}. {}", "{}) {}", "[{}] {}", "{} - {}"])
@pytest.mark.parametrize(("closing", "verdict"), [("", "conforms"), ("4. Solutions found: 1\n", "fails")])
def test_the_numbers_of_a_menu_are_no_totals(item, closing, verdict):
    menu = "".join(item.format(*each) + "\n" for each in enumerate(["Print boards", "Print count", "Exit"], 1))
    assert certified(lambda n: menu + plain(solutions(n)) + menu + closing, sizes="4..7").verdict == verdict


def test_a_date_that_begins_like_an_item_of_a_menu_is_passed_over():
    assert checked("1-Jan-2020\n" + plain(solutions(4))).verdict == "conforms"
