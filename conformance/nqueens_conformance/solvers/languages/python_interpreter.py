"""The interpreter that a Python solver runs on: ours, or the one that --python names."""

import os
import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import process
from nqueens_conformance.solvers.building import BUILD_LIMITS
from nqueens_conformance.solvers.workspace import Workspace

WORKERS = Path(__file__).resolve().with_name("python_worker")
OLDEST = (3, 9)

_DESCRIBE = f"import sys; assert sys.version_info >= {OLDEST}; print(sys.prefix); print(sys.base_prefix)"
_COMPILE = "import sys; compile(open(sys.argv[1], 'rb').read(), '', 'exec')"


@dataclass(frozen=True)
class Interpreter:
    path: str
    workspace: Workspace

    def worker(self, name: str, *arguments: str) -> tuple[str, ...]:
        """The command that starts a module of `python_worker/`."""
        return self.path, str(WORKERS / "__main__.py"), name, *arguments

    def compiles(self, file: Path) -> bool | None:
        """Whether it accepts the file's syntax. None if it is our own, which `ast` speaks for."""
        return None if self.path == sys.executable else self.run(_COMPILE, str(file)) is not None

    def run(self, code: str, *arguments: str) -> list[str] | None:
        """The lines that our code prints, or None if it fails."""
        printed = BytesIO()
        outcome = process.run(self.workspace.launch([self.path, "-c", code, *arguments]), BUILD_LIMITS, printed)
        return os.fsdecode(printed.getvalue()).splitlines() if outcome.status == 0 else None


def open_interpreter(named: str | None, workspace: Workspace) -> Interpreter:
    """Check it, and let a confined solver read it and our workers. Raises UsageError if it is too old."""
    path = sys.executable if not named else os.path.abspath(named) if os.sep in named else named
    interpreter = Interpreter(path, workspace)
    prefixes = [sys.prefix, sys.base_prefix] if path == sys.executable else interpreter.run(_DESCRIBE)
    if not prefixes:
        raise UsageError(f"--python must name Python {OLDEST[0]}.{OLDEST[1]} or later, and {named} is not that")
    workspace.readable.update([WORKERS.parent, *map(Path, prefixes[-2:])])
    return interpreter
