"""Only words that are known to be harmless excuse a line or a number, whatever the others are."""

import pytest
from fakes import certified, plain, solutions
from hypothesis import given, settings
from hypothesis import strategies as st

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=25)
unknown_words = st.from_regex(r"[bgjk][aeiou][jkvz][aeiou]{1,2}", fullmatch=True)


def with_unknown_word(*phrases):
    """A phrase that would be harmless, with one more word at either end."""
    return st.builds(str.format, st.sampled_from(["{0} {1}", "{1} {0}"]), st.sampled_from(phrases), unknown_words)


@SEEDED
@given(with_unknown_word("attempts", "nodes visited", "total steps", "threads", "depth", "validation calls"))
def test_one_unknown_word_keeps_a_label_from_naming_work(label):
    assert certified(lambda n: plain(solutions(n)) + f"{label}: {3**n}").verdict == "undecided"


@pytest.mark.parametrize("label", ["Pruned total", "Threaded count", "Valid count", "Boards with zero conflicts"])
def test_a_second_count_is_not_work_because_its_method_has_a_word_of_work(label):
    assert certified(lambda n: f"Solutions: {len(solutions(n))}\n{label}: {3**n}").verdict == "undecided"


@pytest.mark.parametrize("label", ["Total number of recursive calls", "Boards checked", "Dead ends", "Backtrack count"])
def test_a_label_of_known_words_names_work(label):
    assert certified(lambda n: plain(solutions(n)) + f"{label}: {3**n}").verdict == "conforms"


@SEEDED
@given(with_unknown_word("", "done", "solution", "search finished"), st.sampled_from([1, 4]))
def test_an_unknown_sentence_after_the_boards_may_be_the_denial_of_a_solver_that_has_no_other(ending, smallest):
    assert certified(lambda n: plain(solutions(n)) + ending * (n >= smallest)).verdict == "undecided"


@pytest.mark.parametrize("ending", ["Done.", "No more solutions", "End of program", "Thank you for playing!"])
def test_a_solver_may_take_leave(ending):
    assert certified(lambda n: plain(solutions(n)) + ending).verdict == "conforms"


def test_a_solver_that_plainly_denies_a_solution_may_end_in_any_words():
    assert certified(lambda n: (plain(solutions(n)) or "No solution\n") + "Written by Ann").verdict == "conforms"


@pytest.mark.parametrize("claim", ["Solution is valid", "There is a solution", "Solved from an empty board"])
def test_a_search_for_one_board_claims_nothing_where_it_shows_none(claim):
    assert certified(lambda n: plain(solutions(n)[:1]) + claim, task="one").verdict == "undecided"


@pytest.mark.parametrize("head", ["Enter n: ", "How many queens?\n", "The solution is:\n", "N-Queens solver\n"])
def test_a_search_for_one_board_may_show_only_its_prompt_or_title_where_there_is_none(head):
    assert certified(lambda n: head + plain(solutions(n)[:1]), task="one").verdict == "conforms"


@SEEDED
@given(with_unknown_word("Please enter n", "What a", "Again?", "Input"), st.sampled_from(["all", "one"]))
def test_one_unknown_word_keeps_a_sentence_from_being_a_prompt(ending, task):
    boards = slice(1 if task == "one" else None)
    assert certified(lambda n: plain(solutions(n)[boards]) + ending, task=task).verdict == "undecided"


@pytest.mark.parametrize("sentence", ["No problem exists", "No clash is possible"])
def test_to_deny_something_else_is_not_to_deny_a_solution(sentence):
    assert certified(lambda n: plain(solutions(n)[:1]) or sentence, task="one").verdict == "undecided"
