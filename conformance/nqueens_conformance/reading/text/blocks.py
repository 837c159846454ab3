"""Bring an output to the one form that the reader knows: blocks of UTF-8 with no colour codes."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import IO

from nqueens_conformance.problem.quoting import as_bytes, as_text

BLOCK = 1 << 19
PATTERN_WINDOW = 1 << 24
TEXT_LIMIT = 1 << 20
"""The most bytes in a row with no board among them."""

_COLOUR = re.compile(rb"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\n]{0,200}\a|\(B|c)")
_UNFINISHED_COLOUR = re.compile(rb"\x1b[\[(]?[0-?]{0,40}\Z")
_QUIRKS: tuple[tuple[re.Pattern[bytes], Callable[[re.Match[bytes]], bytes]], ...] = (
    (re.compile(rb"(?<=\d)(?:st|nd|rd)\b"), lambda _ending: b"th"),
    (re.compile(rb"\n{6,}"), lambda _line_ends: b"\n" * 5),
    (re.compile(rb"\b0x[\da-f]\b"), lambda digit: b"%d" % int(digit[0], 16)),
)
_EMPTY_LINES = re.compile(rb"\n(?:[ \t\r]*+\n){8,}+")
_COUNTING_LINES = re.compile(rb"^(([^\d\n]{2,200}+)\d++([^\d\n]*+\n)(?:\2\d++\3){8})(?:\2\d++\3)++", re.MULTILINE)


def blocks_of(stream: IO[bytes], pattern: re.Pattern[str] | None = None) -> Iterator[bytes]:
    blocks = _without_colour(_in_utf8(iter(partial(stream.read, BLOCK), b"")))
    return map(_with_like_boards, _matches(blocks, pattern) if pattern else blocks)


def peek(blocks: Iterator[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """At least `size` bytes if there are that many, and the whole stream again."""
    head = take(blocks, size)
    return head, chain([head], blocks)


def take(blocks: Iterator[bytes], size: int) -> bytes:
    taken = []
    for block in blocks:
        taken.append(block)
        size -= len(block)
        if size <= 0:
            break
    return b"".join(taken)


def take_text(blocks: Iterator[bytes]) -> bytes:
    """Take the whole stream, without its long counts. If that is more than `TEXT_LIMIT`, stop soon after."""
    text = b""
    while len(text) <= TEXT_LIMIT and (more := take(blocks, TEXT_LIMIT)):
        text = without_counting(text + more)
    return text


def without_counting(text: bytes) -> bytes:
    """Keep only the first few of many lines in a row that are empty, or that differ only in their one number."""
    return _COUNTING_LINES.sub(rb"\1", _EMPTY_LINES.sub(b"\n" * 8, text))


def _in_utf8(blocks: Iterator[bytes]) -> Iterator[bytes]:
    head, blocks = peek(blocks, 4)
    encoding = json.detect_encoding(head)
    if encoding == "utf-8":
        return blocks
    errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
    return map(as_bytes, codecs.iterdecode(blocks, encoding, errors))


def _without_colour(blocks: Iterator[bytes]) -> Iterator[bytes]:
    held = b""
    for block in blocks:
        block, held = held + block, b""
        if b"\x1b" in block:
            block = _COLOUR.sub(b"", block)
            if unfinished := _UNFINISHED_COLOUR.search(block):
                block, held = block[: unfinished.start()], unfinished[0]
        yield block if b"\n" in block else block.replace(b"\r", b"\n")
    yield held


def _with_like_boards(block: bytes) -> bytes:
    """Give all boards one shape: "1st" ends as "4th" does, long gaps are equal, and 0x3 is 3.

    A text that has such a quirk has it early, so the others need not be searched.
    """
    for quirk, plain in _QUIRKS:
        if quirk.search(block, 0, 2000):
            block = quirk.sub(plain, block)
    return block


def _matches(blocks: Iterator[bytes], pattern: re.Pattern[str]) -> Iterator[bytes]:
    """A line for each group of each match, or for the whole match if the pattern has no group."""
    labels = {group: f"{name}: " for name, group in pattern.groupindex.items() if name in ("total", "calls")}
    groups = range(1, pattern.groups + 1) or [0]
    held = b""
    while window := held + take(blocks, PATTERN_WINDOW):
        end = window.rfind(b"\n") + 1 if len(window) >= PATTERN_WINDOW else 0
        window, held = (window[:end], window[end:]) if end else (window, b"")
        matches = pattern.finditer(as_text(window).replace("\r\n", "\n"))
        yield as_bytes("".join(f"{labels.get(g, '')}{match[g]}\n" for match in matches for g in groups if match[g]))
