"""Find the first step at which two traces differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from nqueens_conformance.checks.evidence import counted
from nqueens_conformance.traces.lines import FORMAT_HINT, TracedCall, parse, quoted
from nqueens_conformance.traces.replay import MOST_STEPS, OPENING_STEPS

LinePair = tuple[bytes | None, bytes | None]

CONTEXT_STEPS = 3
_SHIFT_HINT = "the goldens index c by j-i+7; a port for any n matches `nqueens run PROGRAM --n N --trace`"


@dataclass(frozen=True)
class Divergence:
    step: int
    """Counted from 1."""
    lines: LinePair
    """That step on each side, or None where the trace has ended."""
    context: tuple[tuple[int, bytes], ...]
    """The last put and the last few steps before it, with their numbers."""
    starts: tuple[list[bytes], list[bytes]] | None
    """Each trace from its start to a little beyond the step, unless that is too far to replay."""


def first_divergence(one: Iterator[bytes], other: Iterator[bytes]) -> Divergence | int:
    """Where two traces part, or their length if they do not. They are read in batches, which is quick."""
    shared: list[bytes] = []
    previous: list[bytes] = []
    length = 0
    while True:
        left, right = list(islice(one, OPENING_STEPS)), list(islice(other, OPENING_STEPS))
        if left != right and (found := _first_unlike(left, right)):
            index, lines = found
            step = length + index + 1
            starts = (shared + left, shared + right) if step <= MOST_STEPS else None
            return Divergence(step, lines, _context(previous + left[:index], step), starts)
        if not left:
            return length
        if length < MOST_STEPS:
            shared += left
        previous, length = left, length + len(left)


def describe(divergence: Divergence, second_name: str) -> tuple[str, str | None]:
    """What differs, such as "step 6 differs in d", and a hint if there is one."""
    step, (left, right) = divergence.step, divergence.lines
    hint = None
    if not all(parse(line) for line in divergence.lines if line):
        hint = f"a trace holds only steps, so print other output elsewhere; {FORMAT_HINT}"
    if not left or not right:
        return f"{second_name} {'stops' if left else 'runs on'} after {counted(step - 1, 'step')}", hint
    one, other = parse(left), parse(right)
    if not one or not other:
        return f"step {step} is not written as a step", hint
    if str(one) != str(other):
        return f"step {step} differs in the {_differing_part(one, other)}", None
    names = [name for name in {**one.arrays, **other.arrays} if one.arrays.get(name) != other.arrays.get(name)]
    # The first put is the first or the second step.
    hint = _SHIFT_HINT if names == ["c"] and step <= 2 else None
    return f"step {step} differs in {quoted(', '.join(names).encode())}", hint


def _first_unlike(one: Sequence[bytes], other: Sequence[bytes]) -> tuple[int, LinePair] | None:
    for index, (left, right) in enumerate(zip_longest(one, other)):
        if left != right and _meaning(left) != _meaning(right):
            return index, (left, right)
    return None


def _context(before: Sequence[bytes], step: int) -> tuple[tuple[int, bytes], ...]:
    numbered = list(enumerate(before, step - len(before)))
    # A check reads the arrays of the last put.
    last_put = [(number, line) for number, line in numbered if line.startswith(b"put")][-1:]
    return tuple(sorted({*last_put, *numbered[-CONTEXT_STEPS:]}))


def _meaning(line: bytes | None) -> TracedCall | list[bytes] | None:
    return None if line is None else parse(line) or line.split()


def _differing_part(one: TracedCall, other: TracedCall) -> str:
    if (one.is_put, one.queen, one.position) != (other.is_put, other.queen, other.position):
        return "call"
    return "flag" if one.is_put else "result"
