"""Judge an output that was saved, with the reader and the checks of a certification."""

import shlex
from typing import IO

from nqueens_conformance.checks.expected import expect
from nqueens_conformance.checks.judging import judge
from nqueens_conformance.engine.options import Options, as_flags, check_size, compiled_pattern
from nqueens_conformance.engine.reading_options import reading_options, task_of
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.engine.write_up import usage_report, write_up
from nqueens_conformance.problem import BOARD_MARKS, Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import blocks_of, read_saved
from nqueens_conformance.verdict.report import Report


def check_output(stream: IO[bytes], name: str, n: int | None, options: Options) -> Report:
    """Judge saved output. With no `n`, the boards give it."""
    brief = reading_options(options)
    try:
        if options.task in BOARD_MARKS:
            raise UsageError(f"--task {options.task} needs a solver to hand boards to: use nqueens certify")
        check_size(n or 0, options.task)
        blocks = blocks_of(stream, compiled_pattern(options))
        saved = read_saved(blocks, n, brief)
        task, results = task_of(options, saved[0].only_counts), []
        for each in saved:
            check_size(each.n, options.task)
            judgement = judge(Case(each.n), each.answer, expect(Case(each.n), task, options))
            results.append(Result(Case(each.n), each.answer, judgement.findings, judgement.tested, 0.0))
    except UsageError as error:
        return usage_report(name, options, error)
    examination = Examination(results)
    command = shlex.join(["nqueens", "check", *as_flags(options), *["--n", str(n)] * (n is not None), name])
    return write_up(name, options, task, None, saved[0].notation, examination, lambda _finding: command)
