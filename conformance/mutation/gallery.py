"""Read gallery.toml, for the tests and for the measure of the suite's power."""

import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nqueens_conformance import Finding
from nqueens_conformance.tasks import TASKS

FOLDER = Path(__file__).resolve().parents[1] / "examples"


@dataclass(frozen=True)
class Entry:
    """One solver, and what is expected of it. gallery.toml explains the fields after `file`."""

    file: Path
    call: str = "solve"
    command: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)
    quick: str | int = "1..8"
    clause: str | None = None
    at_once: str | None = None
    also: str | None = None
    n: int | None = None
    cause: str | None = None
    pattern: str | None = None

    @property
    def task(self) -> str:
        return str(self.options.get("task", "all"))

    @property
    def solver(self) -> str | list[str]:
        """What `certify` takes."""
        if self.command:
            return [sys.executable, str(self.file), *["{n}"] * (not TASKS[self.task].boards)]
        return f"{self.file}:{self.call}" if self.file.suffix == ".py" else str(self.file)

    def expects(self, finding: Finding) -> bool:
        """Whether a report may start with this finding."""
        return finding.clause in (self.clause, self.at_once) and finding.n == self.n


def entries(folder: str) -> dict[str, Entry]:
    """The solvers in `wrong` or `right`, by name."""
    table = tomllib.loads((FOLDER / "gallery.toml").read_text(encoding="utf-8"))[folder]
    return {name: Entry(next((FOLDER / folder).glob(f"{name}.*")), **fields) for name, fields in table.items()}
