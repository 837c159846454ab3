"""Which task and clauses an output is held to."""

import pytest
from fakes import certified, checked, outcome, plain, solutions
from judged import SIX, findings, statuses


def test_one_is_never_inferred():
    report = certified(lambda n: plain(solutions(n)[:1]))
    assert outcome(report) == ("fails", "missing-solution", 4)
    assert "--task one" in report.findings[0].hint


def test_an_order_or_a_first_k_implies_a_list():
    assert checked("92", 8, order="lex").task == checked("92", 8, first=3).task == "all"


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


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (plain(SIX), {"order": "lex"}, "the order of the boards"),
        (plain(SIX) + "validations: 894", {"validation_calls": True}, "the number of validation calls"),
        (plain(SIX[:2]) + "Total: 4", {"first": 2}, "that as many boards are listed as were asked for"),
        (plain(SIX[:1]), {"task": "one"}, "that a board is given wherever there is a solution"),
    ],
)
def test_a_passing_report_says_in_words_what_an_option_had_checked(text, options, words):
    report = checked(text, 6, **options)
    assert report.verdict == "conforms"
    assert words in report.checked
    assert words not in checked(plain(SIX)).checked


@pytest.mark.parametrize(
    ("text", "options"),
    [(plain(SIX), {}), (plain(SIX[:2]) + "Total: 4", {"first": 2}), (plain(SIX[:1]), {"task": "fundamental"})],
)
def test_a_report_on_a_list_says_that_its_order_was_not_tested(text, options):
    assert "the order of the boards (--order lex)" in checked(text, 6, **options).not_tested


def test_a_stated_count_of_calls_is_said_to_be_untested_unless_it_was_asked_for():
    gap, text = "the number of validation calls (--validation-calls)", plain(SIX) + "validations: 1"
    assert gap in checked(text).not_tested
    assert gap not in checked(text, validation_calls=True).not_tested
    assert gap not in checked(plain(SIX)).not_tested
