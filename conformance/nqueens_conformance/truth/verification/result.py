"""The result of one comparison."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verification:
    clause: str
    subject: str  # what was compared
    ok: bool
