import io
import json
import re
import subprocess
import sys
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

import jsonschema
import pytest

from nqueens_conformance.problem import Task
from nqueens_conformance.reports import csv_report, html, json_report, junit, terminal
from nqueens_conformance.reports.grades import Outcome, grade
from nqueens_conformance.reports.wording import spans
from nqueens_conformance.verdict.report import ClauseResult, Drawing, Finding, Kind, Report, Status, Timing, Verdict

ATTACK = Finding(
    "queens-do-not-attack",
    Kind.INVALID,
    4,
    "two queens share a diagonal",
    Drawing(4, "board 2", ((0, 0), (1, 2), (2, 0), (3, 3)), marked=((0, 0), (3, 3))),
    excerpt=("0 2 0 3",),
    likely_cause="one diagonal is not checked",
    hint="look at the marked queens",
    reproduce="nqueens certify --sizes 4 queens.py:solve",
)
CRASH = Finding("solver-exits-cleanly", Kind.CRASHED, 9, "raised", excerpt=("Traceback", "IndexError: 15", ""))
DOUBT = Finding("output-accounted-for", Kind.UNREADABLE, 1, "cannot read line 3", excerpt=("", "1 ? 2", "3 ? 4"))
RIGHT = Report(
    "right.py",
    Verdict.CONFORMS,
    Task.ALL,
    "1.0",
    7,
    sizes=(1, 2, 3, 4, 10),
    skipped_sizes=(11, 12),
    notation="vectors",
    clauses=(ClauseResult("solver-finishes", Status.HELD), ClauseResult("runs-agree", Status.UNTESTED)),
    not_tested=("the method",),
    notes=("it warns on stderr",),
    timings=(Timing(4, 0.25), Timing(10, 1.0)),
)
WRONG = replace(
    RIGHT,
    solver="queens.py:solve",
    verdict=Verdict.FAILS,
    findings=(DOUBT, ATTACK),
    clauses=(
        *RIGHT.clauses,
        ClauseResult(DOUBT.clause, Status.UNDECIDED),
        ClauseResult(ATTACK.clause, Status.BROKEN),
    ),
)
SCHEMA = json.loads(json_report.SCHEMA.read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


class Terminal(io.StringIO):
    def isatty(self):
        return True


def failing(*findings, **changes):
    return replace(WRONG, findings=findings, **changes)


def printed(printer, subject, stream_class=io.StringIO):
    stream = stream_class()
    printer(subject, stream)
    return stream.getvalue()


def junit_cases(report):
    root = ElementTree.fromstring(junit.render(report).encode())
    return {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")}


def page_text(page):
    return unescape(re.sub(r"<[^>]*>", "", page))


# The terminal


def test_a_failure_gives_the_verdict_then_the_fault_in_full_then_the_rest():
    assert printed(terminal.print_report, WRONG).splitlines() == [
        "FAILS  queens.py:solve",
        "task all; sizes 1..4,10; notation vectors",
        "",
        "[queens-do-not-attack] n=4: two queens share a diagonal",
        "",
        "  board 2",
        "      1  2  3  4",
        "   1 [Q] .  .  .",
        "   2  .  \\  Q  .",
        "   3  Q  .  \\  .",
        "   4  .  .  . [Q]",
        "",
        "  > 0 2 0 3",
        "",
        "  likely cause: one diagonal is not checked",
        "  hint: look at the marked queens",
        "  reproduce: nqueens certify --sizes 4 queens.py:solve",
        "",
        "[output-accounted-for] n=1: cannot read line 3",
        "",
        "skipped sizes: 11..12",
        "note: it warns on stderr",
        "not tested: the method",
    ]


def test_a_report_with_nothing_to_add_is_two_lines():
    bare = Report("a.py", Verdict.UNDECIDED, Task.COUNT, "1.0", 0)
    assert printed(terminal.print_report, bare) == "UNDECIDED  a.py\ntask count; sizes none\n"


def test_findings_beyond_the_first_few_are_only_counted():
    text = printed(terminal.print_report, failing(*(replace(CRASH, n=n) for n in range(1, 9))))
    assert re.findall(r"n=(\d)", text) == ["1", "2", "3", "4", "5"]
    assert "and 3 more" in text


def test_the_reproduce_command_stays_on_one_line_in_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    command = "nqueens certify -- solver" + " argument" * 40
    assert command in printed(terminal.print_report, failing(replace(ATTACK, reproduce=command)), Terminal)


@pytest.mark.parametrize(("printer", "subject"), [(terminal.print_report, WRONG), (terminal.print_grades, [WRONG])])
@pytest.mark.parametrize(
    ("stream_class", "variables", "coloured"),
    [
        (Terminal, {}, True),
        (Terminal, {"NO_COLOR": "1"}, False),
        (Terminal, {"TERM": "dumb"}, False),
        (io.StringIO, {}, False),
    ],
)
def test_colour_follows_no_color_and_the_terminal(monkeypatch, printer, subject, stream_class, variables, coloured):
    for name, value in ({"NO_COLOR": "", "TERM": "xterm"} | variables).items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[" in printed(printer, subject, stream_class)) == coloured


def test_an_ascii_terminal_gets_escapes():
    stream = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    report = replace(WRONG, solver="张.py")
    terminal.print_report(report, stream)
    terminal.print_grades([report], stream)
    assert stream.buffer.getvalue().count(rb"\u5f20.py") == 2


def test_printing_one_report_does_not_import_rich():
    program = f"""
import sys
from nqueens_conformance.verdict.report import *
from {terminal.__name__} import print_report
print_report(Report("a", Verdict.FAILS, Task.ALL, "1.0", 0), sys.stderr)
print("rich" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize(("sizes", "text"), [((), ""), ((8,), "8"), ((0, 1, 2, 4, 6, 7), "0..2,4,6..7")])
def test_runs_of_sizes_are_compressed(sizes, text):
    assert spans(sizes) == text


# Grades


@pytest.mark.parametrize(
    ("outcome", "kinds"),
    [
        ("crashed", {"crashed", "exited-early", "waits-for-input"}),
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


# JSON


def test_the_json_holds_the_verdict_and_its_evidence():
    document = json.loads(json_report.render(WRONG))
    VALIDATOR.validate(document)
    expected = {"format_version": 1, "verdict": "fails", "outcome": "wrong", "sizes": [1, 2, 3, 4, 10], "seed": 7}
    assert {key: document[key] for key in expected} == expected
    assert [finding["likely_cause"] for finding in document["findings"]] == [None, "one diagonal is not checked"]
    assert document["findings"][1]["drawing"]["marked"] == [[0, 0], [3, 3]]


def test_the_json_of_grades_holds_each_report_and_a_tally():
    document = json.loads(json_report.render_grades([RIGHT, WRONG, RIGHT]))
    VALIDATOR.validate(document)
    assert document["reports"][1] == json.loads(json_report.render(WRONG))
    assert document["tally"] == dict.fromkeys(Outcome, 0) | {"conforms": 2, "wrong": 1}


@pytest.mark.parametrize("change", [{"format_version": 2}, {"verdict": "ok"}, {"findings": [{}]}, {"extra": 1}])
def test_the_schema_refuses_other_documents(change):
    assert not VALIDATOR.is_valid(json.loads(json_report.render(RIGHT)) | change)


def test_the_schema_is_valid_and_lists_every_value_of_the_enums():
    VALIDATOR.check_schema(SCHEMA)
    listed = [json.loads(values) for values in re.findall(r'"enum": (\[.*?\])', json.dumps(SCHEMA))]
    assert sorted(listed) == sorted(list(enum) for enum in (Verdict, Task, Status, Kind, Outcome))


# JUnit


def test_junit_has_a_test_case_for_each_clause():
    assert junit_cases(RIGHT) == {"solver-finishes": [], "runs-agree": ["skipped"]}
    assert junit_cases(WRONG) == junit_cases(RIGHT) | {DOUBT.clause: ["error"], ATTACK.clause: ["failure"]}


def test_junit_gives_totals_scope_and_evidence():
    suite = ElementTree.fromstring(junit.render(WRONG)).find("testsuite")
    totals = {"tests": "4", "failures": "1", "errors": "1", "skipped": "1", "time": "1.250"}
    assert suite.attrib == totals | {"name": "queens.py:solve"}
    assert suite.find("properties/property[@name='sizes']").get("value") == "1..4,10"
    failure = suite.find("testcase/failure")
    assert failure.get("message") == "n=4: two queens share a diagonal"
    assert "[Q]" in failure.text
    assert ATTACK.reproduce in failure.text


@pytest.mark.parametrize(("verdict", "tag"), [(Verdict.FAILS, "failure"), (Verdict.UNDECIDED, "error")])
@pytest.mark.parametrize("clauses", [(), RIGHT.clauses])
@pytest.mark.parametrize("findings", [(), (CRASH,)])
def test_junit_is_never_green_unless_the_solver_conforms(verdict, tag, clauses, findings):
    assert junit_cases(failing(*findings, verdict=verdict, clauses=clauses))["verdict"] == [tag]


def test_junit_keeps_a_finding_whose_clause_has_no_test_case():
    assert "IndexError: 15" in junit.render(failing(ATTACK, CRASH))


# HTML


@pytest.mark.parametrize("page", [html.render(WRONG), html.render_grades([RIGHT, WRONG])], ids=["report", "grades"])
def test_a_page_says_what_failed_and_what_was_not_tested(page):
    text = page_text(page)
    for fact in ("queens.py:solve", "1..4,10", "n=4: two queens", ATTACK.likely_cause, ATTACK.reproduce, "the method"):
        assert fact in text
    assert "Two queens of a board MUST NOT share a column or a diagonal." in text


def test_the_page_gives_skipped_sizes_notes_and_times():
    words = " ".join(page_text(html.render(RIGHT)).split())
    for fact in ("skipped sizes: 11..12", "it warns on stderr", "untested runs-agree", "4 0.250 10 1.000"):
        assert fact in words


def test_times_of_zero_draw_empty_bars():
    assert "width: 0.0%" in html.render(replace(RIGHT, timings=(Timing(1, 0.0),)))


def test_an_empty_class_renders_in_every_format():
    assert printed(terminal.print_grades, []).endswith("\n0 graded\n")
    assert "0 graded" in html.render_grades([])
    assert len(csv_report.render_grades([]).splitlines()) == 1
    VALIDATOR.validate(json.loads(json_report.render_grades([])))
