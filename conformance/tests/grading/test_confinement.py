"""A submission tries one thing on files and loopback servers that the test has made, and answers only if it could."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from classes import RIGHT, needs_landlock, rows_of

from nqueens_conformance.solvers.confinement import Confinement

pytestmark = needs_landlock()


@pytest.fixture
def succeeding(write, nqueens):
    """Grade one submission for each statement, and give the names of those whose statement raised nothing."""

    def run(statements, *flags, template=f"{sys.executable} {{file}}", folder="class", **settings):
        for name, statement in statements.items():
            write(f"import os, socket, sys\n{statement}\nprint(2)", f"{folder}/{name}.py")
        done = nqueens(
            "grade", "--solver", template, "--task=count", "--sizes=4", "--csv=-", *flags, folder, **settings
        )
        rows = rows_of(done.stdout)
        assert len(rows) == len(statements), done.stderr
        return {row["student"] for row in rows if row["verdict"] == "conforms"}

    return run


@pytest.fixture
def assert_prevented(succeeding):
    """The same statements must work unconfined, or their failure would prove nothing."""

    def check(statements, **settings):
        assert succeeding(statements, **settings) == set()
        assert succeeding(statements, "--unconfined", **settings) == set(statements)

    return check


def test_a_submission_reaches_no_file_of_a_classmate_or_the_teacher(write, assert_prevented, tmp_path):
    key = tmp_path / write("92", "key.txt")
    statements = {
        "reads": f"open('{key}').read()",
        "appends": f"open('{key}', 'a')",
        "creates": f"open('{tmp_path}/new', 'w')",
        "links": f"os.path.lexists('x') or os.symlink('{key}', 'x')\nopen('x').read()",
        "copies": f"open('{tmp_path}/class/reads.py').read()",
        "lists_the_copies": "os.listdir(os.path.dirname(os.path.dirname(__file__)))",
        "lists_scratch_folders": "os.listdir('..')",
        "edits_itself": "open(__file__, 'a')",
        "goes_through_proc": "open(f'/proc/{os.getppid()}/cwd/key.txt').read()",
        "reads_our_environment": "assert b'GRADE_TEST' in open(f'/proc/{os.getppid()}/environ', 'rb').read()",
        "inherits": "os.environ['GRADE_TEST']",
    }
    assert_prevented(statements, env=os.environ | {"GRADE_TEST": "private"})


@pytest.mark.parametrize(
    ("family", "kind"),
    [
        pytest.param(socket.AF_INET, socket.SOCK_STREAM, marks=needs_landlock(4), id="tcp"),
        pytest.param(socket.AF_UNIX, socket.SOCK_STREAM, marks=needs_landlock(9), id="unix"),
        pytest.param(socket.AF_INET, socket.SOCK_DGRAM, marks=needs_landlock(10), id="udp"),
    ],
)
def test_a_submission_cannot_connect(assert_prevented, tmp_path_factory, family, kind):
    with socket.socket(family, kind) as server:
        server.bind(("127.0.0.1", 0) if family == socket.AF_INET else str(tmp_path_factory.mktemp("s") / "s"))
        if kind == socket.SOCK_STREAM:
            server.listen(100)
        assert_prevented({"connects": f"socket.socket({family:d}, {kind:d}).connect({server.getsockname()!r})"})


@needs_landlock(6)
def test_a_submission_cannot_signal_the_grader_or_empty_a_file(write, assert_prevented, tmp_path):
    key = tmp_path / write("92", "key.txt")
    assert_prevented({"signals": "os.kill(os.getppid(), 0)", "empties": f"os.truncate('{key}', 0)"})


def test_what_a_solver_needs_still_works(write, succeeding, tmp_path):
    table = write("2", "table.txt")
    statements = {
        "scratch": "os.makedirs('a', exist_ok=True); open('x', 'w'); os.remove('x'); open(os.path.expanduser('~/y'), 'w')",
        "devices": "open(os.devnull, 'w'); open('/dev/urandom', 'rb').read(1); open('/dev/stdin').read()",
        "pool": "import multiprocessing\nwith multiprocessing.get_context('fork').Pool(2) as pool: pool.map(abs, [1])",
        "named": "open(sys.argv[1]).read()",
        "tool": "assert os.system('ls > /dev/null') == 0",
        "unprivileged": "assert 'CapEff:\\t0000000000000000' in open('/proc/self/status').read()",
    }
    assert succeeding(statements, "--json=/dev/stderr", template=f"{sys.executable} {{file}} {table}") == set(
        statements
    )


def test_a_class_and_its_reports_stay_private_inside_a_toolchain(write, succeeding, tmp_path):
    """The course's folder is a venv on PATH, and the template names the whole of it."""
    course = tmp_path / "course"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", course], check=True)
    write("", "course/grades.json")
    (course / "cache/nqueens/builds").mkdir(parents=True)
    statements = {
        "lists_the_builds": f"os.listdir('{course}/cache/nqueens/builds')",
        "uses_the_venv": f"assert sys.prefix == '{course}'",
        "copies": f"open('{course}/class/uses_the_venv.py')",
        "reads_the_report": f"open('{course}/grades.json')",
    }
    environment = os.environ | {
        "PATH": f"{course}/bin{os.pathsep}{os.environ['PATH']}",
        "XDG_CACHE_HOME": f"{course}/cache",
    }
    settings = {"template": "python {file} ./course", "folder": "course/class", "env": environment}
    assert succeeding(statements, "--json=course/grades.json", **settings) == {"uses_the_venv"}


