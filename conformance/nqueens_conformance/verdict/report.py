"""The outcome of a certification, as plain data. `reports/` renders it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn

from nqueens_conformance.problem import Square


class Verdict(StrEnum):
    CONFORMS = "conforms"
    FAILS = "fails"
    UNDECIDED = "undecided"


EXIT_CODES = {Verdict.CONFORMS: 0, Verdict.FAILS: 1, Verdict.UNDECIDED: 2}


class Kind(StrEnum):
    """What happened. The last two are doubts of ours; the others are faults of the solver."""

    MALFORMED = "malformed-board"
    INVALID = "invalid-board"
    REPEATED = "repeated-solution"
    MISSING = "missing-solution"
    EXTRA = "extra-solution"
    WRONG_TOTAL = "wrong-total"
    WRONG_ORDER = "wrong-order"
    WRONG_CALLS = "wrong-call-count"
    WRONG_SAFETY = "wrong-safety"
    ASYMMETRIC = "asymmetric"
    STATEFUL = "depends-on-history"
    MUTATED = "answer-changed"
    VARIES = "varies-between-runs"
    NOT_BUILT = "does-not-build"
    OUT_OF_BOUNDS = "out-of-bounds"
    CRASHED = "crashed"
    EXITED = "exited-early"
    TIMEOUT = "timeout"
    WAITING = "waits-for-input"
    FLOOD = "output-limit"
    MEMORY = "memory-limit"
    REFUSED = "refused"
    UNREADABLE = "unreadable"
    USAGE = "usage"


@dataclass(frozen=True)
class Drawing:
    """A board to show, of at most 32 rows. `marked` holds the queens at fault: two that attack, or one misplaced."""

    n: int
    caption: str
    queens: tuple[Square, ...]
    marked: tuple[Square, ...] = ()
    blocked: tuple[Square, ...] = ()


@dataclass(frozen=True)
class Finding:
    """One fault or doubt. Any of its text may come from the solver, so a report must escape it."""

    clause: str
    kind: Kind
    n: int | None
    message: str
    drawing: Drawing | None = None
    excerpt: tuple[str, ...] = ()
    """The lines in question, or the tail of stderr."""
    input: str | None = None
    """The generated board or sequence of calls, as `--replay` takes it."""
    likely_cause: str | None = None
    hint: str | None = None
    reproduce: str | None = None
    pattern: str | None = None
    """What all the wrong, missing or repeated boards share."""

    @property
    def is_doubt(self) -> bool:
        """Whether it says that we could not judge, and not that the solver is at fault."""
        return self.kind in (Kind.UNREADABLE, Kind.USAGE)


class Status(StrEnum):
    HELD = "held"
    BROKEN = "broken"
    UNDECIDED = "undecided"
    UNTESTED = "untested"


@dataclass(frozen=True)
class ClauseResult:
    clause: str
    status: Status


@dataclass(frozen=True)
class Timing:
    n: int
    seconds: float


@dataclass(frozen=True)
class Report:
    solver: str
    verdict: Verdict
    task: str
    spec_version: str
    seed: int
    sizes: tuple[int, ...] = ()
    skipped_sizes: tuple[int, ...] = ()
    notation: str | None = None
    findings: tuple[Finding, ...] = ()
    """Smallest n first."""
    clauses: tuple[ClauseResult, ...] = ()
    not_tested: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    timings: tuple[Timing, ...] = ()
    called: str | None = None
    """How the solver was built and called."""
    built_in_size: int | None = None
    """Set if the program takes no n, so that the verdict holds at this size only."""
    checked: tuple[str, ...] = ()
    """What was tested, in words. `not_tested` is its counterpart."""
    confinement: str | None = None
    """What the solver was kept from, if it was confined."""
    explanation: tuple[str, ...] = ()
    """The lines that `--explain` asks for."""

    def __bool__(self) -> NoReturn:
        raise TypeError('a Report has no truth value: test `report.verdict == "conforms"`')


def leading_finding(report: Report) -> Finding | None:
    """The finding that explains the verdict: the smallest fault, or else the smallest doubt."""
    return min(report.findings, key=lambda finding: finding.is_doubt, default=None)
