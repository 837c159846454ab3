"""Measure the suite's power with `mutmut run`, on a copy of the project.

run.py ports                Mutate the ports. The conformance suite must catch every mutant.
run.py verdict [MODULE...]  Mutate the code that reaches a verdict, or only these modules or packages of it, such as
                            checks.order. The tests of each one's layer must catch 95%.
"""

import argparse
import configparser
import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from staging import CONSTANT_PREFIX, COPIES, expose, stage

PORTS, SUITE = "nqueens_reference", "nqueens_conformance"
PORT_TESTS = "conformance/tests/truth/test_ports_conform.py"
VERDICT_MODULES = ("reading", "checks", "truth.oracle")
THRESHOLDS = {"ports": 1.0, "verdict": 0.95}
MEMORY_LIMIT = 2 << 30
"""Bytes for each process, since a mutant may allocate without end."""


@dataclass(frozen=True)
class Mutmut:
    """mutmut's command, in a staged folder. The paths are relative to that folder."""

    folder: Path
    files: Sequence[Path]
    tests: Sequence[str]

    def run(self, children: int, *names: str, is_imported_afresh: bool = False) -> None:
        """Try the named mutants, or else all that have no result yet."""
        package = self.files[0].parts[0]
        settings = configparser.ConfigParser()
        settings["mutmut"] = {
            "source_paths": package,
            "only_mutate": "\n".join(map(str, self.files)),
            "also_copy": "\n".join(sorted({Path(copy).parts[0] for copy in COPIES} - {package})),
            "pytest_add_cli_args_test_selection": "\n".join(self.tests),
            "process_isolation": "forkserver",  # A plain fork trips a health check of Hypothesis.
            "forkserver_warmup": "none" if is_imported_afresh else "collect",
            "timeout_constant": "5.0",
            "timeout_multiplier": "4.0",
        }
        with (self.folder / "setup.cfg").open("w", encoding="utf-8") as file:
            settings.write(file)
        self.command("run", f"--max-children={children}", *names)

    def statuses(self) -> dict[str, str]:
        lines = self.command("results", "--all=true").splitlines()
        return {name: status for name, _, status in (line.strip().partition(": ") for line in lines) if status}

    def command(self, *arguments: str) -> str:
        environment = os.environ | {
            "PYTHONPATH": str(self.folder / "mutants"),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "OPENBLAS_NUM_THREADS": "1",  # Each thread's buffers count against the memory limit.
        }
        done = subprocess.run(
            [Path(sys.executable).with_name("mutmut"), *arguments],
            cwd=self.folder,
            env=environment,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT)),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode:
            sys.exit(f"{done.stdout[-6000:]}\nmutmut {arguments[0]} failed with status {done.returncode}")
        return done.stdout


def mutate_ports(folder: Path, children: int) -> Mutmut:
    mutmut = Mutmut(folder, files_of(folder, PORTS), [PORT_TESTS])
    mutmut.run(children)
    return mutmut


def mutate_verdict(folder: Path, children: int, modules: Sequence[str]) -> Mutmut:
    files = sorted({file for module in modules for file in files_of(folder, f"{SUITE}.{module}")})
    sources = {folder / file: expose((folder / file).read_text(encoding="utf-8")) for file in files}
    for path, source in sources.items():
        path.write_text(source, encoding="utf-8")
    mutmut = Mutmut(folder, files, sorted({f"conformance/tests/{module.partition('.')[0]}" for module in modules}))
    # A constant is computed at import, so its mutants cannot share one import as the others do.
    if any(f"def {CONSTANT_PREFIX}" in source for source in sources.values()):
        mutmut.run(children, f"*_{CONSTANT_PREFIX}*", is_imported_afresh=True)
    mutmut.run(children)
    return mutmut


def files_of(folder: Path, module: str) -> list[Path]:
    """The file of a module, or the files of a package."""
    path = folder.joinpath(*module.split("."))
    files = [file.relative_to(folder) for file in (path.with_suffix(".py"), *path.rglob("*.py")) if file.is_file()]
    return sorted(files) or sys.exit(f"there is no module {module}")


def is_caught(name: str, status: str) -> bool:
    """A constant's mutant may break the import, so that no test can start. mutmut calls that suspicious."""
    return status in ("killed", "timeout") or (status == "suspicious" and f"_{CONSTANT_PREFIX}" in name)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=THRESHOLDS)
    parser.add_argument("modules", nargs="*", metavar="MODULE")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="K", help="try so many mutants at once")
    parser.add_argument("--survivors", type=Path, metavar="FILE", help="write the survivors' diffs here")
    arguments = parser.parse_intermixed_args()
    if arguments.jobs < 1:
        parser.error("--jobs takes a whole number above 0")
    if arguments.modules and arguments.target == "ports":
        parser.error("only verdict takes modules")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as temporary:
        stage(folder := Path(temporary))
        if arguments.target == "ports":
            mutmut = mutate_ports(folder, arguments.jobs)
        else:
            mutmut = mutate_verdict(folder, arguments.jobs, arguments.modules or VERDICT_MODULES)
        statuses = mutmut.statuses()
        survivors = [name for name, status in statuses.items() if not is_caught(name, status)]
        if arguments.survivors:
            arguments.survivors.write_text("".join(mutmut.command("show", name) for name in survivors), "utf-8")
    for name, status in statuses.items():
        if status != "killed":
            print(f"{status}: {name}")
    score, threshold = 1 - len(survivors) / len(statuses), THRESHOLDS[arguments.target]
    tally = ", ".join(f"{count} {status}" for status, count in Counter(statuses.values()).most_common())
    print(f"{len(statuses)} mutants: {tally}; {score:.1%} caught, and {threshold:.0%} must be")
    return 0 if score >= threshold else 1


if __name__ == "__main__":
    sys.exit(main())
