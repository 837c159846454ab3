"""Count the wrong solvers that `nqueens certify` and three simpler tests catch, as a Markdown table.

The solvers are the gallery in conformance/examples, and those mutants of the ports that list other boards.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from mutmut.mutation.file_mutation import create_mutations
from nqueens_conformance.engine.examiner import Examiner
from nqueens_conformance.solvers.function import FunctionSolver
from run import MEMORY_LIMIT, ROOT, STAGED, TARGETS, stage

from nqueens_conformance import Kind, Report, Verdict, certify
from nqueens_conformance.checks.expected import expect
from nqueens_conformance.engine.options import parse_options
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import BOARD_MARKS, Task
from nqueens_conformance.solvers.command import CommandSolver
from nqueens_conformance.solvers.target import Command, Function, Target
from nqueens_conformance.solvers.workspace import open_workspace
from nqueens_reference import PROGRAMS

EXAMPLES = ROOT / "conformance/examples"
PACKAGE = "nqueens_reference"
TESTS = ("92 at n = 8", "Counts, n = 1..9", "Exact sets, n = 1..9", "`nqueens certify`")
SMALL_SIZES = range(1, 10)
MUTANT_SECONDS = 2
"""Of processor time. A port takes about a tenth of it for all the small sizes."""
SET_FAULTS = (Kind.MALFORMED, Kind.INVALID, Kind.REPEATED, Kind.MISSING, Kind.EXTRA)


@dataclass(frozen=True)
class Entry:
    """A solver, with its flags and what gallery.toml expects of it."""

    name: str
    target: Target
    options: dict[str, Any]
    is_right: bool = False
    quick: str | None = None
    expected: tuple[str, int] | None = None
    """The clause and size of its first finding, if it is wrong."""


@dataclass(frozen=True)
class Mutant:
    name: str
    module: str
    source: str


def gallery(folder: str) -> Iterator[Entry]:
    for name, entry in tomllib.loads((EXAMPLES / "gallery.toml").read_text(encoding="utf-8"))[folder].items():
        file, options = str(EXAMPLES / folder / f"{name}.py"), entry.get("options", {})
        command = Command((sys.executable, file, *["{n}"] * (options.get("task") not in BOARD_MARKS)))
        target = command if entry.get("command") else Function(file, entry.get("call", "solve"))
        expected = entry.get("clause"), entry.get("n")
        yield Entry(name, target, options, folder == "right", entry.get("quick"), expected)


def mutants() -> list[Mutant]:
    """Those of `run.py ports`, each as plain source: a solver's process need not then import mutmut."""
    found = []
    with tempfile.TemporaryDirectory() as temporary, chdir(temporary):
        stage(TARGETS["ports"], Path(temporary))
        for file in sorted(Path(PACKAGE).glob("*.py")):
            module, mutations, *_ = create_mutations(str(file), file.read_text(encoding="utf-8"))
            for number, each in enumerate(mutations, 1):
                if each.contained_by_top_level_function:
                    mutated: Any = module.deep_replace(each.original_node, each.mutated_node)
                    found.append(Mutant(f"{file.stem} mutant {number}", file.stem, mutated.code))
    return found


def listed_boards(folder: Path, program: str) -> bytes | None:
    """What the port in a folder finds at the small sizes, with no help from the suite. None if it crashes or hangs."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (MUTANT_SECONDS, MUTANT_SECONDS))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))

    code = f"from {PACKAGE} import {program}\nfor n in {SMALL_SIZES}: print(sorted({program}.solutions(n)))"
    done = subprocess.run([sys.executable, "-B", "-c", code], cwd=folder, preexec_fn=limit, capture_output=True)
    return None if done.returncode else done.stdout


@cache
def unmutated_boards(program: str) -> bytes:
    return listed_boards((ROOT / STAGED[PACKAGE]).parent, program) or sys.exit(f"the port {program} does not run")


def rejections_of_mutant(mutant: Mutant) -> tuple[bool, ...] | None:
    """None if its boards are the port's own. Code that the ports share is run as part of the recursive one."""
    program = mutant.module.upper() if mutant.module.replace("_", "-") in PROGRAMS else "GO_RECURSIVE"
    # A solver's module is looked for in the working folder first.
    with tempfile.TemporaryDirectory() as temporary, chdir(temporary):
        package = shutil.copytree(ROOT / STAGED[PACKAGE], Path(temporary, PACKAGE))
        (package / f"{mutant.module}.py").write_text(mutant.source, encoding="utf-8")
        if listed_boards(package.parent, program) == unmutated_boards(program):
            return None
        target = Function(PACKAGE, f"{program}.solutions")
        return rejections(Entry(mutant.name, target, {"task": "all", "timeout": MUTANT_SECONDS}))


