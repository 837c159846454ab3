"""Time each interface beside its alternative: whole processes, by the wall clock, taking turns."""

import argparse
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Row:
    """Shell commands, run in the data folder. `<name>` stands for a file that inputs.py makes."""

    name: str
    ours: str
    other: str | None = None
    per_byte: bool = False
    """Compare bytes per second, not times."""
    status: int = 0
    most_runs: int = 99


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float


def python(code: str) -> str:
    return f"python -c {shlex.quote(code)}"


PLAIN = "nqueens check <ordered>"
SOLVER = f"{shlex.quote(str(HERE / 'subjects.py'))}"
RUN_ALL = f"python {shlex.quote(str(HERE / 'run_all.py'))}"
GRADE_PROGRAMS = "nqueens grade --csv g.csv programs/*"
ROWS = (
    Row("check, n=15 shuffled", "nqueens check <shuffled>", "LC_ALL=C sort <shuffled> | cmp - <sorted>"),
    Row("check, n=15 in order", PLAIN, "LC_ALL=C sort <ordered> | cmp - <sorted>"),
    Row("tabs and CRLF", "nqueens check <tabs>", PLAIN, per_byte=True),
    Row("brackets", "nqueens check <brackets>", PLAIN, per_byte=True),
    Row("running numbers", "nqueens check <numbered>", PLAIN, per_byte=True),
    Row("grids of . and Q, n=14", "nqueens check <grids>", PLAIN, per_byte=True),
    Row("grids of 0 and 1, n=14", "nqueens check <bit-grids>", PLAIN, per_byte=True),
    Row("JSON, n=14", "nqueens check <json>", PLAIN, per_byte=True),
    Row("check, n=16 from a pipe", "cat <sixteen> | nqueens check -", PLAIN, per_byte=True, most_runs=3),
    Row("wrong: one missing", "nqueens check <one-missing>", "nqueens check <shuffled>", status=1),
    Row("wrong: nearly all", "nqueens check <all-wrong>", PLAIN, status=1),
    Row(
        "check --task one, n=10^6",
        "nqueens check --task one <million>",
        python("import subjects; assert subjects.is_solution('<million>')"),
    ),
    Row("check --task one, 10^6 pairs", "nqueens check --task one <pairs>"),
    Row("grade 200 Python scripts", "nqueens grade --csv g.csv scripts/*", f"{RUN_ALL} scripts", most_runs=3),
    Row("grade 40 programs, first run", f"rm -rf cache; {GRADE_PROGRAMS}", f"{RUN_ALL} programs", most_runs=3),
    Row("the same, second run", GRADE_PROGRAMS, f"{RUN_ALL} programs", most_runs=3),
    Row(
        "certify a command, 1..10",
        f"nqueens certify --sizes 1..10 -- python {SOLVER} saved {{n}}",
        f"for n in 1 2 3 4 5 6 7 8 9 10; do python {SOLVER} saved $n; done",
    ),
    Row(
        "certify a callable, n=13",
        f"nqueens certify --sizes 13 {SOLVER}:solve",
        python("import subjects; subjects.solve(13)"),
    ),
    Row(
        "oracle, n=14 blocked",
        python("import subjects; from nqueens_conformance.truth import oracle; oracle.count(subjects.allowed(14))"),
        python("import subjects; subjects.count_blocked(14)"),
        most_runs=3,
    ),
    Row("nqueens --help", "nqueens --help", python("import numpy")),
    Row("certify() from Python", python("import nqueens_conformance as q, subjects; q.certify(subjects.solve, sizes='1..8')")),
    Row("certify, 1..8", f"nqueens certify --sizes 1..8 {SOLVER}:solve"),
    Row("the same, three reports", f"nqueens certify --sizes 1..8 --json r.json --junit r.xml --html r.html {SOLVER}:solve"),
    Row("pytest, 1 solver", "pytest -q -p no:cacheprovider test_1.py"),
    Row("pytest, 10 solvers", "pytest -q -p no:cacheprovider test_10.py"),
    Row("certify a C file", "nqueens certify programs/1.c"),
    Row("a C file from Python, 1..8", python("import nqueens_conformance as q; q.certify('programs/1.c', sizes='1..8')")),
    Row("a C file from pytest", "pytest -q -p no:cacheprovider test_c.py"),
    Row("certify --task safe", f"nqueens certify --task safe {SOLVER}:is_safe"),
    Row("certify --repeat 10, 1..8", f"nqueens certify --sizes 1..8 --repeat 10 {SOLVER}:solve"),
    Row("certify --repeat 100, 1..8", f"nqueens certify --sizes 1..8 --repeat 100 {SOLVER}:solve"),
    Row("show, n=8", "nqueens show go-recursive --n 8 --html show.html"),
    Row("diff, n=8", "nqueens diff java <eight>"),
    Row("diff, n=10 reordered", "nqueens diff <ten> <ten-shuffled>", status=1),
    Row("diff, n=15 reordered", "nqueens diff <ordered> <shuffled>", status=1),
    Row("grade 20, with reports", "nqueens grade --solver '{file}:solve' --csv g.csv --html g.html class/?0.py class/1?0.py class/200.py", most_runs=3),
    Row("grade 200, with reports", "nqueens grade --solver '{file}:solve' --csv g.csv --html g.html class/*.py", most_runs=1),
)  # fmt: skip


