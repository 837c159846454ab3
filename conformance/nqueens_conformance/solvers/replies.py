"""What exploration may ask of a solver, and what it gets back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import IO, Protocol

from nqueens_conformance.problem import Case
from nqueens_conformance.verdict.report import Kind

SCRATCH_VARIABLE = "NQUEENS_SCRATCH"
"""Set for every solver, so that even a process that has left its family can be found and ended."""


@dataclass(frozen=True)
class Limits:
    seconds: float
    memory_bytes: int
    output_bytes: int
    is_patient: bool = False
    """Time spent waiting for a processor is not counted."""


@dataclass(frozen=True)
class Fault:
    kind: Kind
    message: str
    stderr: bytes = b""
    status: int | None = None


@dataclass(frozen=True)
class Step:
    """One call in a sequence."""

    case: Case | None
    """None resumes the oldest generator that was left half-read."""
    pause_after: int | None = None
    """Leave a generator half-read after so many items."""


@dataclass(frozen=True)
class Returned:
    """What a function gave back, in the JSON form that `protocol.py` describes."""

    value: object
    attributes: dict[str, object] | None = None
    """For a method that returned no answer, or a class: what its instance holds afterwards."""


@dataclass(frozen=True)
class Reply:
    case: Case
    printed: IO[bytes]
    returned: Returned | None = None
    """None for a command."""
    seconds: float = 0.0
    calls: int | None = None
    fault: Fault | None = None
    has_changed: bool = False
    """The returned value was different by the end of the sequence."""


class Solver(Protocol):
    def run(self, steps: Sequence[Step], limits: Callable[[Case], Limits]) -> list[Reply]:
        """Take the steps from a fresh start, up to the first fault. A callable takes them all in one process."""
