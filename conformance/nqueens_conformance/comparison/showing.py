"""A comparison's findings as text for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import click

from nqueens_conformance.comparison.findings import (
    Boards,
    Findings,
    Fork,
    Observation,
    Outcome,
    Quotation,
    RawLines,
    Step,
    Topic,
    outcome_of,
)
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reports.board_text import board_lines
from nqueens_conformance.reports.wording import visible

CELLS = 24
"""A longer array is shown around its first differing cell."""
ARRAYS = 12
_COLOURS = {Outcome.SAME: "green", Outcome.DIFFERENT: "red", Outcome.UNDECIDED: "yellow"}


def render(findings: Findings, expected_name: str, actual_name: str) -> str:
    """The text, with colour codes. The first difference has its evidence, as has every doubt."""
    outcome = outcome_of(findings)
    heading = [
        click.style(outcome.name, fg=_COLOURS[outcome], bold=True),
        visible(f"expected  {expected_name} ({findings.expected})"),
        visible(f"actual    {actual_name} ({findings.actual})"),
    ]
    paragraphs = [heading]
    for index, observation in enumerate(findings.observations):
        paragraphs.append(list(_observation(observation, index == 0 or observation.topic is Topic.DOUBT)))
    paragraphs += [[f"note: {note}"] for note in findings.notes]
    return "\n\n".join("\n".join(line.rstrip(" ") for line in lines) for lines in paragraphs)


def _observation(observation: Observation, has_evidence: bool) -> Iterator[str]:
    yield f"{click.style(f'[{observation.topic}]', fg='cyan')} {visible(observation.message)}"
    evidence = _evidence(observation) if has_evidence else []
    for paragraph in filter(None, (evidence, [f"hint: {observation.hint}"] if observation.hint else [])):
        yield from ("", *(f"  {visible(line)}" for line in paragraph))


def _evidence(observation: Observation) -> list[str]:
    match observation.evidence:
        case Boards(drawings):
            return _side_by_side([[drawing.caption, *board_lines(drawing)] for drawing in drawings])
        case Quotation(lines):
            return [f"> {line.expandtabs(4)}" for line in lines]
        case RawLines(expected, actual):
            return [f"expected  {_spelled(expected)}", f"actual    {_spelled(actual)}"]
        case Fork() as fork:
            return _fork(fork)
    return []


def _side_by_side(columns: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in columns]
    return ["   ".join(map(str.ljust, row, widths)) for row in zip_longest(*columns, fillvalue="")]


def _spelled(line: bytes) -> str:
    """A line in which no two different bytes look alike. `visible` spells the tabs and the line ends."""
    if not line:
        return "(end of file)"
    text = line.replace(b"\\", b"\\\\").decode(errors="backslashreplace")
    text = "".join(ascii(char)[1:-1] if char == "·" or (char.isspace() and char != " ") else char for char in text)
    body = text.removesuffix(r"\n").removesuffix(r"\r") if line.endswith((b"\n", b"\r")) else text
    trimmed = body.rstrip(" ")
    remark = "" if line.endswith(b"\n") or text.endswith("…") else " (no newline at the end of the file)"
    return trimmed + "·" * (len(body) - len(trimmed)) + text[len(body) :] + remark


def _fork(fork: Fork) -> list[str]:
    steps = (fork.expected, fork.actual)
    names = list(dict.fromkeys(name for step in steps if step for name in step.arrays))[:ARRAYS]
    calls = ("".join(excerpt([visible(step.call)])) if step else "(end of trace)" for step in steps)
    rows = [("", "expected", "actual", ""), (f"step {fork.number}", *calls, "")]
    rows += [_array_row(name, *steps) for name in names]
    context = [f"step {number}: {line.expandtabs(1)}" for number, line in fork.before]
    return [*context, *[""] * bool(context), *_side_by_side(list(zip(*rows, strict=True)))]


def _array_row(name: str, expected: Step | None, actual: Step | None) -> tuple[str, ...]:
    due, given = (step.arrays.get(name) if step else None for step in (expected, actual))
    differing = [] if due is None or given is None else _differing_cells(due, given)
    length = max(len(due or ()), len(given or ()), 1)
    start = max(0, differing[0] - CELLS // 2) if differing and length > CELLS else 0
    shown = range(start, min(length, start + CELLS))

    def cells(array: tuple[str, ...] | None) -> str:
        if array is None:
            return "-"
        padded = array + ("0",) * (length - len(array))
        marked = (f"[{padded[index]}]" if index in differing else padded[index] for index in shown)
        return "".join(excerpt(["… " * (start > 0) + " ".join(marked) + " …" * (shown.stop < length)]))

    places = ", ".join(str(index) for index in shown if index in differing)
    return "".join(excerpt([name])), cells(due), cells(given), places and f"at {places}"


def _differing_cells(expected: tuple[str, ...], actual: tuple[str, ...]) -> list[int]:
    return [index for index, (due, given) in enumerate(zip_longest(expected, actual, fillvalue="0")) if due != given]
