"""Run the examples of the README, the specification and the manual.

A fenced block with `title=NAME` is written to that file. A `pycon` block is a doctest. In a `console` block each
line that starts with `$ ` is run, and the lines below it are its output, where `...` matches anything.
A block with `needs=PROGRAM` is skipped where that program is missing, except in CI.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("spec/*.md")), *sorted(ROOT.glob("conformance/docs/*.md"))]
BLOCK = re.compile(r"^```(\w+)([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page):
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [(kind, dict(re.findall(r"(\w+)=(\S+)", settings)), body) for kind, settings, body in found]


def run_console(body):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
        done = subprocess.run(
            ["bash", "-c", command], env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
        )
        said = done.stdout.decode()
        assert doctest.OutputChecker().check_output(expected, said, FLAGS), f"$ {command}\n{said}"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(kind in ("console", "pycon") for kind, _, _ in blocks(page))],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_the_examples_do_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("conformance").symlink_to(ROOT / "conformance")
    names, missing = {}, []
    for _, settings, body in blocks(page):
        if "title" in settings:
            Path(settings["title"]).parent.mkdir(exist_ok=True)
            Path(settings["title"]).write_text(body, encoding="utf-8")
    for kind, settings, body in blocks(page):
        if "needs" in settings and not shutil.which(settings["needs"]) and not os.environ.get("CI"):
            missing.append(settings["needs"])
        elif kind == "console":
            run_console(body)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs
    if missing:
        pytest.skip(f"the other examples passed; these need {', '.join(missing)}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!http|#)([^)#\s]+)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_manual_names_every_option(nqueens):
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for command in ("certify", "check", "grade", "diff", "run", "show"):
        options = set(re.findall(r"^  (--[a-z-]+)", nqueens(command, "--help").stdout, re.MULTILINE))
        assert options and [option for option in options if option not in manual] == []
