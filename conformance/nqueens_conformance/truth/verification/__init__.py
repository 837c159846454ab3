"""Check the clauses of spec/programs.md: the goldens agree with each other, and the ports agree with them."""

from collections.abc import Iterator

from nqueens_conformance.truth.verification.ports import PORT_SIZES, verify_port
from nqueens_conformance.truth.verification.result import Verification
from nqueens_conformance.truth.verification.stored import verify_goldens
from nqueens_reference import PROGRAMS

__all__ = ["PORT_SIZES", "Verification", "verify", "verify_goldens", "verify_port"]


def verify() -> Iterator[Verification]:
    """Compare the goldens with each other and with the oracle, then every port with both."""
    yield from verify_goldens()
    for program in PROGRAMS.values():
        yield from verify_port(program)
