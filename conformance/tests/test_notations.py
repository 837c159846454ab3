import pytest
from fakes import certified, checked, outcome, solutions
from notations import NOTATIONS


@pytest.mark.parametrize("name", NOTATIONS)
def test_right_answers_conform_in_this_notation(name):
    report = certified(lambda n: NOTATIONS[name](n, solutions(n)), sizes="1..9")
    assert (report.verdict, report.task, report.findings) == ("conforms", "all", ())


@pytest.mark.parametrize("name", NOTATIONS)
def test_a_saved_output_gives_its_size_and_its_one_bad_board(name):
    boards = solutions(7)
    boards[20] = (boards[20][1], boards[20][0], *boards[20][2:])
    report = checked(NOTATIONS[name](7, boards))
    assert outcome(report) == ("fails", "invalid-board", 7)
    assert report.findings[0].message.startswith("board 21: ")


@pytest.mark.parametrize(
    "name",
    [
        name
        for name in NOTATIONS
        if name not in ("running number alone", "running number last", "running number in CSV")
    ],
)
def test_a_single_board_is_enough_to_learn_from(name):
    report = certified(lambda n: NOTATIONS[name](n, solutions(n)[:1]), task="one", sizes="1..2,8")
    assert outcome(report) == ("conforms",)


@pytest.mark.parametrize(
    "at_9", ["trying\n" * 6000 + "[0, 2, 5, 7, 1, 3, 8, 6, 4]", "[0, 2, 5, ..., 8, 6, 4]"], ids=["log", "abridged"]
)
def test_a_long_log_or_an_abridged_board_ends_the_climb_of_one(at_9):
    report = certified(lambda n: at_9 if n == 9 else NOTATIONS["lists"](n, solutions(n)[:1]), climb=True, task="one")
    assert (report.verdict, report.sizes[-1], report.skipped_sizes[0]) == ("conforms", 8, 9)


def test_an_abridged_list_in_the_climb_does_not_excuse_an_invalid_board():
    write = NOTATIONS["plain"]
    at_9 = write(9, [*solutions(9)[:5], (1, 0, *range(2, 9))]) + "... 346 more items\n"
    report = certified(lambda n: at_9 if n == 9 else write(n, solutions(n)), climb=True)
    assert outcome(report) == ("undecided", "unreadable", 9)
