"""Name every golden, and give its bytes."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from hashlib import sha256

from nqueens_conformance.truth import goldens
from nqueens_conformance.truth.goldens import GoldenError
from nqueens_reference import PROGRAMS, Panic

ORIGINALS = ("java", "go-recursive", "go-iterative-1", "go-iterative-2")
"""The programs whose listings compile, so that their runs could be captured."""
TRACED_SIZES = range(1, 10)


@dataclass(frozen=True)
class Golden:
    name: str
    kind: str  # captured, published or derived
    description: str
    provenance: str
    file: str | None = None  # None for a trace that is kept only as a digest


def catalogue() -> list[Golden]:
    """Every golden that `golden_bytes` knows: the stored ones, then the traces that it rebuilds."""
    stored = [Golden(**entry) for entry in goldens.load("provenance.json")]
    provenance = "Rebuilt by the port, and confirmed against the digest of the compiled original's trace."
    rebuilt = [
        Golden(f"{name}-trace-{n}", "captured", f"Trace at n = {n}, as published", provenance)
        for name in ORIGINALS
        for n in TRACED_SIZES
    ]
    names = {golden.name for golden in stored}
    return stored + [golden for golden in rebuilt if golden.name not in names]


def golden_bytes(name: str) -> bytes:
    """A golden's bytes. A trace ends where the original panics, if it does."""
    files = {golden.name: golden.file for golden in catalogue()}
    if name not in files:
        near = get_close_matches(name, files)
        hint = f"did you mean {' or '.join(near)}?" if near else "`nqueens golden list` names them all"
        raise GoldenError(f"no golden is named {name!r}; {hint}")
    if file := files[name]:
        return goldens.read(file)
    program, n = name.split("-trace-")
    trace, _ = until_panic(PROGRAMS[program].trace(int(n), as_published=True))
    if digest(trace) != goldens.load(goldens.CAPTURED_RUNS)[program][n]["trace_sha256"]:
        raise GoldenError(f"cannot rebuild {name}: the port's trace differs from the captured digest")
    return trace


def until_panic(pieces: Iterable[str]) -> tuple[bytes, str | None]:
    """The text up to any panic, and the part of its message that Go prints too."""
    text, message = bytearray(), None
    try:
        for piece in pieces:
            text += piece.encode()
    except Panic as panic:
        message = str(panic).partition(": ")[2]
    return bytes(text), message


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()
