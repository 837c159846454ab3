"""Carry a solver's bytes as text, and quote a few lines of it."""

from collections.abc import Iterable

EXCERPT_LINES, EXCERPT_WIDTH = 40, 200


def as_text(data: bytes) -> str:
    """Bytes of another encoding survive, so that two different ones never read as the same."""
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def excerpt(lines: Iterable[str]) -> tuple[str, ...]:
    """A bounded quotation, in valid Unicode."""
    kept = [line.rstrip() for line in lines if line.strip()][:EXCERPT_LINES]
    shortened = (line if len(line) <= EXCERPT_WIDTH else line[:EXCERPT_WIDTH] + "…" for line in kept)
    return tuple(as_bytes(line).decode(errors="replace") for line in shortened)
