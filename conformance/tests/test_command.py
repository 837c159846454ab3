import csv
import io
import json
import os
import pty
import shlex
import signal
import subprocess
import sys
import time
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
        "certify queens.py",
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
    assert first_finding(*shlex.split(finding["reproduce"])[2:]) == finding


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


CLASS = {
    "right.py": ("SOLVE", "conforms", ""),
    "it's \"here\" $(now).py": ("SOLVE", "conforms", ""),
    "=litters.py": ("open('mine', 'w')\nSOLVE", "conforms", ""),
    "counts.py": ("SOLVE\nright = solve\ndef solve(n): return len(right(n))", "fails", "missing-solution"),
    "crashes.py": ("def solve(n): return [][n]", "fails", "crashed"),
    "hangs.py": ("import time\ndef solve(n): time.sleep(300)", "fails", "timeout"),
    "refuses.py": ("def solve(n): print('n must be 8')", "fails", "refused"),
    "mumbles.py": ("def solve(n): print('hmm')", "undecided", "unreadable"),
    "misnamed.py": ("def queens(n): pass", "undecided", "usage"),
}  # fmt: skip


@pytest.mark.parametrize("template", ["{file}:solve", f"{shlex.quote(sys.executable)} driver.py {{file}} {{n}}"])
def test_a_class_is_graded_into_one_table(write, nqueens, template):
    write(
        "import runpy, sys\nsaid = runpy.run_path(sys.argv[1])['solve'](int(sys.argv[2]))\nsaid is None or print(said)",
        "driver.py",
    )
    files = [write(source, name) for name, (source, _, _) in CLASS.items() if name != "misnamed.py" or ":" in template]
    done = nqueens(
        "grade",
        "--solver",
        template,
        "--sizes=4..5",
        "--timeout=2",
        "--csv=-",
        "--json=g.json",
        "--html=g.html",
        *files,
    )
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [(row["file"].lstrip("'"), row["verdict"], row["kind"]) for row in rows] == [
        (f, *CLASS[f][1:]) for f in files
    ]
    assert done.returncode == 1
    assert not Path("mine").exists()


def test_an_interrupted_grading_keeps_the_finished_rows(write, tmp_path):
    files = [write("SOLVE", "a.py"), write(f"import time\nopen('{tmp_path}/begun', 'w')\ntime.sleep(300)", "b.py")]
    command = [sys.executable, "-m", "nqueens_conformance", "grade", "--solver={file}:solve", "--sizes=4", "--jobs=1"]
    with subprocess.Popen(
        [*command, "--timeout=300", "--csv=g.csv", *files],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as grading:
        while grading.poll() is None and not Path("begun").exists():
            time.sleep(0.02)
        os.killpg(grading.pid, signal.SIGINT)
        assert b"1 of 2 submissions not graded" in grading.communicate()[1]
    assert [row["file"] for row in csv.DictReader(Path("g.csv").read_text().splitlines())] == ["a.py"]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs to crowd one core")
def test_a_full_machine_does_not_turn_a_right_submission_into_a_timeout(write, nqueens):
    """Each call takes 0.3 s of the processor, and five share one core: 1.5 s by the clock."""
    source = "import time\nwhile time.process_time() < 0.3: pass\nprint(2)"
    files = [write(source, f"{number}.py") for number in range(5)]
    template = f"{shlex.quote(sys.executable)} {{file}}"
    one_core = {min(os.sched_getaffinity(0))}
    flags = ["--task=count", "--sizes=4", "--timeout=1", "--jobs=5"]
    done = nqueens("grade", "--solver", template, *flags, *files, preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert done.returncode == 0, done.stdout
