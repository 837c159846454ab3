"""Compare two streams byte for byte."""

from typing import IO

from nqueens_conformance.comparison.result import Comparison, Observation, Topic
from nqueens_conformance.reading import BLOCK

REACH = 60
"""How many bytes of a long line are kept on each side of the difference."""
ELLIPSIS = "…".encode()
_INSIDE_A_CHARACTER = bytes(range(0x80, 0xC0))


def compare_bytes(expected: IO[bytes], actual: IO[bytes]) -> Comparison:
    """Read both streams as far as the first byte that differs, and show the line that holds it."""
    line, column, start = 1, 1, b""
    while True:
        blocks = expected.read(BLOCK), actual.read(BLOCK)
        is_equal = blocks[0] == blocks[1]
        shared = blocks[0] if is_equal else _common_start(*blocks)
        _, line_end, unfinished = shared.rpartition(b"\n")
        line += shared.count(b"\n")
        column = len(unfinished) + (1 if line_end else column)
        start = (unfinished if line_end else start + unfinished)[-REACH:]
        if not is_equal:
            break
        if not shared:
            return Comparison("bytes", "bytes")
    if column > REACH + 1:
        start = ELLIPSIS + start.lstrip(_INSIDE_A_CHARACTER)
    table = tuple(
        f"{role:<10}{_spelled(start + _rest_of_line(block[len(shared) :], stream))}"
        for role, block, stream in zip(("expected", "actual"), blocks, (expected, actual), strict=True)
    )
    difference = Observation(Topic.BYTES, f"line {line} differs at its byte {column}", table=table)
    return Comparison("bytes", "bytes", (difference,))


def _common_start(one: bytes, other: bytes) -> bytes:
    differing = (index for index, (byte, rival) in enumerate(zip(one, other, strict=False)) if byte != rival)
    return one[: next(differing, len(other))]


def _rest_of_line(held: bytes, stream: IO[bytes]) -> bytes:
    rest, line_end, _ = (held + stream.read(REACH + 1)).partition(b"\n")
    return rest[:REACH] + ELLIPSIS if len(rest) > REACH else rest + line_end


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
