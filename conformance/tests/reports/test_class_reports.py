import json
from dataclasses import replace

import jsonschema
import pytest
from sample_reports import ATTACK, CRASH, DOUBT, RIGHT, WRONG, failing, printed

from nqueens_conformance.reports import csv_report, html, json_report, terminal
from nqueens_conformance.reports.grades import Outcome, grade
from nqueens_conformance.verdict.report import Kind, Verdict

SCHEMA = json.loads(json_report.SCHEMA.read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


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
    assert printed(terminal.print_grades, [RIGHT, WRONG, RIGHT]).splitlines() == [
        "file             outcome   n  finding",
        "right.py         conforms",
        "queens.py:solve  wrong     4  two queens share a diagonal",
        "                              counter-example: board 2 [1 3 1 4]",
        "                              likely cause: one diagonal is not checked",
        "                              hint: look at the marked queens",
        "right.py         conforms",
        "",
        "3 graded: conforms 2, wrong 1",
    ]


@pytest.mark.parametrize("term", ["xterm", "dumb"])
def test_a_piped_grade_table_keeps_file_names_whole(monkeypatch, term):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("COLUMNS", "40")
    name = "[bold]a :smile: folder/" * 20 + "queens.py"
    assert name in printed(terminal.print_grades, [replace(WRONG, solver=name)])


def test_the_csv_has_one_header_and_a_row_for_each_submission():
    header, *rows = csv_report.render_grades([RIGHT, WRONG]).splitlines()
    assert header == "file,verdict,kind,n,message,likely_cause,outcome,counter_example,clause,hint,reproduce"
    assert rows == [
        "right.py,conforms,,,,,conforms,,,,",
        "queens.py:solve,fails,invalid-board,4,two queens share a diagonal,one diagonal is not checked,wrong,"
        "board 2 [1 3 1 4],queens-do-not-attack,look at the marked queens,nqueens certify --sizes 4 queens.py:solve",
    ]


def test_a_csv_with_other_scripts_tells_spreadsheets_that_it_is_utf_8():
    text = csv_report.render_grades([replace(RIGHT, solver="张伟.py")])
    assert text.startswith("\ufefffile,")
    assert "张伟.py" in text


def test_the_json_of_grades_holds_each_report_and_a_tally():
    document = json.loads(json_report.render_grades([RIGHT, WRONG, RIGHT]))
    VALIDATOR.validate(document)
    assert document["reports"][1] == json.loads(json_report.render(WRONG))
    assert document["tally"] == dict.fromkeys(Outcome, 0) | {"conforms": 2, "wrong": 1}


def test_an_empty_class_renders_in_every_format():
    assert printed(terminal.print_grades, []).endswith("\n0 graded\n")
    assert "0 graded" in html.render_grades([])
    assert len(csv_report.render_grades([]).splitlines()) == 1
    VALIDATOR.validate(json.loads(json_report.render_grades([])))
