"""Where the command's results go: which files a report may replace, and streams that are closed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from sample_reports import WRONG

from nqueens_conformance import UsageError
from nqueens_conformance.cli.output import take_destinations, write_reports
from nqueens_conformance.reports.formats import CLASS_FORMATS, REPORT_FORMATS

STORED = Path(__file__).parents[1] / "reports" / "stored"
NQUEENS = [sys.executable, "-m", "nqueens_conformance"]
RIGHT, SHORT = "2 4 1 3\n3 1 4 2\n", "2 4 1 3\n"


@pytest.mark.parametrize("name", ["json", "junit", "html"])
@pytest.mark.parametrize("other", ["json", "junit", "html"])
def test_a_report_replaces_an_earlier_one_of_its_own_format_only(write, name, other):
    write("", "report")
    write_reports(WRONG, take_destinations({name: "report"}, REPORT_FORMATS, []))
    if other == name:
        assert take_destinations({other: "report"}, REPORT_FORMATS, [])
    else:
        with pytest.raises(UsageError, match="no earlier report"):
            take_destinations({other: "report"}, REPORT_FORMATS, [])


@pytest.mark.parametrize(
    ("formats", "name", "file"),
    [
        (REPORT_FORMATS, "json", "report.json"),
        (REPORT_FORMATS, "junit", "report.xml"),
        (CLASS_FORMATS, "json", "grades.json"),
        (CLASS_FORMATS, "csv", "grades.csv"),
        (CLASS_FORMATS, "html", "grades.html"),
    ],
)
def test_a_report_of_version_1_0_may_be_replaced(tmp_path, formats, name, file):
    assert take_destinations({name: shutil.copy(STORED / file, tmp_path)}, formats, [])


@pytest.mark.parametrize(
    "text",
    [
        "SOLVE",
        '{"format_version": 1, "cells": []}',
        "<!doctype html><h1>N-Queens conformance notes</h1>",
        '<?xml version="1.0"?><testsuites name="pytest tests"/>',
        "file,student\na.py,Ann\n",
    ],
)
def test_no_format_replaces_a_file_of_the_users(write, text):
    for each in (*REPORT_FORMATS, *CLASS_FORMATS):
        with pytest.raises(UsageError, match="cannot write the report"):
            take_destinations({each.name: write(text)}, [each], [])


def test_grade_with_the_reports_name_forgotten_keeps_the_first_submission(write, nqueens):
    done = nqueens("grade", "--solver", "{file}:solve", "--csv", write("SOLVE", "a.py"), write("SOLVE", "b.py"))
    assert (done.returncode, done.stdout) == (2, "")
    assert Path("a.py").read_text() == Path("b.py").read_text()


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("check right.txt", 0),
        ("check --json - short.txt", 1),
        ("diff right.txt right.txt", 0),
        ("run java --n 30 --trace", 141),
        ("check --no-such-option", 2),
    ],
)
def test_a_closed_pipe_does_not_change_a_verdict_and_stops_a_run(write, arguments, status):
    write(RIGHT, "right.txt")
    write(SHORT, "short.txt")
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        assert subprocess.run([*NQUEENS, *arguments.split()], stdout=pipe, stderr=pipe).returncode == status


@pytest.mark.parametrize(
    ("command", "status"),
    [("check right.txt >&-", 0), ("check --json - right.txt 2>&-", 0), ("check - <&-", 2), ("spec >&-", 0)],
)
def test_a_closed_stream_gives_no_traceback(write, command, status):
    write(RIGHT, "right.txt")
    done = subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *NQUEENS], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, "")
