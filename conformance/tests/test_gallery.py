"""Every solver of the gallery gets the verdict that examples/gallery.toml expects, by the public path."""

import sys
import tomllib
from pathlib import Path

import pytest

from nqueens_conformance import Verdict, certify
from nqueens_conformance.tasks import TASKS

EXAMPLES = Path(__file__).parents[1] / "examples"
GALLERY = tomllib.loads((EXAMPLES / "gallery.toml").read_text(encoding="utf-8"))


def report_on(folder, name):
    entry, file = GALLERY[folder][name], EXAMPLES / folder / f"{name}.py"
    options = {"sizes": entry.get("quick", "1..8"), "timeout": 120} | entry.get("options", {})
    if not entry.get("command"):
        return certify(f"{file}:{entry.get('call', 'solve')}", **options)
    return certify([sys.executable, file, *["{n}"] * (not TASKS[options.get("task", "all")].boards)], **options)


@pytest.mark.parametrize("name", GALLERY["wrong"])
def test_a_wrong_solver_fails_for_its_own_reason(name):
    expected, report = GALLERY["wrong"][name], report_on("wrong", name)
    assert report.verdict is Verdict.FAILS, report
    first = report.findings[0]
    assert (first.clause, first.n) == (expected["clause"], expected["n"]), first
    assert expected.get("also", first.clause) in [each.clause for each in report.findings if each.n == first.n]
    if "cause" in expected:
        assert expected["cause"] in (first.likely_cause or ""), first
    else:
        assert first.likely_cause is None


@pytest.mark.parametrize("name", GALLERY["right"])
def test_a_right_solver_conforms(name):
    report = report_on("right", name)
    assert report.verdict is Verdict.CONFORMS, report.findings


@pytest.mark.parametrize("folder", ["wrong", "right"])
def test_every_solver_has_an_expectation(folder):
    assert {file.stem for file in (EXAMPLES / folder).glob("*.py")} == set(GALLERY[folder])


@pytest.mark.parametrize("folder", ["wrong", "right"])
def test_the_gallery_covers_every_task(folder):
    assert {entry.get("options", {}).get("task", "all") for entry in GALLERY[folder].values()} == set(TASKS)
