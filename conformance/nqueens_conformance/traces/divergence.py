"""Find the first step at which two traces differ."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from nqueens_conformance.checks.evidence import counted
from nqueens_conformance.traces.lines import FORMAT_HINT, TracedCall, parse, quoted
from nqueens_conformance.traces.replay import MOST_STEPS

CONTEXT_STEPS = 3
_SHIFT_HINT = "the goldens index c by j-i+7; a port for any n matches `nqueens run PROGRAM --n N --trace`"


@dataclass(frozen=True)
class Divergence:
    step: int
    """Counted from 1."""
    lines: tuple[bytes | None, bytes | None]
    """That step on each side, or None where the trace has ended."""
    context: tuple[tuple[int, bytes], ...]
    """The last put and the last few steps before it, with their numbers."""
    shared: list[bytes]
    """The steps before it, as far as a trace is replayed."""


def first_divergence(one: Iterable[bytes], other: Iterable[bytes]) -> Divergence | int:
    """Where two traces part, or their length if they do not. Neither is read beyond that step."""
    shared: list[bytes] = []
    recent: deque[tuple[int, bytes]] = deque(maxlen=CONTEXT_STEPS)
    last_put: list[tuple[int, bytes]] = []
    step = 0
    for step, (left, right) in enumerate(zip_longest(one, other), 1):
        # Lines with the same bytes need no parsing, which keeps long traces quick.
        if left != right and _meaning(left) != _meaning(right):
            return Divergence(step, (left, right), tuple(sorted({*last_put, *recent})), shared)
        recent.append((step, left))
        if left.startswith(b"put"):
            last_put = [(step, left)]
        if step <= MOST_STEPS:
            shared.append(left)
    return step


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


def _meaning(line: bytes | None) -> TracedCall | list[bytes] | None:
    return None if line is None else parse(line) or line.split()


def _differing_part(one: TracedCall, other: TracedCall) -> str:
    if (one.is_put, one.queen, one.position) != (other.is_put, other.queen, other.position):
        return "call"
    return "flag" if one.is_put else "result"
