"""How a solver may say that there is no solution, and what does not say so."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import grid


@pytest.mark.parametrize("none", ["0", "-1", "None", "[]", "No solution for {n} queens", "无解"])
def test_a_counter_may_say_none_in_many_ways(none):
    assert outcome(certified(lambda n: str(len(solutions(n)) or none.format(n=n)))) == ("conforms",)


WRAPPERS = ["Ok({})", "Ok(Some({}))", "Optional[{}]", "Solutions({})", "({})", "1) Give n: Some(\n{}\n)"]
BOARD_FORMS = [
    lambda board: str(list(board)),
    lambda board: f"Board({list(board)})",
    lambda board: str(grid(board, separator="").split()),
]


def wrapped(wrapper, form, boards):
    return wrapper.format(f"[{', '.join(map(form, boards))}]")


@pytest.mark.parametrize("form", BOARD_FORMS)
@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_an_empty_list_in_a_wrapper_is_none(wrapper, form):
    assert outcome(certified(lambda n: wrapped(wrapper, form, solutions(n)))) == ("conforms",)


@pytest.mark.parametrize("form", BOARD_FORMS)
@pytest.mark.parametrize("wrapper", ["{}", *WRAPPERS])
def test_an_empty_board_in_a_wrapped_list_is_not_none(wrapper, form):
    report = certified(lambda n: wrapped(wrapper, form, solutions(n) or [()]))
    assert (report.verdict, report.findings[0].message) == ("fails", "a board has 0 queens, not 2")


def test_a_sentence_read_as_none_is_quoted():
    report = certified(lambda n: plain(solutions(n)) or "Impossible!")
    assert report.notes == tuple(f'n={n}: "Impossible!" was read as no solution.' for n in (2, 3))


@pytest.mark.parametrize("answer", [plain, len])
def test_a_refusal_is_not_zero_solutions(answer):
    report = certified(lambda n: str(answer(solutions(n))) if n > 3 else "n must be at least 4")
    assert outcome(report) == ("fails", "refused", 1)
    assert report.findings[0].excerpt == ("n must be at least 4",)
    assert "--sizes 4.." in report.findings[0].hint


def test_a_sentence_with_another_number_is_not_none():
    assert outcome(certified(lambda n: plain(solutions(n)) or "try 17")) == ("undecided", "unreadable", 2)


def test_a_silent_counter_is_undecided_but_one_that_returns_none_is_not():
    assert outcome(certified(lambda n: str(len(solutions(n)) or ""))) == ("undecided", "unreadable", 2)
    assert outcome(certified(lambda n: ("", f"total: {len(solutions(n))}" if solutions(n) else None))) == ("conforms",)


def at_3(said, task):
    """A right solver, but for what it says at n = 3."""

    def say(n):
        answer = (
            f"Total: {len(solutions(n))}" if task == "count" else plain(solutions(n)[: 1 if task == "one" else None])
        )
        return f"Size {n}: " + (said if n == 3 else answer)

    return certified(say, task=task, sizes="3..5")


@pytest.mark.parametrize("task", ["all", "one", "count"])
@pytest.mark.parametrize(
    "said",
    [
        "\nSolution found!",
        "\nYES",
        "\nSolution 1:",
        "\nThere is one solution",
        "\nTotal: NaN",
        "\nValueError: no solution",
        "\nSegmentation fault",
        "\nQ .",
        "\n[2]",
        "1 2",
    ],
)
def test_a_claim_of_a_solution_or_part_of_a_board_is_not_none(said, task):
    assert at_3(said, task).verdict != "conforms"


@pytest.mark.parametrize("task", ["all", "one", "count"])
@pytest.mark.parametrize(
    "said",
    [
        "\n-1",
        "\n=====\nSolution not found",
        "\nFound 0 solutions",
        "\nÇözüm yok",
        "\nnone after 17 steps",
        "\nNot Posssible",
    ],
)
def test_every_task_has_many_ways_to_say_none(said, task):
    assert outcome(at_3(said, task)) == ("conforms",)


@pytest.mark.parametrize("said", ["\nn is too small", "\nnot implemented"])
def test_giving_up_is_a_refusal(said):
    assert outcome(at_3(said, "all")) == ("fails", "refused", 3)


def test_part_of_a_board_is_not_none_in_saved_output_either():
    assert outcome(checked("[0, 2]", 3, task="one")) == ("undecided", "unreadable", 3)
    assert outcome(checked("nothing", 3, task="one")) == ("conforms",)
    assert outcome(checked("nothing", 4, task="one")) == ("fails", "missing-solution", 4)


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("Não há solução.", "conforms"),
        ("Tidak ada solusi", "conforms"),
        ("Nu exista solutie!", "conforms"),
        ("Há solução.", "undecided"),
        ("Não repetida solução:", "undecided"),
    ],
)
def test_a_word_for_not_before_the_word_for_solution_denies_one_in_any_language(said, verdict):
    assert certified(lambda n: plain(solutions(n)[:1]) or said, task="one", sizes="3..5").verdict == verdict


def test_a_pattern_that_matches_nothing_is_not_blamed_on_the_solver():
    report = certified(lambda n: f"Count: {len(solutions(n))}", pattern=r"Total: (\d+)", sizes="4..5")
    assert (report.verdict, report.findings[0].message) == ("undecided", "nothing in its output matches --pattern")


@pytest.mark.parametrize("flag", ["Solvable: {}", "found = {}", "Possible: {}"])
@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("True", "False")])
@pytest.mark.parametrize("answer", [plain, lambda boards: f"Total: {len(boards)}\n"], ids=["boards", "total"])
def test_a_flag_must_not_claim_a_solution_where_there_is_none(flag, yes, no, answer):
    def verdict(unsolved):
        return certified(lambda n: answer(solutions(n)) + flag.format(yes if solutions(n) else unsolved)).verdict

    assert verdict(yes) == "undecided"
    assert verdict(no) == "conforms"
