"""Printers that a reader could misjudge: what is the same on every board, and words around a number."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import each, grid, joined

from nqueens_conformance.reading import is_refusal


def printer(board_text=lambda board, i: joined(board) + "\n", **texts):
    return lambda n: each(board_text, **texts)(n, solutions(n))


SPOILT_BOARDS = {
    "one more row": lambda b, i: grid(b) + ". " * len(b) + "\n\n",
    "one more row first": lambda b, i: "0 " * len(b) + "\n" + grid(b, "1", "0") + "\n",
    "one more row of dashes": lambda b, i: f"Solution {i}\n" + grid(b, "Q", "-") + "- " * len(b) + "\n",
    "one more row, no line between": lambda b, i: grid(b) + ". " * len(b) + "\n",
    "one more row, itself too long": lambda b, i: grid(b) + ". " * (len(b) + 1) + "\n\n",
    "one more cell": lambda b, i: grid(b, row="{cells} .\n") + "\n",
    "a null item last": lambda b, i: f"{[*b, None]}\n",
    "a null item first": lambda b, i: f"null,{joined(b, ',')}\n",
    "a row that never moves": lambda b, i: "".join(f"Queen in row 1, column {c + 1}\n" for c in b) + "\n",
    "the board's number as the row": lambda b, i: f"{[(i, c) for c in b]}\n",
    "a file that never moves": lambda b, i: joined(b, item="a{}") + "\n",
    "one more pair": lambda b, i: f"{dict(enumerate([*b, 0]))}\n",
    "half a column": lambda b, i: f"{[c + 0.5 for c in b]}\n",
}
DOUBTFUL_FRAMES = {
    "a row of null items": lambda b, i: grid(b) + "None " * len(b) + "\n\n",
    "a stub of a row": lambda b, i: grid(b, "1", "0") + "0 0\n\n",
    "a stub of a row with no blanks": lambda b, i: grid(b, separator="") + "..\n\n",
    "the last file for all": lambda b, i: joined(b, item="h{}") + "\n",
    "a null value": lambda b, i: f"{dict(enumerate([*b, None]))}\n",
    "a queen below the board": lambda b, i: grid(b) + "Q\n\n",
    "a list that counts along": lambda b, i: f"{list(range(len(b)))}\n" + grid(b),
}


@pytest.mark.parametrize("name", SPOILT_BOARDS)
def test_a_fault_on_every_board_is_not_taken_for_the_frame(name):
    assert certified(printer(SPOILT_BOARDS[name]), sizes="4..6").verdict == "fails"


@pytest.mark.parametrize("name", DOUBTFUL_FRAMES)
def test_a_frame_that_holds_the_boards_own_alphabet_is_a_doubt(name):
    assert certified(printer(DOUBTFUL_FRAMES[name]), sizes="4..6").verdict == "undecided"


RIGHT_BOARDS = {
    "a queen of n": lambda b, i: "".join(f"Queen {r} of {len(b)}: column {c}\n" for r, c in enumerate(b)) + "\n",
    "an array's elements": lambda b, i: " ".join(f"x[{r + 1}]={c + 1}" for r, c in enumerate(b)) + "\n",
    "a rule of six dashes": lambda b, i: grid(b, "Q", "-") + "------\n",
    "brackets for squares": lambda b, i: grid(b, "[Q]", "[]", "") + "\n\n",
    "a labelled ruler above": lambda b, i: f"Row: {joined(sorted(b))}\nCol: {joined(b)}\n\n",
    "queens after blanks": lambda b, i: "".join(" " * c + "*\n" for c in b) + "\n",
}


@pytest.mark.parametrize("name", RIGHT_BOARDS)
def test_a_frame_may_hold_anything_else(name):
    assert outcome(certified(printer(RIGHT_BOARDS[name]), sizes="1..7")) == ("conforms",)


def test_running_numbers_may_start_again_under_a_repeated_heading():
    groups = [[board for board in solutions(8) if board[0] == first] for first in range(8)]
    write = each(lambda b, i: f"{i:2}  {joined(b)}\n", head="NO. ROWS\n # 1 2 3 4 5 6 7 8\n")
    assert outcome(checked("".join(write(8, group) for group in groups))) == ("conforms",)


def test_a_banner_is_no_board_and_no_total():
    banner = "counter version 2.1 2013-05-06\nteam77@example.com\n"
    report = certified(lambda n: f"{banner}{banner}total solutions : {len(solutions(n))}\n", sizes="2..8")
    assert (report.verdict, report.task) == ("conforms", "count")


@pytest.mark.parametrize("log", ["attempt 1\n", "".join(f"attempt {i}\n" for i in range(120_000))], ids=["1", "many"])
def test_lines_that_differ_only_in_a_counter_are_one_line(log):
    assert outcome(checked(log + plain(solutions(6)) + "\n" * 200_000)) == ("conforms",)


def test_an_output_fails_if_it_is_wrong_with_its_heading_and_without():
    blank = grid(range(6), ".") + "\n"
    assert checked(blank + "".join(grid(board) + "\n" for board in solutions(6)), 6).verdict == "undecided"
    assert checked(blank + grid(solutions(6)[0]), 6).verdict == "fails"


@pytest.mark.parametrize("words", ["Depth-first search: {} solutions", "Nodes: {}", "Solution {}", "time {}", "{}"])
@pytest.mark.parametrize("wrong", [lambda k: k + 1, lambda k: 2 * k], ids=["shifted", "scaled"])
def test_words_never_excuse_a_number_that_moves_with_the_total(words, wrong):
    def say(n):
        return plain(solutions(n)) + words.format(wrong(len(solutions(n))))

    assert outcome(certified(say, sizes="4..7")) == ("fails", "wrong-total", 4)
    assert checked(say(7)).verdict != "conforms"


@pytest.mark.parametrize(
    "tail", ["Solutions by 4 threads: {k}", "Backtrack count: {n}07", "Max solutions: 1000", "exit code 0", "Errors: 0"]
)
def test_work_and_constants_are_passed_over(tail):
    assert outcome(certified(printer(tail=tail), sizes="1..7")) == ("conforms",)


def test_the_known_answer_never_counts_for_the_solver():
    assert certified(lambda n: f"Expected: {len(solutions(n))}", sizes="4..7").verdict == "undecided"


def test_a_total_that_goes_missing_at_one_size_is_a_doubt():
    report = certified(lambda n: plain(solutions(n)) + f"Total: {len(solutions(n)) if n != 6 else ''}", sizes="4..7")
    assert outcome(report) == ("undecided", "unreadable", 6)


def test_the_number_of_boards_shown_is_not_the_total_of_a_first_few():
    def say(n):
        return plain(solutions(n)[:3]) + f"Shown {len(solutions(n)[:3])} of {len(solutions(n))} solutions"

    assert outcome(certified(say, first=3, sizes="4..7")) == ("conforms",)


ROWS = ["{n}: {k}\n", "N = {n}\nSolutions: {k}\nTime: 0.0{n} s\n", "{k} solutions for {n} queens\n", "| {n} | {k} |\n"]


def table(row, sizes, wrong_at=None):
    return "Results\n" + "".join(row.format(n=n, k=len(solutions(n)) + (n == wrong_at)) for n in sizes)


@pytest.mark.parametrize("row", ROWS)
def test_a_table_of_sizes_is_judged_row_by_row(row):
    report = checked(table(row, range(4, 9)))
    assert (report.verdict, report.task, report.sizes) == ("conforms", "count", (4, 5, 6, 7, 8))
    assert outcome(checked(table(row, range(4, 9), wrong_at=6))) == ("fails", "wrong-total", 6)


@pytest.mark.parametrize("row", ROWS)
def test_a_program_that_sweeps_has_every_row_judged(row):
    assert outcome(certified(lambda n: table(row, range(1, n + 1)), sizes="1..8")) == ("conforms",)
    assert outcome(certified(lambda n: table(row, range(1, n + 1), 2), sizes="8")) == ("fails", "wrong-total", 2)


def test_a_table_with_no_row_for_the_size_that_was_asked_is_no_answer():
    assert outcome(certified(lambda n: table(ROWS[0], range(4, 9)), sizes="8..9")) == ("undecided", "unreadable", 9)
    assert "no row for n=9" in checked(table(ROWS[0], range(4, 9)), 9).findings[0].message


@pytest.mark.parametrize("sentence", ["'NoneType' object is not iterable", "Something went wrong", "2 queens placed"])
def test_a_sentence_that_does_not_plainly_deny_a_solution_is_not_none(sentence):
    assert outcome(certified(printer(none=sentence), sizes="2,4,5")) == ("undecided", "unreadable", 2)


def test_a_flag_names_a_solvers_own_way_to_say_none():
    say = printer(none="Ei ratkaisua")
    assert "--none" in certified(say, sizes="2..5").findings[0].hint
    assert outcome(certified(say, sizes="2..5", none="Ei ratkaisua")) == ("conforms",)


@pytest.mark.parametrize("tail", ["Not possible", "IndexError: list index out of range", "Error: buffer overrun"])
def test_a_denial_or_a_crash_beside_boards_is_a_doubt_even_at_every_size(tail):
    assert certified(printer(tail=tail), sizes="4..6").verdict == "undecided"


@pytest.mark.parametrize("line", ["This may take a while...", "Elapsed: 1m 2s", "Nodes visited: 8,393"])
def test_talk_or_a_timing_that_starts_at_a_larger_size_is_no_doubt(line):
    assert outcome(certified(lambda n: plain(solutions(n)) + line * (n == 9), sizes="5..9")) == ("conforms",)


@pytest.mark.parametrize(
    ("text", "is_one"),
    [
        ("n must be at least 4", True),
        ("error: invalid board size", True),
        ("Not possible: queens must attack each other", False),
        ("Fatal error: exception Stack_overflow", False),
        ("Traceback (most recent call last):\nValueError: n must be even", False),
        ("a.c:3: error: size of array is too large", False),
    ],
)
def test_a_refusal_is_a_deliberate_message_about_the_size(text, is_one):
    assert is_refusal(text) == is_one


def test_an_explanation_gives_each_line_beside_what_it_was_taken_for():
    lines = checked("Queens\n" + plain(solutions(6)) + "Total: 4\n", explain=True).explanation
    assert [tuple(part.strip().split(":")[0] for part in line.split("<-")) for line in lines] == [
        ("Queens", "a banner"),
        ("2 4 6 1 3 5", "board 1"),
        ("...", "boards 2 to 4"),
        ("Total", "numbers"),
        ("", "4 is the total"),
    ]


@pytest.mark.parametrize("line", ["Solution space: {n}000", "Printing up to 1000 solutions", "Found 0 faults in input"])
def test_a_mere_mention_of_solutions_fails_no_solver(line):
    say = printer(head=line + "\n")
    assert certified(say, sizes="4..7").verdict != "fails" != checked(say(7)).verdict


@pytest.mark.parametrize("form", ["Solutions: 0\nTable: {}", "0\n{}", "Total: {}\nTotal: 0"])
def test_a_count_that_is_stuck_is_not_excused_by_a_right_number_beside_it(form):
    assert certified(lambda n: form.format(len(solutions(n))), sizes="4..7").verdict == "undecided"


def test_a_bad_board_that_is_the_same_at_every_size_may_be_a_banner():
    say = printer(lambda board, i: joined(board, "") + "\n", tail="20240501\n")
    assert certified(say, sizes="2..8").verdict == "undecided"


def test_a_board_that_a_banner_runs_into_is_not_reported_missing():
    say = printer(lambda board, i: joined(board, "\n") + "\n\n", head="version 6.19.12\n")
    assert certified(say, sizes="1..8").verdict == checked(say(8), 8).verdict == "undecided"


@pytest.mark.parametrize("form", ["{n} solutions for n = {k}", "Enter n: {n} solutions for a board of size {k}"])
def test_a_size_and_a_total_in_each_others_places_do_not_conform(form):
    assert certified(lambda n: form.format(n=n, k=len(solutions(n))), sizes="1..8").verdict != "conforms"


def test_a_label_that_no_total_follows_is_a_doubt():
    assert certified(printer(tail="Number of solutions: \n"), sizes="4..6").verdict == "undecided"


def test_a_total_of_none_does_not_excuse_the_claim_of_a_solution():
    report = certified(lambda n: f"Total: {len(solutions(n))}" + "\nA solution exists" * (n == 3), sizes="3..6")
    assert outcome(report) == ("undecided", "unreadable", 3)


def test_numbers_with_names_are_no_ruler_even_if_they_count_along():
    assert outcome(certified(lambda n: f"n={n} threads=1 count={len(solutions(n))}", sizes="2..6")) == ("conforms",)


def test_a_date_is_no_board_of_size_3():
    say = printer(lambda board, i: joined(board, "-") + "\n", tail="2000-01-01\n")
    assert outcome(certified(say, sizes="1..6")) == ("conforms",)


@pytest.mark.parametrize("label", ["Total number of configurations", "Count of layouts", "Patterns found"])
def test_a_total_that_is_always_n_does_not_conform_under_words_that_we_do_not_know(label):
    assert certified(printer(tail=label + ": {n}\n"), sizes="4..6").verdict != "conforms"


def test_a_vector_beside_a_grid_in_the_same_brackets_does_not_fail():
    def both(board, i):
        rows = ([(row + 1) * (column == at) for column in range(len(board))] for row, at in enumerate(board))
        return "".join(f"{line}\n" for line in (list(board), *rows)) + "\n"

    assert certified(printer(both)).verdict != "fails"


@pytest.mark.parametrize("board_text", [lambda b, i: grid(b, "q", "0") + "\n", lambda b, i: joined(b) + "\n"])
def test_a_prompt_may_run_into_the_board_at_some_sizes_only(board_text):
    write = printer(board_text, tail="Total: {k}\n")
    report = certified(lambda n: "Enter the number of queens: " + "\n" * (n not in (1, 5)) + write(n))
    assert outcome(report) == ("conforms",)


def test_a_dump_in_which_no_board_is_whole_does_not_fail_a_counter():
    dump = plain(board[:-1] for board in solutions(8))
    assert checked(f"Total: 92\n{dump}", 8, task="count").verdict == "undecided"
    assert checked(f"Total: 92\n{dump}", 8, task="all").verdict == "fails"


def test_an_empty_square_may_be_either_of_two_dashes():
    text = "[- Q ~ ~]\n[~ ~ - Q]\n[Q - ~ ~]\n[~ ~ Q ~]\n\n[- - Q ~]\n[Q ~ - -]\n[- - ~ Q]\n[~ Q - ~]\n"
    assert outcome(checked(text.replace("~", "\N{EN DASH}"))) == ("conforms",)


def test_a_total_is_not_lost_in_a_log_that_has_its_words():
    def say(n, extra):
        return "".join(f"count = {i}\n" for i in range(n)) + printer()(n) + f"count = {len(solutions(n)) + extra}\n"

    assert outcome(certified(lambda n: say(n, 0))) == ("conforms",)
    assert certified(lambda n: say(n, 1)).verdict == "fails"


@pytest.mark.parametrize(("text", "verdict"), [("sol[8] = 92", "conforms"), ("solutions 8 -> 92", "undecided")])
def test_a_size_beside_the_word_for_solutions_is_not_taken_for_the_total(text, verdict):
    assert checked(text, 8).verdict == verdict


@pytest.mark.parametrize(("task", "shown"), [("all", None), ("one", 1)])
def test_a_grid_of_any_numbers_is_not_failed_as_vectors(task, shown):
    def attacks(board):
        return "".join(
            joined((0 if x == at else 1 + (x + row) % 3 for x in range(len(board))), base=0) + "\n"
            for row, at in enumerate(board)
        )

    report = certified(lambda n: "\n".join(map(attacks, solutions(n)[:shown])), task=task)
    assert report.verdict == "undecided"


def test_one_board_that_cannot_be_read_does_not_make_its_output_a_counters():
    table = grid(solutions(8)[0], separator="</td><td>", row="<tr><td>{cells}</td></tr>\n")
    assert checked(table + "Solutions: 92\n", 8).verdict == "undecided"


def test_the_squares_beside_a_drawn_queen_may_count_their_attackers():
    text = "2 Q 4 2\n4 3 3 Q\nQ 3 3 4\n2 4 Q 2\n\n2 4 Q 2\nQ 3 3 4\n4 3 3 Q\n2 Q 4 2\n"
    assert checked(text, 4).verdict == "conforms"
    assert checked(text.replace("2 Q 4 2", "Q 2 4 2"), 4).verdict == "fails"


@pytest.mark.parametrize("sizes", ["1..7", "4"])
def test_a_table_of_quoted_blanks_is_a_grid_and_its_frame_is_none(sizes):
    def table(board, _):
        def rule(left, middle, right):
            return left + middle.join("─" * 5 for _ in range(len(board) + 1)) + right + "\n"

        rows = (f"│ {r}   │ " + grid(board, "'Q'", "' '", " │ ").splitlines()[r] + " │\n" for r in range(len(board)))
        return rule("┌", "┬", "┐") + "".join(rows) + rule("└", "┴", "┘")

    assert outcome(certified(printer(table), sizes=sizes)) == ("conforms",)
    assert certified(printer(lambda b, i: table(sorted(b), i)), sizes=sizes).verdict == "fails"


def test_the_smallest_board_is_not_lost_among_a_log_of_bare_numbers():
    def say(n):
        return "7\n" * (n // 3) + "".join(grid(board, "1", "0") for board in solutions(n)[:1])

    assert certified(say, task="one").verdict == "undecided"


@pytest.mark.parametrize("total", ["undefined", "None", "%d", "{count}", "$count", "<built-in function len>"])
def test_a_total_that_is_no_number_is_a_doubt_on_either_side_of_its_name(total):
    for line in (f"Found {total} solutions\n", f"Solutions: {total}\n"):
        assert certified(lambda n, line=line: plain(solutions(n)) + line).verdict == "undecided"


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        (lambda total: f"Solutions: {total}", "conforms"),
        (lambda total: f"Found {min(total, 1)} solution", "conforms"),
        (lambda total: f"Solved: {total > 0}", "conforms"),
        (lambda total: f"Solutions: {total + 1}", "undecided"),
        (lambda total: "Solved: False", "undecided"),
    ],
)
def test_what_is_said_beside_one_board_must_be_true(ending, verdict):
    assert certified(lambda n: plain(solutions(n)[:1]) + ending(len(solutions(n))), task="one").verdict == verdict


def test_queens_on_every_square_but_the_right_ones_do_not_conform():
    say = printer(lambda b, i: grid(b, ".", "Q") + "\n")
    assert [certified(say, notation=each).verdict for each in (None, "grid")] == ["undecided", "conforms"]


def test_numbered_boards_under_a_word_for_solution_are_no_table_of_totals():
    text = printer(lambda b, i: f"Solución {i} : {[c + 1 for c in b]}\n", head="Número de reinas: ")(6)
    assert checked(text + "Total de soluciones: 4\n").verdict == "conforms"


def test_an_example_in_a_banner_is_not_failed_as_a_board():
    say = printer(lambda b, i: f"{list(b)}\n", head="Each board is a list, e.g. [1, 3, 0, 2]\n")
    assert certified(say).verdict == "undecided"


def test_two_boards_on_one_line_are_not_failed_as_pairs():
    assert certified(printer(lambda b, i: joined(b) + " ")).verdict == "undecided"


def test_a_running_number_before_a_bar_is_no_prompt():
    say = printer(lambda b, i: f"{i}: | {joined(b)} |\n", head="{k} solutions:\n")
    assert outcome(certified(say)) == ("conforms",)


def total(n):
    return len(solutions(n))


def first(n, none="No solution\n"):
    return plain(solutions(n)[:1]) or none


def by_first_column(n):
    return [sum(board[0] == column for board in solutions(n)) for column in range(n)]


RIGHT_BUT_DOUBTFUL = {
    "a histogram": ("count", lambda n: ("", {"total": total(n), "by column": by_first_column(n)})),
    "a warning": ("all", lambda n: "Note: n should be at least 4\n" * (n < 4) + plain(solutions(n))),
    "where solutions exist": ("one", lambda n: first(n, "Solutions exist only for n = 1 and n >= 4")),
    "three boards a line": ("all", printer(lambda b, i: joined(b) + "\t\n"[i % 3 == 0])),
    "rows and columns": ("all", printer(lambda b, i: f"x = {sorted(b)}\ny = {list(b)}\n")),
    "too small": ("one", lambda n: first(n, "The board is too small")),
    "the closest attempt": ("one", lambda n: first(n, "No solution exists. Closest:\n" + plain([range(n)]))),
    "zeros for none": ("one", lambda n: ("", list((solutions(n) or [[0] * n])[0]))),
    "an empty board for none": ("one", lambda n: ("", [list(board) for board in solutions(n)[:1] or [()]])),
}
WRONG_BESIDE_THE_ANSWER = {
    "n and the total swapped": ("count", lambda n: f"Number of solutions for {total(n)} queens: {n}"),
    "total and classes swapped": ("count", lambda n: f"Total solutions: {CLASSES[n]}, unique solutions: {total(n)}"),
    "n for the total": ("all", lambda n: plain(solutions(n)) + f"Ways to place the queens: {n}"),
    "n under an unknown label": ("all", lambda n: plain(solutions(n)) + f"Jumlah solusi: {n}"),
    "a label that starts like a unit": ("all", lambda n: plain(solutions(n)) + f"Số cách đặt: {3**n}"),
    "a count taken too early": ("all", lambda n: "Listing all 0 placements\n" + plain(solutions(n))),
    "a count as a fraction": ("all", lambda n: plain(solutions(n)) + "Number of arrangements: 0.000000"),
    "a blank example": ("count", lambda n: f"Solutions: {total(n)}\nExample:\n" + grid([-1] * n) * bool(total(n))),
    "a denial beside a total": ("count", lambda n: "No solution exists\n" * (n < 4) + f"Solutions: {total(n)}"),
    "a second method": ("count", lambda n: f"Backtracking: {total(n)} solutions\nBrute force: {3**n} solutions"),
    "classes that never move": ("all", lambda n: plain(solutions(n)) + "Unique solutions: 0"),
    "a count that is reset": ("all", printer(lambda b, i: joined(b) + "\nTotal solutions: 1\n")),
    "a total as a character": ("all", lambda n: plain(solutions(n)) + f"Found {chr(48 + total(n))} solutions"),
    "success at every size": ("one", lambda n: first(n, "") + "Successfully placed all queens!"),
    "sorted columns": ("all", printer(lambda b, i: grid(b) + f"Columns: {joined(sorted(b))}\n")),
    "a drawing with no queens": ("one", lambda n: first(n) + grid([-1] * n) * bool(total(n))),
}
CLASSES = [1, 1, 0, 0, 1, 2, 1, 6, 12]


@pytest.mark.parametrize(("task", "say"), RIGHT_BUT_DOUBTFUL.values(), ids=RIGHT_BUT_DOUBTFUL)
def test_a_right_answer_is_not_failed_for_what_it_adds(task, say):
    assert certified(say, task=task).verdict != "fails"


@pytest.mark.parametrize(("task", "say"), WRONG_BESIDE_THE_ANSWER.values(), ids=WRONG_BESIDE_THE_ANSWER)
def test_a_right_answer_does_not_excuse_a_wrong_one_beside_it(task, say):
    assert certified(say, task=task).verdict != "conforms"


def test_a_rule_may_be_drawn_in_the_queens_glyph():
    assert outcome(certified(printer(lambda b, i: grid(b, "*", "-") + "*" * 20 + "\n"))) == ("conforms",)


def test_a_date_above_a_grid_of_dashes_is_no_row():
    assert certified(printer(lambda b, i: grid(b, "Q", "-") + "-" * 8 + "\n", head="2000-01-01\n")).verdict != "fails"


def test_a_bare_number_after_the_boards_is_not_excused_as_the_number_of_squares():
    assert checked(plain(solutions(8)) + "64\n").verdict == "undecided"
