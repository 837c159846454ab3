"""Cut a trace into lines, and parse each. Blanks, a result's case and an array's trailing zeros do not matter."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, zip_longest

from nqueens_conformance.problem.quoting import as_text, excerpt

OPENING_BYTES = 1 << 12
"""A trace shows its first step within this many bytes."""
LONGEST_LINE = 1 << 20
"""No step is this long. A longer line is cut, since it may never end."""
FORMAT_HINT = "`nqueens spec port-trace` gives the format"

_OPENING = re.compile(rb"^[ \t]*(?:check|put)(?:[ \t]+-?\d+){2}[ \t]+(?:\d|true|false)", re.MULTILINE | re.IGNORECASE)
_ARRAY = re.compile(r"\s*+([A-Za-z]\w*+)\s*+=((?:\s*+-?\d{1,20}+(?!\d)\s*+,?)*+)")
_STEP = re.compile(rf"(check|put)\s+(-?\d{{1,9}})\s+(-?\d{{1,9}})\s+(\w++)((?:{_ARRAY.pattern})*+)")

Arrays = Mapping[str, tuple[str, ...]]
"""The cells of each array by its name, as the trace writes them but without trailing zeros."""


@dataclass(frozen=True)
class TracedCall:
    """A line such as `check 2 1 0` or `put 0 0 1 b=1`."""

    is_put: bool
    queen: int
    position: int
    value: str
    """What a check returned, or the flag of a put."""
    arrays: Arrays

    @property
    def is_true(self) -> bool:
        return self.value not in ("0", "false")

    def __str__(self) -> str:
        return f"{'put' if self.is_put else 'check'} {self.queen} {self.position} {self.value}"


def is_trace(head: bytes) -> bool:
    """Whether an output that starts with these bytes is a trace."""
    return bool(_OPENING.search(head, endpos=OPENING_BYTES))


def lines_of(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """The lines that are not blank, without the blanks around them."""
    held = b""
    for block in chain(blocks, [b"\n"]):
        *lines, held = (held + block).split(b"\n")
        if len(held) > LONGEST_LINE:
            lines, held = [*lines, held], b""
        yield from filter(None, map(bytes.strip, lines))


@lru_cache(maxsize=1024)  # A search makes the same few checks again and again.
def parse(line: bytes) -> TracedCall | None:
    """The call that a line records, or None if the line is no step."""
    step = _STEP.fullmatch(as_text(line))
    if not step:
        return None
    named = _ARRAY.findall(step[5])
    arrays = {name: _cells(values) for name, values in named}
    if len(arrays) < len(named):
        return None
    return TracedCall(step[1] == "put", int(step[2]), int(step[3]), step[4].lower(), arrays)


def quoted(line: bytes) -> str:
    """A line as text of a bounded length."""
    return "".join(excerpt([as_text(line).expandtabs(1)]))


def differing_cells(one: tuple[str, ...], other: tuple[str, ...]) -> list[int]:
    """The indexes at which two arrays differ."""
    return [index for index, (left, right) in enumerate(zip_longest(one, other, fillvalue="0")) if left != right]


def _cells(values: str) -> tuple[str, ...]:
    cells = re.findall(r"-?\d+", values)
    while cells and cells[-1] == "0":
        cells.pop()
    return tuple(cells)
