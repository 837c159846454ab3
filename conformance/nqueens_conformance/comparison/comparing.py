"""The one path from two sources to a Comparison. The command and Python both call it."""

from dataclasses import dataclass
from typing import NoReturn

import click

from nqueens_conformance.comparison.answers import compare_answers
from nqueens_conformance.comparison.exact import compare_bytes
from nqueens_conformance.comparison.findings import Findings, Observation, Outcome, outcome_of
from nqueens_conformance.comparison.reading import read_both, text_of
from nqueens_conformance.comparison.showing import render
from nqueens_conformance.comparison.sources import STDIN, Source, SourceLike, open_source
from nqueens_conformance.comparison.traces import compare_traces, is_trace
from nqueens_conformance.engine.options import Options, check_size, parse_options
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import parse_pin
from nqueens_conformance.reports.wording import visible


@dataclass(frozen=True, repr=False)
class Comparison:
    """In a test, write `assert comparison.is_same, str(comparison)`."""

    outcome: Outcome
    observations: tuple[Observation, ...]
    coloured: str
    """What the command prints. `str()` gives it without the colour."""

    @property
    def is_same(self) -> bool:
        return self.outcome is Outcome.SAME

    def __str__(self) -> str:
        return click.unstyle(self.coloured)

    def __repr__(self) -> str:
        return f"<{': '.join([self.outcome.name, *(visible(each.message) for each in self.observations[:1])])}>"

    def __bool__(self) -> NoReturn:
        raise TypeError("`assert diff(...)` could mean either same or different: test `.is_same`")


def diff(
    expected: SourceLike,
    actual: SourceLike,
    *,
    exact: bool = False,
    ignore_order: bool = False,
    n: int | None = None,
    task: str | None = None,
    notation: str | None = None,
    pattern: str | None = None,
    none: str | None = None,
    validation_calls: bool = False,
) -> Comparison:
    """Compare two outputs or two traces, as `nqueens diff` does.

    A side is a path, a golden's name, or the output itself as bytes.
    Raises UsageError for a bad option, a side that cannot be opened, or a trace against anything else.
    """
    options = parse_options(task=task, notation=notation, pattern=pattern, none=none, validation_calls=validation_calls)
    parse_pin(notation)
    if n is not None and n < 0:
        raise UsageError(f"there is no board of size {n}")
    check_size(n or 0, options.task_for())
    if exact and (ignore_order or n is not None or options != Options()):
        raise UsageError("--exact compares bytes, and takes no other option")
    if expected == actual == STDIN:
        raise UsageError("only one side can be standard input")
    with open_source(expected) as first, open_source(actual) as second:
        if exact:
            findings = compare_bytes(first.stream, second.stream)
        else:
            findings = _compare_meanings(first, second, n, options, ignore_order)
    return Comparison(outcome_of(findings), findings.observations, render(findings, first.name, second.name))


def _compare_meanings(first: Source, second: Source, n: int | None, options: Options, ignore_order: bool) -> Findings:
    expected, actual = texts = text_of(first, options), text_of(second, options)
    # One golden trace is empty, since its program panics at once.
    traces = [
        text
        for source, text in zip((first, second), texts, strict=True)
        if is_trace(text.head) or (source.is_golden and not text.head)
    ]
    if not traces:
        return compare_answers(*read_both(expected, actual, n), options.task_for().due, ignore_order)
    for text in texts:
        if text not in traces and text.head.strip():
            raise UsageError(
                f"{traces[0].name} is a trace, but {text.name} is not; `nqueens spec port-trace` gives the format"
            )
    return compare_traces(expected.blocks, actual.blocks)
