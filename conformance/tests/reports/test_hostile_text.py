"""A solver's text and file name stay text in every format."""

import csv
import io
import json
import re
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sample_reports import gradebook, printed

from nqueens_conformance.reports import (
    class_page,
    class_table,
    csv_report,
    feedback,
    html,
    json_report,
    junit,
    terminal,
)
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.verdict.report import ClauseResult, Drawing, Finding, Kind, Report, Status, Verdict

OBEYED = "\0\a\b\t\r\x1b\x7f\x85\x9b\u200f\u2028\u202e\u2066\udcff\ud800\ufffe"
FRAGMENTS = [
    *OBEYED,
    *"\n=+-@;,\"'\\ ",
    "\x1b[2J",
    "<script>",
    "</pre>",
    "]]>",
    "&amp;",
    "[/red]",
    "{{ 1 }}",
    "后",
    "::error::",
    "##[",
]
hostile = st.lists(st.sampled_from(FRAGMENTS) | st.characters(), min_size=1, max_size=8).map("".join)


def for_hostile_text(test):
    quick = settings(derandomize=True, database=None, max_examples=40, deadline=None)
    return quick(example("".join(FRAGMENTS))(given(hostile)(test)))


def csv_rows(report):
    return list(csv.reader(io.StringIO(csv_report.render(gradebook(report)))))


def saying(text):
    finding = Finding("runs-agree", Kind.INVALID, 4, text, Drawing(1, text, ()), (text,), text, text, text, text)
    clauses = (ClauseResult(finding.clause, Status.BROKEN),)
    report = Report(text, Verdict.FAILS, "all", "1.0", 0, notation=text, notes=(text,), not_tested=(text,))
    report = replace(report, called=text, checked=(text,), confinement=text, explanation=(text,))
    return replace(report, findings=(finding, replace(finding)), clauses=clauses)


def test_hidden_characters_are_spelled_and_others_are_kept():
    assert visible("a\x1b[0m\n\u202e\udcff") == r"a\x1b[0m\n\u202e\udcff"
    assert visible("Zoë\u3000后 ♛ C:\\n") == "Zoë\u3000后 ♛ C:\\n"


@for_hostile_text
def test_a_solver_cannot_drive_the_terminal_or_add_a_line(text):
    def output(report):
        return printed(terminal.print_report, report) + printed(class_table.print_class, gradebook(report))

    shown = output(saying(text))
    assert not set(shown) & set(OBEYED)
    assert shown.count("\n") == output(saying("x")).count("\n")
    assert visible(text).rstrip(" ") in shown


@for_hostile_text
def test_a_solver_cannot_add_markup_to_a_page(text):
    def pages(report):
        book = gradebook(report, points=1)
        return html.render(report) + class_page.render(book) + feedback.render_page(book)

    shown = pages(saying(text))
    assert not set(shown) & set(OBEYED)
    assert [shown.count(mark) for mark in '<>"'] == [pages(saying("x")).count(mark) for mark in '<>"']
    assert visible(text) in unescape(shown)


@pytest.mark.parametrize(
    "text", ["::error::x", "  ::stop-commands::x", "a\n::group::x", "a ##[error]", "###[x", "##vso[x]"]
)
@pytest.mark.parametrize("render", [terminal.render, junit.render, html.render, json_report.render])
def test_no_format_holds_a_command_for_a_ci_log(render, text):
    assert not re.search(r"^\s*::|##(vso)?\[", render(saying(text)), re.MULTILINE)


@for_hostile_text
def test_junit_stays_well_formed(text):
    document = junit.render(saying(text))
    assert not set(document) & set(OBEYED)
    assert ElementTree.fromstring(document.encode()).find(".//failure").get("message") == f"n=4: {visible(text)}"


@for_hostile_text
def test_json_stays_ascii_and_keeps_all_but_lone_surrogates(text):
    document = json.loads(json_report.render(saying(text)).encode("ascii"))
    expected = re.sub("[\ud800-\udfff]", lambda match: f"\\u{ord(match[0]):x}", text)
    assert document["solver"] == document["findings"][0]["excerpt"][0] == expected


@for_hostile_text
def test_no_csv_cell_is_a_formula_or_breaks_its_row(text):
    header, row = csv_rows(saying(text))
    assert len(row) == len(header)
    assert not set("".join(row)) & {*OBEYED, "\n"}
    assert not any(cell.lstrip().startswith(tuple("=+-@")) or re.search(";[-=+@]", cell) for cell in row)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1.py", "'=1+1.py"),
        (" @SUM(1)", "' @SUM(1)"),
        ("＝1", "'＝1"),
        ("a;-1", "a;'-1"),
        ("try; --task one", "try; --task one"),
        ('O\'Neil, "J".py', 'O\'Neil, "J".py'),
    ],
)
def test_only_what_could_start_a_formula_gets_an_apostrophe(name, cell):
    assert csv_rows(saying(name))[1][0] == cell
