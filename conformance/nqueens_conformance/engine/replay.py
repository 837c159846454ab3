"""Write a sequence of calls as the text that `--replay` takes, and read it back."""

import re
from collections.abc import Sequence

from nqueens_conformance.engine.options import check_size
from nqueens_conformance.problem import BOARD_MARKS, Case, Task
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.replies import Step

RESUME = "resume"


def spell_steps(steps: Sequence[Step]) -> str:
    return ",".join(map(_spell, steps))


def parse_steps(text: str, task: Task) -> tuple[Step, ...]:
    steps = tuple(_parse(word.strip(), task) for word in text.split(","))
    if not steps[0].case:
        raise UsageError(f"--replay cannot start with {RESUME}")
    return steps


def _spell(step: Step) -> str:
    if not step.case:
        return RESUME
    given = "/".join(step.case.rows) if step.case.rows else str(step.case.n)
    return given if step.pause_after is None else f"{given}@{step.pause_after}"


def _parse(word: str, task: Task) -> Step:
    if word == RESUME:
        return Step(None)
    mark = BOARD_MARKS.get(task)
    match = re.fullmatch(rf"({f'[./{mark}]+' if mark else '[0-9]{1,7}'})(?:@([0-9]{{1,7}}))?", word)
    rows = tuple(match[1].split("/")) if match and mark else None
    if not match or (rows and any(len(row) != len(rows) for row in rows)):
        example = f"a square board such as .{mark}/.." if mark else "sizes such as 4,8@1,5,resume"
        raise UsageError(f"cannot read {word[:80]!r} in --replay: with --task {task} it takes {example}")
    case = Case(len(rows), rows) if rows else Case(int(match[1]))
    check_size(case.n, task)
    return Step(case, int(match[2]) if match[2] else None)
