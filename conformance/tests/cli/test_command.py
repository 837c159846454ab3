import json
import os
import pty
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from fakes import checked, outcome

from nqueens_conformance.truth.catalogue import golden_bytes

LISTING = golden_bytes("java-article").decode().splitlines(keepends=True)
STRICT = {"order": "lex", "validation_calls": True}


def test_the_articles_listing_conforms_and_each_change_to_it_is_caught():
    def judged(lines, **options):
        return outcome(checked("".join(lines), **options))[:2]

    assert judged(LISTING, **STRICT) == ("conforms",)
    assert judged([LISTING[1], *LISTING[1:]]) == ("fails", "repeated-solution")
    assert judged([line.replace("【92】", "【93】") for line in LISTING]) == ("fails", "wrong-total")
    swapped, miscounted = [LISTING[1], LISTING[0], *LISTING[2:]], [line.replace("15720", "15719") for line in LISTING]
    assert judged(swapped) == judged(miscounted) == ("conforms",)
    assert judged(swapped, **STRICT) == ("fails", "wrong-order")
    assert judged(miscounted, **STRICT) == ("fails", "wrong-call-count")


@pytest.mark.parametrize(("source", "status"), [("SOLVE", 0), ("def solve(n): return []", 1), ("", 2)])
def test_the_exit_status_is_the_verdict_and_stdout_may_carry_json_alone(write, nqueens, source, status):
    done = nqueens("certify", "--sizes=4", "--json=-", "--junit=r.xml", "--html=r.html", write(source) + ":solve")
    assert done.returncode == status
    assert json.loads(done.stdout)["verdict"] == ["conforms", "fails", "undecided"][status]
    assert Path("r.xml").stat().st_size and Path("r.html").stat().st_size


@pytest.mark.parametrize(
    "arguments",
    [
        "certify",
        "certify absent.py",
        "certify --repeat 0 queens.py:solve",
        "certify --sizes 8..4 queens.py:solve",
        "certify --sizes 28 queens.py:solve",
        "certify --sizes 1..999999999 queens.py:solve",
        "certify --task some queens.py:solve",
        "certify --pattern ( queens.py:solve",
        "certify --timeout 0 queens.py:solve",
        "certify --timeout nan queens.py:solve",
        "certify --seed x queens.py:solve",
        "certify --like java queens.py:solve",
        "certify --task count --order lex queens.py:solve",
        "certify --replay 4,x queens.py:solve",
        "certify --json absent/r.json queens.py:solve",
        "certify --json queens.py queens.py:solve",
        "certify --json - --html - queens.py:solve",
        "certify --count-calls f -- true",
        "check absent.txt",
        "check .",
        "check --task blocked queens.py",
        "grade --solver solve queens.py",
        "run fortran",
        "golden show jav",
        "spec no-such-clause",
    ],
)
def test_bad_usage_is_undecided_with_no_traceback(write, nqueens, arguments):
    source = Path(write("SOLVE")).read_text()
    done = nqueens(*arguments.split())
    assert done.returncode == 2
    assert "Traceback" not in done.stderr and (done.stdout + done.stderr).strip()
    assert Path("queens.py").read_text() == source


@pytest.mark.parametrize(
    ("source", "flags"),
    [
        ("SOLVE\nright = solve\ndef solve(n): return right(n)[n == 1:]", []),
        ("SOLVE\nright, seen = solve, []\ndef solve(n):\n seen.append(n)\n return right(n)[seen[-2:] == [6, 5]:]", []),
        ("SOLVE\nright = solve\ndef solve(rows): return len(right(len(rows)))", ["--task=blocked", "--seed=random"]),
    ],
)
def test_the_printed_command_reproduces_the_failure(write, nqueens, source, flags):
    def first_finding(*arguments):
        return json.loads(nqueens("certify", "--json=-", *arguments).stdout)["findings"][0]

    finding = first_finding(*flags, write(source, "my queens.py") + ":solve")
    again = first_finding(*shlex.split(finding["reproduce"])[2:])
    about_other_sizes = {"hint": None, "pattern": None}
    assert again | about_other_sizes == finding | about_other_sizes


def test_run_prints_what_the_published_program_does_and_fails_where_it_panics(nqueens):
    assert nqueens("run", "go-recursive", "--as-published").stdout.encode() == golden_bytes("go-recursive")
    done = nqueens("run", "go-iterative-1", "--n=9", "--as-published")
    assert (done.returncode, done.stdout) == (2, "")
    assert "index out of range" in done.stderr


def test_help_loads_nothing_heavy():
    code = "import sys, nqueens_conformance.cli; print({'numpy', 'hypothesis', 'rich', 'pytest'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_colour_and_progress_show_on_a_terminal_only(write, nqueens, no_colour):
    arguments = ["certify", "--sizes=4", write("SOLVE") + ":solve"]
    piped = nqueens(*arguments)
    assert "\x1b" not in piped.stdout and piped.stderr == ""
    ours, theirs = pty.openpty()
    environment = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm"}
    command = [sys.executable, "-m", "nqueens_conformance", *arguments]
    subprocess.run(command, stdout=theirs, stderr=theirs, env=environment, check=True)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as terminal:
        shown = terminal.read(1 << 16)
    assert b"asking: n=4" in shown
    assert (b"\x1b[" in shown) == (not no_colour)