def rejections(entry: Entry) -> tuple[bool, ...]:
    """Whether each of the TESTS rejects the solver. `undecided` neither catches a wrong one nor accepts a right one."""
    fixed_size = entry.options.get("sizes")
    small = fresh_results(entry, [fixed_size] if isinstance(fixed_size, int) else SMALL_SIZES)
    eight = [result for result in small if result.case.n == 8] or fresh_results(entry, [8])
    task = Task(entry.options.get("task", Task.ALL))
    is_miscounted = not all(is_count_right(result, task) for result in small)
    has_wrong_set = any(finding.kind in SET_FAULTS for result in small for finding in result.findings)
    verdict = certify(entry.target, **entry.options).verdict
    if verdict is not (Verdict.CONFORMS if entry.is_right else Verdict.FAILS):
        print(f"{entry.name}: {verdict}", file=sys.stderr)
    is_rejected = verdict is not Verdict.CONFORMS if entry.is_right else verdict is Verdict.FAILS
    return not is_count_right(eight[0], task), is_miscounted, is_miscounted or has_wrong_set, is_rejected


def fresh_results(entry: Entry, sizes: Sequence[int]) -> list[Result]:
    """One answer for each size, each from a new process. The simple tests borrow the suite's reader."""
    options, target = parse_options(**entry.options), entry.target
    with open_workspace(run_inside=False) as workspace:
        solver = (
            FunctionSolver(target, workspace, None, options.count_calls)
            if isinstance(target, Function)
            else CommandSolver(target, workspace)
        )
        return Examiner(solver, options, is_patient=True, progress=lambda _message: None).probe(sizes)


def is_count_right(result: Result, task: Task) -> bool:
    """The count is the stated total, or else the number of boards. A crash, a hang or a refusal has none."""
    answer, expected = result.answer, expect(result.case, task, parse_options())
    if not answer or answer.refusal:
        return False
    count = answer.total if answer.total is not None else answer.listing.count if answer.listing else 0
    return count == (expected.classes if task is Task.FUNDAMENTAL else expected.solutions)


def print_table(pool: ProcessPoolExecutor) -> bool:
    every_mutant = mutants()
    wrong, right = (list(pool.map(rejections, gallery(folder))) for folder in ("wrong", "right"))
    differing = list(filter(None, pool.map(rejections_of_mutant, every_mutant)))
    print(f"| Solvers | How many | {' | '.join(TESTS)} |\n|---|{'---:|' * (len(TESTS) + 1)}")
    for title, rows in (
        ("Wrong solvers of the gallery, caught", wrong),
        ("Mutants of the ports that list other boards, caught", differing),
        ("Right solvers of the gallery, rejected", right),
    ):
        cells = (f"{sum(column)} ({sum(column) / len(rows):.0%})" for column in zip(*rows, strict=True))
        print(f"| {title} | {len(rows)} | {' | '.join(cells)} |")
    print(f"\n{len(every_mutant) - len(differing)} of {len(every_mutant)} mutants list the same boards as their port.")
    return all(row[-1] for row in wrong + differing) and not any(row[-1] for row in right)


def is_as_expected(entry: Entry, report: Report) -> bool:
    if entry.is_right:
        return report.verdict is Verdict.CONFORMS
    return report.verdict is Verdict.FAILS and (report.findings[0].clause, report.findings[0].n) == entry.expected


def seeds_missed(seeds: int, entry: Entry) -> list[int]:
    """Only in the task `one` does the seed choose sizes, so only there is the climb worth its time."""
    options = entry.options if entry.options.get("task") == Task.ONE else {"sizes": entry.quick} | entry.options
    return [seed for seed in range(seeds) if not is_as_expected(entry, certify(entry.target, seed=seed, **options))]


def print_seeds(pool: ProcessPoolExecutor, seeds: int) -> bool:
    is_steady = True
    for folder, outcome in (("wrong", "fail with the expected clause and size"), ("right", "conform")):
        entries = list(gallery(folder))
        missed = list(pool.map(partial(seeds_missed, seeds), entries))
        print(f"{missed.count([])} of {len(entries)} {folder} solvers {outcome} on all {seeds} seeds", flush=True)
        for entry, numbers in zip(entries, missed, strict=True):
            if numbers:
                print(f"  not {entry.name}, on the seeds {numbers}", flush=True)
        is_steady &= not any(missed)
    return is_steady


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, metavar="K", help="instead, certify the gallery with each of K seeds")
    seeds = parser.parse_args().seeds
    if seeds is not None and seeds < 1:
        parser.error("--seeds takes a whole number above 0")
    with ProcessPoolExecutor() as pool:
        return 0 if (print_seeds(pool, seeds) if seeds else print_table(pool)) else 1


if __name__ == "__main__":
    sys.exit(main())
