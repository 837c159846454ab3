"""Judge an output that was saved, with the reader and the checks of a certification."""

import shlex
from typing import IO

from nqueens_conformance.checks.expected import expect
from nqueens_conformance.checks.judging import judge
from nqueens_conformance.errors import UsageError
from nqueens_conformance.exploration.results import Examination, Result
from nqueens_conformance.notation.brief import brief_of, task_of
from nqueens_conformance.notation.reader import read_saved
from nqueens_conformance.notation.template import parse_pin
from nqueens_conformance.notation.text import blocks_of
from nqueens_conformance.options import Options, as_flags, check_size, compiled_pattern
from nqueens_conformance.problem import BOARD_MARKS, Case
from nqueens_conformance.report import Report
from nqueens_conformance.verdict import usage_report, write_up


def check_output(stream: IO[bytes], name: str, n: int | None, options: Options) -> Report:
    """Judge saved output. With no `n`, the boards give it."""
    brief = brief_of(options)
    try:
        if options.task in BOARD_MARKS:
            raise UsageError(f"--task {options.task} needs a solver to hand boards to: use nqueens certify")
        check_size(n or 0, options.task)
        blocks = blocks_of(stream, compiled_pattern(options))
        size, interpreter, answer = read_saved(blocks, n, brief, parse_pin(options.notation))
        check_size(size, options.task)
        case, task = Case(size), task_of(brief, interpreter.counts)
        judgement = judge(case, answer, expect(case, task, options))
    except UsageError as error:
        return usage_report(name, options, error)
    examination = Examination([Result(case, answer, judgement.findings, judgement.tested, 0.0)])
    command = shlex.join(["nqueens", "check", *as_flags(options), *["--n", str(n)] * (n is not None), name])
    return write_up(name, options, task, None, interpreter.notation, examination, lambda _finding: command)
