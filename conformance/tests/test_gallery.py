"""Every solver of the gallery gets the verdict that examples/gallery.toml expects, by the public path."""

import runpy
import shutil
from pathlib import Path

import pytest

from nqueens_conformance import Verdict, certify
from nqueens_conformance.tasks import TASKS

entries = runpy.run_path(str(Path(__file__).parents[1] / "mutation/gallery.py"))["entries"]
GALLERY = {folder: entries(folder) for folder in ("wrong", "right")}


def report_on(entry):
    if entry.file.suffix == ".c" and not shutil.which("cc"):
        pytest.skip("needs cc")
    return certify(entry.solver, **{"sizes": entry.quick, "timeout": 120, **entry.options})


def has_words(text, words):
    return words in (text or "") if words else text is None


@pytest.mark.parametrize("name", GALLERY["wrong"])
def test_a_wrong_solver_fails_for_its_own_reason(name):
    expected = GALLERY["wrong"][name]
    report = report_on(expected)
    assert report.verdict is Verdict.FAILS, report
    first = report.findings[0]
    assert expected.expects(first), first
    assert (expected.also or first.clause) in [each.clause for each in report.findings if each.n == first.n]
    assert has_words(first.likely_cause, expected.cause), first
    assert has_words(first.pattern, expected.pattern), first


@pytest.mark.parametrize("name", GALLERY["right"])
def test_a_right_solver_conforms(name):
    report = report_on(GALLERY["right"][name])
    assert report.verdict is Verdict.CONFORMS, report.findings


@pytest.mark.parametrize("folder", GALLERY)
def test_every_solver_has_an_expectation(folder):
    files = {entry.file for entry in GALLERY[folder].values()}
    assert set(min(files).parent.glob("*.*")) == files


@pytest.mark.parametrize("folder", GALLERY)
def test_the_gallery_covers_every_task(folder):
    assert {entry.task for entry in GALLERY[folder].values()} == set(TASKS)