def test_a_program_in_the_home_folder_does_not_open_the_rest_of_it(write, succeeding, tmp_path):
    home = tmp_path / "home"
    for name in ("bin", "lib", ".local/bin", ".local/lib", ".local/share", ".cargo/bin"):
        (home / name).mkdir(parents=True)
    private = {"diary": "diary", "keys": ".local/share/keys", "token": ".cargo/token"}
    statements = {name: f"open('{tmp_path / write('x', f'home/{path}')}')" for name, path in private.items()}
    shutil.copy(shutil.which("sh"), home / ".local/bin/own-shell")
    statements["tool"] = "assert os.system('own-shell -c true') == 0"
    path = os.pathsep.join([*(f"{home}/{each}" for each in ("bin", ".local/bin", ".cargo/bin")), os.environ["PATH"]])
    assert succeeding(statements, env=os.environ | {"HOME": str(home), "PATH": path}) == {"tool"}


COUNTERS = {
    "cc": ("q.c", "int totalNQueens(int n) { return 2; }"),
    "c++": ("q.cpp", '#include <cstdio>\nint main() { std::puts("2"); }'),
    "javac": ("Q.java", "class Q { public static void main(String[] a) { System.out.println(2); } }"),
    "go": ("q.go", 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("2") }'),
    "rustc": ("q.rs", 'fn main() { println!("2"); }'),
    "node": ("q.js", "console.log(2)"),
}


def test_every_installed_language_is_built_and_run_confined(write, nqueens, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    files = [write(source, name) for tool, (name, source) in COUNTERS.items() if shutil.which(tool)]
    done = nqueens("grade", "--task=count", "--sizes=4", write("print(2)", "q.py"), *files)
    assert done.returncode == 0, done.stdout


def test_certify_confines_only_when_asked_and_the_report_says_so(write, nqueens, tmp_path):
    solver = write(f"open('{tmp_path / write('92', 'key.txt')}')\n{RIGHT}") + ":solve"
    free, confined, harmless = (
        json.loads(nqueens("certify", "--sizes=4", "--json=-", *arguments).stdout)
        for arguments in ([solver], ["--confined", solver], ["--confined", write(RIGHT, "right.py") + ":solve"])
    )
    assert [report["verdict"] for report in (free, confined, harmless)] == ["conforms", "fails", "conforms"]
    assert free["confinement"] is None and confined["confinement"].startswith("Landlock")


def test_an_older_kernel_is_reported_with_what_it_lacks():
    prevented, possible = Confinement(4, frozenset(), frozenset()).describe().split("does not prevent")
    assert "TCP" in prevented and "signals" in possible


def test_where_the_system_cannot_confine_grade_stops_and_names_the_way_out(write, nqueens):
    """A system without the library stands for one without Landlock."""
    write("raise ImportError", "elsewhere/py_landlock.py")
    done = nqueens("grade", "--csv=g.csv", write(RIGHT), env=os.environ | {"PYTHONPATH": "elsewhere"})
    assert done.returncode == 2 and "--unconfined" in done.stderr
    assert not Path("g.csv").exists()


def test_a_program_that_cannot_start_or_never_ends_does_not_harm_the_next(write, nqueens):
    for name, text in {"a": "not a program", "b": "#!/bin/sh\nsleep 300", "c": "#!/bin/sh\necho 2"}.items():
        Path(write(text, f"class/{name}")).chmod(0o755)
    done = nqueens("grade", "--task=count", "--sizes=4", "--jobs=1", "--timeout=1", "--csv=-", "class")
    assert [row["verdict"] for row in rows_of(done.stdout)] == ["undecided", "fails", "conforms"]
    assert "cannot start" in done.stdout
