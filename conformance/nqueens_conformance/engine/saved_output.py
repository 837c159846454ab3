"""Judge an output that was saved, with the reader and the checks of a certification."""

import shlex
from dataclasses import replace
from typing import IO

from nqueens_conformance.engine.advice import other_jobs
from nqueens_conformance.engine.judge import judged
from nqueens_conformance.engine.options import Options, check_size
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.engine.write_up import usage_report, write_up
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import SavedAnswer, blocks_of, read_saved
from nqueens_conformance.tasks.task import Due
from nqueens_conformance.verdict.report import Report


def check_output(stream: IO[bytes], name: str, n: int | None, options: Options) -> Report:
    """With no `n`, the output gives it."""
    try:
        saved = _read(stream, n, options)
        results = _results(saved, options)
    except UsageError as error:
        return usage_report(name, options, error)

    def advise() -> str | None:
        fitting = (
            hint for hint, other in other_jobs(options, results) if not any(r.findings for r in _results(saved, other))
        )
        return next(fitting, None)

    task, notation = options.task_for(saved[0].only_counts), saved[0].notation
    command = shlex.join(["nqueens", "check", *options.as_flags(), *["--n", str(n)] * (n is not None), name])
    report = write_up(
        name, options, task, None, notation, Examination(results=results), advise, lambda _finding: command
    )
    return replace(report, explanation=tuple(line for each in saved for line in each.explanation))


def _read(stream: IO[bytes], n: int | None, options: Options) -> list[SavedAnswer]:
    task, reading = options.task_for(), options.for_reading()
    if task.boards or task.due is Due.SAFETY:
        raise UsageError(f"--task {task.name} needs a solver to hand boards to: use nqueens certify")
    check_size(n or 0, task)
    saved = read_saved(blocks_of(stream, reading.pattern), n, reading, options.explain)
    check_size(max(each.n for each in saved), task)
    return saved


def _results(saved: list[SavedAnswer], options: Options) -> list[Result]:
    task = options.task_for(saved[0].only_counts)
    return [judged(Case(each.n), each.answer, task, options) for each in saved]
