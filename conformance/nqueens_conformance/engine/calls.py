"""A sequence of calls, and its text as `--replay` takes it: `4,8@1,5,resume`, or boards such as `.*/..`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_conformance.engine.options import check_size
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.tasks.task import Task


@dataclass(frozen=True)
class Call:
    case: Case | None
    """None finishes the oldest generator that was left half-read."""
    pause_after: int | None = None
    """Leave a generator half-read after so many items."""

    def __str__(self) -> str:
        if not self.case:
            return "resume"
        given = "/".join(self.case.rows) if self.case.rows else str(self.case.n)
        return given if self.pause_after is None else f"{given}@{self.pause_after}"


RESUME = Call(None)


def spell_calls(calls: Sequence[Call]) -> str:
    return ",".join(map(str, calls))


def parse_calls(text: str, task: Task) -> tuple[Call, ...]:
    calls = tuple(_parse(word.strip(), task) for word in text.split(","))
    if calls[0] == RESUME:
        raise UsageError(f"--replay cannot start with {RESUME}")
    return calls


def _parse(word: str, task: Task) -> Call:
    if word == str(RESUME):
        return RESUME
    mark = task.boards and task.boards.mark
    match = re.fullmatch(rf"({f'[./{mark}]+' if mark else '[0-9]{1,7}'})(?:@([0-9]{{1,7}}))?", word)
    rows = tuple(match[1].split("/")) if match and mark else None
    if not match or (rows and any(len(row) != len(rows) for row in rows)):
        example = f"a square board such as .{mark}/.." if mark else "sizes such as 4,8@1,5,resume"
        raise UsageError(f"cannot read {word[:80]!r} in --replay: with --task {task.name} it takes {example}")
    case = Case(len(rows), rows) if rows else Case(int(match[1]))
    check_size(case.n, task)
    return Call(case, int(match[2]) if match[2] else None)
