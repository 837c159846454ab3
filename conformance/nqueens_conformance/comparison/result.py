"""What a comparison found, and its text in the form of a report."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NoReturn

import click

from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.evidence import evidence_lines
from nqueens_conformance.reports.terminal import COLOURS, entry_lines, joined, remark_line
from nqueens_conformance.verdict.report import EXIT_CODES, Drawing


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
class Observation:
    """A difference or a doubt. Any of its text may come from a solver, so it must be escaped when shown."""

    topic: Topic
    message: str
    drawings: tuple[Drawing, ...] = ()
    excerpt: tuple[str, ...] = ()
    table: tuple[str, ...] = ()
    """Lines that set the two sides against each other."""
    hint: str | None = None


@dataclass(frozen=True, repr=False)
class Comparison:
    """In a test, write `assert comparison.is_same, str(comparison)`."""

    expected: str
    actual: str
    """What each side is, and what it was read as."""
    observations: tuple[Observation, ...] = ()
    """Differences come before doubts."""
    notes: tuple[str, ...] = ()

    @property
    def outcome(self) -> Outcome:
        topics = {observation.topic for observation in self.observations}
        return Outcome.DIFFERENT if topics - {Topic.DOUBT} else Outcome.UNDECIDED if topics else Outcome.SAME

    @property
    def is_same(self) -> bool:
        return self.outcome is Outcome.SAME

    @property
    def coloured(self) -> str:
        """What the command prints. The first difference has its evidence, as has every doubt."""
        colour = next(COLOURS[verdict] for verdict, status in EXIT_CODES.items() if status == self.outcome)
        outcome = click.style(self.outcome.name, fg=colour, bold=True)
        heading = [outcome, f"expected  {visible(self.expected)}", f"actual    {visible(self.actual)}"]
        entries = [
            entry_lines(each.topic, each.message, _details(each, index == 0 or each.topic is Topic.DOUBT))
            for index, each in enumerate(self.observations)
        ]
        return joined([heading, *entries, [remark_line("note", note) for note in self.notes]])

    def __str__(self) -> str:
        return click.unstyle(self.coloured)

    def __repr__(self) -> str:
        return f"<{': '.join([self.outcome.name, *(visible(each.message) for each in self.observations[:1])])}>"

    def __bool__(self) -> NoReturn:
        raise TypeError("`assert diff(...)` could mean either same or different: test `.is_same`")


def _details(observation: Observation, has_evidence: bool) -> list[str]:
    hint = [("hint", observation.hint)] if observation.hint else []
    if not has_evidence:
        return evidence_lines((), (), hint)
    return evidence_lines(observation.drawings, observation.excerpt, hint, observation.table)
