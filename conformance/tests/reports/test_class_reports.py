import json
from dataclasses import replace

import pytest
from sample_reports import ATTACK, CRASH, DOUBT, RIGHT, VALIDATOR, WRONG, failing, gradebook, page_text, printed

from nqueens_conformance.reports import (
    class_json,
    class_page,
    class_table,
    csv_report,
    feedback,
    gradescope,
    json_report,
)
from nqueens_conformance.reports.grades import Outcome, grade
from nqueens_conformance.verdict.report import Kind, Verdict


@pytest.mark.parametrize(
    ("outcome", "kinds"),
    [
        ("crashed", {"crashed", "exited-early", "waits-for-input", "does-not-build", "out-of-bounds"}),
        ("timed-out", {"timeout"}),
        ("refused", {"refused"}),
        ("over-limit", {"output-limit", "memory-limit"}),
        ("unreadable", {"unreadable"}),
        ("not-run", {"usage"}),
        ("conforms", set()),
    ],
)
def test_kinds_are_grouped_into_outcomes(outcome, kinds):
    assert {kind for kind in Kind if grade(failing(replace(CRASH, kind=kind))).outcome == outcome} == kinds


@pytest.mark.parametrize("verdict", [Verdict.FAILS, Verdict.UNDECIDED])
def test_a_report_without_findings_conforms_only_if_its_verdict_does(verdict):
    assert grade(failing(verdict=verdict)).outcome != "conforms"


@pytest.mark.parametrize(
    ("finding", "counter_example"),
    [
        (replace(ATTACK, input="*./.."), "input *./.."),
        (ATTACK, "board 2 [1 3 1 4]"),
        (CRASH, "IndexError: 15"),
        (DOUBT, "1 ? 2"),
        (replace(CRASH, excerpt=()), None),
    ],
)
def test_the_counter_example_is_the_best_evidence_that_fits_a_line(finding, counter_example):
    assert grade(failing(finding)).counter_example == counter_example


def test_the_grade_table_explains_each_row_and_ends_with_a_tally():
    assert printed(class_table.print_class, gradebook(RIGHT, WRONG, RIGHT)).splitlines() == [
        "file             outcome   n  finding",
        "right.py         conforms",
        "queens.py:solve  wrong     4  two queens share a diagonal",
        "                              counter-example: board 2 [1 3 1 4]",
        "                              likely cause: one diagonal is not checked",
        "                              hint: look at the marked queens",
        "right.py         conforms",
        "",
        "3 graded: conforms 2, wrong 1",
        "confinement: none",
    ]


@pytest.mark.parametrize("term", ["xterm", "dumb"])
def test_a_piped_grade_table_keeps_file_names_whole(monkeypatch, term):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("COLUMNS", "40")
    name = "[bold]a :smile: folder/" * 20 + "queens.py"
    assert name in printed(class_table.print_class, gradebook(replace(WRONG, solver=name)))


def test_the_csv_has_one_header_and_a_row_for_each_submission():
    header, *rows = csv_report.render(gradebook(RIGHT, WRONG, points=3.0)).splitlines()
    assert (
        header
        == "file,verdict,kind,n,message,likely_cause,outcome,counter_example,clause,hint,reproduce,student,score,max_score,student_id,note"
    )
    assert rows == [
        "right.py,conforms,,,,,conforms,,,,,right.py,3,3,,",
        "queens.py:solve,fails,invalid-board,4,two queens share a diagonal,one diagonal is not checked,wrong,"
        "board 2 [1 3 1 4],queens-do-not-attack,look at the marked queens,nqueens certify --sizes 4 queens.py:solve,"
        "queens.py:solve,0,3,,",
    ]


def test_a_csv_with_other_scripts_tells_spreadsheets_that_it_is_utf_8():
    text = csv_report.render(gradebook(replace(RIGHT, solver="张伟.py")))
    assert text.startswith("\ufefffile,")
    assert "张伟.py" in text


def test_the_json_of_grades_holds_each_report_and_a_tally():
    document = json.loads(class_json.render(gradebook(RIGHT, WRONG, RIGHT, points=3)))
    VALIDATOR.validate(document)
    assert document["reports"][1]["parts"][0]["report"] == json.loads(json_report.render(WRONG))
    assert [(report["verdict"], report["score"]) for report in document["reports"][:2]] == [
        ("conforms", 3),
        ("fails", 0),
    ]
    assert document["tally"] == dict.fromkeys(Outcome, 0) | {"conforms": 2, "wrong": 1}


def test_the_class_page_starts_with_the_undecided_and_then_groups_those_who_share_a_fault():
    reports = [
        replace(RIGHT, solver="Ann"),
        failing(ATTACK, solver="Bob"),
        failing(CRASH, solver="Cy"),
        failing(replace(ATTACK, n=5), solver="Dee"),
        failing(DOUBT, solver="Eve", verdict=Verdict.UNDECIDED),
    ]
    text = page_text(class_page.render(gradebook(*reports, points=1)))
    assert sorted(["Ann", "Bob", "Cy", "Dee", "Eve"], key=text.index) == ["Eve", "Bob", "Dee", "Cy", "Ann"]
    assert f"{ATTACK.likely_cause}2 students" in text


def test_the_class_page_says_what_was_checked_for_all_who_passed_and_what_was_not():
    reports = [replace(RIGHT, checked=("the order of the boards", *more)) for more in ((), ("array bounds",))]
    text = " ".join(page_text(class_page.render(gradebook(*reports, WRONG))).split())
    assert "checked the order of the boards not tested the method" in text


def test_a_student_is_told_what_any_part_checked_before_what_was_not_tested():
    reports = [replace(RIGHT, checked=("every board", also)) for also in ("the total", "the order of the boards")]
    book = gradebook(*reports, points=1)
    student = replace(book.results[0], parts=tuple(result.parts[0] for result in book.results))
    assert student.report.checked == ("every board", "the total", "the order of the boards")
    lines = printed(feedback.print_feedback, replace(book, results=(student,))).splitlines()
    assert [line for line in lines if line.startswith(("checked", "not tested"))] == [
        *(f"checked: {each}" for each in student.report.checked),
        "not tested: the method",
    ]


def test_every_student_gets_a_page_of_their_own_inside_the_folder():
    names = ["Ann", "ann", "../../ann", "A" * 300, ".", "张伟"]
    pages = feedback.render_pages(gradebook(*(replace(RIGHT, solver=name) for name in names)))
    assert list(pages) == ["Ann.html", "ann.2.html", "ann.3.html", "A" * 50 + ".html", "student.html", "张伟.html"]


def test_gradescope_is_told_that_an_undecided_part_has_no_score():
    results = json.loads(gradescope.render(gradebook(failing(DOUBT, verdict=Verdict.UNDECIDED), points=3)))
    assert "score" not in results["tests"][0]
    assert "It is not a zero" in results["output"]
