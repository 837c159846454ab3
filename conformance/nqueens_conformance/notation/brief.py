"""What the user has said that an answer holds."""

from dataclasses import dataclass

from nqueens_conformance.options import Options
from nqueens_conformance.problem import Task


@dataclass(frozen=True)
class Brief:
    task: Task | None
    lists_all: bool
    """False where the boards listed need not be as many as the total."""
    states_calls: bool


def brief_of(options: Options) -> Brief:
    task = options.task or (Task.ALL if options.order or options.first else None)
    return Brief(task, not options.first and task is not Task.COUNT, options.validation_calls)


def task_of(brief: Brief, only_counts: bool) -> Task:
    return brief.task or (Task.COUNT if only_counts else Task.ALL)
