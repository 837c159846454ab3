"""What a comparison found, as plain data. `showing.py` renders it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from nqueens_conformance.verdict.report import Drawing


class Outcome(IntEnum):
    """The value is the exit status, as for diff(1)."""

    SAME = 0
    DIFFERENT = 1
    UNDECIDED = 2


class Topic(StrEnum):
    SIZE = "size"
    MALFORMED = "malformed"
    MISSING = "missing"
    EXTRA = "extra"
    REPEATED = "repeated"
    ORDER = "order"
    TOTAL = "total"
    CLASSES = "classes"
    CALLS = "calls"
    STEP = "step"
    BYTES = "bytes"
    DOUBT = "doubt"
    """Something that could not be compared. Every other topic is a certain difference."""


@dataclass(frozen=True)
class Boards:
    drawings: tuple[Drawing, ...]


@dataclass(frozen=True)
class Quotation:
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    """A line of a trace. One that is no step keeps its text as `call`."""

    call: str
    arrays: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Fork:
    """Where two traces part. A side whose trace has ended is None."""

    number: int
    before: tuple[tuple[int, str], ...]
    """The steps that lead there, with their numbers."""
    expected: Step | None
    actual: Step | None


@dataclass(frozen=True)
class RawLines:
    """One line of each side, with its line end. It is empty past the end of the file."""

    expected: bytes
    actual: bytes


@dataclass(frozen=True)
class Observation:
    """A difference or a doubt. Any of its text may come from a solver, so it must be escaped when shown."""

    topic: Topic
    message: str
    evidence: Boards | Quotation | Fork | RawLines | None = None
    hint: str | None = None


@dataclass(frozen=True)
class Findings:
    expected: str
    actual: str
    """What each side was read as."""
    observations: tuple[Observation, ...] = ()
    """Differences come before doubts."""
    notes: tuple[str, ...] = ()


def outcome_of(findings: Findings) -> Outcome:
    topics = {observation.topic for observation in findings.observations}
    return Outcome.DIFFERENT if topics - {Topic.DOUBT} else Outcome.UNDECIDED if topics else Outcome.SAME
