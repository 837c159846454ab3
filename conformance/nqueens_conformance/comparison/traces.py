"""Compare two traces, in the format of the clause `port-trace`, as far as the first step that differs."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, zip_longest

from nqueens_conformance.checks.evidence import counted
from nqueens_conformance.comparison.findings import Findings, Fork, Observation, Step, Topic
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading import BLOCK

CONTEXT_STEPS = 3
OPENING_BYTES = 1 << 12
"""A trace shows a step within this many bytes."""

_OPENING = re.compile(rb"^[ \t]*(?:check|put)(?:[ \t]+-?\d+){2}[ \t]+(?:\d|true|false)", re.MULTILINE | re.IGNORECASE)
_CALL = re.compile(r"(check|put)\s+(-?\d+)\s+(-?\d+)\s+(\w+)")
_ARRAY = re.compile(r"\s*+([A-Za-z]\w*+)\s*+=((?:\s*+-?\d++\s*+,?)*+)")
_FORMAT_HINT = "a trace holds only steps, as `nqueens spec port-trace` describes: print other output elsewhere"


def is_trace(head: bytes) -> bool:
    return bool(_OPENING.search(head, endpos=OPENING_BYTES))


def compare_traces(expected: Iterator[bytes], actual: Iterator[bytes]) -> Findings:
    before: deque[tuple[int, bytes]] = deque(maxlen=CONTEXT_STEPS)
    last_put: list[tuple[int, bytes]] = []
    number = 0
    for number, (due, given) in enumerate(zip_longest(_lines(expected), _lines(actual)), 1):
        # Lines with the same bytes need no parsing, which keeps long traces quick.
        if due != given and (steps := (_step(due), _step(given)))[0] != steps[1]:
            # A check reads the arrays of the last put, however far back that is.
            context = tuple((place, _quoted(line)) for place, line in sorted({*last_put, *before}))
            return Findings("a trace", "a trace", (_difference(Fork(number, context, *steps)),))
        before.append((number, due))
        if due.startswith(b"put"):
            last_put = [(number, due)]
    whole = f"a trace of {counted(number, 'step')}"
    return Findings(whole, whole)


def _lines(blocks: Iterator[bytes]) -> Iterator[bytes]:
    held = b""
    for block in chain(blocks, [b"\n"]):
        *lines, held = (held + block).split(b"\n")
        if len(held) > BLOCK:  # No step is this long, and the line may never end.
            lines, held = [*lines, held], b""
        yield from filter(None, map(bytes.strip, lines))


def _step(line: bytes | None) -> Step | None:
    if line is None:
        return None
    text = as_text(line)
    if call := _CALL.match(text):
        state = text[call.end() :]
        arrays = _ARRAY.findall(state) if re.fullmatch(f"(?:{_ARRAY.pattern})*+", state) else None
        if arrays is not None and len(dict(arrays)) == len(arrays):
            return Step(" ".join(call.groups()).lower(), {name: _cells(values) for name, values in arrays})
    return Step(" ".join(text.split()), {})


def _cells(values: str) -> tuple[str, ...]:
    cells = re.findall(r"-?\d+", values)
    while cells and cells[-1] == "0":
        cells.pop()
    return tuple(cells)


def _quoted(line: bytes) -> str:
    return "".join(excerpt([as_text(line)]))


def _difference(fork: Fork) -> Observation:
    expected, actual = fork.expected, fork.actual
    hint = None if all(_CALL.fullmatch(step.call) for step in (expected, actual) if step) else _FORMAT_HINT
    if not expected or not actual:
        message = f"actual {'stops' if expected else 'runs on'} after {counted(fork.number - 1, 'step')}"
    elif hint:
        message = f"step {fork.number} is not written as a step"
    elif expected.call != actual.call:
        is_same_square = expected.call.split()[:3] == actual.call.split()[:3]
        what = "call" if not is_same_square else "flag" if expected.call.startswith("put") else "result"
        message = f"step {fork.number} differs in the {what}"
    else:
        names = [name for name in {**expected.arrays, **actual.arrays} if _differ(name, expected, actual)]
        message = f"step {fork.number} differs in {_quoted(', '.join(names).encode())}"
        if names == ["c"] and fork.number <= 2:
            hint = "the goldens index c by j-i+7; a port for any n matches `nqueens run PROGRAM --n N --trace`"
    return Observation(Topic.STEP, message, fork, hint)


def _differ(name: str, expected: Step, actual: Step) -> bool:
    return expected.arrays.get(name) != actual.arrays.get(name)
