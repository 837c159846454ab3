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