def prepare(folder: Path, rows: list[Row]) -> None:
    names = {name for row in rows for name in _inputs(f"{row.ours} {row.other}")}
    # In a process of its own, or its memory would count towards that of every child.
    subprocess.run([sys.executable, HERE / "inputs.py", folder, *names], check=True)
    # An installed copy has its bytecode. A checkout may not, and under PYTHONDONTWRITEBYTECODE never would.
    packages = [find_spec(name).submodule_search_locations[0] for name in ("nqueens_conformance", "nqueens_reference")]
    subprocess.run([sys.executable, "-m", "compileall", "-q", *packages], check=True)


def measure(command: str, folder: Path, status: int) -> Measure:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(HERE), "XDG_CACHE_HOME": str(folder / "cache")}
    started = time.perf_counter()
    script = re.sub(r"<([a-z-]+)>", r"\1.txt", command)
    process = subprocess.Popen(script, shell=True, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, ending, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ending)
    if process.returncode != status:
        sys.exit(f"{script} exited with {process.returncode}, not {status}")
    return Measure(time.perf_counter() - started, usage.ru_maxrss / 1024)


def report(row: Row, folder: Path, runs: int) -> str:
    ours, others = [], []
    for _ in range(min(runs, row.most_runs)):
        ours.append(measure(row.ours, folder, row.status))
        others += [measure(row.other, folder, 0)] if row.other else []
    seconds = statistics.median(each.seconds for each in ours)
    cells = [row.name, f"{seconds:.2f} s", f"{max(each.megabytes for each in ours):.0f} MB", "", ""]
    if row.other:
        other = statistics.median(each.seconds for each in others)
        sizes = [(folder / f"{_inputs(each)[0]}.txt").stat().st_size for each in (row.ours, row.other) if row.per_byte]
        ratio = other / seconds * (sizes[0] / sizes[1] if sizes else 1)
        cells[3:] = f"{other:.2f} s", f"{ratio:.2f}x{' per byte' * row.per_byte}"
    return f"| {' | '.join(cells)} |"


def _inputs(command: str) -> list[str]:
    return re.findall(r"<([a-z-]+)>", command)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a regular expression for the rows to run")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--data", type=Path, help="keep the inputs (1.5 GB) here for the next run")
    arguments = parser.parse_args()
    rows = [row for row in ROWS if re.search(arguments.only, row.name)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.data or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        prepare(folder, rows)
        print("| Work | Ours | Peak memory | Alternative | Our speed over its |\n|---|---|---|---|---|")
        for row in rows:
            print(report(row, folder, arguments.runs), flush=True)


if __name__ == "__main__":
    main()
