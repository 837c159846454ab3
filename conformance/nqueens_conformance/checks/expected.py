"""What is due for one case."""

from dataclasses import dataclass

from nqueens_conformance.engine.options import Options
from nqueens_conformance.problem import Case, Task, allowed_columns
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.truth import goldens, oracle


@dataclass(frozen=True)
class Expected:
    task: Task
    solutions: int
    """In `one`, only whether it is 0 matters."""
    classes: int | None = None
    first: int | None = None
    in_order: bool = False
    calls: int | None = None
    seed: int = 0


def expect(case: Case, task: Task, options: Options) -> Expected:
    is_open = not "".join(case.rows or ()).strip(".")
    if task is Task.ONE:
        return Expected(task, int(case.n not in (2, 3)))
    solutions = goldens.solution_count(case.n) if is_open else oracle.count(allowed_columns(case))
    assert solutions is not None, "options keep n within the published counts"
    calls = None
    if options.validation_calls or options.count_calls:
        calls = goldens.validation_calls(case.n, options.like or "java")
        if calls is None:
            raise UsageError(f"validation calls are known up to n=16, not at n={case.n}")
    classes = goldens.fundamental_count(case.n) if is_open else None
    return Expected(task, solutions, classes, options.first, options.order == "lex", calls, options.seed)
