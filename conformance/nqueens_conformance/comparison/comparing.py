"""The one path from two sources to a Comparison. The command and Python both call it."""

from dataclasses import replace

from nqueens_conformance.comparison.answers import compare_outputs
from nqueens_conformance.comparison.exact import compare_bytes
from nqueens_conformance.comparison.reading import read_both, text_of
from nqueens_conformance.comparison.result import Comparison
from nqueens_conformance.comparison.traces import compare_traces
from nqueens_conformance.engine.options import Options, check_size, parse_options
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.traces.lines import FORMAT_HINT, is_trace
from nqueens_conformance.traces.sources import Source, SourceLike, check_one_stdin, open_source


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
    if n is not None and n < 0:
        raise UsageError(f"there is no board of size {n}")
    check_size(n or 0, options.task_for())
    if exact and (ignore_order or n is not None or options != Options()):
        raise UsageError("--exact compares bytes, and takes no other option")
    check_one_stdin([expected, actual])
    with open_source(expected) as first, open_source(actual) as second:
        if exact:
            found = compare_bytes(first.stream, second.stream)
        else:
            found = _compare_meanings(first, second, n, options, ignore_order)
    return replace(found, expected=f"{first.name} ({found.expected})", actual=f"{second.name} ({found.actual})")


def _compare_meanings(first: Source, second: Source, n: int | None, options: Options, ignore_order: bool) -> Comparison:
    expected, actual = texts = [text_of(source, options.for_reading()) for source in (first, second)]
    # One golden trace is empty, since its program panics at once.
    traces = [
        text
        for source, text in zip((first, second), texts, strict=True)
        if is_trace(text.head) or (source.is_golden and not text.head)
    ]
    if not traces:
        return compare_outputs(*read_both(expected, actual, n), options.task_for().due, ignore_order)
    for text in texts:
        if text not in traces and text.head.strip():
            raise UsageError(f"{traces[0].name} is a trace, but {text.name} is not; {FORMAT_HINT}")
    return compare_traces(expected.blocks, actual.blocks)
