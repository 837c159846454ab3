"""The alternative to grading: build each program in a folder and run it at n = 1..8, two at a time, checking nothing."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# How to build each kind of file, and how to run it.
RECIPES = {
    ".py": (None, "python {file}"),
    ".js": (None, "node {file}"),
    ".c": ("cc -O2 -o {out}/a {file}", "{out}/a"),
    ".cpp": ("c++ -O2 -o {out}/a {file}", "{out}/a"),
    ".go": ("go build -o {out}/a {file}", "{out}/a"),
    ".rs": ("rustc -O --crate-name a -o {out}/a {file}", "{out}/a"),
    ".java": ("javac -d {out} {file}", "java -cp {out} Queens"),
}


def run(file: Path) -> None:
    build, start = RECIPES[file.suffix]
    with tempfile.TemporaryDirectory() as out:
        for command in [*filter(None, [build]), *(f"{start} {n}" for n in range(1, 9))]:
            subprocess.run(
                [word.format(file=file, out=out) for word in command.split()], check=True, capture_output=True
            )


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run, sorted(Path(sys.argv[1]).iterdir())))
