import html
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from classes import HOMEWORK, RIGHT, WRONG_AT_SIX, needs_landlock, rows_of, zipped

PYTHON = shlex.quote(sys.executable)
DRIVER = "import runpy, sys\nsaid = runpy.run_path(sys.argv[1])['solve'](int(sys.argv[2]))\nsaid is None or print(said)"
CLASS = {
    "right.py": ("SOLVE", "conforms", ""),
    "it's \"here\" $(now).py": ("SOLVE", "conforms", ""),
    "=litters.py": ("open('mine', 'w')\nSOLVE", "conforms", ""),
    "counts.py": ("SOLVE\nright = solve\ndef solve(n): return len(right(n))", "fails", "missing-solution"),
    "crashes.py": ("def solve(n): return [][n]", "fails", "crashed"),
    "hangs.py": ("import time\ndef solve(n): time.sleep(300)", "fails", "timeout"),
    "refuses.py": ("def solve(n): print('n must be 8')", "fails", "refused"),
    "mumbles.py": ("def solve(n): print('hmm')", "undecided", "unreadable"),
    "empty.py": ("", "undecided", "usage"),
}  # fmt: skip


@needs_landlock()
@pytest.mark.parametrize("template", ["{file}:solve", f"{PYTHON} driver.py {{file}} {{n}}"])
def test_a_class_is_graded_into_one_table_by_a_template(write, nqueens, template):
    write(DRIVER, "driver.py")
    files = [write(source, name) for name, (source, _, _) in CLASS.items()]
    done = nqueens("grade", "--solver", template, "--sizes=4..5", "--timeout=1", "--csv=-", *files)
    rows = [(row["file"].lstrip("'"), row["verdict"], row["kind"]) for row in rows_of(done.stdout)]
    assert rows == [(file, *CLASS[file][1:]) for file in files]
    assert done.returncode == 1
    assert not Path("mine").exists()


def test_a_template_takes_an_executable_from_a_zip_or_a_file_in_a_folder(write, nqueens):
    Path(write("#!/bin/sh\necho 2", "class/ann")).chmod(0o755)
    subprocess.run([sys.executable, "-m", "zipfile", "-c", "class.zip", "class"], check=True)
    write("echo 2", "bob/run.sh")
    write("echo 3", "cy/run.sh")
    flags = ["grade", "--unconfined", "--task=count", "--sizes=4", "--csv=-", "--solver"]
    assert nqueens(*flags, "{file} {n}", "class.zip").returncode == 0
    rows = rows_of(nqueens(*flags, "sh {file}/run.sh", "bob", "cy").stdout)
    assert [row["verdict"] for row in rows] == ["conforms", "fails"]
    assert rows[1]["reproduce"].endswith(f"-- sh {os.getcwd()}/cy/run.sh")


def test_even_unconfined_a_classmate_is_not_a_module(write, nqueens):
    files = [write("import random\nrandom.seed(1)\nSOLVE", "c/a.py"), write("SOLVE", "c/random.py")]
    files.append(write("from a import solve", "c/copier.py"))
    rows = rows_of(nqueens("grade", "--unconfined", "--solver={file}:solve", "--sizes=4", "--csv=-", *files).stdout)
    assert [row["verdict"] == "conforms" for row in rows] == [True, True, False]


def test_a_submission_that_ends_its_grader_costs_only_its_own_row(write, nqueens):
    files = [write("kill -9 $PPID", "a.sh"), write("echo 2", "b.sh")]
    flags = ["--unconfined", "--solver=sh {file}", "--task=count", "--sizes=4", "--jobs=1", "--csv=-"]
    done = nqueens("grade", *flags, *files, env=os.environ | {"TMPDIR": os.getcwd()})
    assert [row["outcome"] for row in rows_of(done.stdout)] == ["not-run", "conforms"]


def test_a_feedback_page_is_the_students_alone_and_its_command_works_on_their_machine(write, nqueens, tmp_path):
    crashes = f"{RIGHT}right = solve\ndef solve(n): return right(n) if n < 6 else [][n]"
    Path("class.zip").write_bytes(zipped({"annlee_1_7_my queens.py": crashes, "bobng_2_8_q.py": WRONG_AT_SIX}))
    template = f"{PYTHON} {write(DRIVER, 'driver.py')} {{file}} {{n}}"
    flags = ["--unconfined", "--solver", template, "--assignment", write(HOMEWORK, "a.toml"), "--feedback=pages"]
    assert nqueens("grade", *flags, "class.zip").returncode == 1
    page, other = (Path("pages", name).read_text() for name in ("annlee_1.html", "bobng_2.html"))
    assert "IndexError" in page and '<svg class="board"' in other
    assert [text for text in ("bobng", "class.zip", str(tmp_path), sys.prefix, "/nqueens-") if text in page] == []

    write(crashes, "home/my queens.py")
    write(DRIVER, "home/driver.py")
    _, *command = shlex.split(html.unescape(re.search(r">(nqueens certify .*?)<", page)[1]))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    assert "n=6: " in nqueens(*command, cwd="home", env=os.environ | {"PATH": path}).stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "--csv g.csv class/a.py typo/*.py",
        "--csv class/a.py class/b.py",
        "--feedback class class/a.py",
        "--csv g.csv --assignment absent.toml class",
        "--csv g.csv --solver solve class",
        "--gradescope g.json class",
    ],
)
def test_a_mistake_stops_grade_before_it_writes_anything(write, nqueens, tmp_path, arguments):
    before = {tmp_path / write(RIGHT, f"class/{name}.py"): RIGHT for name in "ab"}
    done = nqueens("grade", "--unconfined", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr[:6]) == (2, "", "Error:")
    assert {path: path.read_text() for path in tmp_path.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_stopped_run_keeps_its_finished_rows_and_leaves_nothing_behind(write, tmp_path, number):
    hangs = f"import os, time\nos.fork() or os.setsid()\nopen(f'{tmp_path}/{{os.getpid()}}.pid', 'w')\ntime.sleep(300)"
    files = [write("SOLVE", "a.py"), write(hangs, "b.py"), write("SOLVE", "c.py")]
    flags = ["--unconfined", "--solver={file}:solve", "--sizes=4", "--jobs=1", "--timeout=300", "--csv=g.csv"]
    Path("temporary").mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "nqueens_conformance", "grade", *flags, *files],
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path / "temporary")},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as grading:
        while grading.poll() is None and len(list(tmp_path.glob("*.pid"))) < 2:
            time.sleep(0.02)
        solvers = [psutil.Process(int(file.stem)) for file in tmp_path.glob("*.pid")]
        os.killpg(grading.pid, number)
        assert grading.communicate()[1].strip() == b"Stopped with 2 of 3 submissions not graded."
    assert grading.returncode == 128 + number
    assert [row["file"] for row in rows_of(Path("g.csv").read_text())] == ["a.py"]
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(solvers, timeout=2)[1])
    assert os.listdir("temporary") == []


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs to crowd one core")
def test_a_full_machine_does_not_turn_a_right_submission_into_a_timeout(write, nqueens):
    """Each call takes 0.3 s of the processor, and five share one core: 1.5 s by the clock."""
    source = "import time\nwhile time.process_time() < 0.3: pass\nprint(2)"
    files = [write(source, f"{number}.py") for number in range(5)]
    one_core = {min(os.sched_getaffinity(0))}
    flags = ["--unconfined", f"--solver={PYTHON} {{file}}", "--task=count", "--sizes=4", "--timeout=1", "--jobs=5"]
    done = nqueens("grade", *flags, *files, preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert done.returncode == 0, done.stdout
