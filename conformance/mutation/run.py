"""Measure the suite's power with mutmut.

run.py ports     Mutate the ports. The conformance suite must kill every mutant not listed in equivalent.toml.
run.py verdict   Mutate the code that reaches a verdict. Its tests must kill 95%.
"""

import argparse
import configparser
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from contextlib import chdir
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from mutmut.mutation.diff_apply import get_diff_for_mutant

ROOT = Path(__file__).resolve().parents[2]
EQUIVALENT = Path(__file__).with_name("equivalent.toml")
VERDICT_THRESHOLD = 0.95
MEMORY_LIMIT = 2 << 30  # bytes for each process: a mutant may allocate without end
CAUGHT = ("killed", "timeout")
SURVIVED = ("survived", "no tests")

# mutmut names modules by their paths, so the packages go to the top. Tests keep their place beside spec/ and examples/.
STAGED = {
    "nqueens_reference": "reference/nqueens_reference",
    "nqueens_conformance": "conformance/nqueens_conformance",
    "nqueens_conformance/spec_text": "spec",  # where the wheel has it
    "conformance/tests": "conformance/tests",
    "conformance/examples": "conformance/examples",
    "spec": "spec",
}


@dataclass(frozen=True)
class Target:
    package: str
    mutated: tuple[str, ...]
    tests: str


TARGETS = {
    "ports": Target("nqueens_reference", ("*",), "conformance/tests/test_ports_conform.py"),
    "verdict": Target(
        "nqueens_conformance", ("notation/*", "checks/*", "truth/oracle.py"), "conformance/tests/verdict"
    ),
}


@dataclass(frozen=True)
class Change:
    """What identifies a mutant to a reader. Unlike its number, it outlives edits elsewhere in the function."""

    function: str
    line: str
    becomes: str

    def __str__(self) -> str:
        return f"{self.function}\n    - {self.line}\n    + {self.becomes}"


@dataclass(frozen=True)
class Survivor:
    name: str
    diff: str

    def change(self) -> Change:
        module, _, function = self.name.partition("__mutmut_")[0].rpartition(".")
        # mutmut writes a function as x_name, and a method as xǁClassǁname.
        readable = f"{module.partition('.')[2]}.{function[2:].replace('ǁ', '.')}"
        lines = self.diff.splitlines()[2:]
        removed, added = (" ".join(line[1:].strip() for line in lines if line.startswith(sign)) for sign in "-+")
        return Change(readable, removed, added)


def stage(target: Target, folder: Path) -> None:
    for copy, source in STAGED.items():
        if (ROOT / source).exists():
            shutil.copytree(ROOT / source, folder / copy, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / "mutants").mkdir()  # Python ignores an entry of PYTHONPATH that is missing when it starts
    settings = configparser.ConfigParser()
    settings["mutmut"] = {
        "source_paths": target.package,
        "only_mutate": "\n".join(f"{target.package}/{pattern}" for pattern in target.mutated),
        "also_copy": "\n".join({Path(copy).parts[0] for copy in STAGED} - {target.package}),
    }
    with (folder / "setup.cfg").open("w", encoding="utf-8") as file:
        settings.write(file)


def run_staged(arguments: list[str], cwd: Path, folder: Path) -> None:
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(folder / "mutants"), str(Path(__file__).parent)]),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "OPENBLAS_NUM_THREADS": "1",  # each thread's buffers count against the memory limit
    }
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env=environment,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        sys.exit(f"{done.stdout[-6000:]}\nthe mutation run failed with status {done.returncode}")


def hunt(target: Target, folder: Path, globs: list[str]) -> dict[str, str]:
    """Have mutmut write the mutants, and `hunt.py` try the tests on each. Returns each mutant's status."""
    run_staged(["-c", "import hunt; hunt.write_mutants()"], folder, folder)
    names = [
        name
        for path in sorted((folder / "mutants").rglob("*.py.meta"))
        for name in json.loads(path.read_bytes())["exit_code_by_key"]
        if any(fnmatch(name, glob) for glob in globs or ["*"])
    ]
    ledger = folder / "statuses.json"
    ledger.write_text(json.dumps(dict.fromkeys(names, "not checked")), encoding="utf-8")
    arguments = ["-m", "pytest", "-p", "hunt", "-p", "no:cacheprovider", "--tb=no", f"--ledger={ledger}", target.tests]
    run_staged(arguments, folder / "mutants", folder)
    statuses: dict[str, str] = json.loads(ledger.read_bytes())
    return statuses


def judge_ports(survivors: list[Survivor]) -> list[str]:
    entries = tomllib.loads(EQUIVALENT.read_text(encoding="utf-8")).get("mutant", [])
    listed = Counter(Change(entry["function"], entry["line"], entry["becomes"]) for entry in entries if entry["reason"])
    found = Counter(survivor.change() for survivor in survivors)
    print(f"{(found & listed).total()} of {found.total()} survivors are listed as equivalent")
    return [
        *(f"survives, and is not in {EQUIVALENT.name}: {change}" for change in (found - listed).elements()),
        *(f"is in {EQUIVALENT.name}, but does not survive: {change}" for change in (listed - found).elements()),
    ]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("globs", nargs="*", metavar="GLOB", help="with verdict, run only these mutants: '*.checks.*'")
    parser.add_argument("--survivors", type=Path, metavar="FILE", help="write the survivors' diffs here")
    arguments = parser.parse_intermixed_args()
    if arguments.globs and arguments.target == "ports":
        parser.error("ports runs whole, or it could not tell which entries are stale")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    target = TARGETS[arguments.target]
    print(f"Mutating {target.package}, against {target.tests}", flush=True)
    with tempfile.TemporaryDirectory() as temporary, chdir(temporary):
        folder = Path(temporary)
        stage(target, folder)
        statuses = hunt(target, folder, arguments.globs)
        survivors = [Survivor(name, get_diff_for_mutant(name)) for name in statuses if statuses[name] in SURVIVED]
    if arguments.survivors:
        arguments.survivors.write_text(
            "".join(f"# {each.name}\n{each.diff}\n\n" for each in survivors), encoding="utf-8"
        )

    figures = Counter(statuses.values())
    score = sum(figures[status] for status in CAUGHT) / len(statuses)
    tally = ", ".join(f"{count} {status}" for status, count in figures.most_common())
    print(f"{len(statuses)} mutants: {tally}; {score:.1%} caught")
    faults = [
        f"has no result ({status}): {name}" for name, status in statuses.items() if status not in CAUGHT + SURVIVED
    ]
    if arguments.target == "ports":
        faults += judge_ports(survivors)
    elif score < VERDICT_THRESHOLD:
        faults.append(f"below the threshold of {VERDICT_THRESHOLD:.0%}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
