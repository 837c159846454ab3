"""The numbers that a solver states: its total, its classes and its validation calls."""

import pytest
from fakes import checked, outcome, plain
from judged import EIGHT, SIX, findings

from nqueens_conformance import UsageError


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


def test_a_wrong_count_of_calls_is_quoted():
    report = checked(plain(SIX) + "validations: 893", validation_calls=True)
    assert findings(report) == [
        ("validation-calls-match", "wrong-call-count", 6, "makes 893 validation calls, not 894")
    ]
    report = checked(plain(SIX), validation_calls=True)
    assert findings(report) == [("validation-calls-match", "unreadable", 6, "found no count of validation calls")]
    assert "--count-calls" in report.findings[0].hint
    assert "known up to n=16" in checked("1", 17, validation_calls=True).findings[0].message


def test_doubts_about_numbers_say_what_to_try():
    assert checked(plain(SIX), validation_calls=True).findings[0].hint == (
        "say where it stands with a group named calls in --pattern; a Python solver may use --count-calls NAME"
    )
    assert checked("Total: 92\nUnique: 13", 8).findings[0].hint == "single out the total with --pattern REGEX"


def test_calls_may_be_expected_as_in_another_program():
    assert outcome(checked(plain(SIX) + "checks: 893", validation_calls=True, like="go-iterative-1")) == ("conforms",)


def test_an_unknown_program_is_refused_with_the_choices():
    with pytest.raises(UsageError, match="no --like 'go'; choose from java, go-recursive"):
        checked(plain(SIX), validation_calls=True, like="go")


def test_a_huge_total_is_cut_short():
    assert checked("Total: " + "9" * 41, 8).findings[0].message.startswith(f"counts {'9' * 40}…, but")
