"""Numbers that a reader could misjudge: totals, tables, and the words around them."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import printer


def test_a_banner_is_no_board_and_no_total():
    banner = "counter version 2.1 2013-05-06\nteam77@example.com\n"
    report = certified(lambda n: f"{banner}{banner}total solutions : {len(solutions(n))}\n", sizes="2..8")
    assert (report.verdict, report.task) == ("conforms", "count")


@pytest.mark.parametrize("words", ["Depth-first search: {} solutions", "Nodes: {}", "Solution {}", "time {}", "{}"])
@pytest.mark.parametrize("wrong", [lambda k: k + 1, lambda k: 2 * k], ids=["shifted", "scaled"])
def test_words_never_excuse_a_number_that_moves_with_the_total(words, wrong):
    def say(n):
        return plain(solutions(n)) + words.format(wrong(len(solutions(n))))

    assert outcome(certified(say, sizes="4..7")) == ("fails", "wrong-total", 4)
    assert checked(say(7)).verdict != "conforms"


@pytest.mark.parametrize(
    "tail",
    [
        "Solutions by 4 threads: {k}",
        "Backtrack count: {n}07",
        "Max solutions: 1000",
        "exit code 0",
        "Errors: 0",
        "Total valid configurations found: {k}",
    ],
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


@pytest.mark.parametrize("line", ["Solution space: {n}000", "Printing up to 1000 solutions", "Found 0 faults in input"])
def test_a_mere_mention_of_solutions_fails_no_solver(line):
    say = printer(head=line + "\n")
    assert certified(say, sizes="4..7").verdict != "fails" != checked(say(7)).verdict


@pytest.mark.parametrize("form", ["Solutions: 0\nTable: {}", "0\n{}", "Total: {}\nTotal: 0"])
def test_a_count_that_is_stuck_is_not_excused_by_a_right_number_beside_it(form):
    assert certified(lambda n: form.format(len(solutions(n))), sizes="4..7").verdict == "undecided"


@pytest.mark.parametrize("form", ["{n} solutions for n = {k}", "Enter n: {n} solutions for a board of size {k}"])
def test_a_size_and_a_total_in_each_others_places_do_not_conform(form):
    assert certified(lambda n: form.format(n=n, k=len(solutions(n))), sizes="1..8").verdict != "conforms"


def test_a_label_that_no_total_follows_is_a_doubt():
    assert certified(printer(tail="Number of solutions: \n"), sizes="4..6").verdict == "undecided"


@pytest.mark.parametrize("label", ["Total number of configurations", "Count of layouts", "Patterns found"])
def test_a_total_that_is_always_n_does_not_conform_under_words_that_we_do_not_know(label):
    assert certified(printer(tail=label + ": {n}\n"), sizes="4..6").verdict != "conforms"


def test_a_total_is_not_lost_in_a_log_that_has_its_words():
    def say(n, extra):
        return "".join(f"count = {i}\n" for i in range(n)) + printer()(n) + f"count = {len(solutions(n)) + extra}\n"

    assert outcome(certified(lambda n: say(n, 0))) == ("conforms",)
    assert certified(lambda n: say(n, 1)).verdict == "fails"


@pytest.mark.parametrize(("text", "verdict"), [("sol[8] = 92", "conforms"), ("solutions 8 -> 92", "undecided")])
def test_a_size_beside_the_word_for_solutions_is_not_taken_for_the_total(text, verdict):
    assert checked(text, 8).verdict == verdict


@pytest.mark.parametrize("form", ["Found {} solutions", "Solutions: {}", "There are {} valid ways", "{} results found"])
@pytest.mark.parametrize("total", ["undefined", "inf", "?", "%d", "{count}", "tally", "<built-in function len>"])
def test_anything_but_a_number_in_the_place_of_the_total_is_a_doubt(form, total):
    assert certified(lambda n: plain(solutions(n)) + form.format(total), sizes="4..6").verdict == "undecided"


@pytest.mark.parametrize("line", ["All solutions found", "These are the solutions", "Found all possible solutions."])
def test_a_sentence_about_the_solutions_need_not_count_them(line):
    assert outcome(certified(lambda n: plain(solutions(n)) + line, sizes="4..6")) == ("conforms",)


def test_numbered_boards_under_a_word_for_solution_are_no_table_of_totals():
    text = printer(lambda b, i: f"Solución {i} : {[c + 1 for c in b]}\n", head="Número de reinas: ")(6)
    assert checked(text + "Total de soluciones: 4\n").verdict == "conforms"


def test_a_bare_number_after_the_boards_is_not_excused_as_the_number_of_squares():
    assert checked(plain(solutions(8)) + "64\n").verdict == "undecided"


@pytest.mark.parametrize(("at_1", "verdict"), [(1, "conforms"), (0, "fails")])
def test_the_first_row_of_a_table_is_judged_though_a_prompt_runs_into_it(at_1, verdict):
    def say(n):
        return "Enter n: " + "".join(
            f"{len(solutions(k)) if k > 1 else at_1} solutions for n = {k}\n" for k in range(1, n + 1)
        )

    assert certified(say, task="count").verdict == verdict


@pytest.mark.parametrize("form", ["Case {}: {}", "Query {}: {}", "Test case {} -> {}", "#{} {}", "{}. {}"])
def test_the_total_may_not_change_places_with_the_number_of_the_case(form):
    assert certified(lambda n: form.format(1, len(solutions(n))), task="count").verdict == "conforms"
    assert certified(lambda n: form.format(len(solutions(n)), 1), task="count").verdict == "undecided"


@pytest.mark.parametrize("words", ["{} solutions", "There are {} ways", "ans {}", "共有{}种解法"])
@pytest.mark.parametrize("count", [1965, 2000, 2057])
def test_a_wrong_total_is_not_taken_for_a_year(words, count):
    assert checked(plain(solutions(8)) + words.format(count)).verdict == "fails"


@pytest.mark.parametrize("nodes", [1964, 1965, 2056, 2057])
def test_the_nodes_of_the_classic_search_are_no_year_in_any_language(nodes):
    assert checked(plain(solutions(8)) + f"Toplam {nodes} çözüm bulundu").verdict == "undecided"


@pytest.mark.parametrize(("total", "verdict"), [(2, "conforms"), (4, "undecided")])
def test_a_total_that_is_paired_with_the_boards_is_not_taken_for_n(total, verdict):
    assert checked(str((total, tuple(solutions(4))))).verdict == verdict


@pytest.mark.parametrize("words", ["8-퀸 문제의 해는 총 {}개입니다.", "Das 8-Damenproblem hat {} Lösungen"])
def test_n_with_a_hyphen_is_the_size_in_any_language(words):
    assert checked(words.format(92), 8).verdict == "conforms"
    assert checked(words.format(91), 8).findings[0].message.startswith("counts 91")


@pytest.mark.parametrize("lab", [2, 3])
def test_the_number_of_an_exercise_is_never_the_total(lab):
    assert checked(f"*** 4 Queens - Lab {lab} ***", 4).verdict == "undecided"


SEARCH_NODES = dict(zip(range(1, 9), [2, 3, 6, 17, 54, 153, 552, 2057], strict=True))
"""The safe placements of 0 to n queens on the first rows."""


@pytest.mark.parametrize(("extra", "verdict"), [(0, "conforms"), (-1, "conforms"), (3, "undecided")])
def test_a_bare_number_beside_the_total_is_work_if_it_is_the_size_of_the_search(extra, verdict):
    assert certified(lambda n: f"{len(solutions(n))}\n{SEARCH_NODES[n] + extra}\n").verdict == verdict


@pytest.mark.parametrize("text", ["{nodes}", "Solutions: {nodes}\n{total}", "{boards}{nodes}"])
def test_the_size_of_the_search_is_no_excuse_in_place_of_the_total(text):
    def say(n):
        return text.format(nodes=SEARCH_NODES[n], total=len(solutions(n)), boards=plain(solutions(n)))

    assert certified(say).verdict != "conforms"


def test_the_side_of_the_board_counts_no_boards():
    assert checked("Placing 8 queens on a 8 x 8 board\n" + plain(solutions(8)), 8).verdict == "conforms"


@pytest.mark.parametrize(("total", "verdict"), [(4, "conforms"), (5, "fails"), (40, "fails")])
def test_the_size_may_stand_between_a_total_and_its_name(total, verdict):
    text = plain(solutions(6)) + f"The number of possible solutions for 6 queens is {total}\n"
    assert checked(text, 6).verdict == verdict
