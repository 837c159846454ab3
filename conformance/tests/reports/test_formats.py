import io
import json
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from sample_reports import ATTACK, CRASH, DOUBT, RIGHT, SCHEMA, VALIDATOR, WRONG, failing, page_text, printed

from nqueens_conformance.problem.spans import spans
from nqueens_conformance.reports import html, json_report, junit, terminal
from nqueens_conformance.reports.grades import Outcome
from nqueens_conformance.verdict.report import Kind, Report, Status, Timing, Verdict


class Terminal(io.StringIO):
    def isatty(self):
        return True


def junit_cases(report):
    root = ElementTree.fromstring(junit.render(report).encode())
    return {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")}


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
    bare = Report("a.py", Verdict.UNDECIDED, "count", "1.0", 0)
    assert printed(terminal.print_report, bare) == "UNDECIDED  a.py\ntask count; sizes none\n"


def test_findings_beyond_the_first_few_are_only_counted():
    text = printed(terminal.print_report, failing(*(replace(CRASH, n=n) for n in range(1, 9))))
    assert re.findall(r"n=(\d)", text) == ["1", "2", "3", "4", "5"]
    assert "and 3 more" in text


def test_the_reproduce_command_stays_on_one_line_in_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    command = "nqueens certify -- solver" + " argument" * 40
    assert command in printed(terminal.print_report, failing(replace(ATTACK, reproduce=command)), Terminal)


@pytest.mark.parametrize(
    ("stream_class", "variables", "coloured"),
    [
        (Terminal, {}, True),
        (Terminal, {"NO_COLOR": "1"}, False),
        (Terminal, {"TERM": "dumb"}, False),
        (io.StringIO, {}, False),
    ],
)
def test_colour_follows_no_color_and_the_terminal(monkeypatch, stream_class, variables, coloured):
    for name, value in ({"NO_COLOR": "", "TERM": "xterm"} | variables).items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[" in printed(terminal.print_report, WRONG, stream_class)) == coloured


def test_an_ascii_terminal_gets_escapes():
    stream = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    report = replace(WRONG, solver="张.py")
    terminal.print_report(report, stream)
    assert stream.buffer.getvalue().count(rb"\u5f20.py") == 1


@pytest.mark.parametrize(("sizes", "text"), [((), ""), ((8,), "8"), ((0, 1, 2, 4, 6, 7), "0..2,4,6..7")])
def test_runs_of_sizes_are_compressed(sizes, text):
    assert spans(sizes) == text


# JSON


def test_the_json_holds_the_verdict_and_its_evidence():
    document = json.loads(json_report.render(WRONG))
    VALIDATOR.validate(document)
    expected = {"format_version": 1, "verdict": "fails", "outcome": "wrong", "sizes": [1, 2, 3, 4, 10], "seed": 7}
    assert {key: document[key] for key in expected} == expected
    assert [finding["likely_cause"] for finding in document["findings"]] == [None, "one diagonal is not checked"]
    assert document["findings"][1]["drawing"]["marked"] == [[0, 0], [3, 3]]


@pytest.mark.parametrize("change", [{"format_version": 2}, {"verdict": "ok"}, {"findings": [{}]}, {"extra": 1}])
def test_the_schema_refuses_other_documents(change):
    assert not VALIDATOR.is_valid(json.loads(json_report.render(RIGHT)) | change)


def test_the_schema_is_valid_and_lists_every_value_of_the_enums():
    VALIDATOR.check_schema(SCHEMA)
    listed = [json.loads(values) for values in re.findall(r'"enum": (\[.*?\])', json.dumps(SCHEMA))]
    assert sorted(listed) == sorted(list(enum) for enum in (Verdict, Status, Kind, Outcome))


@pytest.mark.parametrize("name", ["report.json", "grades.json"])
def test_a_report_stored_by_version_1_0_still_validates(name):
    VALIDATOR.validate(json.loads((Path(__file__).parent / "stored" / name).read_text()))


# JUnit


@pytest.mark.parametrize(
    ("solver", "attributes"),
    [
        ("queens.py:Solution.solve", {"classname": "nqueens.queens_py:Solution_solve", "file": "queens.py"}),
        ("queens.py", {"classname": "nqueens.queens_py", "file": "queens.py"}),
        ("./a.out {n}", {"classname": "nqueens._/a_out {n}"}),
    ],
)
def test_a_junit_class_is_the_whole_solver_and_its_file_is_named(write, solver, attributes):
    write("")
    case = ElementTree.fromstring(junit.render(replace(RIGHT, solver=solver))).find(".//testcase")
    assert case.attrib == attributes | {"name": "solver-finishes", "time": "0"}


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


def test_a_page_says_what_failed_and_what_was_not_tested():
    text = page_text(html.render(WRONG))
    for fact in ("queens.py:solve", "1..4,10", "n=4: two queens", ATTACK.likely_cause, ATTACK.reproduce, "the method"):
        assert fact in text
    assert "Two queens of a board MUST NOT share a column or a diagonal." in text


def test_the_page_gives_skipped_sizes_notes_and_times():
    words = " ".join(page_text(html.render(RIGHT)).split())
    for fact in ("skipped sizes 11..12", "it warns on stderr", "untested runs-agree", "4 0.250 10 1.000"):
        assert fact in words


def test_times_of_zero_draw_empty_bars():
    assert "width: 0.0%" in html.render(replace(RIGHT, timings=(Timing(1, 0.0),)))


# Every format

DETAILED = replace(
    failing(replace(ATTACK, pattern="all start in a corner")),
    called="built with cc",
    built_in_size=8,
    checked=("the order of the boards",),
    confinement="no network",
    explanation=("line 1 is a board",),
)


@pytest.mark.parametrize("render", [terminal.render, junit.render, html.render, json_report.render])
def test_every_format_says_how_the_solver_was_run_and_what_was_checked(render):
    for fact in (
        "all start in a corner",
        "built with cc",
        "the order of the boards",
        "no network",
        "line 1 is a board",
    ):
        assert fact in render(DETAILED)


def test_a_built_in_size_stands_beside_the_verdict():
    assert printed(terminal.print_report, DETAILED).splitlines()[0] == "FAILS  queens.py:solve (at n=8 only)"
    assert "fails queens.py:solve (at n=8 only)" in page_text(html.render(DETAILED))
    assert 'name="queens.py:solve (at n=8 only)"' in junit.render(DETAILED)
    document = json.loads(json_report.render(DETAILED))
    VALIDATOR.validate(document)
    assert document["built_in_size"] == 8
