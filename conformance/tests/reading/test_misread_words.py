"""What a solver says beside its answer, or in place of one."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from notations import printer

from nqueens_conformance.reading import is_refusal


@pytest.mark.parametrize("sentence", ["'NoneType' object is not iterable", "Something went wrong", "2 queens placed"])
def test_a_sentence_that_does_not_plainly_deny_a_solution_is_not_none(sentence):
    assert outcome(certified(printer(none=sentence), sizes="2,4,5")) == ("undecided", "unreadable", 2)


@pytest.mark.parametrize("ending", ["Solved!", "All queens placed", "We did it", "Fertig"])
def test_a_search_for_one_board_that_ends_alike_with_or_without_one_is_a_doubt(ending):
    report = certified(lambda n: "Enter n: " + plain(solutions(n)[:1]) + ending, task="one")
    assert outcome(report) == ("undecided", "unreadable", 2)


def test_a_search_for_one_board_may_end_in_its_time_alone():
    assert outcome(certified(lambda n: plain(solutions(n)[:1]) + "Took 3 ms", task="one")) == ("conforms",)


@pytest.mark.parametrize("denial", ["Ei ratkaisua", "Không có lời giải", "Tidak ada solusi", "해가 없습니다"])
def test_a_negative_sentence_after_the_boards_is_a_doubt_in_any_language(denial):
    assert certified(lambda n: plain(solutions(n)) + denial, sizes="2..6").verdict == "undecided"


@pytest.mark.parametrize(
    "denial", ["No soultion exists!", "No Board Possible", "No layout is possible", "No combination possible!"]
)
def test_a_denial_may_have_any_noun(denial):
    assert outcome(certified(printer(none=denial), sizes="2..5")) == ("conforms",)


@pytest.mark.parametrize("denial", ["The queens cant be placed", "It doesnt exist", "Couldn’t find any"])
def test_a_denial_may_have_any_apostrophe_or_none(denial):
    assert outcome(certified(printer(none=denial), sizes="2..5")) == ("conforms",)


def test_a_question_after_the_boards_denies_nothing():
    assert outcome(certified(printer(tail="Again? (yes/no): "), sizes="2..5")) == ("conforms",)


def test_a_flag_names_a_solvers_own_way_to_say_none():
    say = printer(none="Hakuna suluhisho")
    assert "--none" in certified(say, sizes="2..5").findings[0].hint
    assert outcome(certified(say, sizes="2..5", none="Hakuna suluhisho")) == ("conforms",)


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


def test_a_total_of_none_does_not_excuse_the_claim_of_a_solution():
    report = certified(lambda n: f"Total: {len(solutions(n))}" + "\nA solution exists" * (n == 3), sizes="3..6")
    assert outcome(report) == ("undecided", "unreadable", 3)


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        (lambda total: f"Solutions: {total}", "conforms"),
        (lambda total: f"Found {min(total, 1)} solution", "conforms"),
        (lambda total: f"Solved: {total > 0}", "conforms"),
        (lambda total: f"Solutions: {total + 1}", "undecided"),
        (lambda total: f"Solutions: {2 * total}", "undecided"),
        (lambda total: "Solutions: 92", "undecided"),
        (lambda total: "Solved: False", "undecided"),
    ],
)
def test_what_is_said_beside_one_board_must_be_true(ending, verdict):
    assert certified(lambda n: plain(solutions(n)[:1]) + ending(len(solutions(n))), task="one").verdict == verdict


@pytest.mark.parametrize(
    "words",
    [
        "Exactly one solution",
        "Just one way",
        "The solution is unique",
        "Found one board",
        "Eine Lösung",
        r"\emph{One way}",
    ],
)
def test_a_sentence_that_comes_only_with_boards_may_count_them(words):
    assert certified(lambda n: plain(solutions(n)) + (words if solutions(n) else "No solution")).verdict == "undecided"


@pytest.mark.parametrize("words", ["No possible position!", "Sorry, try a bigger board", "Wrong input", "Hopeless"])
def test_a_guard_against_small_boards_may_deny_the_board_of_size_1(words):
    report = certified(lambda n: f"{words}\n" * (n < 2) + plain(solutions(n)) + f"Total: {len(solutions(n))}")
    assert outcome(report) == ("undecided", "unreadable", 1)


def test_a_sign_off_that_follows_a_denial_too_counts_nothing():
    assert outcome(certified(lambda n: (plain(solutions(n)) or "No solution\n") + "Happy hacking")) == ("conforms",)
